"""What players take a hidden love or foe to be."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, Any

from lovegraph.errors import Advice
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import SLOTS, VERBS, Belief
from lovegraph.model.secrets import is_hidden, secret_keys, whole_secret, with_secret
from lovegraph.text.prose import listed

if TYPE_CHECKING:
    from lovegraph.engine.draft import Draft

Slot = tuple[str, str]
"""A character's name, and `love` or `foe`."""


def believe(
    draft: Draft, who: str | None, about: str, key: str, names: Sequence[str] | None
) -> None:
    """Make `who`, or with None all the players, believe this. No `names` ends a belief."""
    old = draft.campaign.belief(who, about)
    slot: dict[str, Any] = {key: None if names is None else tuple(dict.fromkeys(names))}
    new = replace(old or Belief(about, who), **slot)
    if old and new.says_anything:
        draft.change(old, **slot)
    elif old:
        draft.drop(old)
    elif new.slots:
        draft.add(new)


def changed_slots(before: Campaign, after: Campaign) -> list[Slot]:
    """The slots that players know, and that hold something else now."""
    return [
        (name, key)
        for name, sheet in after.characters.items()
        if (old := before.characters.get(name, sheet)) is not sheet
        for key in SLOTS
        if getattr(old, key) != getattr(sheet, key)
        and {"name", key}.isdisjoint((*secret_keys(before, old), *secret_keys(after, sheet)))
    ]


def keep_believed(draft: Draft, before: Campaign, slots: Iterable[Slot]) -> None:
    """Hide these slots, and leave the players believing what they held `before`."""
    for name, key in slots:
        sheet = draft.sheet(name)
        hidden = (*whole_secret(draft.campaign, sheet), key)
        draft.edit(name, secret=with_secret(draft.campaign, sheet, hidden).secret)
        # A rumour from before the slot was known must not come back now.
        for belief in list(draft.campaign.filed("believed of", name)):
            believe(draft, belief.who, name, key, None)
        # The same step may have ended the union whose name was there.
        old = getattr(before.characters[name], key)
        kept = all(x in draft.campaign.characters or draft.campaign.bond_named(x) for x in old)
        believe(draft, None, name, key, old if kept else before.loves(name))
        known = listed(apparent(before, name, key), most=6) or "nobody"
        draft.tell("belief", f"The players go on believing that {name} {VERBS[key]} {known}.", name)


def settle_changes(draft: Draft) -> None:
    """A secret step keeps its changes of heart from the players. An open one says that it shows."""
    before, after = draft.start, draft.campaign
    # Renaming and removing change many slots, and nobody's heart.
    moving = any(each.kind in (*SLOTS, "dissolution") for each in draft.events)
    slots = changed_slots(before, after) if moving else []
    felt = {(each.who[0], each.kind) for each in draft.events if each.kind in SLOTS}
    if not draft.hushed:
        shown = [s for s in slots if s in felt and apparent(before, *s) != apparent(after, *s)]
        if shown and not draft.unseen:
            changes = listed((f"{name}'s {key}" for name, key in shown), most=4)
            draft.warnings.append(f"The players will see the change to {changes}.")
        draft.warnings += islice(_unnoticed(after, sorted(felt)), 4)
        # A secret union that dissolves takes over the slots, and must not be seen to.
        slots = [(n, key) for n, key in slots if key == "love" and _holds_a_secret_union(after, n)]
    keep_believed(draft, before, slots)


def _unnoticed(campaign: Campaign, slots: Iterable[Slot]) -> Iterator[str]:
    """Open changes of heart that a player might be thought to know of, and does not."""
    for name, key in slots:
        if not (sheet := campaign.characters.get(name)):
            continue
        believed = (belief := campaign.belief(None, name)) and key in belief.slots
        if believed and key in secret_keys(campaign, sheet):
            text = f"{name}'s {key} is hidden, so the players go on believing what they did."
            yield Advice(text, command=("reveal", name, key))
        for other in getattr(sheet, key) if sheet.player else ():
            theirs = campaign.characters.get(other)
            if (
                theirs
                and is_hidden(campaign, theirs)
                and all(x.who != name for x in theirs.known_to)
            ):
                text = f"{other} is secret, so {name}'s own player cannot see this {key}."
                yield Advice(text, command=("reveal", other), to=name)


def apparent(campaign: Campaign, name: str, key: str) -> list[str]:
    """What a slot holds that players could know of."""
    entries = getattr(campaign.characters[name], key)
    records = (campaign.characters.get(entry) or campaign.find_bond(entry) for entry in entries)
    return [record.name for record in records if not is_hidden(campaign, record)]


def _holds_a_secret_union(campaign: Campaign, name: str) -> bool:
    unions = (entry for entry in campaign.characters[name].love if entry not in campaign.characters)
    return any(is_hidden(campaign, campaign.find_bond(entry)) for entry in unions)
