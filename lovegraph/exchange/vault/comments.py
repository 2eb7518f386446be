"""What a note keeps from its readers: `%% comments %%`, and what HTML or a spoiler hides."""

import re
from collections.abc import Iterator, Sequence
from itertools import count

from markdown_it import MarkdownIt

Span = tuple[int, int]

# Each runs to the end of the note if it is never closed.
_FOLDED = re.compile(
    r"(?is)<!--.*?(?:-->|\Z)|\|\|[^|\n]{1,999}\|\|"
    r"|<(?=details|[^<>]{1,400}(?:secret|hidden|spoiler|\bgm|\bdm|display: ?none))"
    r"(\w+)(?:.*</\1>|.*)"
)
_MARKS = re.compile(r"%%|<!--|-->")
_PARSER = MarkdownIt("commonmark", {"html": False}).disable("code")


def with_and_without(text: str) -> tuple[str, str, list[str]]:
    """The note with its comments' text and without it, line for line; and the comments."""
    whole, public, comments, place = [], [], [], 0
    for start, end in _merged([*_commented(text), *(x.span() for x in _FOLDED.finditer(text))]):
        inside = _MARKS.sub("", text[start:end])
        # A comment after other text is a clause of its own.
        gap = "; " if text[start - 1 : start] not in ("", "\n") else ""
        whole += [text[place:start], gap, inside.lstrip(" ")]
        public += [text[place:start], "\n" * inside.count("\n")]
        comments.append(inside.strip())
        place = end
    return "".join([*whole, text[place:]]), "".join([*public, text[place:]]), comments


def _commented(text: str) -> Iterator[Span]:
    """In code, `%%` opens nothing. Whether it may close a comment is in doubt, so both count."""
    marks = [found.start() for found in re.finditer("%%", text)]
    coded = _in_code(text) if marks and ("`" in text or "~~~" in text) else set()
    outside = [mark for number, mark in enumerate(marks) if number not in coded]
    if len(outside) % 2:
        # One of them is astray, and any of the rest may then be inside out.
        yield outside[0], len(text)
    yield from ((start, end + 2) for start, end in zip(outside[::2], outside[1::2], strict=False))
    opened = None
    for number, mark in enumerate(marks):
        if opened is not None:
            yield opened, mark + 2
            opened = None
        elif number not in coded:
            opened = mark
    if opened is not None:
        yield opened, len(text)


def _in_code(text: str) -> set[int]:
    """Which of the `%%` marks stand in code, counting from 0."""
    numbers = count()
    tagged = re.sub("%%", lambda _: f"%%{next(numbers)}%", text)
    tokens = (each for token in _PARSER.parse(tagged) for each in (token, *(token.children or ())))
    code = (token.content for token in tokens if token.type in ("fence", "code_inline"))
    return {int(number) for each in code for number in re.findall(r"%%(\d+)%", each)}


def _merged(spans: Sequence[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged
