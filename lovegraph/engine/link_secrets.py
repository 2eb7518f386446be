"""Hiding and revealing a bond, romance or tie, with all that follows from it."""

from dataclasses import replace
from typing import TypeVar

from lovegraph.engine.draft import Draft
from lovegraph.model.records import Bond, Romance, Tie, members_of
from lovegraph.model.secrets import is_hidden
from lovegraph.text.prose import agree

L = TypeVar("L", bound=Bond | Romance | Tie)


def mark_link(draft: Draft, link: L, secret: bool) -> L:
    marked = draft.change(link, secret=secret, known_to=link.known_to * secret)
    who = members_of(link)
    if not isinstance(link, Tie):
        _mark_legacies(draft, link, secret)
    if isinstance(link, Bond) and link.stage == "union" and link.secret and not secret:
        fill_slots(draft, link)
    draft.tell("secret", f"{title_of(link)} is {'secret' if secret else 'no longer secret'}.", *who)
    unknown = [name for name in who if is_hidden(draft.campaign, draft.sheet(name))]
    if unknown and not secret:
        draft.tell("secret", f"It stays hidden while {agree(unknown, 'is', 'are')} secret.")
    return marked


def title_of(link: Bond | Romance | Tie) -> str:
    return f'The tie "{link}"' if isinstance(link, Tie) else link.name


def come_to_light(draft: Draft, link: L) -> None:
    """What happened was public, so its bond or romance is too, unless the referee says not."""
    if link.secret and not draft.secret:
        mark_link(draft, link, False)


def fill_slots(draft: Draft, union: Bond) -> None:
    for name in union.members:
        draft.edit(name, love=(union.name,))


def _mark_legacies(draft: Draft, group: Bond | Romance, secret: bool) -> None:
    members = members_of(group)
    for name in members:
        legacies = tuple(
            replace(each, secret=secret)
            if each.name == group.name or {name, *each.partners} == set(members)
            else each
            for each in draft.sheet(name).legacies
        )
        draft.edit(name, legacies=legacies)
