"""A tangle fills what is empty, to the difficulty that was asked for."""

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lovegraph
from lovegraph.model.document.dumping import to_data
from lovegraph.model.document.reading import from_data
from tests.casts import cast, data, random_cast, randoms, toml
from tests.oracle import Oracle

FITS = {"gentle": lambda n: n == 0, "knotty": lambda n: n == 1, "cruel": lambda n: n >= 2}
difficulties = st.sampled_from(list(FITS))


def bare(size=25, factions=3):
    sheets = (
        {"player": i < 4, "faction": f"F{i % factions}" if factions else ""} for i in range(size)
    )
    return {f"P{i}": sheet for i, sheet in enumerate(sheets)}


def judged(found):
    plain = to_data(found.campaign)
    for sheet in plain["character"]:
        sheet |= {k: [sheet[k]] for k in ("love", "foe") if isinstance(sheet.get(k), str)}
    for bond in plain.get("bond", []):
        bond.setdefault("stage", "bond")
    return Oracle(plain)


@given(st.integers(0, 9999), difficulties, st.integers(18, 40), st.integers(0, 5), st.booleans())
@pytest.mark.slow
def test_a_bare_cast_gets_all_that_is_promised(seed, difficulty, size, factions, named):
    campaign, players = from_data(data(**bare(size, factions))), ["P0", "P1", "P2", "P3"]
    found = lovegraph.tangle(campaign, players * named, difficulty=difficulty, seed=seed)
    oracle, after = judged(found), found.campaign
    assert not found.shortfalls and [match.hook[0] for match in found.matches] == players
    for match in found.to_json()["matches"]:
        player, other = match["hook"]
        assert len(oracle.culprits(match["hook"])[2]) == match["jealous"]
        assert FITS[difficulty](match["jealous"])
        assert after.lovers(player) and after.haters(player)
        assert other in (after.loves(player) or after.lovers(player))
    for sheet in after.characters.values():
        assert len(sheet.love) == len(sheet.foe) == (named or not sheet.player)
    assert nx.is_connected(lovegraph.signed_graph(after)) and lovegraph.find_hooks(after).safe
    hatreds = [thread.reason for thread in found.threads if thread.slot == "foe"]
    grounded = [x for x in hatreds if any(w in x for w in ("rival for", "heart", "feud"))]
    assert factions < 2 or len(grounded) > len(hatreds) / 2
    loves = [(x.who, x.whom) for x in found.threads if x.slot == "love"]
    assert factions < 2 or any(after[a].faction != after[b].faction for a, b in loves)


@given(randoms, difficulties)
@settings(max_examples=150)
@pytest.mark.slow
def test_nothing_written_changes_and_what_falls_short_is_said(random, difficulty):
    campaign = from_data(random_cast(random, size=8))
    found = lovegraph.tangle(campaign, difficulty=difficulty, seed=random.randrange(99))
    statements = found.to_json()["statements"]
    assert not statements or lovegraph.apply(campaign, statements).campaign == found.campaign
    for thread in found.threads:
        sheet = campaign[thread.who]
        assert not (sheet.player or sheet.destroyed or getattr(sheet, thread.slot))
    for match in found.matches:
        count = len(judged(found).culprits(match.hook)[2])
        assert count == len(match.jealous)
        said = any(
            " and ".join(match.hook) in text and "jealous" in text for text in found.shortfalls
        )
        assert FITS[difficulty](count) != said


def test_the_command_repeats_keeps_secrets_and_is_one_step(cli):
    assert "lovegraph tangle" in cli("init").out
    cli.write('denizen_secrets = ["love", "foe"]\n' + toml(**bare()))
    assert all("lovegraph tangle" in cli(command).out for command in ("show", "hooks", "prep"))
    before, seen = cli.file.read_bytes(), cli("show", "--players").out
    proposal = cli.json("tangle", "--seed", 3, "--dry-run")["statements"]
    assert cli.json("tangle", "--seed", 3)["statements"] == proposal
    assert cli("show", "--players").out == seen
    assert "No slot can be filled" in cli("tangle").out
    cli("undo")
    assert cli.file.read_bytes() == before


@pytest.mark.parametrize(
    ("answers", "seed"), [(["", ""], 3), (["", "what", "again", "a", "keep"], 5)]
)
def test_in_a_terminal_it_is_kept_or_dealt_again(cli, monkeypatch, answers, seed):
    cli.write(toml(**bare()))
    expected, typed = lovegraph.tangle(lovegraph.load(cli.file), seed=seed).campaign, iter(answers)
    monkeypatch.setattr("lovegraph.cli.commands.tangle.at_a_terminal", lambda: True)
    monkeypatch.setattr("builtins.input", lambda: next(typed))
    cli("tangle", "--seed", 3)
    assert lovegraph.load(cli.file) == expected


def test_a_terminal_first_asks_who_is_off_limits(cli, monkeypatch):
    cli.write(toml(Ann={}, Bo={}, Cy={}, Wolf={}, Kit={"age": 9}))
    typed = iter(["Nemo", "wolf, Cy", "keep"])
    monkeypatch.setattr("lovegraph.cli.commands.tangle.at_a_terminal", lambda: True)
    monkeypatch.setattr("builtins.input", lambda: next(typed))
    assert "Kit is off limits already." in cli("tangle").text
    dealt = lovegraph.load(cli.file)
    assert [name for name in dealt if dealt[name].off_limits] == ["Cy", "Wolf"]
    assert {name: dealt[name].love for name in dealt if dealt[name].love} == {
        "Ann": ("Bo",),
        "Bo": ("Ann",),
    }


@pytest.mark.parametrize("seed", range(10))
def test_a_written_tie_comes_before_a_stranger(seed):
    labels = {("P0", "P1"): "betrothed", ("P2", "P3"): "wife of", ("P4", "P5"): "creditor"}
    ties = [{"from": a, "to": b, "label": label} for (a, b), label in labels.items()]
    campaign = cast(tie=ties, **{f"P{n}": {"player": n in (0, 9)} for n in range(18)})
    dealt = lovegraph.tangle(campaign, seed=seed)
    assert not dealt.shortfalls
    assert {(x.slot, *sorted((x.who, x.whom)), x.reason) for x in dealt.threads} >= {
        ("love", "P0", "P1", "they are betrothed"),
        ("love", "P2", "P3", "they are married"),
        ("foe", "P4", "P5", "the debt between them"),
    }


def test_it_says_whom_a_cast_with_no_open_slot_leaves_out():
    closed = {"love": "Cy", "foe": "Cy"}
    campaign = cast(Ann={"player": True}, Bo=closed, Cy={"love": "Bo", "foe": "Bo"})
    assert (
        "Ann has no admirer: no open slot could give one."
        in lovegraph.tangle(campaign, seed=1).shortfalls
    )


def test_a_pair_that_is_safe_already_is_enough():
    campaign = cast(
        Ann={"love": "Bo", "foe": "Cy"}, Bo={"love": "Ann", "foe": "Cy"}, Cy={"off_limits": True}
    )
    assert not any("No pair" in each for each in lovegraph.tangle(campaign, seed=1).shortfalls)
