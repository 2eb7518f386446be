"""A TOML text cut at its headers, so that one record can change and the rest stay byte for byte."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

_TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|#[^\n]*|[][{}\n]''',
    re.S,
)
_PLAIN_HEADER = re.compile(r"\s*\[\[(\w+)\]\]")


@dataclass
class Section:
    """A table with its sub-tables. `gap` is the blank and comment lines above it.

    The first section has no `key`: it is what stands above every header.
    """

    key: str
    gap: str
    body: str
    listed: bool = False


def split(text: str) -> tuple[list[Section], str]:
    """The sections of a valid TOML text, and the blank and comment lines that end it."""
    sections = [Section("", "", "")]
    gap = ""
    for line in _logical_lines(text):
        start = line.lstrip()[:1]
        if start in ("", "#"):
            gap += line
            continue
        if start == "[":
            key, nested, listed = _header(line)
            if not (nested and key == sections[-1].key):
                sections.append(Section(key, gap, "", listed))
                gap = ""
        sections[-1].body += gap + line
        gap = ""
    return sections, gap


def closing_comments(gap: str) -> tuple[str, str]:
    """The comments of a gap that close the record above it, and the rest."""
    lines = gap.splitlines(keepends=True)
    blank = next((index for index, line in enumerate(lines) if not line.strip()), 0)
    return "".join(lines[:blank]), "".join(lines[blank:])


def without_heading(gap: str) -> str:
    """A gap without its last blank line and what follows. With none, its comments could be
    about the record above, so they stay."""
    lines = gap.splitlines(keepends=True)
    blanks = [index for index, line in enumerate(lines) if not line.strip()]
    return "".join(lines[: blanks[-1]]) if blanks else gap


def with_comments_of(old: str, new: str, but_for: str = "") -> str:
    """`new`, with a line at its end for each comment that `old` has and it lacks."""
    had, has, excused = (
        Counter(token.strip() for token in _TOKEN.findall(text) if token.startswith("#"))
        for text in (old, new, but_for)
    )
    end = "\r\n" if "\r\n" in new else "\n"
    lost = "".join(comment + end for comment in (had - (has | excused)).elements())
    return new + end * bool(lost and not new.endswith("\n")) + lost


def _logical_lines(text: str) -> Iterator[str]:
    """Lines with their ends; a string or an array that spans several is one."""
    depth = start = 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if token[0] == "\n" and not depth:
            yield text[start : token.end()]
            start = token.end()
    if start < len(text):
        yield text[start:]


def _header(line: str) -> tuple[str, bool, bool]:
    """A header's first key, whether more keys follow it, and whether it adds to a list."""
    if plain := _PLAIN_HEADER.match(line):
        return plain[1], False, True
    ((key, value),) = tomllib.loads(line).items()
    return key, isinstance(value, dict) and bool(value), isinstance(value, list)
