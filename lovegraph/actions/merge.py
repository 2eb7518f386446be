"""Two characters who were always one."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from lovegraph.editions.embrace import ladder
from lovegraph.engine.beats import Beat
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change
from lovegraph.errors import InputError, RuleError
from lovegraph.knowledge.addresses import address_of
from lovegraph.knowledge.censor import with_unknown
from lovegraph.knowledge.news import News
from lovegraph.knowledge.view import knowledge_of
from lovegraph.model.campaign import Campaign
from lovegraph.model.document import schema
from lovegraph.model.document.linking import describe, link
from lovegraph.model.editing import mapped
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
    old, new = campaign.find(name), campaign.find(into)
    _require_mergeable(campaign, old, new)
    draft = Draft(_with_heir(campaign, old, new))
    draft.play(partial(_fold, old=old, new=new), Beat(quiet=True))
    draft.tell("merge", f"{old} is merged into {new}, who keeps that name as an alias.", new, old)
    change = draft.done()
    return replace(change, news=News(start=campaign))


def _with_heir(campaign: Campaign, old: str, new: str) -> Campaign:
    """The one who stays knows what the other did, where they have no belief of their own."""
    own = {address_of(each) for each in campaign.beliefs if each.who == new}

    def inherited(record: Any) -> Any:
        if isinstance(record, Belief) and record.who == old:
            return None if address_of(record) in own else record.but(who=new)
        if isinstance(record, Character):
            told = (x.but(who=new) if x.who == old else x for x in record.known_to)
            return record.but(known_to=tuple(told))
        return record.renamed(lambda key, name: new if (key, name) == ("known_to", old) else name)

    return mapped(campaign, inherited)


def _fold(draft: Draft, old: str, new: str) -> None:
    """The draft may be of a view, which has both of them or neither."""
    campaign = draft.campaign
    if old not in campaign.characters or new not in campaign.characters:
        return
    for bond in campaign.bonds_of(old) + campaign.bonds_of(new):
        if bond.stage == "dissolved":
            ladder.spell_out(draft, bond)
    sheet = _joined(draft, draft.sheet(old), draft.sheet(new))
    records = (r for r in draft.campaign.records() if r is not draft.sheet(old))
    moved = (_followed(sheet if r is draft.sheet(new) else r, old, new) for r in records)
    draft.become(link(campaign, _distinct(filter(None, moved), new), "The campaign, so merged,"))


def _views(campaign: Campaign, old: str, new: str) -> dict[str, Campaign]:
    """The players' view, and that of each one who may know more of these two."""
    knowledge = knowledge_of(campaign)
    knowing = sorted({*knowledge.insiders, new} - {old}, key=campaign.order.__getitem__)
    viewers = ["", *(who for who in knowing if campaign.characters[who].player)]
    return {viewer: knowledge.view(viewer) for viewer in viewers}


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
    sheet = with_unknown(replace(new, **changes), (*old.unknown, *new.unknown))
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
    owner = record.name if isinstance(record, Character) else None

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
    """Where the two had the same bond or tie, one is kept, with the other's notes."""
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
    return frozenset(record.members) if isinstance(record, Bond) else None


def _both(*texts: str) -> str:
    return "\n\n".join(dict.fromkeys(filter(None, texts)))
