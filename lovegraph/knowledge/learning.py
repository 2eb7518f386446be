"""What a witness takes from a change to a record, when they remember it otherwise."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from itertools import zip_longest
from typing import Any

from lovegraph import limits
from lovegraph.knowledge.addresses import Address, Records, changed_keys, person, unknown_in
from lovegraph.knowledge.censor import with_known, with_unknown
from lovegraph.knowledge.mask import Mask
from lovegraph.knowledge.sequences import in_order, numbered
from lovegraph.knowledge.view import Knowledge
from lovegraph.model.records import SLOTS, Debt, Obstacle


def learned(held: Any, was: Any, now: Any, restated: Iterable[str] = ()) -> Any:
    """`held` with the change from `was` to `now`. Totals are not learned, as they may be secret."""
    values = {
        key: _value(key, *(getattr(each, key) for each in (held, was, now)))
        for key in changed_keys(was, now)
    }
    return with_known(held, values | {key: getattr(now, key) for key in restated})


def _value(key: str, held: Any, was: Any, now: Any) -> Any:
    if held == was or (key in SLOTS and set(was).isdisjoint(now)):
        return now
    if key == "progress":
        return tuple(_count(*counts) for counts in zip_longest(held, was, now, fillvalue=0))
    if all(type(each) is int for each in (held, was, now)):
        return _count(held, was, now)
    if isinstance(now, Mapping):
        levels = {k: _count(*(x.get(k, 0) for x in (held, was, now))) for k in {**held, **now}}
        return {key: level for key, level in levels.items() if level}
    return _items(held, was, now) if isinstance(now, tuple) else now


def _count(held: int, was: int, now: int) -> int:
    return min(limits.NUMBER, max(0, held + now - was))


def _items(held: Collection[Any], was: Collection[Any], now: Collection[Any]) -> tuple[Any, ...]:
    mine, olds, news = (
        dict(zip(numbered(map(_sameness, items)), items, strict=True)) for items in (held, was, now)
    )
    for key in olds.keys() & news.keys():
        if olds[key] != news[key]:
            mine[key] = learned(mine[key], olds[key], news[key]) if key in mine else news[key]
    kept = [item for key, item in mine.items() if key in news or key not in olds]
    fresh = [item for key, item in news.items() if key not in olds]
    # A name stands once in a list, and two kisses can be alike.
    return (*kept, *(item for item in fresh if not isinstance(item, str) or item not in kept))


def _sameness(item: Any) -> Hashable:
    """What an item keeps as it changes."""
    if isinstance(item, Obstacle):
        return item.name, item.about
    same: Hashable = (item.who, item.kind) if isinstance(item, Debt) else item
    return same


def with_new_marks(known: Knowledge, remasked: Mask, viewer: str) -> Records:
    """What a viewer knew, once other things are marked secret. It has yet to be tidied."""
    was, now, view = known.mask.shown(viewer), remasked.shown(viewer), known.records(viewer)
    found: Records = {}
    for address in in_order(was, now, view):
        old, new, held = was.get(address), now.get(address), view.get(address)
        if not new:
            found[address] = held
        elif not old:
            found[address] = _with_rumours(known, viewer, address, new)
        else:
            belief = known.layers.get("", {}).get(address)
            pinned = belief.keys if belief and address != person(viewer) else ()
            moved = {*changed_keys(old, new)} - {*changed_keys(old, held), *pinned}
            # Tidying takes a hidden name out of a slot, and nothing is to come in its place.
            moved -= {k for k in SLOTS if k in moved and {*getattr(old, k)} - {*getattr(new, k)}}
            was_hidden, hidden = (_hidden_keys(x, viewer, address) for x in (known.mask, remasked))
            keys = moved | (was_hidden - hidden)
            record = with_known(held, {key: getattr(new, key) for key in keys})
            unknown = (hidden - was_hidden) | keys.intersection(unknown_in(new))
            found[address] = with_unknown(record, unknown) if unknown else record
    return found


def _hidden_keys(mask: Mask, viewer: str, address: Address) -> set[str]:
    if address[0] != "character":
        return set()
    return {*mask.censor(viewer).hidden_keys(mask.truth[address])} - {"name", "secret"}


def _with_rumours(known: Knowledge, viewer: str, address: Address, record: Any) -> Any:
    """Someone who comes to light keeps what was rumoured of the keys that stay hidden."""
    rumoured: dict[str, Any] = {}
    for holder in ("", viewer):
        if belief := known.layers.get(holder, {}).get(address):
            rumoured |= belief.slots
    if held := known.records(viewer).get(address):
        rumoured |= {k: getattr(held, k) for k in unknown_in(record) if k not in unknown_in(held)}
    return with_known(record, {k: x for k, x in rumoured.items() if k in unknown_in(record)})
