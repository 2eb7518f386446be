"""What players may know. All that they are shown is built from `players_view`."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar

from lovegraph.model.campaign import Campaign
from lovegraph.model.document.schema import CHARACTER
from lovegraph.model.editing import mapped
from lovegraph.model.records import (
    SLOTS,
    Belief,
    Bond,
    Character,
    Legacy,
    Part,
    Record,
    Romance,
    Tragedy,
)
from lovegraph.model.secrets import as_known_to, hidden_people, is_hidden, player_named, secret_keys
from lovegraph.text.blend import blend

R = TypeVar("R", bound=Record)

# Of the other keys, players are not even told that they are hidden.
UNKNOWABLE = (*SLOTS, "influence", "heart", "wits", "hits", "power")


def players_view(campaign: Campaign, viewer: str | None = None) -> Campaign:
    """The campaign as the players know it: with no trace of a secret, and with what they believe.

    Two campaigns that differ only in what a viewer may not know have equal views. A love, foe or
    score that is hidden is empty, and is listed in that sheet's `unknown`.

    Args:
        campaign: The whole campaign.
        viewer: One player character, who also knows their own sheet, bonds and romances, and
            whatever they were told.

    Raises:
        InputError: The viewer is no player character.

    Example:
        >>> "Apothecary" in verona, "Apothecary" in lovegraph.players_view(verona)
        (True, False)
    """
    if viewer is not None:
        campaign = as_known_to(campaign, viewer := player_named(campaign, viewer))
    view = mapped(campaign, _Censor(campaign).public)
    view = replace(view, denizen_secrets=(), extra={}, viewer=viewer or "")
    return _with_unions_as_known(campaign, _reblended(view))


def seen_by(campaign: Campaign, players: bool, viewer: str | None) -> Campaign:
    """The whole campaign, unless it is for the players or for one of them."""
    return players_view(campaign, viewer) if players or viewer is not None else campaign


class _Censor:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.people = campaign, hidden_people(campaign)
        self.bonds = {bond.name for bond in campaign.bonds if is_hidden(campaign, bond)}
        self.romances = {r.name for r in campaign.romances if is_hidden(campaign, r)}

    def public(self, record: Any) -> Record | None:
        # An open tragedy would betray the secret rival who caused it.
        if isinstance(record, Tragedy | Belief):
            return None
        if isinstance(record, Character):
            if record.name in self.people:
                return None
            record = self._sheet(record)
        elif is_hidden(self.campaign, record):
            return None
        elif isinstance(record, Romance):
            lists: dict[str, Any] = {
                key: self._parts(getattr(record, key)) for key in ("obstacles", "debts", "kisses")
            }
            record = self._unnamed(replace(record, **lists))
        public: Record = record.but(referee_notes="", extra={}, origin=None, known_to=())
        return public

    def _sheet(self, sheet: Character) -> Character:
        love = sheet.love
        if sheet.written_love is not None and self.bonds.intersection(love):
            love = sheet.written_love
        legacies: tuple[Legacy, ...] = tuple(
            legacy
            for legacy in self._parts(sheet.legacies)
            if not legacy.secret
            and legacy.name not in self.bonds
            and legacy.name not in self.romances
        )
        hidden, belief = secret_keys(self.campaign, sheet), self.campaign.belief(None, sheet.name)
        believed = {
            k: names for k, names in (belief.slots if belief else {}).items() if k in hidden
        }
        blanks: dict[str, Any] = {key: CHARACTER.defaults[key] for key in hidden} | believed
        unknown = (k for k in UNKNOWABLE if k in (*hidden, *sheet.unknown) and k not in believed)
        kept: dict[str, Any] = {
            "love": love,
            "legacies": legacies,
            "secret": None,
            "unknown": tuple(unknown),
            "written_love": None,
        }
        return self._unnamed(sheet.but(**(kept | blanks)))

    def _parts(self, parts: Iterable[Part]) -> tuple[Any, ...]:
        return tuple(part for part in parts if self.people.isdisjoint(part.references()))

    def _unnamed(self, record: R) -> R:
        if not (self.people or self.bonds):
            return record
        return record.renamed(lambda _, n: None if n in self.people or n in self.bonds else n)


def _reblended(view: Campaign) -> Campaign:
    """A name that was blended on reading avoided secret names too, so blend it again."""
    named = replace(view, bonds=tuple(bond for bond in view.bonds if not bond.blended))
    names: dict[str, str] = {}
    taken: set[str] = set()
    numbers: dict[str, int] = {}
    for bond in view.bonds:
        if bond.blended:
            name = blend(bond.members, lambda text: named.in_use(text) or text in taken, numbers)
            names[bond.name] = name
            taken.add(name)

    def follow(record: Any) -> Any:
        if isinstance(record, Bond):
            return replace(record, name=names.get(record.name, record.name))
        return record.renamed(lambda _, name: names.get(name, name))

    return mapped(view, follow) if names else view


def _with_unions_as_known(campaign: Campaign, view: Campaign) -> Campaign:
    """A union does not look dissolved by a death that players cannot know of."""
    unions = {name: bond for bond in view.bonds if bond.stage == "union" for name in bond.members}

    def stood_in_the_file(bond: Bond) -> bool:
        sheets = (campaign.characters[name] for name in bond.members)
        return all(c.written_love is not None and c.love == (bond.name,) for c in sheets)

    # Of someone's several unions, the one that a death would have ended is the latest.
    for bond in sorted(view.bonds, key=stood_in_the_file)[::-1]:
        alive = len(view.living(bond.members)) == len(bond.members)
        if bond.stage == "dissolved" and alive and unions.keys().isdisjoint(bond.members):
            sheets = (campaign.characters[name] for name in bond.members)
            if any("destroyed" in secret_keys(campaign, sheet) for sheet in sheets):
                unions |= dict.fromkeys(bond.members, bond)

    def known(record: Record) -> Record:
        if isinstance(record, Character) and record.name in unions:
            unknown = tuple(key for key in record.unknown if key != "love")
            return replace(record, love=(unions[record.name].name,), unknown=unknown)
        if isinstance(record, Bond) and unions.get(record.members[0]) is record:
            return replace(record, stage="union")
        return record

    return mapped(view, known) if unions else view
