import pytest
from hypothesis import assume, given, settings

import lovegraph
from lovegraph.editions.embrace.planning.levers import SHOWN
from lovegraph.model.document.dumping import to_data
from lovegraph.model.document.reading import from_data
from tests.casts import cast, random_cast, randoms, toml
from tests.oracle import Oracle


def oracle_of(campaign):
    plain = to_data(campaign)
    for sheet in plain["character"]:
        sheet |= {k: [sheet[k]] for k in ("love", "foe") if isinstance(sheet.get(k), str)}
    return Oracle(plain)


def grudges(oracle):
    free = set(oracle.free)
    return {(n, a, b) for n in free for a in oracle.love[n] & free for b in oracle.foe[n] & free}


def flaws(oracle, hook):
    loving, hating = (
        {n for n in oracle.free if set(x[n]) & set(hook)} for x in (oracle.love, oracle.foe)
    )
    return len(set(hook) - loving) + len(set(hook) & hating) + len(loving & hating - set(hook))


@settings(max_examples=300)
@given(randoms)
def test_whatif_equals_doing_it_and_comparing(random):
    campaign = from_data(random_cast(random))
    before = oracle_of(campaign)
    assume(len(before.free) > 2)
    a, b, c = random.sample(before.free, 3)
    victim = random.choice(campaign.living(campaign.characters))
    statement = random.choice([f"{a} loves {b}", f"{a} also hates {c}", f"{victim} dies", None])
    if statement:
        statements, real = [statement], lovegraph.apply(campaign, statement).campaign
    else:
        statements = [f"{a} embraces {b}"]
        real = lovegraph.play_embrace(campaign, [a, b], passed=True).campaign
        if real.tragedies:
            statements.append(f"{a} loves {c}" if real[a].love != (c,) else f"{a} loves nobody")
            real = lovegraph.resolve_tragedy(real, kind="custom", then=statements[1:]).campaign
    outlook, after = lovegraph.what_if(campaign, statements), oracle_of(real)

    assert outlook.campaign == real
    assert set(map(frozenset, outlook.gained)) == after.hooks() - before.hooks()
    assert set(map(frozenset, outlook.lost)) == before.hooks() - after.hooks()
    assert {j.who for j in outlook.jealous} == {n for n, *_ in grudges(after) - grudges(before)}
    eased = {n for n, *_ in grudges(before) - grudges(after)}
    assert {j.who for j in outlook.calmed} == eased - {j.who for j in outlook.jealous}
    for bond in real.bonds:
        group = frozenset(bond.members)
        was, now = (
            group in o.stage and group <= set(o.free) and o.outcome(group) == "safe"
            for o in (before, after)
        )
        assert (bond.name in outlook.opened) == (now and not was)
        assert (bond.name in outlook.closed) == (was and not now and bond.stage != "union")
        dissolved = before.stage.get(group) == "union" and bond.stage != "union"
        assert (bond.name in outlook.dissolved) == dissolved


@settings(max_examples=150)
@given(randoms)
@pytest.mark.slow
def test_a_tragic_embrace_previews_six_rows_that_can_be_played(random):
    plain = random_cast(random, size=random.randint(2, 6))
    oracle = Oracle(plain)
    assume(tragic := [g for g in oracle.groups(3) if oracle.outcome(g) != "safe"])
    first, *guests = random.choice(tragic)
    outlook = lovegraph.what_if(from_data(plain), f"{first} embraces {' and '.join(guests)}")
    assert len({preview.kind for preview in outlook.previews}) == 6
    for preview in outlook.previews:
        assert lovegraph.resolve_tragedy(
            outlook.campaign, kind=preview.kind, then=preview.then
        ).changed


@settings(max_examples=150)
@given(randoms)
def test_every_lever_does_what_it_says(random):
    campaign = from_data(random_cast(random, size=8))
    levers = lovegraph.find_levers(campaign)
    before = oracle_of(campaign)
    assert levers.upset or not before.hooks(largest=8)
    assert max(len(levers.upset), len(levers.mend)) <= SHOWN
    for lever in levers.upset:
        assert lever.outlook.lost or lever.outlook.closed or lever.outlook.tighter
    for lever in levers.upset + levers.mend:
        assert not any(text.endswith("dies") for text in (lever.statement, *lever.alike))
        assert lever.outlook.campaign == lovegraph.apply(campaign, lever.statement).campaign
        after = oracle_of(lever.outlook.campaign)
        for knot in lever.outlook.tighter + lever.outlook.looser:
            assert any(campaign[name].player for name in knot.hook)
            assert (knot.before, knot.after) == (flaws(before, knot.hook), flaws(after, knot.hook))
    for lever in levers.mend:
        assert lever.outlook.gained or lever.outlook.opened or lever.outlook.looser


def test_the_lever_that_strikes_most_comes_first_and_players_break_ties():
    campaign = cast(
        A={"love": "B"},
        B={"love": "A"},
        P={"love": "Q", "player": True},
        Q={"love": "P"},
        C={"love": ["D", "E", "F"]},
        **{name: {"love": "C"} for name in "DEF"},
        J={"love": ["D", "E", "F"], "foe": "C"},
    )
    levers = lovegraph.find_levers(campaign)
    assert (levers.mend[0].statement, len(levers.mend[0].outlook.gained)) == ("J forgives C", 3)
    assert (levers.upset[0].statement, levers.upset[0].alike) == (
        "Q no longer loves P",
        ("P no longer loves Q",),
    )


def test_a_players_knot_can_be_tightened_and_loosened():
    rival = {"love": "Bo", "foe": "Ann"}
    campaign = cast(
        Ann={"love": "Bo", "player": True},
        Bo={"love": "Ann"},
        Cy=rival | {"secret": True},
        Di=rival,
        Eve={"love": "Ann"},
        bond=[{"members": ["Ann", "Bo"], "stage": "deep"}],
    )
    levers = lovegraph.find_levers(campaign)
    upset, mend = levers.upset[0], next(x for x in levers.mend if x.outlook.looser)
    assert (upset.statement, upset.alike[0]) == ("Eve hates Bo", "Bo no longer loves Ann")
    assert upset.outlook.to_json()["tighter"] == [{"hook": ["Ann", "Bo"], "before": 2, "after": 3}]
    assert mend.statement == "Cy forgives Ann"
    assert mend.outlook.in_short() == "Loosens the knot of Ann and Bo (1 change from safe, was 2)."


def test_interference_is_a_lever_in_the_kiss_edition():
    romance = [{"participants": ["Ann", "Bo"]}]
    campaign = cast(edition="kiss", Ann={"player": True}, Bo={}, romance=romance)
    spoiled = lovegraph.find_levers(campaign).upset["Bo gains interference"]
    assert spoiled.tighter == (("Ann", "Bo"),)
    assert lovegraph.find_levers(spoiled.campaign).mend["Bo loses interference"].looser


def test_deaths_are_offered_only_when_asked(cli):
    cli.write(toml(A={}, B={}, bond=[{"members": ["A", "B"], "name": "Ab", "stage": "union"}]))
    assert "No single change" in cli("whatif").text
    assert "A dies Dissolves Ab." in cli("whatif", "--deaths").text


def test_the_command_changes_nothing(harbour):
    before = harbour.folder()
    text = harbour("whatif", "Doug dies").text
    assert "hooks gained Bob and Jenny" in text and "Benny* (Bob and Jenny) can reach" in text
    assert "4 complication" in harbour("whatif", "Bob embraces Jenny").text
    assert harbour.json("whatif", "Jenny hates Doug")["jealous"][0]["who"] == "Jenny"
    assert "is open" in harbour.refused("whatif", *["Bob embraces Jenny"] * 2)
    assert harbour.folder() == before


def test_knots(cli):
    loves = dict(zip("ABCDEFGHIJKLM", "BADECGHIFKLAA", strict=True))
    sheets = {name: {"love": love} for name, love in loves.items()}
    sheets["M"]["foe"] = ["A", "B"]
    cli.write(toml(**sheets))
    knots = cli.json("show", "--knots")
    assert knots["mutual"] == [["A", "B"]]
    assert len(knots["unrequited"]) == 11
    assert knots["chains"] == [list("JKLA")]
    assert knots["cycles"] == [list("CDE"), list("FGHI")]
    assert knots["rivals"] == {"A": list("BLM")}
    assert knots["love_their_foe"] == [["M", "A"]]
    assert knots["jealous"] == {"M": 2}
    assert "triangles C → D → E → C" in cli("show", "--knots").text


def test_the_dead_are_not_calmed(harbour):
    assert harbour("whatif", "Doug dies").text.endswith("calmed Bob")
