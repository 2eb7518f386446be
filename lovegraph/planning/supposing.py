"""Statements supposed: the engine of play, with every die passing and nothing saved."""

from collections.abc import Iterable

from lovegraph.campaign import Campaign
from lovegraph.draft import Draft
from lovegraph.embrace.attempt import culminate
from lovegraph.embrace.verdict import approach_of
from lovegraph.errors import RuleError
from lovegraph.events import Change
from lovegraph.kiss.ceremony import require_ready, unite
from lovegraph.kiss.finding import find_romance
from lovegraph.language.forms import Clause
from lovegraph.play.statements import carry_out, take_effect
from lovegraph.prose import listed


def suppose(campaign: Campaign, statements: Iterable[str]) -> Change:
    """Like `apply`, and `Bob embraces Jenny` or `Benny unites` may be supposed too.

    Such an embrace is all intimate, with its attempt at hand and every die passing. A member's
    next change of love closes its tragedy. Such a union needs no passion or dedication.
    """
    draft = Draft(campaign)
    carry_out(draft, statements, _effect)
    return draft.done()


def _effect(draft: Draft, clause: Clause) -> None:
    if clause.verb == "embrace":
        _embrace(draft, [clause.subject, *clause.people])
        return
    if clause.verb == "unite":
        if draft.campaign.edition == "embrace":
            raise RuleError('In this edition, suppose "Bob embraces Jenny" or "Benny deepens".')
        romance = find_romance(draft.campaign, clause.subject)
        members = require_ready(draft.campaign, romance, supposed=True)
        draft.tell("ceremony", f"{romance.name} holds a ceremony.", *members, minor=True)
        unite(draft, romance)
        return
    told = len(draft.events)
    take_effect(draft, clause)
    moved = {e.who[0] for e in draft.events[told:] if e.kind == "love" and not e.minor}
    for tragedy in draft.campaign.tragedies:
        if moved.intersection(tragedy.members):
            draft.drop(tragedy)
            draft.tell("tragedy", "That closes the tragedy.", *tragedy.members, minor=True)


def _embrace(draft: Draft, names: list[str]) -> None:
    approach = approach_of(draft.campaign, names)
    for tragedy in draft.campaign.tragedies:
        if set(approach.hook).intersection(tragedy.members):
            raise RuleError(
                f"The tragedy of {listed(tragedy.members)} is open. "
                "First suppose a change of love for one of them."
            )
    draft.edit(approach.hook[0], initiated=True)
    culminate(draft, approach)
