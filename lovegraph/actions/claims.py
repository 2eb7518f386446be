"""What some keys of a record say, as a clause that can follow "believes that"."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from lovegraph.knowledge.addresses import address_of
from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import slot
from lovegraph.model.records import (
    SLOTS,
    STAGE_WORDS,
    VERBS,
    Bond,
    Character,
    Debt,
    Tie,
    members_of,
)
from lovegraph.text.prose import counted, excerpt, listed

# What is said of a key that is true, and of one that is false.
_FLAGS = {
    "destroyed": ("is dead", "is alive"),
    "player": ("is a player character", "is a denizen"),
    "initiated": ("has spent their attempt", "has their attempt"),
    "horde": ("is a horde", "is no horde"),
    "interference": ("has interference", "has no interference"),
    "union": ("is a union", "is no union"),
    "gave_legacy": ("gave a legacy", "gave no legacy"),
    "starting": ("predates play", "began in play"),
}


def claim(campaign: Campaign, record: Any, keys: Sequence[str]) -> str:
    """The `record` is one of the `campaign`, which may be a view."""
    subject = record.name if isinstance(record, Character) else _title(record)
    return f"{subject} {listed(_predicate(campaign, record, key) for key in keys)}"


def feeling(key: str, names: Iterable[str]) -> str:
    return f"{VERBS[key]} {listed(names, most=6) or 'nobody'}"


def existence(record: Any, exists: bool) -> str:
    if isinstance(record, Character):
        return f"{record.name} {'exists' if exists else 'does not exist'}"
    kind, people = address_of(record)[0], listed(members_of(record))
    if not exists:
        return f"{_title(record)} does not exist"
    return str(record) if isinstance(record, Tie) else f"there is a {kind} of {people}"


def _title(link: Any) -> str:
    if isinstance(link, Tie):
        return f'the tie "{link}"'
    return f"the {address_of(link)[0]} {link.name}"


def _predicate(campaign: Campaign, record: Any, key: str) -> str:
    value, noun = getattr(record, key), key.replace("_", " ")
    if key in SLOTS:
        return feeling(key, slot(campaign, record.name, key))
    if isinstance(value, bool):
        yes, no = _FLAGS.get(key, (f"is {noun}", f"is not {noun}"))
        return yes if value else no
    if isinstance(value, int):
        return f"has {noun} {value}"
    if not value:
        return f"has no {noun}"
    if isinstance(record, Bond) and key == "stage":
        return f"is a {STAGE_WORDS[record.stage]}"
    if key == "location":
        return f"is at {value}"
    if key == "kisses":
        return f"has {counted(len(value), 'kiss', 'kisses')}"
    if isinstance(value, str):
        return f"has the {noun} {excerpt(value)}"
    if isinstance(value, Mapping):
        return f"has {noun} {listed((f'{to} {n}' for to, n in value.items()), most=4)}"
    return f"has {noun} {listed(map(_item, value), most=4)}"


def _item(item: object) -> str:
    if isinstance(item, Debt):
        return f"{item.owed} for {item.who}'s {item.kind}"
    met = sum(getattr(item, "progress", ()))
    return f"{item} ({met} ticked)" if met else str(item)
