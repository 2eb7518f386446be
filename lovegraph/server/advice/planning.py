"""What either edition's planners answer: hooks, roads, levers and what-ifs."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import singledispatch

from lovegraph.editions.embrace.planning.hooks import Hooks, Prospect, Troubles
from lovegraph.editions.embrace.planning.levers import Lever, Levers
from lovegraph.editions.embrace.planning.road import Plan
from lovegraph.editions.embrace.planning.what_if import Outlook
from lovegraph.editions.embrace.planning.wording import (
    blocker_story,
    outlook_changes,
    outlook_in_short,
    road_cost,
    road_headline,
    step_story,
    trouble_story,
)
from lovegraph.editions.kiss.forecast import Forecast
from lovegraph.editions.kiss.planning.possible_kisses import Kisses
from lovegraph.editions.kiss.planning.road import Courtship
from lovegraph.editions.kiss.planning.turns import Turns
from lovegraph.editions.kiss.planning.what_if import Fallout
from lovegraph.editions.kiss.planning.wording import (
    courtship_headline,
    courtship_lines,
    fallout_changes,
    fallout_in_short,
    kiss_odds,
)
from lovegraph.editions.protocol import Answer
from lovegraph.engine.dice import percent
from lovegraph.server.advice.cards import Card, Parts
from lovegraph.statements.phrasing import quoted
from lovegraph.text.prose import clauses, counted, listed

PARTIAL = "The search stopped early, so there may be more."
Told = tuple[str, Parts]


@singledispatch
def cards_of(answer: Answer) -> Told:
    """A headline, and the cards under it."""
    raise NotImplementedError(type(answer))


@cards_of.register
def _hooks(found: Hooks) -> Told:
    def card(each: Prospect) -> Card:
        hook, cures = (
            sorted(each.hook, key=each.initiator.__ne__),
            each.blocker.cures if each.blocker else (),
        )
        detail = f"{percent(each.odds)} to culminate" + "".join(f", if {x}" for x in cures[:1])
        return Card(listed(hook), detail, hook, hook=True, suppose=next(iter(cures), ""))

    return counted(len(found.safe), "safe hook"), {
        "": [*map(card, found.safe), *found.why_none, *[PARTIAL] * found.partial],
        "One change from safe": map(card, found.near),
    }


@cards_of.register
def _troubles(found: Troubles) -> Told:
    cards = (Card(listed(x.hook), trouble_story(x), x.hook, hook=True) for x in found.verdicts)
    return f"{counted(found.count, 'wanted embrace')} would end in tragedy", {"": cards}


@cards_of.register
def _kisses(found: Kisses) -> Told:
    def card(kiss: Forecast) -> Card:
        return Card(
            listed(kiss.kiss), "\n".join([kiss_odds(kiss), *kiss.reasons]), kiss.kiss, hook=True
        )

    allowed = [card(kiss) for kiss in found if kiss.allowed]
    barred = [card(kiss) for kiss in found if not kiss.allowed]
    return f"{counted(len(allowed), 'kiss', 'kisses')} possible now", {
        "": allowed,
        "Not just now": barred,
    }


@cards_of.register
def _road(road: Plan) -> Told:
    """Only the first thing on the road is offered, since the rest depend on how it goes."""
    steps = [
        Card(
            f"First the referee grants peace: {clauses(road.fiat, 6)}.",
            command=["apply", *road.fiat],
        )
    ] * bool(road.fiat)
    for members, then in road.settle:
        text = f"The open tragedy of {listed(members)} is resolved: {then}."
        steps.append(Card(text, command=["tragedy", *members]))
    for step in road.steps:
        regain = ["apply", f"{quoted(step.hook[0])} regains the attempt"]
        command = regain if step.attempt_spent else ["embrace", *step.hook]
        steps.append(Card(step_story(road, step), who=step.hook, command=command))
    blockers = (
        Card("".join(blocker_story(each)) + ".", suppose=next(iter(each.cures), ""))
        for each in road.blockers
    )
    return road_headline(road), {
        "In the way": blockers if road.steps else [],
        "The road": [*steps[:1], *(replace(each, command=()) for each in steps[1:])],
        "": [road_cost(road), *["A shorter road may exist."] * road.partial] * bool(road.steps),
    }


@cards_of.register
def _courtship(plan: Courtship) -> Told:
    if not plan.romance:
        first = [
            Card("First their romance must begin.", command=["romance start", *plan.kiss.kiss])
        ]
    else:
        ready = not (plan.missing or plan.united)
        first = [Card("Hold it when you like.", command=["ceremony", plan.romance])] * ready
    return courtship_headline(plan), {"": first, **courtship_lines(plan)}


@cards_of.register
def _levers(found: Levers) -> Told:
    def cards(side: Iterable[Lever]) -> list[Card]:
        return [Card(x.statement, outlook_in_short(x.outlook), suppose=x.statement) for x in side]

    return _two_ways(cards(found.upset), cards(found.mend))


@cards_of.register
def _turns(found: Turns) -> Told:
    def cards(side: Mapping[str, Fallout]) -> list[Card]:
        return [Card(said, fallout_in_short(x), suppose=said) for said, x in side.items()]

    return _two_ways(cards(found.upset), cards(found.mend))


def _two_ways(upset: list[Card], mend: list[Card]) -> Told:
    none = [Card("No single change would do it.")]
    return "What one change could do", {"To upset": upset or none, "To mend": mend or none}


@cards_of.register
def _outlook(outlook: Outlook) -> Told:
    previews = [f"{each.kind}: {each.story}" for each in outlook.previews]
    return "", {**outlook_changes(outlook), "The tragedy could be": previews}


@cards_of.register
def _fallout(fallout: Fallout) -> Told:
    return "", fallout_changes(fallout)
