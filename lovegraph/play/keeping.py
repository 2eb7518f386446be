"""Renaming and removing, with every reference following. No rule is played here."""

from dataclasses import replace
from typing import Any

from lovegraph.campaign import Campaign, mapped
from lovegraph.document.linking import describe, relinked
from lovegraph.draft import Draft
from lovegraph.embrace import ladder
from lovegraph.errors import AmbiguousError, RuleError
from lovegraph.events import Change
from lovegraph.names import checked_name, fold
from lovegraph.prose import listed
from lovegraph.records import Bond, Character, Record, Romance


def named(campaign: Campaign, name: str) -> Character | Bond | Romance:
    """The character, bond or romance that a name means."""
    if not campaign.matches(name, loose=False):
        bond = campaign.bond_named(name)
        groups: list[Bond | Romance] = [*([bond] if bond else []), *campaign.romances_named(name)]
        played = Bond if campaign.edition == "embrace" else Romance
        groups = [group for group in groups if isinstance(group, played)] or groups
        if len(groups) > 1:
            raise AmbiguousError(f"Several romances are {name}. Use a nickname.")
        if groups:
            return groups[0]
    return campaign[name]


def rename(campaign: Campaign, old: str, new: str) -> Change:
    """Give a character, bond or romance another name. Every reference follows."""
    draft, record = Draft(campaign), named(campaign, old)
    name = checked_name(new.rstrip("* ") if isinstance(record, Bond) else new)
    if isinstance(record, Romance):
        draft.change(record, nickname=name)
    else:
        if fold(name) not in map(fold, (record.name, *getattr(record, "aliases", ()))):
            draft.free_name(name)

        def follow(each: Any) -> Any:
            if each is record:
                each = replace(each, name=name)
            if isinstance(each, Character):
                aliases = tuple(alias for alias in each.aliases if fold(alias) != fold(name))
                legacies = (
                    replace(x, name=name) if x.name == record.name else x for x in each.legacies
                )
                each = replace(each, aliases=aliases, legacies=tuple(legacies))
            return each.renamed(lambda _, other: name if other == record.name else other)

        draft.campaign = mapped(campaign, follow)
    draft.campaign = relinked(draft.campaign)
    draft.tell(
        "rename", f"{record.name} is now called {name}.", record.name, name, *_members(record)
    )
    return draft.done()


def remove(campaign: Campaign, name: str, *, force: bool = False) -> Change:
    """Take a character, bond or romance out of the file, as if it had never been there.

    If anything refers to a character, that takes `force`: their bonds and ties go with them.
    """
    draft, record = Draft(campaign), named(campaign, name)
    if isinstance(record, Character):
        mentions = [
            _mention(r, record.name) for r in campaign.records() if record.name in r.references()
        ]
        if mentions and not force:
            raise RuleError(
                f"{record.name} is referred to by {listed(mentions, most=20)}. --force removes "
                f'those references too. For a death in the story, apply "{record.name} dies".'
            )
        if mentions:
            draft.tell("remove", f"Cleared from {listed(mentions, most=20)}.", minor=True)
        for bond in campaign.bonds:
            if record.name in bond.members:
                _remove_bond(draft, bond)
        draft.campaign = mapped(draft.campaign, lambda each: _without(each, record.name))
    elif isinstance(record, Bond):
        _remove_bond(draft, record)
    else:
        draft.drop(record)
    draft.campaign = relinked(draft.campaign)
    draft.tell("remove", f"{record.name} is removed.", record.name, *_members(record))
    return draft.done()


def _members(record: Record) -> tuple[str, ...]:
    return getattr(record, "members", ()) or getattr(record, "participants", ())


def _mention(record: Record, name: str) -> str:
    if not isinstance(record, Character):
        return describe(record)
    slots = [key for key in ("love", "foe") if name in getattr(record, key)]
    return f"{record.name}'s {listed(slots) or 'legacy'}"


def _remove_bond(draft: Draft, bond: Bond) -> None:
    ladder.spell_out(draft, bond)
    draft.drop(bond)


def _without(record: Any, name: str) -> Record | None:
    if isinstance(record, Character) and record.name == name:
        return None
    if isinstance(record, Romance):
        record = replace(record, debts=tuple(debt for debt in record.debts if debt.who != name))
        record = replace(
            record, kisses=tuple(kiss for kiss in record.kisses if name not in kiss.who)
        )
    left: Record = record.renamed(lambda _, other: None if other == name else other)
    if isinstance(left, Romance):
        return left if left.participants else None
    return left if isinstance(left, Character) or len(list(left.references())) > 1 else None
