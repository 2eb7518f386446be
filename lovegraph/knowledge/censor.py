"""What is left of one record, once all that is marked secret from one viewer is taken out."""

from collections.abc import Container, Iterable, Iterator
from typing import Any

from lovegraph.knowledge.mentions import NameFinder
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.schema import CHARACTER
from lovegraph.model.records import SLOTS, Bond, Character, Part, Romance, Tie, members_of
from lovegraph.model.secrets import is_hidden, secret_keys, whole_secret

SCORES = ("influence", "heart", "wits", "hits", "power")
UNKNOWABLE = (
    *SLOTS,
    *SCORES,
    *("destroyed", "initiated", "location", "horde", "interference", "mourning", "troubled_days"),
    "focus",
)
"""The keys that a verdict can turn on. Of the others, players are not told that they are hidden."""

# The keys in which people write freely.
_TEXTS: dict[type[Any], tuple[str, ...]] = {
    Character: (
        *("notes", "project", "faction", "location", "portrait"),
        *("aliases", "challenges", "faults", "assets", "loyalties"),
    ),
    Bond: ("notes",),
    Tie: ("notes",),
    Romance: ("notes", "met", "obstacles", "kisses"),
}
_PART_TEXTS = ("name", "about", "circumstances")
_LISTS_OF_PARTS = ("legacies", "obstacles", "debts", "kisses")


class SecretNames:
    """The characters, bonds and romances that are hidden from the players, and their names."""

    def __init__(self, campaign: Campaign) -> None:
        sheets = campaign.characters.values()
        self.people = [sheet for sheet in sheets if is_hidden(campaign, sheet)]
        self.masked = [c for c in sheets if c.aliases and "aliases" in secret_keys(campaign, c)]
        groups: list[Bond | Romance] = [*campaign.bonds, *campaign.romances]
        self.groups = [group for group in groups if is_hidden(campaign, group)]
        spellings = {text: c.name for c in self.people for text in (c.name, *c.aliases)}
        spellings |= {alias: alias for sheet in self.masked for alias in sheet.aliases}
        people = [*spellings]
        spellings |= {name: name for name in self.group_names(self.groups) if "/" not in name}
        hidden = {sheet.name for sheet in self.people}
        known = [sheet for sheet in sheets if sheet.name not in hidden] if people else []
        # The house of Capulet gives away no secret Capulet, but "Laurence's cell" tells of him.
        houses = (text for sheet in known for text in (sheet.faction, sheet.location))
        public = (*(sheet.name for sheet in known), *filter(str.isalpha, houses))
        self.finder = NameFinder(spellings, people, public)

    def group_names(self, groups: Iterable[Bond | Romance]) -> list[str]:
        """The title of a romance of one is just a character's name."""
        return [group.name for group in groups if group.name not in members_of(group)]


class Censor:
    """For one `viewer`: a player character's name, or "" for all the players.

    Attributes:
        strangers: The characters of whom they may not know.
        unknown: Those names, and every other that they may not know.
    """

    def __init__(self, campaign: Campaign, secret: SecretNames, viewer: str) -> None:
        self.campaign, self.viewer, self._finder = campaign, viewer, secret.finder
        self.strangers = {c.name for c in secret.people if "name" in self.hidden_keys(c)}
        self.unknown = {*self.strangers, *secret.group_names(filter(self.hides, secret.groups))}
        for sheet in secret.masked:
            if {"name", "aliases"}.intersection(self.hidden_keys(sheet)):
                self.unknown.update(sheet.aliases)

    def hidden_keys(self, sheet: Character) -> tuple[str, ...]:
        if sheet.name == self.viewer:
            return ()
        told = {key for each in sheet.known_to if each.who == self.viewer for key in each.keys}
        return tuple(key for key in whole_secret(self.campaign, sheet) if key not in told)

    def hides(self, record: Any) -> bool:
        if isinstance(record, Character):
            return "name" in self.hidden_keys(record)
        members = members_of(record)
        if isinstance(record, Tie) and self.gives_away(record.label):
            return True
        inside = self.viewer in members and not isinstance(record, Tie)
        kept = record.secret and not inside and self.viewer not in record.known_to
        return kept or not self.strangers.isdisjoint(members)

    def bare(self, record: Any) -> Any:
        """Without what is the referee's alone, and the marks that say what is secret."""
        private: dict[str, Any] = {"referee_notes": "", "extra": {}, "origin": None, "known_to": ()}
        if not isinstance(record, Character):
            return record.but(secret=False, **private)
        if record.legacies:
            shown = (x for x in record.legacies if record.name == self.viewer or not x.secret)
            private["legacies"] = tuple(each.but(secret=False) for each in shown)
        return record.but(secret=None, written_love=None, **private)

    def without_secret_text(self, record: Any) -> Any:
        """The very same record, unless its words hold a name that the viewer may not know."""
        changes: dict[str, Any] = {}
        for key in _TEXTS[type(record)] if self.unknown else ():
            if not (value := getattr(record, key)):
                continue
            if isinstance(value, str):
                kept: Any = "" if self.gives_away(value) else value
            else:
                items = [x for x in value if not any(map(self.gives_away, _texts_of(x)))]
                kept = tuple(items) if isinstance(value, tuple) else {x: value[x] for x in items}
            if kept != value:
                changes[key] = kept
        if isinstance(record, Romance) and self.gives_away(record.nickname, but=record.name):
            changes["nickname"] = ""
        if any(each.name in self.unknown for each in getattr(record, "legacies", ())):
            changes["legacies"] = tuple(x for x in record.legacies if x.name not in self.unknown)
        return record.but(**changes) if changes else record

    def gives_away(self, text: str, but: str = "") -> bool:
        return any(name in self.unknown and name != but for name in self._finder.names_in(text))


def _texts_of(item: str | Part) -> Iterator[str]:
    if isinstance(item, str):
        yield item
    else:
        yield from (getattr(item, key, "") for key in _PART_TEXTS)
        yield from getattr(item, "conditions", ())


def with_unknown(sheet: Character, keys: Iterable[str]) -> Character:
    """The sheet with nothing under these keys, which it says are unknown if that can matter."""
    if not (blanks := {key: CHARACTER.defaults[key] for key in keys if key != "name"}):
        return sheet
    blanks.pop("secret", None)
    unknown = tuple(key for key in UNKNOWABLE if key in blanks or key in sheet.unknown)
    return sheet.but(**blanks, unknown=unknown)


def with_known(record: Any, values: dict[str, Any]) -> Any:
    """The record with these keys filled in, so that they are no longer unknown."""
    if isinstance(record, Character) and record.unknown:
        return record.but(**values, unknown=tuple(k for k in record.unknown if k not in values))
    return record.but(**values) if values else record


def without(record: Any, names: Container[str]) -> Any:
    """The very same record if it refers to none of the `names`, and None if one is in it."""
    if not any(name in names for name in record.references()):
        return record
    if any(name in names for name in members_of(record)):
        return None
    parts = {
        key: tuple(x for x in items if not any(name in names for name in x.references()))
        for key in _LISTS_OF_PARTS
        if (items := getattr(record, key, ()))
    }
    return record.but(**parts).renamed(lambda _, name: None if name in names else name)
