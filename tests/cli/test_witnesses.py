"""What the terminal tells the referee of who sees a step, and asks before a leak."""

import subprocess
import sys

import pytest

from tests.cli.test_prompts import converse

RUMOUR = "Romeo believes Tybalt loves Rosaline"
SEEN = "Romeo saw that Tybalt loves Juliet before it was hidden"


@pytest.fixture
def verona(cli):
    cli("init", "--example", "verona")
    return cli


def test_the_referee_is_told_what_the_hearer_saw_before_it_was_hidden(verona):
    verona("evening")
    verona("hide", "Tybalt", "love")
    verona("apply", "Tybalt loves Nurse")
    assert SEEN in verona("apply", RUMOUR, "--dry-run").err
    assert SEEN in verona.json("apply", RUMOUR)["warnings"][0]
    recap = verona("recap", "--for", "Romeo").text
    assert "Tybalt loves Rosaline." in recap and "stopped loving" not in recap
    verona("rename", "Tybalt", "Tibbs")
    assert not verona("apply", "Romeo no longer believes Tibbs loves Rosaline").err
    assert (
        "The players saw that Tibbs loves Juliet"
        in verona("apply", "the players hear Tibbs loves Paris").err
    )
    assert not verona("apply", "the players hear Tibbs loves Juliet").err


def test_nobody_saw_what_was_hidden_in_preparation(verona):
    verona("hide", "Tybalt", "love")
    verona("evening")
    assert not verona("apply", RUMOUR).err


def test_the_history_is_read_only_for_a_rumour_of_a_hidden_key(verona, monkeypatch):
    verona("evening")
    verona("hide", "Tybalt", "love")
    monkeypatch.setattr("lovegraph.actions.hindsight.History", None)
    verona("apply", "Romeo believes Tybalt moves to Mantua", "Tybalt loves Nurse")


@pytest.mark.parametrize(
    ("words", "line"),
    [
        (["Paris dies", "--secret"], "No player saw it."),
        (["Paris dies", "--seen-by", "Juliet"], "Only Juliet saw it."),
        (
            ["Paris dies", "Romeo secretly moves to Mantua"],
            "Only Romeo saw what was secret. All saw the rest.",
        ),
        (["Paris dies"], "Paris dies."),
    ],
)
def test_a_secret_step_says_who_saw_it(verona, words, line):
    assert verona("apply", *words).out.splitlines()[-1] == line


def test_a_word_in_one_ear_does_not_wait_for_standard_input(verona):
    words = [sys.executable, "-m", "lovegraph", "apply", "--tell", "Run.", "--seen-by", "Romeo"]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as child:
        assert child.wait(60) == 0
    assert "Run." in verona("recap", "--for", "Romeo").text
    assert "Run." not in verona("recap", "--for", "Juliet").text


def test_a_secret_name_is_told_only_once_the_referee_agrees(verona):
    words, before = ["apply", "Romeo believes Apothecary loves Nurse"], verona.folder()
    assert converse(words, [("the secret name Apothecary", None)])[0] == 130
    assert verona.folder() == before
    assert converse(words, [("Ctrl-C saves nothing", ""), ("no default", "let")])[0] == 0
    assert "Apothecary" in verona("show", "--for", "Romeo").text


def test_what_would_come_out_can_be_hidden_in_the_same_step(verona):
    verona("evening")
    verona("apply", "Apothecary bonds with Nurse")
    verona("reveal", "Apothecary/Nurse")
    assert converse(["reveal", "Apothecary"], [("With Apothecary comes", "hide")])[0] == 0
    assert not verona.json("show", "Apothecary", "--players")["bonds"]
    recap = verona("recap", "--players").text
    assert "Apothecary came into the story" in recap and "grew close" not in recap
