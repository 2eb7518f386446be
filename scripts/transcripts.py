"""Run the manual's `console` blocks. As a program, put the present output into them.

A page's commands run in order in one empty folder, 80 columns wide. A line of `...` stands for
the rest of a command's output.
"""

import contextlib
import io
import os
import re
import shlex
import tempfile
from pathlib import Path
from unittest import mock

from lovegraph.cli.app import run

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
_BLOCK = re.compile(r"^```(console|\w+ file=\S+)\n(.*?)^```", re.M | re.S)
_COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)


def replayed(page: str) -> str:
    """The page with fresh output. Runs in the current folder, and leaves its files there."""
    with mock.patch.dict(os.environ, COLUMNS="80", NO_COLOR="1", LOVEGRAPH_CAMPAIGN=""):
        return _BLOCK.sub(_block, page)


def _block(block: re.Match[str]) -> str:
    if block[1] != "console":
        file = Path(block[1].partition("file=")[2])
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(block[2], "utf-8")
        return block[0]
    return f"```console\n{_COMMAND.sub(_command, block[2])}```"


def _command(command: re.Match[str]) -> str:
    screen = io.TextIOWrapper(io.BytesIO(), "utf-8", newline="\n", write_through=True)
    with (
        contextlib.redirect_stdout(screen),
        contextlib.redirect_stderr(screen),
        mock.patch("sys.stdin", io.TextIOWrapper(io.BytesIO())),
    ):
        code = run(shlex.split(command[1].replace("\\\n", " "))[1:])
    screen.seek(0)
    lines, shown = screen.readlines(), command[2].splitlines()
    if code == 2 and not command[2].startswith("Error"):
        raise AssertionError(f"{command[1]}\n{''.join(lines)}")
    if shown[-1:] == ["..."]:
        lines[len(shown) - 1 :] = ["...\n"]
    return f"$ {command[1]}\n{''.join(lines)}"


if __name__ == "__main__":
    for path in PAGES:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            path.write_text(replayed(path.read_text("utf-8")), "utf-8")
