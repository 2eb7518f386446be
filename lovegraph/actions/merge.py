"""Two characters who were always one."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from lovegraph.editions.embrace import ladder
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change
from lovegraph.errors import InputError, RuleError
from lovegraph.model.campaign import Campaign
from lovegraph.model.document import schema
from lovegraph.model.document.linking import describe, link
from lovegraph.model.players_view import players_view
from lovegraph.model.records import (
    PRECEDENCE,
    Belief,
    Bond,
    Character,
    Confidant,
    Record,
    Romance,
    Tie,
    members_of,
    tie_key,
)
from lovegraph.model.secrets import whole_secret, with_secret
from lovegraph.text.prose import excerpt


def merge(campaign: Campaign, name: str, into: str) -> Change:
    """Fold one character into another, with every reference. The first name becomes an alias.

    Lists and notes are joined, and whatever was secret of either stays so. Where the sheets
    disagree the second stands, and a warning says what was dropped.

    Args:
        campaign: The campaign as it stands.
        name: The character who goes.
        into: The character who stays.

    Raises:
        InputError: A name fits nobody, or both are one character.
        RuleError: A player knows of only one of them, they share a bond, romance or tragedy, or
            each is in a union.

    Example:
        >>> lovegraph.merge(verona, "Paris", "Tybalt").campaign["Paris"].name
        'Tybalt'
    """
    draft, old, new = Draft(campaign), campaign.find(name), campaign.find(into)
    _require_mergeable(campaign, old, new)
    draft.concerns(campaign[new])
    for bond in campaign.bonds_of(old) + campaign.bonds_of(new):
        if bond.stage == "dissolved":
            ladder.spell_out(draft, bond)
    sheet = _joined(draft, draft.sheet(old), draft.sheet(new))
    records = (r for r in draft.campaign.records() if r is not draft.sheet(old))
    moved = (_followed(sheet if r is draft.sheet(new) else r, old, new) for r in records)
    draft.campaign = link(campaign, _distinct(filter(None, moved), new), "The campaign, so merged,")
    draft.tell("merge", f"{old} is merged into {new}, who keeps that name as an alias.", new, old)
    return draft.done()


def _views(campaign: Campaign, old: str, new: str) -> dict[str | None, Campaign]:
    """The players' view, and that of each one who knows more of these two."""
    sheets = (campaign.characters[name] for name in (old, new))
    knowing = (who for x in sheets for who in (*(each.who for each in x.known_to), x.name))
    viewers = [None, *(who for who in knowing if who != old and campaign.characters[who].player)]
    return {viewer: players_view(campaign, viewer) for viewer in viewers}


def _require_mergeable(campaign: Campaign, old: str, new: str) -> None:
    if old == new:
        raise InputError(f"Both names mean {new}. Name two characters.")
    for viewer, view in _views(campaign, old, new).items():
        if (old in view.characters) != (new in view.characters):
            known, other = (old, new) if old in view.characters else (new, old)
            who = f"{viewer} knows" if viewer else "The players know"
            raise RuleError(
                f"{who} of only one of {old} and {new}, so merging would tell of the other. First "
                f"hide {known}, or reveal {other}.",
                command=("reveal", other),
                **({"to": viewer} if viewer else {}),
            )
    for group in (*campaign.bonds_of(old), *campaign.romances_of(old), *campaign.tragedies):
        if {old, new} <= set(members_of(group)):
            raise RuleError(f"{old} and {new} are both in the {describe(group)}. End it first.")
    unions = [set(campaign.united_with(each)) - {each} for each in (old, new)]
    if all(unions) and unions[0] != unions[1]:
        raise RuleError(f"{old} and {new} are each in a union. Dissolve or remove one first.")


def _joined(draft: Draft, old: Character, new: Character) -> Character:
    changes: dict[str, Any] = {}
    for key in schema.CHARACTER.readers.keys() - {"name", "secret"}:
        theirs, ours, blank = getattr(old, key), getattr(new, key), schema.CHARACTER.defaults[key]
        clashes = {key: theirs} if ours != blank and theirs not in (blank, ours) else {}
        if isinstance(ours, tuple):
            changes[key], clashes = (*ours, *(each for each in theirs if each not in ours)), {}
        elif isinstance(ours, Mapping):
            changes[key] = {**theirs, **ours}
            clashes = {k: x for k, x in theirs.items() if ours.get(k, x) != x}
        elif key in ("notes", "referee_notes"):
            changes[key], clashes = _both(ours, theirs), {}
        elif ours == blank:
            changes[key] = theirs
        draft.warnings += [
            f"{old.name}'s {k}, {excerpt(x)}, is dropped." for k, x in clashes.items()
        ]
    draft.warnings.sort()
    changes["aliases"] += (old.name,)
    changes["known_to"] = _confidants(draft.campaign, old, new)
    sheet = replace(new, **changes)
    hidden = (key for each in (old, new) for key in whole_secret(draft.campaign, each))
    return with_secret(draft.campaign, sheet, hidden)


def _confidants(campaign: Campaign, old: Character, new: Character) -> tuple[Confidant, ...]:
    """Whoever was told a key of one sheet keeps it, unless the other hides something there."""

    def told(sheet: Character, who: str) -> list[str]:
        return [key for each in sheet.known_to if each.who == who for key in each.keys]

    def is_open(sheet: Character, who: str, key: str) -> bool:
        blank = getattr(sheet, key) == schema.CHARACTER.defaults[key]
        return blank or key in told(sheet, who) or key not in whole_secret(campaign, sheet)

    found = []
    for who in dict.fromkeys(each.who for each in (*new.known_to, *old.known_to)):
        keys = dict.fromkeys(told(new, who) + told(old, who))
        if kept := tuple(k for k in keys if is_open(old, who, k) and is_open(new, who, k)):
            found.append(Confidant(who, kept))
    return tuple(found)


def _followed(record: Any, old: str, new: str) -> Record | None:
    """With every reference moved, and none left from someone to themselves."""
    owner = record.name if isinstance(record, Character) else getattr(record, "about", None)

    def follow(key: str, name: str) -> str | None:
        name = new if name == old else name
        return (
            None
            if name == new and owner in (old, new) and key in ("love", "foe", "never")
            else name
        )

    moved: Record = record.renamed(follow)
    if isinstance(moved, Romance):
        moved = replace(
            moved, quitters=tuple(n for n in moved.quitters if n not in moved.participants)
        )
    return None if isinstance(moved, Tie) and moved.source == moved.target else moved


def _distinct(records: Iterable[Record], name: str) -> list[Record]:
    """Where the two had the same bond, tie or belief, one is kept, with the other's notes."""
    kept: dict[object, Any] = {}
    renamed: dict[str, str] = {}
    for record in records:
        key = _sameness(record) if name in record.references() else None
        if (first := kept.setdefault(key or id(record), record)) is record:
            continue
        changes: dict[str, Any] = {
            k: _both(getattr(first, k), getattr(record, k)) for k in ("notes", "referee_notes")
        }
        if isinstance(record, Bond | Tie):
            changes |= _secrecy(first, record)
        if isinstance(record, Bond):
            changes["stage"] = max(first.stage, record.stage, key=PRECEDENCE.index)
            renamed[record.name] = first.name
        if isinstance(record, Belief):
            changes |= record.slots | first.slots
        kept[key] = replace(first, **changes)
    return [record.renamed(lambda _, text: renamed.get(text, text)) for record in kept.values()]


def _secrecy(one: Bond | Tie, other: Bond | Tie) -> dict[str, Any]:
    """Whoever knew of either knows of both. Notes that some of them could not read stay unread."""
    joined: dict[str, Any] = {
        "secret": one.secret or other.secret,
        "known_to": tuple(dict.fromkeys((*one.known_to, *other.known_to))),
    }
    withheld = [x for x in (one, other) if x.secret and {*x.known_to} != {*joined["known_to"]}]
    if withheld:
        joined["notes"] = _both(*(x.notes if x not in withheld else "" for x in (one, other)))
        private = (*(x.referee_notes for x in (one, other)), *(x.notes for x in withheld))
        joined["referee_notes"] = _both(*private)
    return joined


def _sameness(record: Record) -> object:
    if isinstance(record, Tie):
        return tie_key(record)
    if isinstance(record, Belief):
        return "belief", record.who, record.about
    return frozenset(record.members) if isinstance(record, Bond) else None


def _both(*texts: str) -> str:
    return "\n\n".join(dict.fromkeys(filter(None, texts)))
