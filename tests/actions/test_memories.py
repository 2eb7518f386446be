"""`secrets` against the views of random histories, with every command that it offers."""

import os
import shlex
from contextlib import suppress
from random import Random

import pytest
import tomlkit

import lovegraph
from lovegraph import LovegraphError
from lovegraph.cli.cures import command_line
from lovegraph.model.document.dumping import to_data
from tests.casts import toml
from tests.knowledge.histories import CAST, PLAYERS, start, statement, step

SEEDS = range(int(os.environ.get("LOVEGRAPH_SEEDS", "3")))


def misremembered(random, edition, *, hidden=True):
    """A campaign after secret steps, rumours and confidences."""
    now = start(random, edition, hidden=hidden)
    for _ in range(14):
        hearer = random.choice(["the players believe", f"{random.choice(PLAYERS)} believes"])
        roll = random.random()
        with suppress(LovegraphError):
            if roll < 0.55:
                seen_by = random.sample(PLAYERS, random.randrange(2))
                now = step(random, now, CAST)(now, secret=True, seen_by=seen_by).campaign
            elif roll < 0.9:
                now = lovegraph.apply(now, f"{hearer} {statement(random, now, CAST)}").campaign
            elif roll < 0.95:
                made_up = [f"{hearer} Zed arrives", f"{hearer} Zed is creditor to {CAST[4]}"]
                now = lovegraph.apply(now, made_up).campaign
            else:
                now = lovegraph.reveal(now, random.choice(CAST[3:]), to=PLAYERS[:1]).campaign
    return now


def put_right(cli, memory):
    for command in memory.commands:
        cli(*shlex.split(command_line(None, *command.words, **command.options))[1:])
    return lovegraph.find_secrets(lovegraph.load(cli.file)).memories


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("edition", ["embrace", "kiss"])
@pytest.mark.slow
def test_each_command_runs_and_ends_its_wrong_memory(cli, edition, seed):
    text = tomlkit.dumps(to_data(misremembered(Random(seed), edition)))
    cli.write(text)
    memories = lovegraph.find_secrets(lovegraph.load(cli.file)).memories
    assert memories
    for memory in memories:
        assert memory.believed != memory.truth
        cli.write(text)
        holders = {name for name in PLAYERS if memory.is_held_by(name)}
        for left in put_right(cli, memory):
            same = (left.kind, left.about) == (memory.kind, memory.about)
            if same and (left.believed == memory.believed or {*left.keys} & {*memory.keys}):
                assert memory.who and not any(map(left.is_held_by, holders)), (memory, left)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("edition", ["embrace", "kiss"])
@pytest.mark.slow
def test_with_none_left_all_that_anyone_knows_is_true(cli, edition, seed):
    cli.write(tomlkit.dumps(to_data(misremembered(Random(seed), edition, hidden=False))))
    memories = lovegraph.find_secrets(lovegraph.load(cli.file)).memories
    for _ in range(3 * len(memories)):
        memories = memories and put_right(cli, memories[0])
    assert not memories
    truth = lovegraph.load(cli.file)
    for viewer in (None, *PLAYERS):
        view = lovegraph.players_view(truth, viewer)
        for name in CAST:
            for key in ("foe", "destroyed", "location", "focus", "assets", "loyalties", "injured"):
                known = getattr(view[name], key)
                assert known == getattr(truth[name], key) or (key == "foe" and not known)
        for bond in view.bonds:
            assert truth.bond_of(bond.members).stage == bond.stage
        assert {*map(str, view.ties)} <= {*map(str, truth.ties)}
        sheets = [{(x.title, x.passion) for x in each.romances} for each in (view, truth)]
        assert sheets[0] <= sheets[1]


def test_those_who_remember_alike_share_a_line(cli):
    cli("init", "--example", "verona")
    cli("apply", "Paris dies", "--seen-by", "Juliet")
    cli("apply", "Romeo and Juliet believe Nurse moves to Mantua")
    told = cli("secrets").text
    assert (
        "The players other than Juliet believe that Paris is alive. False: Paris is dead." in told
    )
    assert "Romeo and Juliet believe that Nurse is at Mantua." in told
    assert "lovegraph reveal Nurse location --to Romeo --to Juliet" in told
    assert [x["about"] for x in cli.json("secrets", "Juliet")["memories"]] == [["Nurse"]]


def test_many_wrong_memories_fit_one_screen(cli):
    cli("init", "--example", "verona")
    cli("apply", "everyone moves to Mantua", "--secret")
    assert (
        len(cli("secrets").out.splitlines()) <= 24 < len(cli("secrets", "--all").out.splitlines())
    )


def test_a_union_is_put_right_after_the_death_that_seemed_to_end_it(harbour):
    harbour("apply", "Benny deepens")
    harbour("apply", "the players believe Jenny dies")
    memories = lovegraph.find_secrets(lovegraph.load(harbour.file)).memories
    assert not put_right(harbour, next(each for each in memories if each.kind == "bond"))


def test_an_obstacle_moves_on_for_someone_who_remembers_the_sheet_otherwise(cli):
    sheets = {"Ann": {"player": True}, "Bo": {}, "Cy": {}}
    romance = {
        "participants": ["Bo", "Cy"],
        "obstacles": [{"name": "feud", "conditions": ["a", "b"]}],
    }
    cli.write(toml(edition="kiss", romance=[romance], **sheets))
    cli("romance", "obstacle", "Bo/Cy", "cheating heart", "--secret")
    cli("romance", "tick", "Bo/Cy", "1", "1")
    (obstacle,) = lovegraph.players_view(lovegraph.load(cli.file)).romances[0].obstacles
    assert obstacle.progress == (1, 0)
