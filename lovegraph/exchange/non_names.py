"""Telling a name from what else stands in its place: a placeholder, an id, prose or a thing."""

import re
from typing import Literal

from lovegraph.model import ruleset
from lovegraph.text.names import fold
from lovegraph.text.wikilinks import LINK, unlinked

NOTHING = ("", "-", "–", "—", "?", "none", "nobody", "no one", "n/a", "null", "#n/a")
ERROR = re.compile(r"#(?:REF!|NAME\?|VALUE!|DIV/0!|NULL!|NUM!|SPILL!|CALC!|ERROR!|N/A)|Err:\d{3}")
_PLACEHOLDER = re.compile(
    r"(?:an? |the )?(?:unknown|unnamed|unidentified|unspecified|nameless)(?: .*)?|.* unknown"
    r"|(?:none|not|no|never) .*|unmarried|single|widow(?:ed|er)?|divorced|deceased|dead"
    r"|tb[acd]|todo|various|several|many|someone|somebody|everyone|yes|no|true|false|nil|n\.a|[-–—?.…_*&]+"
)
_PROSE_WORDS = frozenset(
    "but not never they he she it his her their is was were are has had who whom which because "  # noqa: SIM905
    "maybe perhaps possibly formerly once since until when after before see".split()
)
_ABBREVIATED = re.compile(r"(?i)(?:\b(?:\w|jr|sr|st|dr|mrs?|esq|co|inc|ltd)|\..*)\.$")
# `42`, `a91f03`, a UUID, `n7`, `C001` and `char_12`. `R2` and `Guard 2` are names.
_ID = re.compile(
    r"\d+|(?=.*\d)(?:[\da-fA-F]{6,}|[\da-fA-F-]{36})"
    r"|[a-z]{1,2}\d+(?:::n\d+)*|[A-Za-z]+(?:[_:]\d+|-?0\d+)"
)
NAME_WORDS = 8


def why_no_name(text: str) -> str | None:
    """For a text that names nobody known: what it is, if it cannot be a newcomer's name either."""
    if ERROR.fullmatch(text):
        return "a spreadsheet error"
    if is_placeholder(text):
        return "a placeholder"
    words = re.findall(r"[\w'’]+", text)
    # "He Who Waits" is a name, and "His wife" is not.
    plain = [word for word in words if word.islower()]
    if len(words) > NAME_WORDS or (plain and _PROSE_WORDS.intersection([*plain, words[0].lower()])):
        return "prose"
    return None


def is_placeholder(text: str) -> bool:
    word = fold(text[:300]).strip("()[] ").removesuffix(".")
    return word in NOTHING or bool(_PLACEHOLDER.fullmatch(word))


def without_stop(text: str) -> str:
    """A name without the full stop that ended its sentence. `Josef K.` keeps its own."""
    return text if _ABBREVIATED.search(text[-40:]) else text.rstrip(".,;") or text


def is_id(text: str) -> bool:
    return len(text) < 100 and bool(_ID.fullmatch(text))


def pieces_of(text: str) -> list[str]:
    """Whatever in a cell could be a name by itself."""
    linked = [unlinked(link[0]) for link in LINK.finditer(text)]
    pieces = re.split(r"[,|;/\n]|(?:^| )(?:and|&)(?: |$)", LINK.sub("|", text))
    return linked + [without_stop(piece.strip()) for piece in pieces if piece.strip(" .")]


def says_what(label: str) -> Literal["person", "other", ""]:
    """What a tag, a type, a folder or a sheet's title says that it holds."""
    words, key = ruleset.book("vault"), label_key(label)
    return "person" if key in words["people"] else "other" if key in words["others"] else ""


def label_key(label: str) -> str:
    """`03 - NPCs/` is `npc`, and `Parties` is `party`."""
    words = re.sub(r"^[\W\d_]+|\W+$", "", re.sub("[-_]", " ", fold(label[:200])))
    return re.sub("ies$", "y", words).removesuffix("s") or fold(label)


def is_blank(name: str) -> bool:
    """Whether a name is plainly none. Someone with a row of their own may be called No One Else."""
    return fold(name) in (*NOTHING, "unknown", "unnamed", "tba", "tbd", "??", "???")
