"""Beliefs: a view stored as its differences from the records beneath it, and read back."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import Any

from lovegraph.knowledge.addresses import Address, Records, address_of, changed_keys, unknown_in
from lovegraph.knowledge.censor import with_known, with_unknown
from lovegraph.model.records import SLOTS, Belief, Romance, members_of

Layer = Mapping[Address, Belief]
"""One holder's beliefs, by what each is about."""
Pins = Mapping[Address, Iterable[str]]
"""Keys to remember even where they look right, because a secret name hides the difference."""

KINDS = ("character", "bond", "tie", "romance")


def layers_of(beliefs: Iterable[Belief]) -> dict[str, dict[Address, Belief]]:
    """By holder, and under "" those of all the players."""
    layers: dict[str, dict[Address, Belief]] = {}
    for belief in beliefs:
        layers.setdefault(belief.who or "", {})[address_of(belief)] = belief
    return layers


def recalled(belief: Belief, beneath: Any, shown: Any, true: Any) -> Any:
    """The record as it is believed to be. It was `shown` so by the mask, and is `true`ly so."""
    if belief.exists is False or not (beneath or belief.exists):
        return None
    record = beneath or belief.blank()
    if not beneath and isinstance(true, Romance):
        record = record.but(identity=true.identity)
    values = {key: x for key, x in belief.slots.items() if key in unknown_in(shown)}
    values |= belief.keys
    unknown = values.pop("unknown", ())
    record = with_known(record, values)
    return with_unknown(record, unknown) if unknown else record


def placed(records: Records, layer: Layer) -> Records:
    """The records, with those that a belief gives a `place` moved there."""
    places = {at: x.place for at, x in layer.items() if x.place is not None and at in records}
    if not places:
        return records
    orders: dict[str, list[Address]] = {kind: [] for kind in KINDS}
    for address in records:
        if address not in places:
            orders[address[0]].append(address)
    for address in sorted(places, key=places.__getitem__):
        orders[address[0]].insert(places[address], address)
    return {address: records[address] for order in orders.values() for address in order}


def remembered(
    holder: str, view: Records, beneath: Records, shown: Records, pins: Pins
) -> dict[Address, Belief]:
    """The layer that makes `view` of the records `beneath` it."""
    layer, places = {}, dict(_out_of_place(view, beneath))
    for address, record in view.items():
        under = beneath.get(address)
        if (under is record or under == record) and not (address in places or address in pins):
            continue
        belief = _about(holder, address, under or record)
        keys = [*changed_keys(under or belief.blank(), record), *pins.get(address, ())]
        values = {key: getattr(record, key) for key in keys if key not in unknown_in(record)}
        slots = {
            k: values.pop(k) for k in SLOTS if k in values and k in unknown_in(shown.get(address))
        }
        if unknown := tuple(key for key in unknown_in(record) if key not in unknown_in(under)):
            values["unknown"] = unknown
        exists = None if under else True
        layer[address] = belief.but(**slots, keys=values, exists=exists, place=places.get(address))
    for address, record in beneath.items():
        if address not in view:
            layer[address] = _about(holder, address, record).but(exists=False)
    return layer


def _about(holder: str, address: Address, record: Any) -> Belief:
    kind, people, label, copy = address
    if sorted(members_of(record)) == sorted(people):
        people = members_of(record)
    return Belief(people[0], holder or None, kind=kind, partners=people[1:], label=label, copy=copy)


def _out_of_place(view: Records, beneath: Records) -> Iterator[tuple[Address, int]]:
    """The order in which things were learned is no less a secret than the things."""
    if [*view] == [*beneath]:
        return
    ranks = {address: rank for rank, address in enumerate(beneath)}
    last, counts = dict.fromkeys(KINDS, -1), Counter[str]()
    for address in view:
        kind = address[0]
        if ranks.get(address, -1) > last[kind]:
            last[kind] = ranks[address]
        else:
            yield address, counts[kind]
        counts[kind] += 1


def carried_over(
    old: Belief, new: Belief | None, idle: Iterable[str], cast: Container[str]
) -> Belief:
    """`new` in the place of `old`, with what the referee wrote there and its `idle` slots."""
    if new is None and not all(name in cast for name in (old.about, *old.partners)):
        return old.emptied()
    slots = {key: old.slots[key] for key in idle if all(name in cast for name in old.slots[key])}
    written = {key: getattr(old, key) for key in ("notes", "referee_notes", "extra", "origin")}
    return (new or old.emptied()).but(**slots, **written)
