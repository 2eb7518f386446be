"""How an embrace ended, as one of its witnesses understands it."""

from collections.abc import Iterable, Iterator

from lovegraph.editions.embrace.conditions import Outcome, conditions_in
from lovegraph.knowledge.news import Tiding
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Tragedy


def culmination(hook: tuple[str, ...], outcome: Outcome, view: Campaign) -> Iterator[Tiding]:
    """The cause comes from their view alone, so it is wrong if they have been misled."""
    yield Tiding(outcome, "bond", hook)
    if outcome != "safe" and all(name in view.characters for name in hook):
        yield from [*_causes(hook, view)] or [Tiding("no known cause", "bond", hook)]


def strike(tragedy: Tragedy, row: str, seen_by: Iterable[str], view: Campaign) -> Iterator[Tiding]:
    """What comes of a secret embrace may be seen by all, and still not tell them of the embrace."""
    if not tragedy.secret or view.viewer in (None, *tragedy.members, *seen_by):
        yield Tiding("struck", "bond", tragedy.members, row)


def _causes(hook: tuple[str, ...], view: Campaign) -> Iterator[Tiding]:
    known = conditions_in(view)
    for name in known.loveless(hook):
        if "love" not in view.characters[name].unknown:
            yield Tiding("loveless", "love", (name,))
    for hostile in known.hostilities(hook):
        yield Tiding("hostile", "foe", (hostile.who, *hostile.foes))
    for x in known.jealousies(hook):
        yield Tiding("jealous", "love foe", (x.who, *x.loves, *x.foes), amount=len(x.loves))
