"""Single values as people type them. Each reader returns the clean value or raises InputError."""

import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from lovegraph import limits
from lovegraph.errors import InputError
from lovegraph.text.names import checked_name, fold, pick
from lovegraph.text.prose import excerpt

T = TypeVar("T")
Reader = Callable[[Any], T]

_TRUTH = dict.fromkeys(["true", "yes", "y", "on", "x", "1"], True) | dict.fromkeys(
    ["false", "no", "n", "off", "0", ""], False
)


def text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, int) and not isinstance(value, bool) and abs(value) < 10**18:
        return str(value)
    raise InputError(f"Expected text in quotes, found {_found(value)}.")


def line(value: Any) -> str:
    return text(value).strip()


def name(value: Any) -> str:
    return checked_name(text(value))


def optional_name(value: Any) -> str:
    return line(value) and name(value)


def flag(value: Any) -> bool:
    if isinstance(value, str | int) and (word := fold(_found(value).strip('"'))) in _TRUTH:
        return _TRUTH[word]
    raise InputError(f"Expected true or false, found {_found(value)}.")


def number(value: Any) -> int:
    if isinstance(value, str):
        # `10.0` is ten, but `1.000` may be a thousand.
        typed = re.fullmatch(r"([+-]?\d{1,18})(?:[.,]0{1,2})?", fold(value).replace("−", "-"))
        scientific = re.fullmatch(r"[+-]?\d(?:\.\d{1,15})?e\+?\d\d?", fold(value))
        value = int(typed[1]) if typed else value
        if scientific and float(scientific[0]).is_integer():
            value = int(float(scientific[0]))
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, int) or isinstance(value, bool):
        raise InputError(f"Expected a whole number, found {_found(value)}.")
    if abs(value) > limits.NUMBER:
        raise InputError(f"The number is past the limit of {limits.NUMBER:,}.")
    return value


def count(value: Any) -> int:
    if (whole := number(value)) < 0:
        raise InputError(f"Expected 0 or more, found {whole}.")
    return whole


def years(value: Any) -> int:
    """An age: `9`, `9 years old`, or 9.5, of which the whole years count."""
    if isinstance(value, str | float):
        typed = r"(\d+)(?:[.,]\d\d?)? ?(?:y|yo|yrs?|years?)?(?: old)?"
        value = found[1] if (found := re.fullmatch(typed, fold(str(value)))) else value
    return count(value)


def optional(read: Reader[T]) -> Reader[T | None]:
    return lambda value: None if isinstance(value, str) and not value.strip() else read(value)


def one_of(choices: Iterable[str], what: str) -> Reader[str]:
    return lambda value: pick(text(value), choices, what)


def each(read: Reader[T]) -> Reader[tuple[T, ...]]:
    """A list, or a lone value for a list of one. Empty texts are no items."""

    def read_all(value: Any) -> tuple[T, ...]:
        items = value if isinstance(value, list | tuple) else [value]
        return tuple(read(item) for item in items if not isinstance(item, str) or item.strip())

    return read_all


def table(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(f"Expected a table such as {{ key = 1 }}, found {_found(value)}.")
    return value


def levels(value: Any) -> dict[str, int]:
    """Loyalties: a table of levels, or just names at level 1."""
    if isinstance(value, str | list):
        return dict.fromkeys(each(name)(value), 1)
    read = {name(key): count(level) for key, level in table(value).items()}
    if len(set(map(fold, read))) < len(value):
        raise InputError("One loyalty is listed twice. Keep one spelling.")
    return read


def own_data(value: Any) -> dict[str, Any]:
    """An `extra` table, which may hold anything that is not nested past the limit."""
    layer: list[Any] = [table(value)]
    for _ in range(limits.NESTING):
        if any(isinstance(item, int) and abs(item) >= 2**63 for item in layer):
            raise InputError("A number is past TOML's limit of 64 bits. Put it in quotes.")
        nested = [
            v.values() if isinstance(v, dict) else v for v in layer if isinstance(v, dict | list)
        ]
        if not (layer := [item for items in nested for item in items]):
            return table(value)
    raise InputError(f"It is nested past the limit of {limits.NESTING} levels.")


def _found(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and abs(value) >= 10**18:
        return "a huge number"
    return excerpt(value) if isinstance(value, str) else str(value).lower()
