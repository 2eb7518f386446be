"""A manual's examples as data: the files that it shows, its commands, and its Python."""

import contextlib
import io
import json
import re
import shlex
import tempfile
from pathlib import Path
from unittest import mock

from lovegraph.cli.app import run

RELEASED = Path(__file__).with_name("manual.json")
_BLOCK = re.compile(r"^```(console|pycon|\w+ file=\S+)\n(.*?)^```", re.M | re.S)


def exit_code(command):
    screen = io.TextIOWrapper(io.BytesIO(), "utf-8")
    with (
        contextlib.redirect_stdout(screen),
        contextlib.redirect_stderr(screen),
        mock.patch("sys.stdin", io.TextIOWrapper(io.BytesIO())),
    ):
        return run(shlex.split(command))


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, "utf-8")


def examples(page):
    """Each is `["file", name, text]`, `["command", words, exit code]` or `["python", doctest]`.

    The commands run in the current folder. As in the manual's own test, the Python comes last.
    """
    blocks = _BLOCK.findall(page)
    for kind, text in blocks:
        if name := kind.partition("file=")[2]:
            write(name, text)
            yield ["file", name, text]
        elif kind == "console":
            for command in re.findall(r"^\$ lovegraph (.*)", text.replace("\\\n", " "), re.M):
                yield ["command", command, exit_code(command)]
    if python := "\n".join(text for kind, text in blocks if kind == "pycon"):
        yield ["python", python]


def record(pages):
    told = []
    for page in pages:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            lines = [json.dumps(x, ensure_ascii=False) for x in examples(page.read_text("utf-8"))]
        if lines:
            told.append(f'"{page.name}": [\n' + ",\n".join(lines) + "\n]")
    RELEASED.write_text("{\n" + ",\n".join(told) + "\n}\n", "utf-8")
