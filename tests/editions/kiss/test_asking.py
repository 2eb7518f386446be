import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest
from hypothesis import given, settings

import lovegraph
from lovegraph.model.document.reading import from_data
from tests.casts import random_kiss_cast, randoms, toml
from tests.editions.kiss.scenes import kiss, romance, scene

WAYS = Counter(map(sum, product(range(1, 7), repeat=3)))


@settings(max_examples=60)
@given(randoms)
def test_the_odds_equal_an_enumeration_of_all_dice(random):
    plain = random_kiss_cast(random)
    names = random.choice(plain["romance"])["participants"]
    bonus, penalty = ([name for name in names if random.random() < 0.3] for _ in "ab")
    rules = {"bonus": 2, "penalty": -2, "default_score": 8, "fumble_from": 18} | plain.get(
        "rules", {}
    )
    sheets = [next(c for c in plain["character"] if c["name"] == name) for name in names]
    targets = []
    for sheet in sheets:
        up, down = sheet["name"] in bonus, sheet["name"] in penalty or "troubled_days" in sheet
        shift = 0 if up == down else rules["bonus" if up else "penalty"]
        targets.append(sheet.get("heart", rules["default_score"]) + shift)
    ways = Counter()
    for totals in product(WAYS, repeat=len(names)):
        fumble = max(totals) >= rules["fumble_from"]
        failed = any(total > target for total, target in zip(totals, targets, strict=True))
        tragic = fumble or (failed and any("interference" in sheet for sheet in sheets))
        ways["tragedy" if tragic else "interruption" if failed else "passion"] += prod(
            map(WAYS.get, totals)
        )
    found = lovegraph.check(from_data(plain), names, bonus=bonus, penalty=penalty).to_json()
    assert found["odds"] == {
        key: str(Fraction(ways[key], 216 ** len(names))) for key in found["odds"]
    }


def test_play_with_all_dice_gives_the_odds_of_check():
    campaign, ways = (
        scene(Jenny={"heart": 13, "troubled_days": 1}, rules={"fumble_from": 16}),
        Counter(),
    )
    for a, b in product(WAYS, repeat=2):
        ways[kiss(campaign, a, b, interruption="2", tragedy="4").ended] += WAYS[a] * WAYS[b]
    found = lovegraph.check(campaign, ["Bob", "Jenny"])
    assert {key: getattr(found, key) * 216**2 for key in ways} == ways


@given(randoms)
def test_hooks_lists_the_kisses_that_play_would_allow(random):
    campaign = from_data(random_kiss_cast(random))
    for found in lovegraph.find_hooks(campaign):
        try:
            table = lovegraph.Table([3] * 6)
            ended = lovegraph.play_kiss(
                campaign, found.kiss, romance=found.romance, table=table
            ).ended
        except lovegraph.RuleError:
            ended = None
        if found.happens and found.passion:
            assert found.allowed == (ended == "passion")


@pytest.fixture
def longbourn(cli):
    cli("init", "--example", "longbourn")
    return cli


def test_check(longbourn):
    found = longbourn.json("check", "Lizzy", "Darcy", "--exit-code")
    assert (found["kiss"], found["allowed"], found["alerted"]) == (
        ["Elizabeth", "Darcy"],
        True,
        ["Wickham"],
    )
    assert (
        "through interference" in longbourn("check", "Lydia", "Wickham", "--exit-code", code=1).text
    )
    assert longbourn.json("check", "Jane", "Bingley", "--if", "Jane moves to London")["allowed"]


def test_plan(longbourn):
    plan = longbourn.json("plan", "Elizabeth", "Darcy")
    assert (plan["missing"], plan["expected_kisses"], plan["expected_wits"]) == (2, "27/5", "54/5")
    assert [each["name"] for each in plan["obstacles"]][-1] == "cheating heart"
    assert [each["who"] for each in plan["disruptors"]] == [
        "Lady Catherine",
        "Wickham",
        "Kitty",
        None,
    ]
    assert "romance start" in longbourn("plan", "Kitty", "Denny").text
    assert "already a union" in longbourn("plan", "Hunsford").text


def test_whatif(longbourn):
    def changed(statement):
        return {
            each["name"]: each["after"] for each in longbourn.json("whatif", statement)["romances"]
        }

    assert changed("Elarcy unites")["Elickham"] is None
    assert set(changed("Elizabeth quits Elickham")) == {"Elarcy", "Elickham"}
    assert changed("Caroline dies")["Jingley"]["dedication"] == 1
    assert "kisses lost Lydia and Wickham" in longbourn("whatif", "Lydia dies").text
    assert "Use `lovegraph ceremony`" in longbourn.refused("apply", "Elarcy unites")


def test_everything_that_lingers_is_shown_with_a_statement_that_ends_it(cli):
    bob = {"interference": True, "mourning": True, "diseased": True, "troubled_days": 1}
    debts = [{"who": "Bob", "kind": kind, "owed": 2} for kind in ("mood shift", "mysterious issue")]
    cli.write(
        toml(
            edition="kiss",
            Bob=bob,
            Ann={},
            romance=[{"participants": ["Bob", "Ann"], "debts": debts}],
        )
    )
    statements = re.findall(r"(?:End|Waive) it: (.*?)\.", cli("show").text)
    assert len(statements) == 6 and cli.json("hooks")["hooks"] == []
    cli("apply", *statements)
    assert "lingering" not in cli("show").text and cli.json("hooks")["hooks"] == [["Bob", "Ann"]]


def test_a_command_of_the_other_edition_names_the_right_one(harbour):
    for words in (
        ["kiss", "Bob", "Jenny"],
        ["romance", "start", "Bob", "Doug"],
        ["ceremony", "Benny"],
    ):
        assert "Use `lovegraph embrace`" in harbour.refused(*words)
    assert "belongs to the kiss edition" in harbour.refused("apply", "3 days pass")
    harbour("set", "edition=kiss")
    for words in (["embrace", "Bob", "Jenny"], ["tragedy"]):
        assert "Use `lovegraph kiss`" in harbour.refused(*words)


def test_from_a_first_meeting_to_a_union_and_a_death(cli):
    def benny():
        return cli.data()["romance"][0]

    cli("init", "--edition", "kiss")
    cli("add", "Bob", "Jenny", "Doug", "--set", "heart=10", "--set", "wits=10")
    cli("romance", "start", "Bob", "Jenny", "--rolls", "1,2,6")
    assert (benny()["nickname"], cli.sheet("Bob")["wits"]) == ("Benny", 9)
    assert cli.json("kiss", "Bob", "Jenny", "--rolls", "12,8,4")["ended"] == "interruption"
    assert "must find 1 pointer" in cli.refused("kiss", "Bob", "Jenny")
    cli("apply", "Bob finds a pointer")
    cli("romance", "start", "Doug", "Jenny", "--seed", 1)
    tragic = cli.json("kiss", "Bob", "Jenny", "--rolls", "9,18,2,5", "--rival", "Doug")
    assert [tragic[key] for key in ("ended", "margins", "control", "alerted")] == [
        "tragedy",
        {"Bob": 1, "Jenny": -8},
        "Bob",
        ["Doug"],
    ]
    for _ in range(3):
        cli("kiss", "Doug", "Jenny", "--decline", "Jenny")
        cli("kiss", "Jenny", "Bob", "--rolls", "7,7")
    assert "2 short" in cli.refused("ceremony", "Bob", "Jenny", "--passed")
    assert "ticks itself" in cli("romance", "quit", "Denny", "Jenny").text
    cli("romance", "tick", "Benny", "promise")
    assert (benny()["passion"], benny()["dedication"]) == (3, 2)
    cli("romance", "join", "Denny", "Jenny")
    assert "Doug (a rival)" in cli("ceremony", "Benny", "--failed").text
    assert cli.json("ceremony", "Benny", "--passed")["eliminated"] == ["Denny"]
    assert benny()["union"] and cli.sheet("Bob")["legacies"] == [
        {"name": "Benny", "with": ["Jenny"]}
    ]
    cli("apply", "Doug kills Bob")
    assert (benny()["participants"], benny().get("union", False)) == (["Jenny"], False)
    cli("romance", "start", "Jenny", "Doug")


def test_a_pair_with_two_romances_is_one_hook(cli):
    romances = [romance("Benny", "Bob", "Jenny"), romance("Job", "Jenny", "Bob")]
    cli.write(toml(edition="kiss", Bob={}, Jenny={}, romance=romances))
    found = cli.json("hooks")
    assert (len(found["hooks"]), len(found["details"])) == (1, 2)
