"""What lets a campaign be searched and changed at a cost that does not grow with its size."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from itertools import compress, count, repeat
from operator import is_
from typing import Any, TypeVar

from lovegraph.model.records import Record
from lovegraph.text.names import fold

V = TypeVar("V")
Keys = Callable[[Any], Iterable[Hashable]]

FILINGS: dict[str, tuple[str, Keys]] = {
    "bond name": ("bonds", lambda bond: [fold(bond.name)]),
    "bond members": ("bonds", lambda bond: [frozenset(bond.members)]),
    "bond member": ("bonds", lambda bond: bond.members),
    "union member": ("bonds", lambda bond: bond.members if bond.stage == "union" else ()),
    "tie ends": ("ties", lambda tie: [frozenset((tie.source, tie.target))]),
    "tie end": ("ties", lambda tie: {tie.source, tie.target}),
    "nickname": ("romances", lambda romance: [fold(romance.nickname)] if romance.nickname else []),
    "title": ("romances", lambda romance: [fold(romance.title)]),
    "participants": ("romances", lambda romance: [frozenset(romance.participants)]),
    "participant": ("romances", lambda romance: romance.participants),
    "quitter": ("romances", lambda romance: romance.quitters),
    "obstacle's who": ("romances", lambda romance: {n for o in romance.obstacles for n in o.who}),
    "believed of": ("beliefs", lambda belief: [belief.about] if belief.kind == "character" else []),
    "identity": ("romances", lambda romance: [romance.identity]),
}
"""For each index, the group of records that it files, and the keys that each is filed under."""


class Index:
    """Records by key."""

    def __init__(self, keys: Keys, records: Iterable[Record]) -> None:
        self.keys = keys
        self.filed: dict[Hashable, list[Any]] = {}
        for record in records:
            for key in keys(record):
                self.filed.setdefault(key, []).append(record)

    def follow(self, old: Record | None, new: Record | None) -> None:
        gone, fresh = ({*self.keys(record)} if record else set() for record in (old, new))
        for key in gone:
            place = place_of(old, self.filed[key])
            self.filed[key][place : place + 1] = [new] if key in fresh else []
        for key in fresh - gone:
            self.filed.setdefault(key, []).append(new)


def place_of(record: object, records: Iterable[object]) -> int:
    """Where this very record is. Two ties can be equal."""
    return next(compress(count(), map(is_, records, repeat(record))))


class Overlay(Mapping[str, V]):
    """A dictionary with a few changes on top, so that one more change does not copy it whole."""

    def __init__(self, base: Mapping[str, V], changes: dict[str, V], size: int) -> None:
        self.base, self.changes, self.size = base, changes, size

    def __getitem__(self, key: str) -> V:
        return self.changes[key] if key in self.changes else self.base[key]

    def __contains__(self, key: object) -> bool:
        return key in self.changes or key in self.base

    def __iter__(self) -> Iterator[str]:
        return iter(self.whole())

    def __len__(self) -> int:
        return self.size

    def whole(self) -> dict[str, V]:
        return {**self.base, **self.changes}


def overlaid(mapping: Mapping[str, V], key: str, value: V) -> Mapping[str, V]:
    base, changes = (
        (mapping.base, mapping.changes) if isinstance(mapping, Overlay) else (mapping, {})
    )
    overlay = Overlay(base, {**changes, key: value}, len(mapping) + (key not in mapping))
    return overlay if len(changes) ** 2 < len(base) else overlay.whole()
