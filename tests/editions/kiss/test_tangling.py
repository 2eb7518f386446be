"""Dealt romances, held to the book's limits by code that shares nothing with the deal."""

from itertools import combinations

import pytest
from hypothesis import given, settings

import lovegraph
from lovegraph.model.document.reading import from_data
from tests.casts import NAMES, cast, data, randoms, with_boundaries
from tests.oracle import boundaries

OBSTACLES = {
    "cheating heart", "contrary promise", "different world",
    "jealous lover", "overlooked prospect", "suspicious past",
}  # fmt: skip
DIFFICULTIES = ["gentle", "knotty", "cruel"]


def unpaired_cast(random):
    sheets = {}
    for name in NAMES:
        others = [other for other in NAMES if other != name]
        some = {"player": True, "power": random.randint(0, 20), "love": random.choice(others)}
        sheets[name] = {key: value for key, value in some.items() if random.random() < 0.4}
        sheets[name]["destroyed"] = random.random() < 0.06
    pairs = random.sample(list(combinations(NAMES, 2)), random.randrange(3))
    romances = [
        {"participants": list(pair), random.choice(["starting", "starting", "secret"]): True}
        for pair in pairs
    ]
    if len(romances) == 1 and random.random() < 0.5:
        romances[0]["union"] = True
    house = {"starting_romances": random.randrange(2), "starting_obstacles": random.randrange(7)}
    rules = {key: value for key, value in house.items() if random.random() < 0.25}
    return with_boundaries(random, data(edition="kiss", rules=rules, romance=romances, **sheets))


@given(randoms)
@settings(max_examples=150)
def test_a_deal_keeps_the_limits_and_the_boundaries_and_all_that_is_written(random):
    plain = unpaired_cast(random)
    one, other = random.sample(NAMES, 2)
    ties = [*plain["tie"], {"from": one, "to": other, "label": "betrothed"}]
    before, rules = from_data(plain | {"tie": ties}), plain.get("rules", {})
    sheets = {sheet["name"]: sheet for sheet in plain["character"]}
    difficulty, named = random.choice(DIFFICULTIES), random.choice([[], NAMES])
    after = lovegraph.tangle(before, named, difficulty=difficulty, seed=1).campaign
    written = len(before.romances)
    assert (after.characters, after.ties) == (before.characters, before.ties)
    assert after.romances[:written] == before.romances
    assert len({frozenset(x.participants) for x in after.romances}) == len(after.romances)
    for place, romance in enumerate(after.romances[written:], written):
        first, second = pair = romance.participants
        mine, theirs = (sheets[name].get("power", 10) for name in pair)
        assert sheets[first].get("player") or not sheets[second].get("player")
        asset = not sheets[second].get("player") and 2 * theirs > mine
        assert sheets[second].get("player") or theirs <= mine
        assert romance.starting and romance.asset_of == (first if asset else None)
        assert (romance.holder, romance.passion, romance.dedication) == (first, 0, 0)
        for name in pair:
            if sheets[name].get("player") and romance.asset_of != name:
                so_far = (x for x in after.romances[: place + 1] if name in x.participants)
                counted = sum(x.starting and x.asset_of != name for x in so_far)
                assert counted <= rules.get("starting_romances", 2)
        rows = [each.name for each in romance.obstacles]
        assert len(rows) == len(OBSTACLES & {*rows}) == rules.get("starting_obstacles", 3)
        rivals = [name for each in romance.obstacles for name in each.who]
        assert not (rivals and difficulty == "gentle")
        assert not any(sheets[name].get("player") or name in pair for name in rivals)
        people = [*pair, *rivals]
        assert not any(sheets[name]["destroyed"] or before.united_with(name) for name in people)
        assert not boundaries(plain) & {*map(frozenset, combinations(people, 2))}


def town(**more):
    players = {name: {"player": True} for name in ("Ann", "Bob", "Cy")}
    denizens = {f"Denizen {n}": {"faction": f"House {n % 3}"} for n in range(15)}
    return cast(edition="kiss", **(players | denizens | more))


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_each_player_gets_what_the_difficulty_says_and_a_second_deal_adds_nothing(difficulty):
    for seed in range(10):
        found = lovegraph.tangle(town(), difficulty=difficulty, seed=seed)
        after = found.campaign
        for name in ("Ann", "Bob", "Cy"):
            romances = after.romances_of(name)
            assert len(romances) == (2 if difficulty == "cruel" else 1)
            assert all(bool(after.rivals(x)) == (difficulty != "gentle") for x in romances)
            assert not any(after[x.participants[1]].player for x in romances)
        assert sum(bool(after.romances_of(name)) for name in after) >= 3 + 10
        assert all(each.jealousy for each in found.suits if each.rival) and not found.shortfalls
        assert not lovegraph.tangle(after, difficulty=difficulty, seed=seed).suits


def test_what_is_written_comes_before_a_stranger():
    campaign = town(
        Bob={"player": True, "love": "Eve"},
        Cy={"player": True, "love": "Queen"},
        Di={},
        Eve={},
        Fay={"love": "Di"},
        Queen={"power": 15},
        tie=[{"from": "Di", "to": "Ann", "label": "betrothed", "mutual": True}],
    )
    for seed in range(10):
        found = lovegraph.tangle(campaign, seed=seed)
        rivals = {each.romance.title: (each.rival, each.jealousy) for each in found.suits}
        assert "Bob/Eve" in rivals and rivals["Ann/Di"] == ("Fay", "loves Di")
        assert "Queen has more power than Cy" in found.shortfalls[0]


def test_a_secret_deal_and_a_romance_that_rests_on_a_secret_reach_only_their_own_player():
    tie = {"from": "Di", "to": "Ann", "label": "secret wife", "secret": True}
    after = lovegraph.tangle(town(Di={}, tie=[tie]), seed=1).campaign
    assert lovegraph.players_view(after, "Ann").romances_named("Ann/Di")
    assert not lovegraph.players_view(after, "Bob").romances_of("Ann")
    assert lovegraph.players_view(after, "Bob").romances_of("Cy")
    after = lovegraph.tangle(town(), seed=1, secret=True).campaign
    assert not lovegraph.players_view(after).romances
    assert [x.participants[0] for x in lovegraph.players_view(after, "Bob").romances] == ["Bob"]


def test_the_command_keeps_the_deal_that_it_showed(cli):
    cli("init", "--edition", "kiss")
    assert "lovegraph tangle" in cli("import", _names(cli)).out
    proposal = cli.json("tangle", "--seed", 3, "--dry-run")["romances"]
    assert proposal and cli.json("tangle", "--seed", 3)["romances"] == proposal
    assert len(cli.data()["romance"]) == len(proposal)
    assert "no romance to deal" in cli("tangle").out
    cli("undo")
    assert "romance" not in cli.data()


def _names(cli):
    file = cli.file.with_name("names.csv")
    file.write_text("\n".join(["name", *NAMES]))
    return file
