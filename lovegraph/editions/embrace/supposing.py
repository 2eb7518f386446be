"""What a supposed statement does: an embrace may be supposed, and a new love ends its tragedy."""

from lovegraph.editions.embrace.attempt import culminate
from lovegraph.editions.embrace.doubts import doubts
from lovegraph.editions.embrace.effects import take_effect
from lovegraph.editions.embrace.verdict import approach_of
from lovegraph.engine.draft import Draft
from lovegraph.errors import RuleError
from lovegraph.statements.forms import Clause
from lovegraph.text.prose import listed


def suppose_clause(draft: Draft, clause: Clause) -> None:
    if clause.verb == "embrace":
        _embrace(draft, [clause.subject, *clause.people])
        return
    if clause.verb == "unite":
        raise RuleError('In this edition, suppose "Bob embraces Jenny" or "Benny deepens".')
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
    if (view := draft.campaign).viewer is not None:
        unread = any("love" in view.characters[name].unknown for name in approach.hook)
        if unread or doubts(view, approach.hook).possible[1:]:
            raise RuleError(
                "That embrace turns on hearts that are not known. Suppose those first.",
                command=("check", *approach.hook),
                **({"for": view.viewer} if view.viewer else {"players": True}),
            )
    draft.edit(approach.hook[0], initiated=True)
    draft.beats[-1].replay = None
    culminate(draft, approach)
