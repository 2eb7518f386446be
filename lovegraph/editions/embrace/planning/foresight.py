"""How a scene's command would go, in a sentence or two."""

from collections.abc import Iterator, Sequence

from lovegraph.editions.embrace.conditions import conditions_in, is_free
from lovegraph.editions.embrace.planning.eligible import distinct
from lovegraph.editions.embrace.suggestions import severity_at
from lovegraph.editions.embrace.verdict import Verdict, approach_of, judge
from lovegraph.engine.dice import percent
from lovegraph.errors import RuleError
from lovegraph.model.boundaries import may_love
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import STAGE_WORDS
from lovegraph.text.prose import agree, clauses, listed
from lovegraph.text.report import Command


def foresee(campaign: Campaign, command: Command) -> str | None:
    verb, *names = command.words
    if verb != "embrace":
        return None
    verdict = judge(campaign, approach_of(campaign, names))
    if verdict.notes:
        raise RuleError(verdict.notes[0])
    guess = f" (Influence {campaign.rules.default_score} assumed)" if verdict.assumed else ""
    return f"{percent(verdict.odds)} to culminate{guess}, and then {_ending(verdict)}."


def _ending(verdict: Verdict) -> str:
    step = verdict.bond
    if not verdict.tragedy:
        return f"it is safe, and makes a {STAGE_WORDS[step.after]}" if step else "it is safe"
    hard = severity_at(step.after if step else None)
    return f"a {hard} tragedy: {clauses(verdict.reasons(), 3)}"


def knock_ons(before: Campaign, after: Campaign, names: Sequence[str]) -> Iterator[str]:
    """The player characters' embraces round these people that would end otherwise."""
    felt = (
        other for campaign in (before, after) for name in names for other in campaign.loves(name)
    )
    hooks = distinct(
        (name, other)
        for name in dict.fromkeys((*names, *felt))
        for other in (*after.loves(name), *after.lovers(name))
        if is_free(after, name) and is_free(after, other) and may_love(after, name, other)
    )
    then, now = conditions_in(before), conditions_in(after)
    for hook in (each for each in hooks if any(after.characters[n].player for n in each)):
        embrace, jealous = f"An embrace of {listed(hook)}", sorted(now.jealous(hook))
        was_safe, is_safe = then.outcome(hook) == "safe", now.outcome(hook) == "safe"
        if is_safe and not was_safe:
            yield f"{embrace} turns safe."
        elif was_safe and not is_safe:
            why = f", for {agree(jealous, 'is', 'are')} jealous" if jealous else ""
            yield f"{embrace} turns tragic{why}."
        elif calmed := sorted(then.jealous(hook).difference(jealous)):
            yield f"{embrace} is rid of {listed(calmed)}, but still tragic."
