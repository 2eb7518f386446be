"""The command line as one product: its help, its spellings, and the slips that people make."""

import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from unittest.mock import Mock

import pexpect
import pytest

from tests.programs import COMMANDS

KISS_COMMANDS = ("kiss", "ceremony", "romance")


@pytest.mark.parametrize("path", COMMANDS)
@pytest.mark.slow
def test_help_fits_the_screen_and_its_example_runs(cli, monkeypatch, path):
    lines = cli(*path.split(), "--help").out.rstrip().splitlines()
    assert max(map(len, lines[:-1])) <= 80
    assert lines[-2] == "Example"
    cli("init", "--example", "longbourn" if path.startswith(KISS_COMMANDS) else "verona")
    before = {
        "tragedy": ["embrace Romeo Juliet --passed"],
        "undo": ["add Sampson"],
        "ceremony": ["set Jingley passion=5"],
        "import": ["export -o cast.csv"],
    }
    for line in before.get(path, []):
        cli(*line.split())
    words = shlex.split(lines[-1])[1:]
    if path == "serve":
        words += ["--port", "0"]
        monkeypatch.setattr("webbrowser.open", Mock(side_effect=KeyboardInterrupt))
    assert cli(*words).out


def test_each_command_has_its_job_in_one_line(cli):
    listing = cli("--help").out.partition("\nAsk\n")[2].partition("\nOptions")[0]
    named = [line.split()[0] for line in listing.splitlines() if line.startswith(" ")]
    assert sorted(named) == sorted(path for path in COMMANDS if " " not in path)


def test_a_long_fraction_is_left_to_the_json(cli):
    cli("init", "--example", "longbourn")
    assert cli.json("check", "Elizabeth", "Darcy")["odds"]["tragedy"] == "431/46656"
    assert (
        "passion 10/27 (37%) interruption 62% tragedy 0.9%"
        in cli("check", "Elizabeth", "Darcy").text
    )


def test_an_option_is_spelled_alike_everywhere():
    shapes = defaultdict(set)
    for command in COMMANDS.values():
        for option in command.params:
            if option.opts[0].startswith("--"):
                shapes[option.opts[0]].add((tuple(option.opts), option.is_flag, option.multiple))
    assert [name for name, found in shapes.items() if len(found) > 1] == []


@pytest.mark.parametrize("path", [path for path in COMMANDS if path != "romance"])
def test_a_command_has_the_options_of_its_kind(path):
    flags = {flag for option in COMMANDS[path].params for flag in option.opts}
    assert {"--campaign", "-c", "--json"} <= flags
    assert ("--dry-run" in flags) == ("--note" in flags)
    assert "--rolls" not in flags or {"--seed", "--auto"} <= flags


@pytest.mark.parametrize(("setting", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_no_color_is_set(harbour, setting, coloured):
    environment = {**os.environ, "NO_COLOR": setting, "TERM": "xterm"}
    shown = pexpect.run(f"{sys.executable} -m lovegraph check Bob Jenny", env=environment)
    assert b"TRAGIC" in shown
    assert (b"\x1b" in shown) == coloured


def test_a_reader_that_leaves_early_changes_neither_the_exit_code_nor_the_save(harbour):
    listen, speak = os.pipe()
    os.close(listen)
    for words, code in ((["check", "Bob", "Jenny", "--exit-code"], 1), (["add", "Eve"], 0)):
        command = [sys.executable, "-m", "lovegraph", *words]
        done = subprocess.run(command, stdout=speak, stderr=subprocess.PIPE)
        assert (done.returncode, done.stderr) == (code, b"")
    os.close(speak)
    assert harbour.sheet("Eve")


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ("redo", "undo --redo"),
        ("status", "lovegraph show"),
        ("set Doug dead=true", '"destroyed"'),
        ("set Bob Doug influence=11", "Give one name"),
        ('apply "Bob loves Doug" Jenny', "whole statement in quotes"),
        ('apply "Bob kisses Jenny"', "Use `lovegraph kiss`"),
        ('whatif "Benny unites"', "Benny deepens"),
    ],
)
def test_a_natural_slip_is_told_its_cure(harbour, line, cure):
    assert cure in harbour.refused(*shlex.split(line))


def test_what_can_only_mean_one_thing_is_taken_so(harbour):
    harbour("add", "Eve,", "Fay", "and", "Gus")
    harbour("apply", "Eve", "loves", "Fay")
    harbour("apply", "Gus is dead")
    harbour("hide", "Doug", "hates")
    assert harbour.data()["character"][2:] == [
        {"name": "Doug", "love": "Jenny", "foe": "Bob", "secret": ["foe"]},
        {"name": "Eve", "love": "Fay"},
        {"name": "Fay"},
        {"name": "Gus", "destroyed": True},
    ]
    assert "deep bond of Bob and Jenny" in harbour("show", "Benny").text
    assert "Would undo" in harbour("undo", "--dry-run").text


def test_all_lists_what_a_screenful_leaves_out(harbour):
    harbour("apply", "--new", *(f"P{n} loves Bob" for n in range(12)))
    for words in (["show", "--knots"], ["hooks", "--tragic"]):
        assert "P11 " in harbour(*words, "--all").text
        short = harbour(*words).text
        assert "P11 " not in short and re.search(
            r"And \d+ more.*--all (lists them|gives the rest)", short
        )


def test_a_secret_step_shows_nothing_and_needs_no_warning(harbour):
    before = harbour.json("show", "--players")
    assert not harbour("apply", "--secret", "--new", "Spy loves Bob", "Jenny moves to Mill").err
    assert harbour.json("show", "--players") == before


def test_a_kiss_in_a_secret_romance_is_seen_only_by_those_in_it(cli):
    cli("init", "--example", "longbourn")
    cli("hide", "Jingley")
    before = cli.json("show", "--players")
    told = cli("kiss", "Jane", "Bingley", "--at", "Grotto", "--rolls", "5,5")
    assert "Only Jane saw it." in told.out and cli.json("show", "--players") == before


def test_check_foresees_a_kiss_at_a_meeting_place(cli):
    cli("init", "--example", "longbourn")
    assert not cli.json("check", "Jane", "Bingley")["allowed"]
    assert cli.json("check", "Jane", "Bingley", "--at", "The Green, Meryton")["allowed"]
    assert "Not just now" in cli("hooks").text
