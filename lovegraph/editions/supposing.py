"""Statements supposed: the engine of play, with every die passing and nothing saved."""

from collections.abc import Iterable, Sequence

from lovegraph.editions import edition_of
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change, Event
from lovegraph.model.campaign import Campaign
from lovegraph.statements.applying import carry_out
from lovegraph.text.report import Line, Part, Report, part


def suppose(campaign: Campaign, statements: Iterable[str]) -> Change:
    """Like `apply`, and `Bob embraces Jenny` or `Benny unites` may be supposed too.

    Such an embrace is all intimate, with its attempt at hand and every die passing. A member's
    next change of love closes its tragedy. Such a union needs no passion or dedication.

    Args:
        campaign: The campaign as it stands.
        statements: What to suppose, in order.

    Raises:
        InputError: A statement cannot be read, or names nobody.
        RuleError: The rules forbid one.

    Example:
        >>> peace = lovegraph.suppose(verona, ["Tybalt dies", "Romeo embraces Juliet"])
        >>> peace.campaign.union_of("Romeo").name
        'Romiet'
    """
    draft = Draft(campaign)
    carry_out(draft, statements, edition_of(campaign).suppose)
    return draft.supposed()


def two_ways(upset: Sequence[Line], mend: Sequence[Line], notes: Sequence[Line]) -> Report:
    """The levers of either edition."""
    none = [Line("No single change would do it.")]
    sides = [part("To upset", upset or none, "list"), part("To mend", mend or none, "list")]
    return Report("", [*sides, part("", notes)])


def happenings(events: Iterable[Event]) -> Part:
    return part("", (Line(event.text, who=event.who) for event in events))
