"""No step is lost: to a damaged snapshot, a deleted file, a later step or a merge."""

import shlex
import subprocess
import tempfile
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lovegraph
from tests.casts import HARBOUR

SCORN = "Bob gains 1 scorn"


def test_a_damaged_snapshot_is_mended_from_the_bytes_in_hand(harbour):
    harbour("apply", SCORN)
    played, (entry,) = harbour.file.read_bytes(), lovegraph.read_log(harbour.file).entries
    Path(f"campaign.lovegraph/snapshots/{entry.after}.toml.gz").write_bytes(b"")
    harbour("undo")
    harbour("undo", "--redo")
    assert harbour.file.read_bytes() == played


def test_a_deleted_campaign_is_restored(harbour):
    harbour("apply", SCORN)
    played = harbour.file.read_bytes()
    harbour.file.unlink()
    assert "history is intact" in harbour.refused("show")
    assert "Restored the file as it was after step 1" in harbour("undo").text
    assert harbour.file.read_bytes() == played
    harbour.file.unlink()
    harbour(*shlex.split(harbour("init").err.splitlines()[-1])[1:])
    assert harbour.file.read_bytes() == played


@pytest.mark.parametrize("edit", ['notes = "Mine."  # and why\n', "half a thought\n"])
def test_an_undone_hand_edit_comes_back_after_later_steps(harbour, edit):
    harbour("apply", SCORN)
    harbour.write(harbour.file.read_text().replace('name = "Doug"\n', f'name = "Doug"\n{edit}'))
    assert "--redo 2" in harbour("undo", "--force").text
    harbour("apply", SCORN)
    assert "give its number" in harbour.refused("undo", "--redo")
    harbour("undo", "--redo", 2)
    assert edit in harbour.file.read_text() and "scorn = 2" in harbour.file.read_text()


def test_an_earlier_step_is_undone_and_the_later_ones_are_kept(harbour):
    for line in [
        "apply Doug dies",
        "rename Doug Douglas",
        "apply Douglas gains asset Net",
        "add Eve",
    ]:
        harbour(*line.split())
    harbour("undo", 1)
    assert harbour.sheet("Douglas")["assets"] == ["Net"] and harbour.sheet("Eve")
    assert not harbour.sheet("Douglas").get("destroyed")
    assert [step["undone"] for step in harbour.json("log")["entries"]] == [True, *[False] * 4]
    assert "undone already" in harbour.refused("undo", 1)
    harbour("undo")
    assert harbour.sheet("Douglas")["destroyed"]
    harbour("undo", 2)
    assert harbour.sheet("Doug")["assets"] == ["Net"]


def test_the_steps_in_the_way_are_named(harbour):
    for statement in ["Eve arrives", SCORN, "Jenny hates Eve", SCORN, "Doug dies"]:
        harbour("apply", statement)
    assert "step 3 has since changed" in harbour.refused("undo", 1)
    assert "step 4 has since changed the scorn" in harbour.refused("undo", 2)
    for number in (4, 3, 2, 1, 5):
        harbour("undo", number)
    assert lovegraph.load(harbour.file) == lovegraph.loads(HARBOUR)


def test_undoing_one_of_several_unrelated_steps_equals_never_having_taken_it(harbour):
    statements = [SCORN, "Bob gains asset Net", "Bob gains asset Oar", "Eve arrives", "Doug dies"]
    statements += [
        "Jenny is kin to Bob",
        "Bob gains loyalty to Crown",
        "Bob loses loyalty to Guild",
    ]

    @settings(max_examples=25)
    @given(st.permutations(statements), st.integers(0, 7))
    def check(order, place):
        file = Path(tempfile.mkdtemp(dir=".")) / "c.toml"
        file.write_text(HARBOUR)
        for statement in order:
            lovegraph.update(file, partial(lovegraph.apply, statements=statement))
        lovegraph.undo(file, place + 1)
        kept = [each for each in order if each != order[place]]
        assert lovegraph.load(file) == lovegraph.apply(lovegraph.loads(HARBOUR), kept).campaign

    check()


def test_a_git_merge_keeps_the_steps_of_both_branches(harbour):
    def git(*words):
        who = ["-c", "user.name=lovegraph", "-c", "user.email=lovegraph@example.invalid"]
        subprocess.run(["git", *who, *words], check=True, capture_output=True)

    def step(statement):
        harbour("apply", statement)
        git("add", "-A")
        git("commit", "-m", statement)

    git("init", "-b", "one")
    step("Jenny moves to Quay")
    git("checkout", "-b", "other")
    step("Doug is injured")
    git("checkout", "one")
    step(SCORN)
    git("merge", "other", "-m", "merge")
    assert "merged two branches" in harbour.refused("undo", "--force")
    assert harbour.json("apply", "Eve arrives")["step"] == 5
    told = [entry.summary for entry in lovegraph.read_log(harbour.file).entries]
    assert told[2:4] == ["Doug is injured.", "Two branches of the campaign are merged."]
    harbour("undo", 3)
    assert harbour.sheet("Bob")["scorn"] == 1 and not harbour.sheet("Doug").get("injured")


def test_undoing_an_outside_change_says_what_it_would_take_out(harbour):
    harbour("apply", SCORN)
    harbour.write(harbour.file.read_text() + '[[character]]\nname = "Eve"\n')
    assert 'by git. Undoing that would take out what it did to character "Eve"' in harbour.refused(
        "undo"
    )
