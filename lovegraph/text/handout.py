"""A text in parts, to be read in a terminal, on a page or as Markdown."""

import re
from dataclasses import dataclass
from typing import Any

from lovegraph.text.prose import printable


@dataclass(frozen=True)
class Section:
    """Paragraphs or, if they are `listed`, items."""

    heading: str
    lines: tuple[str, ...]
    listed: bool = False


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
        parts = [{**vars(part), "lines": list(part.lines)} for part in self.parts]
        return {"title": self.title, "parts": parts}

    def to_markdown(self) -> str:
        blocks = [f"# {escaped(self.title)}"]
        for part in self.parts:
            blocks += [f"## {escaped(part.heading)}"] * bool(part.heading)
            lines = [escaped(line) for line in part.lines]
            blocks += ["\n".join(f"- {line}" for line in lines)] if part.listed else lines
        return "\n\n".join(blocks) + "\n"


def escaped(text: str) -> str:
    """One line that Markdown shows as it is, and that pings nobody in a chat."""
    line = re.sub(r"[\\`*_\[\]<>#&|~$]", r"\\\g<0>", printable(" ".join(text.split())))
    line = re.sub(r"^(\d*)([-+.)=])", r"\1\\\2", line)
    return line.replace("@", "@\u200b")
