"""Advice for a player, against every way to fill what they do not know."""

from copy import deepcopy
from itertools import product

import pytest
from hypothesis import assume, given, settings

import lovegraph
from lovegraph.model.document.reading import from_data
from tests.casts import NAMES, cast, data, half_hidden, random_kiss_cast, randoms, toml
from tests.editions.test_unknowns import KISS_FILLINGS, fillings, hide
from tests.knowledge.histories import CAST, PLAYERS, start, step
from tests.oracle import Oracle


def hidden_hearts(random):
    """A cast, and what each hidden slot could hold as far as any hook can tell."""
    names = NAMES[:4]

    def slots(name):
        return [(), *((other,) for other in names if other != name)]

    plain = data(**{n: {k: [*random.choice(slots(n))] for k in ("love", "foe")} for n in names})
    keys = random.sample([*product(names, ["love", "foe"])], random.randint(1, 3))
    hide(plain, keys)
    return plain, {(name, key): slots(name) for name, key in keys}


@given(randoms)
@settings(max_examples=80)
@pytest.mark.slow
def test_what_is_possible_and_what_is_in_the_way_hold_for_every_filling(random):
    plain, choices = hidden_hearts(random)
    campaign, oracles = from_data(plain), [Oracle(x) for _, x in fillings(plain, choices)]
    told = lovegraph.find_hooks(campaign, players=True)
    for chance in told.chances:
        assert {*chance.possible} == {oracle.outcome(chance.hook) for oracle in oracles}
        assert chance.certain == (len(chance.possible) == 1)
        assert len(chance.flaws) <= min(sum(map(len, x.culprits(chance.hook))) for x in oracles)
    for hook in told.to_json()["hooks"]:
        assert all(oracle.outcome(hook) == "safe" for oracle in oracles)
    for chance in lovegraph.find_hooks(campaign, players=True, tragic=True).chances:
        assert all(oracle.outcome(chance.hook) != "safe" for oracle in oracles)
    for lever in lovegraph.find_levers(campaign, players=True).chances:
        worlds = (
            lovegraph.suppose(from_data(x), lever.supposing) for _, x in fillings(plain, choices)
        )
        assert {lovegraph.check(x.campaign, lever.hook).outcome for x in worlds} <= {
            *lever.possible
        }


@given(randoms)
@settings(max_examples=150)
def test_the_hearts_to_learn_settle_the_verdict(random):
    plain, choices = hidden_hearts(random)
    hook = random.sample(NAMES[:4], random.choice([2, 2, 3]))
    counsel = lovegraph.plan(from_data(plain), hook, players=True)
    learnt = [(each.who, each.slot) for each in counsel.learn]
    verdicts = {}
    for values, filled in fillings(plain, choices):
        known = tuple(x for key, x in zip(choices, values, strict=True) if key in learnt)
        verdicts.setdefault(known, set()).add(Oracle(filled).outcome(hook))
    assert all(len(outcomes) == 1 for outcomes in verdicts.values())
    assert set().union(*verdicts.values()) == {*counsel.chance.possible}


@given(randoms)
@settings(max_examples=100)
def test_with_unions_and_the_dead_too(random):
    plain, hook = half_hidden(random, 5)
    counsel = lovegraph.plan(from_data(plain), hook, players=True)
    assert [*counsel.chance.possible] == Oracle(plain).possible(hook)
    assert counsel.move and counsel.risks and counsel.road
    settled = deepcopy(plain)
    for sheet in settled["character"]:
        learnt = {each.slot for each in counsel.learn if each.who == sheet["name"]}
        sheet["secret"] = [key for key in sheet["secret"] or () if key not in learnt] or False
    assert Oracle(settled).possible(hook) == [Oracle(plain).outcome(hook)]


@given(randoms)
@settings(max_examples=60)
def test_a_kiss_is_certain_only_if_every_filling_agrees_and_no_odds_are_guessed(random):
    plain = random_kiss_cast(random, 4)
    keys = random.sample([*product(NAMES[:4], KISS_FILLINGS.keys() - {"destroyed"})], 32)
    keys = sorted(keys)[:: random.randint(11, 16)][:3]
    choices = {key: KISS_FILLINGS[key[1]] for key in keys}
    hide(plain, keys)
    worlds = [from_data(filled) for _, filled in fillings(plain, choices)]
    for chance in lovegraph.find_hooks(worlds[0], players=True).chances:
        try:
            kisses = [lovegraph.check(each, chance.hook) for each in worlds]
        except lovegraph.AmbiguousError:
            continue
        assert {"allowed" if x.allowed else "not allowed" for x in kisses} <= {*chance.possible}
        assert not chance.odds or len({(x.passion, x.tragedy) for x in kisses}) == 1
        assert not chance.tragic or all(x.tragic for x in kisses)


def advice(campaign, viewer):
    questions = [
        lambda: lovegraph.find_hooks(campaign, viewer=viewer),
        lambda: lovegraph.find_levers(campaign, viewer=viewer),
        lambda: lovegraph.what_if(campaign, [f"{CAST[4]} dies"], viewer=viewer),
        lambda: lovegraph.plan(campaign, viewer=viewer),
        *(lambda name=name: lovegraph.plan(campaign, [name], viewer=viewer) for name in CAST),
    ]
    for question in questions:
        try:
            answer = question()
            yield answer.to_json(), answer.report().to_markdown()
        except lovegraph.LovegraphError as error:
            yield str(error)


@pytest.mark.parametrize("edition", ["embrace", "kiss"])
@given(random=randoms)
@settings(max_examples=25)
@pytest.mark.slow
def test_twins_that_differ_only_in_secrets_get_the_same_advice(edition, random):
    campaign = twin = start(random, edition)
    outsiders = [name for name in CAST if name != PLAYERS[0]]
    for _ in range(6):
        try:
            change = step(random, twin, outsiders)(twin, secret=True)
        except lovegraph.LovegraphError:
            continue
        own = (each.characters.get(PLAYERS[0]) for each in (twin, change.campaign))
        if PLAYERS[0] not in (change.news.witnesses or ()) and next(own) == next(own):
            twin = change.campaign
    assume(twin != campaign)
    assert [*advice(campaign, PLAYERS[0])] == [*advice(twin, PLAYERS[0])]


@pytest.fixture
def court(cli):
    hidden = {"secret": ["love", "foe"]}
    crowd = {f"Guest {number}": hidden for number in range(8)}
    ties = [("Father", "father", "Ann"), ("Aunt", "aunt", "Ann"), ("Lord", "betrothed", "Ann")]
    cli.write(
        toml(
            Father={**hidden, "foe": "Bo"},
            Aunt=hidden,
            Child={**hidden, "age": 9},
            **crowd,
            Lord=hidden,
            Foe={"foe": "Ann", "secret": ["love"]},
            Pining={"love": "Bo", "secret": ["foe"]},
            Ann={"player": True, "love": "Bo"},
            Bo={"love": "Ann", "influence": 12, "secret": ["influence"]},
            tie=[{"from": a, "label": label, "to": b} for a, label, b in ties],
        )
    )
    return cli


def test_suspects_come_by_what_can_be_seen_and_kin_and_children_last(court):
    unknown = court.json("check", "Ann", "Bo", "--for", "Ann")["unknown"]
    whys = {each["who"]: each["why"] for each in unknown}
    assert [*whys][:3] == ["Pining", "Foe", "Lord"] and [*whys][-4:-1] == [
        "Father",
        "Aunt",
        "Child",
    ]
    assert whys["Lord"] == "Lord is betrothed to Ann" and "no suspect of love" in whys["Aunt"]
    told = court("check", "Ann", "Bo", "--for", "Ann").text
    assert "Pining, Foe, Lord or 8 more could be" in told and "Father" not in told


def test_a_player_is_told_what_to_do_next_and_given_no_figure_that_is_guessed(court):
    told = court("plan", "--for", "Ann")
    assert told.out == court("plan", "Bo", "--for", "Ann").out and "%" not in told.out
    assert "next move Find out whom Pining hates." in told.text and "harsh tragedy" in told.text
    assert len(told.out.splitlines()) <= 24
    court("reveal", "--all", "--to", "Ann")
    assert court.json("plan", "--for", "Ann")["move"] == "Invite Bo, and be intimate."
    court("apply", "Foe loves Bo", "--seen-by", "Ann")
    court("reveal", "Foe", "love", "--to", "Ann")
    assert court.json("plan", "--for", "Ann")["move"].startswith("Win over Foe")


def test_an_unknown_love_is_not_a_love_of_nobody():
    campaign = cast(Ann={"player": True, "love": "Bo"}, Bo={"secret": ["love"]})
    (chance,) = lovegraph.find_hooks(campaign, viewer="Ann").chances
    assert (chance.possible, chance.flaws) == (("safe", "tragic"), ())
    (chance,) = lovegraph.what_if(campaign, ["Bo loves Ann"], viewer="Ann").chances
    assert (chance.possible, chance.before) == (("safe",), ("safe", "tragic"))


def test_a_courtship_is_advised_step_by_step(cli):
    romance = {"participants": ["Ann", "Bo"], "passion": 4, "obstacles": ["different world"]}
    sheets = {"Ann": {"player": True, "heart": 9}, "Bo": {"heart": 12, "secret": ["heart"]}}
    cli.write(toml(edition="kiss", romance=[romance], **sheets, Cy={}))

    def advised(*names):
        return cli.json("plan", *names, "--for", "Ann")

    assert advised()["move"] == "Offer a kiss in Ann/Bo." and "%" not in str(advised())
    assert [each["slot"] for each in advised()["learn"]] == ["heart"]
    assert advised("Cy")["move"] == "Begin the romance."
    cli("apply", "Ann gains interference")
    assert advised()["move"].startswith("Work at the obstacle different world")
    cli("set", "Ann/Bo", "passion=5")
    assert advised()["move"] == "Call for the ceremony."


def test_nothing_is_supposed_as_if_a_hidden_heart_were_empty(court):
    for statement in ("Ann embraces Bo", "Lord forgives Ann", "Lord no longer loves Ann"):
        refusal = court.refused("whatif", statement, "--for", "Ann")
        assert "not known" in refusal and "but" not in refusal
    assert "not known" in court.refused("plan", "--if", "Ann embraces Bo", "--for", "Ann")
    court("reveal", "--all", "--to", "Ann")
    told = court.json("whatif", *["Ann embraces Bo"] * 3, "--for", "Ann")["details"]
    assert (told[0]["possible"], told[0]["before"]) == (["united"], ["safe"])
