"""All output goes through here, so that users' text is never markup or an escape code."""

import errno
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TextIO

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from lovegraph.engine.events import Event
from lovegraph.text.prose import CONTROLS, printable

WIDEST = 100
EVENT_STYLES = {
    "culmination": "bold",
    "ended": "bold",
    "tragedy": "bold red",
    "union": "bold green",
}
Piece = str | tuple[str, str]
"""Text, or text with a style."""


UNABRIDGED = ContextVar("unabridged", default=False)
"""Whether long lists are printed whole."""
OUTPUT_FAILURE: ContextVar[OSError | None] = ContextVar("output failure", default=None)
"""Why standard output could not be written."""

_clearing: ContextVar[Callable[[], None]] = ContextVar("clearing", default=lambda: None)


@contextmanager
def before_output(clear: Callable[[], None]) -> Iterator[None]:
    """Have `clear` called before anything is printed, to take a progress bar out of the way."""
    token = _clearing.set(clear)
    try:
        yield
    finally:
        _clearing.reset(token)


def say(*pieces: Piece, indent: int = 0, hang: int | None = None) -> None:
    """One paragraph, wrapped, its later lines `hang` columns in."""
    _paragraph(sys.stdout, _text(pieces), indent, indent if hang is None else hang)


def heading(text: str) -> None:
    say()
    say((text, "bold"))


def print_event(event: Event) -> None:
    if event.minor:
        say(event.text, indent=2)
    else:
        say((event.text, EVENT_STYLES.get(event.kind, "")))


def row(label: Piece, *pieces: Piece, width: int = 12) -> None:
    """A labelled line whose text wraps in its own column."""
    gap = " " * max(1, width - cell_len(label if isinstance(label, str) else label[0]))
    say(label, gap, *pieces, indent=2, hang=width + 2)


def verbatim(line: str, indent: int = 4) -> None:
    """A line to paste, which must not be wrapped."""
    _write(sys.stdout, _text([" " * indent, (line, "cyan")]))


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Columns as wide as their contents, the widest wrapping until all fit."""
    cells = [[_text([(title, "bold")]) for title in header]]
    cells += [[_text([cell]) for cell in line] for line in rows]
    console = console_for(sys.stdout)
    widths = [max(line[i].cell_len for line in cells) for i in range(len(header))]
    while sum(widths) + 2 * len(widths) > min(console.width, WIDEST) and max(widths) > 6:
        widths[widths.index(max(widths))] -= max(1, max(widths) // 20)
    lines = []
    for line in cells:
        wrapped = [
            [cell] if cell.cell_len <= width and "\n" not in cell else cell.wrap(console, width)
            for cell, width in zip(line, widths, strict=True)
        ]
        for level in range(max(map(len, wrapped))):
            text = Text()
            for column, width in zip(wrapped, widths, strict=True):
                part = column[level] if level < len(column) else Text()
                text.append("  ").append_text(part).append(" " * (width - part.cell_len))
            text.rstrip()
            lines.append(text)
    _write(sys.stdout, *lines)


def prompt(question: str, menu: Mapping[str, str], default: str | None) -> str:
    """Ask, and read a line. `menu` has each choice with its reason, which may be empty."""
    cursor = f"[{default}] " if default else "> "
    width = min(console_for(sys.stdout).width, WIDEST)
    if not menu and cell_len(question + cursor) < width - 12:
        cursor = f"{question} {cursor}"
    elif any(menu.values()):
        say((question, "cyan"))
        for item, reason in menu.items():
            say(item, (reason and f" – {reason}", "dim"), indent=2, hang=5)
    else:
        say((question, "cyan"))
        lines = [""]
        for item in menu:
            if cell_len(lines[-1] + item) > width - 6:
                lines.append("")
            lines[-1] += f"{item}   "
        for line in filter(None, lines):
            say(line, indent=2)
    _write(sys.stdout, _text([(cursor, "cyan")]), end="")
    return input()


def print_json(document: Any, indent: int | None = 2) -> None:
    text = json.dumps(document, ensure_ascii=False, indent=indent, default=str)
    escaped = CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    with _printing(sys.stdout):
        sys.stdout.flush()
        sys.stdout.buffer.write(escaped.encode() + b"\n")
        sys.stdout.flush()


def complain(message: str) -> None:
    _aside(("Error: ", "bold red"), message)


def warn(message: str) -> None:
    _aside(("Note: ", "bold yellow"), message)


def _aside(label: Piece, message: str) -> None:
    first, *rest = message.split("\n")
    for text in (_text([label, first]), *(_text([line]) for line in rest)):
        if sys.stderr.isatty():
            _paragraph(sys.stderr, text, 0, 4 if text.plain.startswith("  ") else 0)
        else:
            _write(sys.stderr, text)


def _paragraph(stream: TextIO, text: Text, indent: int, hang: int) -> None:
    console = console_for(stream)
    width = max(min(console.width, WIDEST), hang + 20)
    lead = max(0, hang - indent)
    lines = list(text[lead:].wrap(console, width - max(hang, indent)))
    lines = [
        Text(" " * indent) + text[:lead] + lines[0],
        *(Text(" " * hang) + x for x in lines[1:]),
    ]
    for line in lines:
        line.rstrip()
    _write(stream, *lines)


def _text(pieces: Iterable[Piece]) -> Text:
    styled = ((piece, "") if isinstance(piece, str) else piece for piece in pieces)
    return Text.assemble(*((printable(text), style) for text, style in styled))


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """rich would end the program here; `_printing` lets the command finish."""
        raise BrokenPipeError


def console_for(stream: TextIO) -> Console:
    plain = bool(os.environ.get("NO_COLOR"))
    console = _Console(file=stream, color_system=None if plain else "auto")
    if console.width < 1:
        console.width = 80
    return console


def _write(stream: TextIO, *lines: Text, end: str = "\n") -> None:
    # rich must do the writing itself: a classic Windows console takes colour only through its API.
    with _printing(stream):
        console_for(stream).print(Text("\n").join(lines), soft_wrap=True, end=end)


@contextmanager
def _printing(stream: TextIO) -> Iterator[None]:
    """Output that fails must not stop a command, which may have saved its change already."""
    _clearing.get()()
    try:
        yield
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        # A reader that has had enough (`| head`) is no failure. Windows calls that EINVAL.
        left = isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL
        if not left and stream is sys.stdout:
            OUTPUT_FAILURE.set(error)
