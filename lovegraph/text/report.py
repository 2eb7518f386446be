"""The one shape of an answer in words. The terminal, Markdown and the page each draw it."""

import re
import shlex
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from lovegraph.text.prose import listed, printable

Spelling = Callable[..., str]
"""Writes out a command for the reader's shell, from its words and then its options by keyword."""
Tone = Literal["", "good", "bad", "caution"]
Layout = Literal["prose", "list", "steps", "rows", "inline"]
"""Under a heading: paragraphs, bullets, or steps with their leads in a column. Or beside a label:
a line each, or all run on."""


@dataclass(frozen=True)
class Command:
    """Something to do: a line to paste in a terminal, and a button with this `label` on a page.

    It may be `only` for one of those, as a step is that depends on how those before it go.
    """

    words: tuple[str, ...]
    options: Mapping[str, object] = field(default_factory=dict)
    label: str = ""
    only: Literal["", "terminal", "page"] = ""

    @property
    def arguments(self) -> list[str]:
        """What follows `lovegraph` on a command line."""
        verb, *names = self.words
        flags = []
        for key, value in self.options.items():
            flag = f"--{key.replace('_', '-')}"
            for each in value if isinstance(value, list) else [value]:
                flags += [flag] if each is True else [flag, str(each)]
        # After two dashes, a name that starts with one is no option.
        dashed = any(name.startswith("-") for name in names)
        return [*verb.split(), *([*flags, "--", *names] if dashed else names + flags)]


@dataclass(frozen=True)
class Bar:
    """A figure, as `label` says it: a `share` of the chart's width, give or take its `margin`."""

    label: str
    share: float
    margin: float = 0


@dataclass(frozen=True)
class Line:
    """One thing that a report says.

    Attributes:
        text: What it says. If it is `Advice`, a terminal adds the cure.
        detail: A line or several more, in smaller type.
        lead: What it is about, which stands before the text in bold.
        whole: The text with nothing left out, if it is cut short.
        who: The people whom it names. A page lights them up.
        hook: Whether they could embrace or kiss, initiator first. A page opens their verdict.
        commands: What would act on it.
        suppose: A statement in it, which a page can suppose.
        bars: Its figure; and after it the same figure as supposed.
        cells: In a table, the columns after its text.
    """

    text: str
    detail: str | Sequence[str] = ""
    _: KW_ONLY
    lead: str = ""
    whole: str = ""
    who: Sequence[str] = ()
    hook: bool = False
    commands: Sequence[Command] = ()
    suppose: str = ""
    bars: Sequence[Bar] = ()
    cells: Sequence[str] = ()
    tone: Tone = ""

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.lead, self.whole or self.text)))

    @property
    def cut(self) -> bool:
        return bool(self.whole) and self.whole.split() != self.text.split()

    @property
    def details(self) -> list[str]:
        return [*filter(None, [self.detail] if isinstance(self.detail, str) else self.detail)]

    @property
    def figures(self) -> list[str]:
        return [*self.cells, *(bar.label for bar in self.bars)]

    def row(self, columns: int) -> list[str]:
        """In a table, its figures and then its detail follow its text."""
        return [str(self), *self.figures, *self.details, ""][:columns]


def naming(
    before: str, names: Sequence[str], after: str = "", *, most: int, also: Iterable[str] = ()
) -> Line:
    """A line round a list of people, of whom a screen shows `most`. It may `also` name others."""
    text, whole = (before + listed(names, most=n) + after for n in (most, None))
    return Line(text, whole=whole, who=(*also, *names))


@dataclass(frozen=True)
class Part:
    """Lines under a heading, which may be empty. `part` makes one.

    Attributes:
        most: How many a screen shows, if not all.
        total: How many there are, if more than were kept.
        columns: The titles of a table, if it is one.
    """

    heading: str
    items: tuple[Line, ...]
    layout: Layout = "prose"
    most: int | None = None
    total: int = 0
    columns: Sequence[str] = ()

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(map(str, self.items))

    @property
    def count(self) -> int:
        return max(self.total, len(self.items))

    @property
    def screenful(self) -> int:
        """To say that there is one more would take the room of showing it."""
        if self.most is None or 0 < self.most == self.count - 1:
            return len(self.items)
        return min(self.most, len(self.items))

    def to_json(self) -> dict[str, Any]:
        return {"heading": self.heading, "lines": [*self.lines], "listed": self.layout != "prose"}


def part(
    heading: str,
    lines: Iterable[Line | str],
    layout: Layout = "prose",
    *,
    most: int | None = None,
    total: int = 0,
    columns: Sequence[str] = (),
) -> Part:
    """A sentence will do for a line that names nobody. No renderer draws a part with no lines."""
    items = tuple(Line(each) if isinstance(each, str) else each for each in lines)
    return Part(heading, items, layout, most, total, columns)


@dataclass(frozen=True)
class Report:
    """An answer in words, as `report()` gives it.

    Attributes:
        title: What heads it.
        parts: Each with a `heading`, which may be empty, and its `lines`.
        aside: What follows the title, in plainer type.
        tone: Whether the title is `good` or `bad` news, if it is either.
    """

    title: str
    parts: Sequence[Part]
    _: KW_ONLY
    aside: str = ""
    tone: Tone = ""

    def report(self) -> "Report":
        return self

    def to_json(self) -> dict[str, Any]:
        return {"title": self.title, "parts": [each.to_json() for each in self.parts]}

    def to_markdown(self, spell: Spelling | None = None) -> str:
        """All of it, with no list cut. `spell` writes out a command for the reader's shell."""
        blocks = [f"# {escaped(self.title + self.aside)}"] if self.title else []
        for each in self.parts:
            if each.items:
                blocks += _markdown(each, spell or _plain_command)
        return "\n\n".join(blocks) + "\n"


def _markdown(told: Part, spell: Spelling) -> list[str]:
    blocks = [f"## {escaped(told.heading)}"] if told.heading else []
    if told.columns:
        rows = [told.columns, *(line.row(len(told.columns)) for line in told.items)]
        cells = [[*map(escaped, row)] for row in rows]
        cells.insert(1, ["-"] * len(told.columns))
        blocks.append("\n".join(f"| {' | '.join(row)} |" for row in cells))
    elif told.layout == "prose":
        blocks += [_markdown_line(line, spell) for line in told.items]
    else:
        blocks.append("\n".join(f"- {_markdown_line(line, spell)}" for line in told.items))
    if more := told.count - len(told.items):
        blocks.append(f"And {more:,} more.")
    return blocks


def _markdown_line(line: Line, spell: Spelling) -> str:
    text = f"{line} ({', '.join(line.figures)})" if line.figures else str(line)
    rows = [escaped(each) for each in (text, *line.details)]
    rows += [
        _code(spell(each.words, **each.options)) for each in line.commands if each.only != "page"
    ]
    return "\\\n  ".join(rows)


def _plain_command(words: Sequence[str], **options: object) -> str:
    return shlex.join(["lovegraph", *Command(tuple(words), options).arguments])


def _code(text: str) -> str:
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    gap = " " if text.endswith("`") else ""
    return f"{fence}{printable(text)}{gap}{fence}"


def escaped(text: str) -> str:
    """One line that Markdown shows as it is, and that pings nobody in a chat."""
    line = re.sub(r"[\\`*_\[\]<>#&|~$]", r"\\\g<0>", printable(" ".join(text.split())))
    line = re.sub(r"^(\d*)([-+.)=])", r"\1\\\2", line)
    return line.replace("@", "@\u200b")
