"""Small pieces of English that every layer needs."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

# C0 and C1 controls but the line feed, lone surrogates, and what reorders a line of text.
CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")


def listed(items: Iterable[str], word: str = "and", *, most: int | None = None) -> str:
    """`A, B and C`; past `most` items, `A, B and 5 more`."""
    parts = list(items)
    if most is not None and len(parts) > most + 1:
        parts[most:] = [f"{len(parts) - most:,} more"]
    if len(parts) < 2:
        return "".join(parts)
    return f"{', '.join(parts[:-1])} {word} {parts[-1]}"


def clauses(items: Sequence[str], most: int) -> str:
    """`A; B; and 5 more`, for items that have an `and` of their own."""
    more = [f"and {len(items) - most:,} more"] if len(items) > most else []
    return "; ".join([*items[:most], *more])


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def agree(subjects: Iterable[str], one: str, many: str) -> str:
    """The subjects with the verb that suits their number: `Bob and Ann are`."""
    names = list(subjects)
    return f"{listed(names, most=8)} {one if len(names) == 1 else many}"


def excerpt(value: object, letters: int = 60) -> str:
    """A user's value in quotes, cut short enough for a message."""
    text = " ".join(str(value).split())
    return f'"{text if len(text) <= letters else text[:letters] + "…"}"'


def printable(text: str) -> str:
    """Text that cannot steer a terminal."""
    return CONTROLS.sub("\ufffd", text.replace("\t", " "))


def about(amount: Fraction) -> str:
    """An expectation, no more exactly than it deserves."""
    if amount > 10**6:
        return "over a million"
    return f"about {float(amount):,.{0 if amount >= 10 else 1}f}".removesuffix(".0")
