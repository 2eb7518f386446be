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

KEYS_TOLD = 2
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


def claim(campaign: Campaign, record: Any, keys: Sequence[str], unlike: Any = None) -> str:
    """The `record` is of the `campaign`, or view. Of a list, only what is `unlike` another's."""
    subject = record.name if isinstance(record, Character) else _title(record)
    told = (_predicate(campaign, record, key, unlike) for key in keys[:KEYS_TOLD])
    return f"{subject} {listed(told)}"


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


def _predicate(campaign: Campaign, record: Any, key: str, unlike: Any) -> str:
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
    if key == "participants":
        return f"holds {listed(value, most=6)}"
    theirs = getattr(unlike, key, ())
    own, lacking = [x for x in value if x not in theirs], [x for x in theirs if x not in value]
    verb, items = ("lacks", lacking) if lacking and not own else ("has", own or value)
    return f"{verb} {listed(map(_item, items), most=2)} among {_whose(record)} {noun}"


def _whose(record: Any) -> str:
    return "their" if isinstance(record, Character) else "its"


def _item(item: object) -> str:
    if isinstance(item, Debt):
        return f"{item.owed} for {item.who}'s {item.kind}"
    met = sum(getattr(item, "progress", ()))
    return f"{item} ({met} ticked)" if met else str(item)
