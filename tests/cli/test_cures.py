"""What mends a message is data, and the terminal makes a line to paste of it."""

import shlex

import pytest

import lovegraph
from lovegraph.errors import Advice, cure_of


def pasted(cli, run):
    program, *words = shlex.split(run.err.splitlines()[-1])
    assert program == "lovegraph"
    return cli(*words)


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        (["check", "Qqq", "Romeo"], "Fair Verona"),
        (["set", "Paris", "name=The Count"], "The Count"),
        (["apply", "Romeo no longer believes Paris loves Nurse"], "Apothecary"),
    ],
)
def test_the_cure_of_a_refusal_works_on_the_same_campaign(cli, words, shown):
    cli("init", "--example", "verona", "-c", "our game.toml")
    assert shown in pasted(cli, cli(*words, "-c", "our game.toml", code=2)).text


def test_a_slip_can_be_taken_back_unless_nothing_was_saved(harbour):
    tried = harbour("add", "Jeny", "--dry-run")
    assert 'Did you mean "Jenny"?' in tried.err and "undo" not in tried.err
    pasted(harbour, harbour("add", "Jeny"))
    assert "Jeny" not in lovegraph.load(harbour.file).characters


def test_a_warning_is_plain_text_in_json(harbour):
    assert harbour.json("add", "Jeny")["warnings"] == [
        '"Jeny" is a new character. Did you mean "Jenny"?'
    ]


def test_another_action_takes_no_argument_of_the_refused_one():
    apart, unbegun = Advice("", at="PLACE"), Advice("", command=("romance start", "Ann", "Bo"))
    assert cure_of(apart, unbegun) == unbegun.cure
    assert cure_of(apart, "", Advice("", force=True)) == {"at": "PLACE", "force": True}
