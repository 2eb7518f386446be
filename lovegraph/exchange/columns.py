"""What each column of a table is for, as far as its header and the user can say."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache

from lovegraph.exchange.listings import Holds
from lovegraph.exchange.words import Words
from lovegraph.model import ruleset
from lovegraph.model.document import schema
from lovegraph.text.names import fold, pick, unaccented

SHEET_KEYS = [
    key for key in schema.CHARACTER.readers if key not in ("name", "love", "foe", "known_to")
]
# The rest of a bond, tie or romance is said by the ends and the word.
LINK_KEYS = [
    key
    for key in {**schema.BOND.readers, **schema.TIE.readers, **schema.ROMANCE.readers}
    if key not in ("members", "participants", "from", "to", "name", "nickname")
    and key not in ("stage", "label", "mutual", "known_to")
]
ENDS = ("source", "target")
_FEELINGS = ("love", "foe", "bond", "union", "romance", "tie")
_SHARED = ("relation", "direction", "notes", "referee_notes", "ignore")


@dataclass
class Columns:
    """Headers by role. `relations` gives the word of each column that names related people.

    `lost` gives the role that each of the `others` would have had, but for a likelier column.
    The `guessed` were told by their values alone, and the `closed` make no new characters.
    """

    holds: Holds
    roles: dict[str, list[str]] = field(default_factory=dict)
    relations: dict[str, str] = field(default_factory=dict)
    others: list[str] = field(default_factory=list)
    lost: dict[str, str] = field(default_factory=dict)
    guessed: list[str] = field(default_factory=list)
    closed: set[str] = field(default_factory=set)

    def texts(self, cells: Mapping[str, str], role: str) -> list[str]:
        found = (cells[header] for header in self.roles.get(role, ()) if header in cells)
        return list(dict.fromkeys(found))

    def text(self, cells: Mapping[str, str], role: str) -> str:
        return "\n".join(self.texts(cells, role))

    def name(self, cells: Mapping[str, str]) -> str:
        halves = (self.text(cells, role) for role in ("first name", "last name"))
        return self.text(cells, "name") or " ".join(filter(None, halves))


class Reader:
    """Reads headers, given the user's own words and the columns that they have named."""

    def __init__(self, words: Words, named: Mapping[str, str] | None = None) -> None:
        self.words = words
        self.named = {plain(header): _use(role) for header, role in (named or {}).items()}

    def told(self, title: str) -> str:
        """The use that the format itself, or the user, gives a column."""
        if title.startswith("@") and title[1:].replace(" ", "_") in _uses():
            return title[1:].replace(" ", "_")
        return self.named.get(plain(title), "")

    def recognises(self, title: str) -> bool:
        known = self.told(title) or spelled(title, "people")[0] or spelled(title, "links")[0]
        return bool(known or self.words.relates(word_of(title)))

    def columns(
        self, header: Sequence[str], holds: Holds, decided: Mapping[str, str] | None = None
    ) -> Columns:
        """What the user said comes first, then what the values `decided`, and then the header."""
        uses = {title: self.told(title) or (decided or {}).get(title, "") for title in header}
        # A sheet with a column of others has one for the word, as a list of relations does.
        relating = _FEELINGS if "target" in uses.values() else (*_FEELINGS, "relation")
        claims: dict[str, list[tuple[int, str]]] = defaultdict(list)
        found = Columns(holds)
        for title, use in uses.items():
            role, rank = (use, -1) if use else spelled(title, holds)
            word = word_of(title)
            if holds == "people" and (use in relating or (not use and self.words.known(word))):
                found.relations[title] = use if use in _FEELINGS else word
            elif use == "extra" and plain(title) != "extra":
                found.others.append(title)
            elif role in (*_spellings(holds).values(), *ENDS, "relation", "ignore"):
                claims[role].append((rank, title))
            else:
                found.others.append(title)
        for role, ranked in claims.items():
            titles = [title for _, title in sorted(ranked, key=lambda claim: claim[0])]
            overruled = role == "relation" and self.told(titles[0])
            kept = len(titles) if role in _SHARED and not overruled else 1
            found.roles[role] = titles[:kept]
            found.others += titles[kept:]
            found.lost |= dict.fromkeys(titles[kept:], role)
        if "name" in found.roles or "first name" not in found.roles:
            found.others += found.roles.pop("first name", []) + found.roles.pop("last name", [])
        return found


def uses_for(holds: Holds) -> list[str]:
    """What a column of such a table may be taken as."""
    ends = ["relation", *_FEELINGS, "extra"] if holds == "people" else ["name"]
    return [*dict.fromkeys([*_spellings(holds).values(), *ENDS, *ends, "ignore"])]


def spelled(title: str, holds: Holds) -> tuple[str, int]:
    """The role that a header spells, or none; and how unlikely a spelling that is."""
    spellings = _spellings(holds)
    key = next((x for x in (plain(title), plain(title).removesuffix("s")) if x in spellings), "")
    return (spellings[key], list(spellings).index(key)) if key else ("", 0)


def hints(title: str, role: str) -> bool:
    """Whether a word in a header points to a role: `sourcePersonName` to source and to name."""
    words = ruleset.book("reading")["hints"][role]
    return any(word in words or word.removesuffix("s") in words for word in plain(title).split())


def word_of(title: str) -> str:
    """The relation that a header would name: `Secret spouse 2 ID` is `spouse`."""
    return re.sub(r"^secret(?:ly)? |(?: (?:#? ?\d+|ids?|names?))+$", "", plain(title))


@lru_cache(maxsize=4096)
def plain(header: str) -> str:
    """`Love_2 (optional):` is `love 2`, and `gmNotes` is `gm notes`."""
    parted = unaccented(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header[:200]))
    words = re.sub(r"\([^()]*\)|[_*:?.-]|(?<=[^\W\d])(?=\d)", " ", parted)
    return " ".join(words.split()) or fold(header)


def _use(text: str) -> str:
    use = "relation" if hints(text, "relation") else schema.SYNONYMS.get(fold(text), text)
    return pick(use, _uses(), "something that a column can hold")


@cache
def _uses() -> list[str]:
    return [*dict.fromkeys([*uses_for("people"), *uses_for("links")])]


@cache
def _spellings(holds: Holds) -> dict[str, str]:
    """The role of each header, the likelier first."""
    book = ruleset.book("reading")
    keys = SHEET_KEYS if holds == "people" else LINK_KEYS
    roles = dict.fromkeys(keys, ()) | book[holds] | book["both"]
    return {plain(each): role for role, others in roles.items() for each in (role, *others)}
