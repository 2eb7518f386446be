import shlex
from fractions import Fraction

import pytest
from hypothesis import assume, given, settings

import lovegraph
from lovegraph.model.document.reading import from_data
from tests.casts import AWKWARD, cast, data, dense_cast, random_cast, randoms, toml
from tests.oracle import Oracle


def resolved(campaign, members, then, harm):
    """One love changes, and someone is the worse for it, by more if the bond is deep."""
    said = [*then, *(each.statement for each in harm)]
    result = lovegraph.resolve_tragedy(campaign, members, kind="custom", then=said)
    after = result.campaign

    def worse(key, people=members):
        return any(getattr(after[name], key) > getattr(campaign[name], key) for name in people)

    assert len(result.changed) == 1
    if result.severity == "deadly":
        already = all(campaign[name].kidnapped for name in members)
        assert worse("destroyed", campaign) or worse("kidnapped") or already
    assert worse("destroyed", campaign) or any(map(worse, ("scorn", "infamy", "injured")))
    return result


def played(campaign, plan):
    """The campaign after the plan, through the rules of real play."""
    campaign = lovegraph.apply(campaign, plan.fiat).campaign
    for (members, then), harm in zip(plan.settle, plan.tolls, strict=True):
        campaign = resolved(campaign, members, [then], harm).campaign
    for step in plan.steps:
        assert campaign[step.hook[0]].initiated == step.attempt_spent
        campaign = lovegraph.set_keys(campaign, step.hook[0], {"initiated": False}).campaign
        assert [name for name in step.hook if campaign[name].kidnapped] == [*step.captives]
        assert [name for name in step.hook if campaign[name].player] == [*step.consent]
        freeing = [f"{name} is no longer kidnapped" for name in step.captives]
        campaign = lovegraph.apply(campaign, freeing).campaign
        result = lovegraph.play_embrace(campaign, step.hook, passed=True)
        assert (result.culmination.outcome, result.culmination.odds) == (step.outcome, step.odds)
        campaign = result.campaign
        assert len(step.then) == (step.outcome != "safe")
        if step.then:
            campaign = resolved(campaign, step.hook, step.then, step.harm).campaign
    return campaign


def check_shortest(plain, goal):
    campaign, oracle = from_data(plain), Oracle(plain)
    plan = lovegraph.plan(campaign, goal)
    assert played(campaign, plan).bond_of(goal).stage == "union"
    assert not plan.partial
    assert not oracle.unites_within(goal, len(plan.steps) - 1)
    return plan, oracle


@settings(max_examples=120)
@given(randoms)
@pytest.mark.slow
def test_the_road_is_as_short_as_exhaustive_search_finds(random):
    plain = random_cast(random, size=random.choice([3, 4, 4, 5]), foes=2)
    assume(groups := Oracle(plain).groups(3))
    plan, oracle = check_shortest(plain, goal := random.choice(groups))
    if len(oracle.free) < 5:
        assert oracle.unites_within(goal, len(plan.steps))


def jealous_crowd(random, outsiders):
    """Outsiders who resent A and B, and have second loves and bonds among themselves."""
    everyone = ["A", "B", *outsiders]
    sheets = {"A": {"love": ["B"]}, "B": {"love": ["A"]}}
    for name in outsiders:
        sheets[name] = {"love": ["A"], "foe": ["B"]} if random.random() < 0.85 else {}
    for name, sheet in sheets.items():
        for key, chance in (("love", 0.6), ("foe", 0.1)):
            more = [n for n in everyone[2:] if n != name and random.random() < chance]
            sheet[key] = sheet.get(key, []) + more
    groups = {
        tuple(sorted(random.sample(outsiders, random.randint(2, len(outsiders))))) for _ in "ab"
    }
    bonds = [
        {"members": list(group), "name": "".join(group), "stage": random.choice(["bond", "deep"])}
        for group in [("A", "B"), *sorted(groups)]
    ]
    return data(bond=bonds, **sheets)


@settings(max_examples=40)
@given(randoms)
@pytest.mark.slow
def test_it_is_shortest_where_the_jealous_can_be_united(random):
    check_shortest(jealous_crowd(random, random.choice(["CD", "CDE"])), ["A", "B"])


def test_four_rivals_who_love_each_other_are_married_off():
    rivals = {a: {"love": ["A", b], "foe": "B"} for a, b in zip("CDEF", "DEFC", strict=True)}
    campaign = cast(A={"love": "B"}, B={"love": "A"}, **rivals)
    plan = lovegraph.plan(campaign, ["A", "B"])
    assert ["".join(sorted(step.hook)) for step in plan.steps] == ["CDEF"] * 3 + ["AB"] * 3


@settings(max_examples=250)
@given(randoms)
@pytest.mark.slow
def test_every_plan_ends_in_the_union(random):
    crowd = random.random() < 0.3
    plain = jealous_crowd(random, "CDEFGH") if crowd else random_cast(random, 8, 3, 3)
    assume(groups := Oracle(plain).groups(4))
    if random.random() < 0.4:
        plain["tragedy"] = [{"members": list(random.choice(groups))}]
    campaign, goal = from_data(plain), ["A", "B"] if crowd else random.choice(groups)
    assert played(campaign, lovegraph.plan(campaign, goal)).bond_of(goal).stage == "union"


def test_the_road_makes_sense_as_a_story():
    campaign = cast(
        A={"love": "B", "influence": 10},
        B={"love": "A", "influence": 10},
        J={"love": "A", "foe": "B", "influence": 10},
        Admirer={"love": "J", "influence": 12},
        Stranger={"influence": 18},
    )
    plan = lovegraph.plan(campaign, ["A", "B"])
    assert (plan.steps[0].hook, plan.steps[0].then) == (("Admirer", "J"), ("J loves Admirer",))
    assert plan.expected_attempts == 1 / Fraction(108 * 160, 216**2) + 3 * 4


def test_a_scene_with_a_player_character_is_preferred_and_says_whose_consent_it_needs(cli):
    rival = {"love": "A", "foe": ["A", "B"]}
    sheets = {"A": {"love": "B"}, "B": {"love": "A"}, "J": rival, "C": {}, "Hero": {"player": True}}
    cli.write(toml(**sheets))
    first, *_ = cli.json("plan", "A", "B")["steps"]
    assert (set(first["hook"]), first["consent"]) == ({"J", "Hero"}, ["Hero"])
    told = cli("plan", "A", "B").text
    assert "The player of Hero must consent" in told and f'--then "{first["harm"][0]}"' in told


def test_whoever_is_in_the_way_can_be_reached_through_the_web():
    def reach(*ties, **more):
        sheets = {"A": {"love": "B"}, "B": {"love": "A"}, "J": {"love": "A", "foe": "B"}, "C": {}}
        sheets = {name: sheet | more.get(name, {}) for name, sheet in sheets.items()}
        tie = [{"from": a, "label": label, "to": b} for a, label, b in map(str.split, ties)]
        return lovegraph.plan(cast(**sheets, tie=tie), ["A", "B"]).blockers[0].reach[0]

    sworn = {"loyalties": {"Guild": 1}}
    assert reach(J={"love": ["A", "C"]}) == "through C, whom J loves"
    assert reach("C captain J") == reach("J son C") == "through C, whom J answers to"
    assert reach(J=sworn, B=sworn) == "through B, who shares a loyalty to Guild"
    assert reach("C friend J", "C friend B") == "through C, who knows both J and B"
    assert reach("J captain C", "C enemy B") == "through A, whom J loves"


def test_foes_are_paired_only_when_nothing_else_is_possible():
    sheets = {"A": {"love": "B"}, "B": {"love": "A"}, "J": {"love": "A", "foe": ["A", "B"]}}
    assert lovegraph.plan(cast(**sheets), ["A", "B"]).steps[0].hook == ("J", "A")
    assert lovegraph.plan(cast(**sheets, C={}), ["A", "B"]).steps[0].hook == ("J", "C")


def test_the_contract_example(harbour):
    plan = harbour.json("plan", "Bob", "Jenny")
    assert plan["fiat"] == []
    assert [(step["hook"], step["outcome"], step["then"]) for step in plan["steps"]] == [
        (["Doug", "Jenny"], "tragic", ["Doug loves nobody"]),
        (["Bob", "Jenny"], "safe", []),
    ]
    assert "the table's to grant" in harbour("plan", "Bob", "Jenny").text


def test_the_printed_commands_can_be_pasted(cli):
    a, b, c = AWKWARD[6], "Rosencrantz and Guildenstern", AWKWARD[1]
    cli.write(toml(**{a: {"foe": b}, b: {}, c: {"love": a, "foe": b}}))
    for line in cli("plan", a, b).out.splitlines():
        if line.strip().startswith("lovegraph "):
            words = shlex.split(line)[1:]
            cli(*words, *["--passed"] * (words[0] == "embrace"))
    assert cli.json("plan", a, b)["steps"] == []
    assert "already united" in cli("plan", a, b).text


def test_dice_that_cannot_pass_are_pointed_out(cli):
    cli.write(toml(A={"influence": 2}, B={}))
    assert cli.json("plan", "A", "B")["expected_attempts"] is None
    assert "can never culminate" in cli("plan", "A", "B").text


@pytest.mark.slow
def test_a_dense_cast_gets_a_road_that_may_not_be_shortest():
    plain = dense_cast()
    for sheet in plain["character"][2:]:
        sheet["foe"] = "P1"
    plan = lovegraph.plan(campaign := from_data(plain), ["P0", "P1"])
    assert plan.to_json()["partial"]
    assert played(campaign, plan).union_of("P0")


def test_a_road_stops_at_its_limit(cli):
    crowd = {f"P{n}": {"love": "A", "foe": "B"} for n in range(205)}
    cli.write(toml(A={"love": "B"}, B={"love": "A"}, **crowd))
    assert "a plan stops at 200 steps" in cli("plan", "A", "B").text
