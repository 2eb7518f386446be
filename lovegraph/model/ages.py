"""Who is under age, by their `age` or by what an import left in `extra`."""

import re
from collections.abc import Iterator
from functools import lru_cache

from lovegraph.model.records import Character
from lovegraph.text.names import fold

ADULT = 18

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_NUMBERS = {word: number for number, word in enumerate(_UNITS.split())}
_YOUNG = re.compile(
    r"\b(newborn|baby|infant|toddler|child|kid|boy|girl|(pre)?teen(s|age|aged|ager)?"
    r"|adolescent|juvenile|minor|underage)\b"
)
_TENS = re.compile(r"\b(twen|thir|for|fif|six|seven|eigh|nine)ty([ -]\w+)?|\bhundred and \w+")
_AMOUNT = re.compile(
    r"(?P<below>(?:under|below|almost|nearly|not yet|<) ?)?"
    rf"(?P<number>\d+(?:[.,]\d+)*|\b(?:{'|'.join(_NUMBERS)})\b)"
    r"[ -]?(?:(?P<short>mo|week|wk|day)|(?P<long>decade|centur|hundred|thousand|millenn))?"
)
_IN_A_YEAR = {"mo": 12, "week": 52, "wk": 52, "day": 365}


def is_minor(sheet: Character) -> bool:
    if sheet.age is not None:
        return sheet.age < ADULT
    return any(_is_age(key) and _is_young(str(value)) for key, value in sheet.extra.items())


@lru_cache(maxsize=1024)
def _is_age(key: str) -> bool:
    """`Age`, `age (years)` or `apparent_age`."""
    return "age" in re.findall(r"[^\W_]+", fold(key))


@lru_cache(maxsize=1024)
def _is_young(written: str) -> bool:
    """Of several ages, as in `17 or 18`, the lowest counts."""
    text = _TENS.sub("20", fold(written))
    if ages := list(_years(text)):
        return min(ages) < ADULT
    return bool(_YOUNG.search(text))


def _years(text: str) -> Iterator[float]:
    for place, found in enumerate(_AMOUNT.finditer(text)):
        digits = re.sub(r"[.,](?=\d{3}\b)", "", found["number"])
        number = _NUMBERS[digits] if digits in _NUMBERS else float(re.split("[.,]", digits)[0])
        if found["long"]:
            yield number * (10 if found["long"] == "decade" else 100)
        elif not found["short"]:
            yield number - 1 if found["below"] else number
        elif place == 0:
            # After a number of years, months are only the rest of it.
            yield number / _IN_A_YEAR[found["short"]]
