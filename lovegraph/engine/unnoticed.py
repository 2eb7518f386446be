"""Taking back a secret step must be as secret as the step was."""

from collections.abc import Iterable
from dataclasses import replace

from lovegraph.engine.beats import Beat
from lovegraph.engine.draft import Draft
from lovegraph.engine.minds import Mind
from lovegraph.knowledge.facts import aligned
from lovegraph.knowledge.view import knowledge_of
from lovegraph.model.campaign import Campaign


def unnoticed(before: Campaign, after: Campaign, witnesses: Iterable[str]) -> Campaign:
    """`after`, with beliefs mended so that only the `witnesses` can tell it from `before`."""
    after, witnesses = aligned(after, before), tuple(witnesses)
    old, new = knowledge_of(before), knowledge_of(after)
    others = (old.insiders | new.insiders).difference(witnesses) & after.characters.keys()
    if all([*old.records(x).items()] == [*new.records(x).items()] for x in ("", *others)):
        return after

    def teach(mind: Mind) -> None:
        mind.become(new.records(mind.viewer))

    draft = Draft(before, secret=True)
    draft.become(replace(after, beliefs=()))
    draft.beats.append(Beat(hearers=witnesses, teach=teach))
    return draft.done().campaign
