"""What players may know. All that they are shown is built from `players_view`."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar

from lovegraph.model.campaign import Campaign
from lovegraph.model.document.schema import CHARACTER
from lovegraph.model.editing import mapped
from lovegraph.model.records import (
    Bond,
    Character,
    Legacy,
    Part,
    Record,
    Romance,
    Tragedy,
    members_of,
)
from lovegraph.text.blend import blend

R = TypeVar("R", bound=Record)


def secret_keys(campaign: Campaign, sheet: Character) -> tuple[str, ...]:
    """The keys of a sheet that are hidden. With `name` among them, so is the whole character."""
    if sheet.secret is None:
        return usual_secrets(campaign, sheet)
    return ("name",) * sheet.secret if isinstance(sheet.secret, bool) else sheet.secret


def hidden_people(campaign: Campaign) -> set[str]:
    sheets = campaign.characters.values()
    return {sheet.name for sheet in sheets if "name" in secret_keys(campaign, sheet)}


def is_hidden(campaign: Campaign, record: Any) -> bool:
    """Whether a record is secret. A bond, tie or romance is so too if anyone in it is."""
    if isinstance(record, Character):
        return "name" in secret_keys(campaign, record)
    sheets = (campaign.characters[name] for name in members_of(record) or record.references())
    return bool(record.secret) or any(is_hidden(campaign, sheet) for sheet in sheets)


def whole_secret(campaign: Campaign, sheet: Character) -> tuple[str, ...]:
    """`secret_keys`, with what a secret character would go on hiding once they are known."""
    if sheet.secret is True:
        return ("name", *usual_secrets(campaign, sheet))
    return secret_keys(campaign, sheet)


def usual_secrets(campaign: Campaign, sheet: Character) -> tuple[str, ...]:
    return () if sheet.player else campaign.denizen_secrets


def with_secret(campaign: Campaign, sheet: Character, keys: Iterable[str]) -> Character:
    """The sheet with just these keys secret, written as briefly as can be."""
    hidden, usual = tuple(dict.fromkeys(keys)), set(usual_secrets(campaign, sheet))
    if set(hidden) == usual:
        return replace(sheet, secret=None)
    return replace(sheet, secret=True if set(hidden) == {"name", *usual} else hidden or False)


def players_view(campaign: Campaign) -> Campaign:
    """The campaign without its secrets, or any trace of them.

    Two campaigns that differ only in secrets have equal views.

    Args:
        campaign: The whole campaign.

    Example:
        >>> "Apothecary" in verona, "Apothecary" in lovegraph.players_view(verona)
        (True, False)
    """
    view = mapped(campaign, _Censor(campaign).public)
    return _with_unions_as_known(campaign, _reblended(replace(view, denizen_secrets=(), extra={})))


class _Censor:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.people = campaign, hidden_people(campaign)
        self.bonds = {bond.name for bond in campaign.bonds if is_hidden(campaign, bond)}
        self.romances = {r.name for r in campaign.romances if is_hidden(campaign, r)}

    def public(self, record: Any) -> Record | None:
        # An open tragedy would betray the secret rival who caused it.
        if isinstance(record, Tragedy):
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
        public: Record = replace(record, referee_notes="", extra={}, origin=None)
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
        blanks = {key: CHARACTER.defaults[key] for key in secret_keys(self.campaign, sheet)}
        kept: dict[str, Any] = {
            "love": love,
            "legacies": legacies,
            "secret": None,
            "written_love": None,
        }
        return self._unnamed(replace(sheet, **(kept | blanks)))

    def _parts(self, parts: Iterable[Part]) -> tuple[Any, ...]:
        return tuple(part for part in parts if self.people.isdisjoint(part.references()))

    def _unnamed(self, record: R) -> R:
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
            return replace(record, love=(unions[record.name].name,))
        if isinstance(record, Bond) and unions.get(record.members[0]) is record:
            return replace(record, stage="union")
        return record

    return mapped(view, known) if unions else view
