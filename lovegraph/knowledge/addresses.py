"""Records by address, which is how a memory says which record it is of."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields
from typing import Any

from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Belief, Bond, Character, Debt, Obstacle, Romance, Tie

Address = tuple[str, tuple[str, ...], str, int]
"""A record's kind, its people, its label or nickname, and which one it is of several alike."""
Records = dict[Address, Any]
"""In the order of the file."""


def person(name: str) -> Address:
    return "character", (name,), "", 1


def address_of(record: Any) -> Address:
    """That of a belief is the address of what it is about."""
    if isinstance(record, Character):
        return person(record.name)
    if isinstance(record, Tie):
        return "tie", (record.source, record.target), record.label, 1
    if isinstance(record, Bond):
        return "bond", tuple(sorted(record.members)), "", 1
    if isinstance(record, Romance):
        return "romance", tuple(sorted(record.participants)), record.nickname, 1
    assert isinstance(record, Belief)
    people = (record.about, *record.partners)
    ordered = people if record.kind == "tie" else tuple(sorted(people))
    return record.kind, ordered, record.label, record.copy


def visible_records(campaign: Campaign) -> Iterator[Any]:
    """Those of the kinds that a player can know of."""
    yield from campaign.characters.values()
    yield from (*campaign.bonds, *campaign.ties, *campaign.romances)


def addressed(records: Iterable[Any], homes: Mapping[object, Address] | None = None) -> Records:
    """A remembered romance may have other people in it now, so its `homes` say where it is."""
    found: Records = {}
    for record in records:
        home = homes and isinstance(record, Romance) and homes.get(record.identity)
        address = home or address_of(record)
        while address in found:
            address = (*address[:3], address[3] + 1)
        found[address] = record
    return found


KEYS: dict[type[Any], tuple[str, ...]] = {
    kind: tuple(each.name for each in fields(kind) if each.compare and each.name != "unknown")
    for kind in (Character, Bond, Tie, Romance, Obstacle, Debt)
}


def unknown_in(record: Any) -> tuple[str, ...]:
    return record.unknown if isinstance(record, Character) else ()


def changed_keys(old: Any, new: Any) -> list[str]:
    """Those that hold something else, or are known in only one of the two."""
    if old is new or old == new:
        return []
    was, now, flipped = vars(old), vars(new), {*unknown_in(old)} ^ {*unknown_in(new)}
    return [key for key in KEYS[type(new)] if was[key] != now[key] or key in flipped]
