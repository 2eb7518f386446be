"""Saying what happened."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from lovegraph.editions import edition_of
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change
from lovegraph.errors import Advice
from lovegraph.model.campaign import Campaign
from lovegraph.statements.applying import carry_out
from lovegraph.text.names import suggestion
from lovegraph.text.prose import listed

NEWCOMERS_COMPARED = 50


def apply(
    campaign: Campaign,
    statements: Iterable[str] = (),
    *,
    new: bool = False,
    secret: bool = False,
    seen_by: Iterable[str] = (),
) -> Change:
    """Make each statement true, in order. All take effect, or none.

    Args:
        campaign: The campaign as it stands.
        statements: Sentences of the statement language, such as `Bob loves Jenny`. `@NAME` makes
            a scenario so just as it was supposed, with its embraces and unions.
        new: Unknown names become new characters.
        secret: Only each statement's subject witnesses it, and whatever is new is hidden.
        seen_by: They are secret, and these player characters witness them too.

    Raises:
        InputError: A statement cannot be read, or names nobody.
        RuleError: The rules forbid one.

    Example:
        >>> lovegraph.apply(verona, ["Tybalt forgives Romeo"]).events[0].text
        'Tybalt now hates nobody, and no longer Romeo.'
    """
    draft = Draft(campaign, None, secret, seen_by)
    edition = edition_of(campaign)
    carry_out(draft, statements, edition.take_effect, new=new, kept=edition.suppose)
    draft.warnings += likely_typos(draft) if new else ()
    draft.warnings += _still_open(draft)
    return draft.done()


def likely_typos(draft: Draft) -> Iterator[str]:
    arrived = [event.who[0] for event in draft.events if event.kind == "arrival"]
    for name in arrived[:NEWCOMERS_COMPARED]:
        # Guard 2 is no slip for Guard 1.
        earlier = () if re.search(r"\d", name) else takewhile(name.__ne__, draft.campaign)
        if hint := suggestion(name, earlier, near=82):
            yield Advice(f'"{name}" is a new character.{hint}', command=("undo",))


def _still_open(draft: Draft) -> Iterator[str]:
    moved = {event.who[0] for event in draft.events if event.kind == "love"}
    for tragedy in draft.campaign.tragedies:
        if moved.intersection(tragedy.members):
            text = f"The tragedy of {listed(tragedy.members)} stays open."
            yield Advice(text, command=("tragedy", *tragedy.members))
