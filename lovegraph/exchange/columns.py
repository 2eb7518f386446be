"""What each column of a table is for."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from lovegraph.exchange.listings import Holds
from lovegraph.exchange.words import Words
from lovegraph.model.document import schema
from lovegraph.text.names import fold, pick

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

_NOTES = {
    "notes": "note, description, bio, biography, about, comment, comments, summary",
    "referee_notes": "referee note, gm notes, gm note, dm notes, private notes, secret notes",
    "secret": "is secret, hidden, is hidden, private, gm only, dm only, referee only",
}
# Other headers for a role, the likelier first.
_SPELLINGS: dict[Holds, dict[str, str]] = {
    "people": {
        "name": "character name, full name, character, label, person, who, npc name",
        "id": "node id, character id, key",
        "faction": "house, family, clan, group, side, team, organization, organisation",
        "location": "place",
        "aliases": "alias, aka, nickname",
        "destroyed": "dead, deceased",
        "player": "pc, is player, player character, played by",
        "status": "",
        "x": "",
        "y": "",
        "ignore": "size, r, g, b, color, colour, timeset",
        **_NOTES,
    },
    "links": {
        "source": "from, source id, from id, src, subject, character 1, person 1, name 1, node 1",
        "target": "to, target id, to id, dst, object, character 2, person 2, name 2, node 2",
        "relation": "relationship, relation type, relationship type, type, kind, feeling, sign, "
        "connection type, interaction, label, edge label",
        "direction": "",
        "mutual": "",
        "directed": "",
        **_NOTES,
    },
}
_KEYS = {"people": SHEET_KEYS, "links": LINK_KEYS}
ROLES = [*dict.fromkeys([*_SPELLINGS["people"], *_SPELLINGS["links"], *SHEET_KEYS, *LINK_KEYS])]
_FEELINGS = ("love", "foe", "bond", "union", "romance", "tie")
_SHARED = ("source", "target", "relation", "direction", "notes", "referee_notes", "ignore")


@dataclass(frozen=True)
class Columns:
    """Headers by role. `relations` gives the word of each column that names related people.

    `lost` gives the role that each of the `others` would have had, but for a likelier column.
    """

    roles: dict[str, list[str]] = field(default_factory=dict)
    relations: dict[str, str] = field(default_factory=dict)
    others: list[str] = field(default_factory=list)
    lost: dict[str, str] = field(default_factory=dict)

    @property
    def recognised(self) -> int:
        return len(self.roles) + len(self.relations)

    def texts(self, cells: Mapping[str, str], role: str) -> list[str]:
        found = (cells[header] for header in self.roles.get(role, ()) if header in cells)
        return list(dict.fromkeys(found))

    def text(self, cells: Mapping[str, str], role: str) -> str:
        return "\n".join(self.texts(cells, role))


class Reader:
    """Reads headers, given the user's own words and the columns that they have named."""

    def __init__(self, words: Words, named: Mapping[str, str] | None = None) -> None:
        self.words = words
        self.named = {_plain(header): _use(role) for header, role in (named or {}).items()}
        self._spellings = {holds: _spellings(holds) for holds in _SPELLINGS}

    def unmatched(self, headers: Sequence[str]) -> set[str]:
        """The columns that the user named, and that are not there."""
        return self.named.keys() - map(_plain, headers)

    def holds(self, header: Sequence[str]) -> Holds | None:
        """What a table under this header lists, if it is a header."""
        if self.columns(header, "links").roles.keys() >= {"source", "target"}:
            return "links"
        return "people" if self.columns(header, "people").roles.keys() & {"name", "id"} else None

    def columns(self, header: Sequence[str], holds: Holds) -> Columns:
        claims: dict[str, list[tuple[int, str]]] = defaultdict(list)
        found = Columns()
        for title in header:
            role, rank = self._role(title, holds)
            word = re.sub(r"[ #]*\d+$", "", _plain(title))
            if holds == "people" and rank < 0 and role in _FEELINGS:
                found.relations[title] = role
            elif holds == "people" and (
                self.named.get(_plain(title)) == "relation"
                or (rank >= 0 and word and self.words.known(word))
            ):
                found.relations[title] = word
            elif role:
                claims[role].append((rank, title))
            else:
                found.others.append(title)
        for role, titles in claims.items():
            titles.sort(key=lambda claim: claim[0])
            shared = role in _SHARED and (titles[0][0] >= 0 or role in ("direction", "ignore"))
            kept = len(titles) if shared else 1
            found.roles[role] = [title for _, title in titles[:kept]]
            found.others.extend(title for _, title in titles[kept:])
            found.lost.update((title, role) for _, title in titles[kept:])
        return found

    def _role(self, title: str, holds: Holds) -> tuple[str, int]:
        """A header's role and rank. Below 0 it was fixed by the format, or by the user."""
        spellings = self._spellings[holds]
        if title.startswith("@") and title[1:] in spellings:
            return spellings[title[1:]][0], -1
        role = self.named.get(_plain(title), "")
        if (
            role == "ignore"
            or _plain(role) in spellings
            or (role in _FEELINGS and holds == "people")
        ):
            return role, -2
        return spellings.get(_plain(title), ("", 0))


def _use(text: str) -> str:
    word = schema.SYNONYMS.get(fold(text), text)
    return pick(word, [*ROLES, *_FEELINGS], "something that a column can hold")


def _spellings(holds: Holds) -> dict[str, tuple[str, int]]:
    return {
        _plain(spelling): (role, rank)
        for role, others in {**dict.fromkeys(_KEYS[holds], ""), **_SPELLINGS[holds]}.items()
        for rank, spelling in enumerate(filter(None, [role, *others.split(", ")]))
    }


def _plain(header: str) -> str:
    """`Love_2 (optional):` is `love 2`."""
    words = re.sub(r"\([^()]*\)|[_*:?.-]|(?<=[^\W\d])(?=\d)", " ", fold(header[:200]))
    return " ".join(words.split()) or fold(header)
