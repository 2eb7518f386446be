"""A text in parts, to be read in a terminal, on a page or as Markdown."""

import re
import shlex
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Any

from lovegraph.text.prose import printable

Spelling = Callable[[Sequence[str]], str]


@dataclass(frozen=True)
class Section:
    """Paragraphs or, if they are `listed`, items. `commands` has the words of one for each line."""

    heading: str
    lines: tuple[str, ...]
    listed: bool = False
    commands: tuple[tuple[str, ...], ...] = ()

    def items(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        return zip(self.lines, self.commands or repeat(()), strict=False)

    def to_json(self) -> dict[str, Any]:
        commands = {"commands": [*map(list, self.commands)]} if self.commands else {}
        return {"heading": self.heading, "lines": [*self.lines], "listed": self.listed, **commands}


def _plain_command(words: Sequence[str]) -> str:
    return shlex.join(["lovegraph", *words])


@dataclass(frozen=True)
class Handout:
    """A text in parts.

    Attributes:
        title: What heads it.
        parts: Each with a `heading`, which may be empty, and its `lines`.
    """

    title: str
    parts: tuple[Section, ...]

    def to_json(self) -> dict[str, Any]:
        return {"title": self.title, "parts": [part.to_json() for part in self.parts]}

    def to_markdown(self, spell: Spelling | None = None) -> str:
        """`spell` writes out a command for the reader's shell."""
        blocks = [f"# {escaped(self.title)}"]
        for part in self.parts:
            blocks += [f"## {escaped(part.heading)}"] * bool(part.heading)
            lines = [
                escaped(line)
                + (f"\\\n  {_code((spell or _plain_command)(words))}" if words else "")
                for line, words in part.items()
            ]
            blocks += ["\n".join(f"- {line}" for line in lines)] if part.listed else lines
        return "\n\n".join(blocks) + "\n"


def _code(text: str) -> str:
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}{printable(text)}{' ' * text.endswith('`')}{fence}"


def escaped(text: str) -> str:
    """One line that Markdown shows as it is, and that pings nobody in a chat."""
    line = re.sub(r"[\\`*_\[\]<>#&|~$]", r"\\\g<0>", printable(" ".join(text.split())))
    line = re.sub(r"^(\d*)([-+.)=])", r"\1\\\2", line)
    return line.replace("@", "@\u200b")
