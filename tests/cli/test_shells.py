"""Closed and failing streams, and commands that paste into each shell."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

import lovegraph
from lovegraph.cli import shell, terminal
from tests.casts import AWKWARD, toml


def in_shell(line, **environment):
    program = f'lovegraph() {{ "{sys.executable}" -m lovegraph "$@"; }}; {line}'
    done = subprocess.run(
        ["sh", "-c", program], capture_output=True, text=True, env=os.environ | environment
    )
    assert "Traceback" not in done.stderr
    return done


@pytest.mark.parametrize(
    "line", ["show >&-", "show --json >&-", "embrace Bob Jenny <&-", "show 2>&-"]
)
@pytest.mark.slow
def test_a_closed_stream_is_no_trouble(harbour, line):
    assert in_shell(f"lovegraph {line}").returncode == 0


@pytest.mark.parametrize("more", ["", "--json"])
def test_output_that_is_lost_after_a_save_is_no_refusal(harbour, more):
    done = in_shell(f"lovegraph add Ann {more} >/dev/full")
    assert done.returncode == 3 and "was carried out" in done.stderr
    assert harbour.sheet("Ann")


def test_a_terminal_of_no_width_is_taken_as_80_columns(harbour):
    assert in_shell("lovegraph show", COLUMNS="0").stdout == harbour("show").out


def test_windows_word_for_a_closed_pipe_is_no_failure(tmp_path, monkeypatch):
    class Closed(io.TextIOWrapper):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with Closed((tmp_path / "out").open("wb")) as stream, monkeypatch.context() as patch:
        patch.setattr("sys.stdout", stream)
        terminal.say("Unheard")
    assert terminal.OUTPUT_FAILURE.get() is None


@pytest.mark.parametrize("name", ["-Ann", "--all", "O'Neil $5!", "@Ann", *AWKWARD[:1], AWKWARD[6]])
@pytest.mark.slow
def test_a_plan_pastes_whatever_the_names(cli, monkeypatch, name):
    monkeypatch.setattr(shell, "_shell", lambda: "sh")
    Path("-my camp.toml").write_text(toml(**{name: {"foe": "Bo"}, "Bo": {"love": name}}))
    lines = cli("plan", "-c", "-my camp.toml", "--all", "--", name, "Bo").out.splitlines()
    commands = [
        x.replace(" embrace", " embrace --passed") for x in lines if x.startswith("     lovegraph")
    ]
    assert in_shell(" && ".join(commands)).returncode == 0
    assert lovegraph.load("-my camp.toml").union_of("Bo")


@pytest.mark.parametrize(
    ("which", "word", "quoted"),
    [
        ("pwsh", "O'Neil", '"O\'Neil"'),
        ("pwsh", "C:\\Users\\O'Neil\\game.toml", "'C:\\Users\\O''Neil\\game.toml'"),
        ("pwsh", "“Sly” O’Neil", "'“Sly” O’’Neil'"),
        ("pwsh", "@Ann", '"@Ann"'),
        ("cmd", "C:\\Users\\O'Neil\\", '"C:\\Users\\O\'Neil\\\\"'),
        ("cmd", 'Sam "Eel" 5%', '"Sam ""Eel"" 5"^%""'),
    ],
)
def test_a_word_is_quoted_for_a_windows_shell(monkeypatch, which, word, quoted):
    monkeypatch.setattr(shell, "_shell", lambda: which)
    assert shell.shell_word(word) == quoted
