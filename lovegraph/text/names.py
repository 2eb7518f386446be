"""How a typed name finds its owner."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeVar

from lovegraph.errors import AmbiguousError, InputError
from lovegraph.limits import NAME_LETTERS
from lovegraph.text.prose import excerpt, listed

Word = TypeVar("Word", bound=str)

Owners = dict[str, dict[str, None]]

# Letters whose accent is part of the shape, so that Unicode does not take it off.
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})


def fold(text: str) -> str:
    """The form in which names are compared: no letter case, stray spaces or Unicode form."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    return " ".join(text.lower().split())


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFD", fold(text))
    return "".join(c for c in letters if not "\u0300" <= c <= "\u036f").translate(_STROKED)


def keyword(text: str) -> str:
    """The form in which keys and table rows are compared: `Mood-Shift` is `mood_shift`."""
    return re.sub(r"[ _-]+", "_", fold(text))


def checked_name(text: str) -> str:
    """A new name, trimmed, if it can be one."""
    name = text.strip()
    if not name:
        raise InputError("A name cannot be empty.")
    if len(name) > NAME_LETTERS:
        raise InputError(f"{excerpt(name, 30)} is past the limit of {NAME_LETTERS} letters a name.")
    if not name.isascii() and re.search("[\ud800-\udfff]", name):
        raise InputError(f"{excerpt(name)} is not valid text. Set the terminal to UTF-8.")
    return name


def suggestion(text: str, choices: Iterable[str], *, near: int = 0) -> str:
    """` Did you mean "…"?` with the nearest choice, or nothing if none is near."""
    from rapidfuzz import fuzz, process  # Only a mistake pays for this import.

    options = list(choices)
    tries = [(fuzz.ratio, 75), (fuzz.WRatio, 70), (fuzz.ratio, 55)]
    for scorer, cutoff in [(fuzz.ratio, near)] if near else tries:
        best = process.extractOne(
            text[:NAME_LETTERS], options, scorer=scorer, processor=fold, score_cutoff=cutoff
        )
        if best:
            return f' Did you mean "{best[0]}"?'
    return ""


def stem(label: str) -> str:
    """What `the Lamplighters` and `lamplighter` have in common."""
    return unaccented(label).removeprefix("the ").removesuffix("s")


def lookalike(label: str, known: Sequence[str]) -> str | None:
    """The one of `known` that `label` may be a slip for. `Ward 2` is no slip for `Ward 1`."""
    if not known:
        return None
    from rapidfuzz import fuzz, process

    near = process.extract(label, known, scorer=fuzz.ratio, processor=stem, score_cutoff=85)
    digits = re.findall(r"\d", label)
    return next((each for each, *_ in near if re.findall(r"\d", each) == digits), None)


def pick(text: str, choices: Iterable[Word], what: str, *, prefix: bool = False) -> Word:
    """The choice that `text` spells, whatever its case and separators."""
    options = list(choices)
    for option in options:
        if keyword(option) == keyword(text):
            return option
    if prefix and len(begun := [o for o in options if keyword(o).startswith(keyword(text))]) == 1:
        return begun[0]
    every = f" Choose from {listed(options, 'or', most=12)}." if options else ""
    raise InputError(f"{excerpt(text)} is not {what}.{suggestion(text, options) or every}")


class Names:
    """Spellings (names and aliases) and the character that each belongs to."""

    def __init__(self, spellings: Iterable[tuple[str, str]]) -> None:
        self._spellings = dict(spellings)
        self._owners = {fold(spelling): owner for spelling, owner in self._spellings.items()}

    def add(self, spelling: str, owner: str) -> None:
        self._spellings[spelling] = self._owners[fold(spelling)] = owner
        if "_loose" in vars(self):
            _file_loosely(spelling, owner, *self._loose)

    def exact(self, text: str) -> str | None:
        return self._spellings.get(text) or self._owners.get(fold(text))

    def matches(self, text: str, *, loose: bool = True) -> list[str]:
        """Whom `text` could mean. Loosely, accents may be missing, or all words but one."""
        if owner := self.exact(text):
            return [owner]
        if not loose:
            return []
        whole, words = self._loose
        key = unaccented(text)
        return list(whole.get(key) or words.get(key) or ())

    def find(self, text: str, *, loose: bool = True) -> str:
        owners = self.matches(text, loose=loose)
        if len(owners) > 1:
            raise AmbiguousError(
                f"{excerpt(text)} could be {listed(owners, 'or', most=6)}. Give the whole name."
            )
        if not owners:
            hint = self.hint(text)
            cure = {} if hint else {"command": ("show",)}
            raise InputError(f"Nobody is called {excerpt(text)}.{hint}", **cure)
        return owners[0]

    def hint(self, text: str) -> str:
        return suggestion(text, self._spellings)

    @cached_property
    def _loose(self) -> tuple[Owners, Owners]:
        whole: Owners = defaultdict(dict)
        words: Owners = defaultdict(dict)
        for spelling, owner in self._spellings.items():
            _file_loosely(spelling, owner, whole, words)
        return whole, words


def _file_loosely(spelling: str, owner: str, whole: Owners, words: Owners) -> None:
    key = unaccented(spelling)
    whole[key][owner] = None
    for word in key.split():
        words[word.strip(',."()')][owner] = None
