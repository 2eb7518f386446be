"""What the word on a relation means."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from lovegraph.editions.protocol import Edition
from lovegraph.model import ruleset
from lovegraph.model.document import schema
from lovegraph.model.pedigree import kinship
from lovegraph.model.records import STAGE_WORDS, Stage
from lovegraph.text.names import pick, unaccented

KINDS = ("love", "foe", "bond", "union", "romance", "tie", "skip")
MENTION = "mention"
"""The word for a link between two people's notes that says nothing more."""
# In Gephi's Type column these give the direction, not the relation.
GEPHI_TYPES = ("directed", "undirected", "mutual", "mixed")


@dataclass(frozen=True)
class Meaning:
    """`name` is a bond's or a romance's name, or a tie's label. A `loving` couple has love too."""

    kind: str
    name: str = ""
    stage: Stage = "bond"
    mutual: bool = False
    reverse: bool = False
    loving: bool = False

    def played_in(self, edition: Edition) -> "Meaning":
        """A couple is a bond in one edition and a romance in the other. A named one stays as is."""
        if self.name or self.kind not in ("bond", "romance"):
            return self
        return replace(self, kind=schema.KINDS[edition.couple])


# Exports write `union: Benny`, so that a bond of three is one bond and a tie stays a tie.
_PREFIXES: dict[str, Meaning] = {
    **{word: Meaning("bond", stage=stage) for stage, word in STAGE_WORDS.items()},
    "romance": Meaning("romance"),
    "tie": Meaning("tie"),
}


class Words:
    """The table in `rules/`, with the user's own words on top."""

    def __init__(self, own: Mapping[str, str] | None = None) -> None:
        self._given = {word: pick(kind, KINDS, "a kind") for word, kind in (own or {}).items()}

    @cached_property
    def own(self) -> dict[str, Meaning]:
        return {word_key(w): _meaning(kind, w.strip()) for w, kind in self._given.items()}

    def known(self, word: str) -> Meaning | None:
        key = word_key(word)
        return self.own.get(key) or _book().get(key) or _prefixed(word)

    def relates(self, word: str) -> bool:
        """Whether it is known to be said between people: `loves`, `elder sister of`, `mentor`."""
        if len(word) > 60:
            return False
        terms = ruleset.book("reading")["words"]
        parts = word_key(word).removesuffix(" in law").split()
        if len(parts) > 1 and parts[-1] in terms["prepositions"]:
            parts.pop()
        *before, last = parts or [""]
        role = kinship(last) or {last, last.removesuffix("s")} & {*terms["roles"]}
        modified = all(part in terms["modifiers"] for part in before)
        return bool(self.known(word) or (modified and (role or (before and self.known(last)))))

    def on_a_sheet(self, word: str, label: str) -> Meaning:
        """What a word means beside a name on someone's own sheet: `Mentor: Rusk`, `Owes: Pim`."""
        if (meaning := self.known(word)) and meaning.kind != "tie":
            # A header is plural because a cell may hold several, not because they all agree.
            return replace(meaning, mutual=False)
        label = re.sub(r"(?i) (?:of|to|d[eiao]|del|von|van|av|af)$|[ _]ids?$", "", label)
        return Meaning("tie", meaning.name if meaning else label, reverse=_is_a_role(word))

    def read(self, cells: Sequence[str]) -> list[tuple[str, Meaning]]:
        """Each relation that a row's word cells name. The last cell is the most particular."""
        for text in cells:
            if meaning := self.own.get(word_key(text)):
                return [(text, meaning)]
        for text in cells:
            if meaning := _prefixed(text):
                return [(text.partition(":")[0], meaning)]
        choices = [self._split(text) for text in cells if word_key(text) != "tie"]
        known = (words for words in choices if any(map(self.known, words)))
        if len(choices) < len(cells):
            return [("tie", Meaning("tie", "|".join(choices[-1]) if choices else ""))]
        words = next(known, choices[-1] if choices else [""])
        return [(word, self.known(word) or self._tie(word)) for word in words]

    def _tie(self, word: str) -> Meaning:
        """`HAS_FATHER` names the father second."""
        role = word_key(word).removeprefix("has ")
        if role != word_key(word) and self.relates(role):
            return Meaning("tie", role, reverse=True)
        return Meaning("tie", word)

    def _split(self, text: str) -> list[str]:
        parts = [part.strip() for part in re.split("[|,;/]", text)]
        if all(map(self.known, parts)):
            return parts
        return [part.strip() for part in text.split("|") if part.strip()] or [text]


def tie_word(label: str) -> str:
    """A tie's label, written so that it is read back as one."""
    plain = Words().read([label]) == [(label, Meaning("tie", label))]
    plain = plain and word_key(label) not in GEPHI_TYPES
    return f"tie: {label}" if label and not plain else label or "tie"


def word_key(word: str) -> str:
    return (
        re.sub(r"(?<=\w)[-_](?=\w)", " ", re.sub(r"(?<=\w)\.$", "", unaccented(word)))
        .replace("−", "-")
        .replace("–", "-")
    )


def _is_a_role(word: str) -> bool:
    """Whether a word says what the other person is, and not what the sheet's owner does."""
    first, *_ = words = word_key(word).split() or [""]
    terms = ruleset.book("reading")["words"]
    acting = first in terms["verbs"] or words[-1] in terms["prepositions"]
    acting = acting or (first.endswith("ed") and first not in terms["modifiers"])
    return not acting and first not in ("", "tie")


def _meaning(kind: str, word: str, **how: bool) -> Meaning:
    stage: Stage = "union" if kind == "union" else "bond"
    label = word if kind == "tie" else ""
    return Meaning("bond" if kind == "union" else kind, label, stage, **how)


def _prefixed(text: str) -> Meaning | None:
    head, colon, name = text.partition(":")
    meaning = _PREFIXES.get(word_key(head)) if colon else None
    return meaning and Meaning(meaning.kind, name.strip(), meaning.stage)


@cache
def _book() -> dict[str, Meaning]:
    words = {
        word_key(word): _meaning(
            kind, word, mutual=way == "mutual", reverse=way == "reversed", loving=way == "loving"
        )
        for kind, lists in ruleset.book("relations").items()
        for way, listed in lists.items()
        for word in listed
    }
    return {word: m for word, m in _PREFIXES.items() if m.kind == "bond"} | words
