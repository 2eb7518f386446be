"""The cast, or one record from both sides."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from lovegraph.actions.lookup import named
from lovegraph.actions.sheets import (
    cast_report,
    faction_report,
    feelings,
    record_report,
    romances_report,
)
from lovegraph.editions.kiss.lookup import find_romance
from lovegraph.errors import InputError
from lovegraph.knowledge.censor import SCORES
from lovegraph.model.campaign import GROUPS, Campaign
from lovegraph.model.document.dumping import record_table
from lovegraph.model.records import SLOTS, Bond, Character, Record, Romance
from lovegraph.model.scenario import Scenario
from lovegraph.storage.history import Entry
from lovegraph.text.report import Report


@dataclass(frozen=True)
class Shown:
    """The answer to `show`.

    Attributes:
        campaign: The campaign that is shown.
        record: The character, bond or romance that was named, or None for a cast.
        faction: The faction that was named, whose members are then the cast.
        romances_only: Whether just the romances of the whole cast were asked for.
    """

    campaign: Campaign
    record: Character | Bond | Romance | None
    romances_only: bool = False
    faction: str | None = None

    def to_json(self) -> dict[str, Any]:
        campaign, record = self.campaign, self.record
        if isinstance(record, Character):
            links = _tables(campaign, partial(_involves, record.name))
            return {**_sheet(campaign, record), **feelings(campaign, record.name), **links}
        if record:
            return record_table(campaign, record)
        if self.faction:
            members = (_sheet(campaign, campaign[n]) for n in campaign.factions[self.faction])
            return {"faction": self.faction, "characters": list(members)}
        links = _tables(campaign, lambda each: True)
        if self.romances_only:
            return {"romances": links["romances"]}
        sheets = [_sheet(campaign, sheet) for sheet in campaign.characters.values()]
        factions = [{"name": name, "members": each} for name, each in campaign.factions.items()]
        settings = {"title": campaign.title, "edition": campaign.edition}
        return {**settings, "characters": sheets, **links, "factions": factions}

    def report(self, *, everyone: bool = False, recent: Sequence[Entry] = ()) -> Report:
        """A large cast is summed up, unless `everyone` is wanted. `recent` steps are told too."""
        if self.record:
            return record_report(self.campaign, self.record)
        if self.faction:
            return faction_report(self.campaign, self.faction)
        if self.romances_only:
            return romances_report(self.campaign)
        return cast_report(self.campaign, recent, everyone=everyone)


def show(campaign: Campaign, name: str | None = None, *, romances: bool = False) -> Shown:
    """The whole cast, or one character, bond, romance or faction.

    Args:
        campaign: The campaign, or the `players_view` of it.
        name: A character, bond, romance or faction.
        romances: Look only among the romances, where a participant's name will do.

    Raises:
        InputError: The name fits nothing, or several things.

    Example:
        >>> lovegraph.show(verona, "Juliet").to_json()["loved_by"]
        ['Romeo', 'Tybalt', 'Paris']
    """
    if name is None:
        return Shown(campaign, None, romances)
    try:
        return Shown(campaign, find_romance(campaign, name) if romances else named(campaign, name))
    except InputError:
        if romances or not (faction := campaign.faction_named(name)):
            raise
        return Shown(campaign, None, faction=faction)


def _sheet(campaign: Campaign, sheet: Character) -> dict[str, Any]:
    unknown = [key for key in sheet.unknown if key in (*SLOTS, *SCORES)]
    return record_table(campaign, sheet) | ({"unknown": unknown} if unknown else {})


def _involves(name: str, record: Record) -> bool:
    return (
        name in record.renamed(lambda key, other: None if key == "known_to" else other).references()
    )


def _tables(campaign: Campaign, wanted: Callable[[Record], bool]) -> dict[str, list[Any]]:
    return {
        group: [record_table(campaign, each) for each in getattr(campaign, group) if wanted(each)]
        for kind, group in GROUPS.items()
        if kind is not Scenario
    }
