"""The planners' answers in sentences, for the terminal and the browser alike."""

from collections.abc import Sequence

from lovegraph.editions.embrace.planning.blockers import Blocker
from lovegraph.editions.embrace.planning.road import Plan, Step
from lovegraph.editions.embrace.planning.what_if import Outlook
from lovegraph.editions.embrace.verdict import Verdict
from lovegraph.engine.dice import percent
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import STAGE_WORDS
from lovegraph.text.prose import about, clauses, counted, listed


def trouble_story(verdict: Verdict) -> str:
    step = verdict.bond
    bond = f", bond {step.name}{'*' * (step.before == 'deep')}" if step and step.before else ""
    summary = f"{verdict.outcome}{bond}, {percent(verdict.odds)} to culminate"
    return f"{summary}\n{clauses(verdict.reasons(), 3)}."


def road_headline(road: Plan) -> str:
    who = listed(road.hook, most=6)
    if road.blockers and road.blockers[-1].kind == "boundary":
        return f"No road is suggested for {who}. {road.blockers[-1].text}."
    if not road.steps:
        return f"{who} are already united."
    return (
        f"{who} are {'over ' * road.unfinished}{counted(len(road.steps), 'embrace')} from a union."
    )


def blocker_story(blocker: Blocker) -> tuple[str, str]:
    """What is in the way, and the statements that would clear it."""
    cure = "By decree" if blocker.kind == "rungs" else "Cure"
    return f"{blocker.text}. {cure}: ", ", or ".join(blocker.cures) or "none within the boundaries"


def step_story(road: Plan, step: Step) -> str:
    initiator, *guests = step.hook
    climbs = step.stage and (set(step.hook) == set(road.hook) or step.outcome == "safe")
    stage = f", {STAGE_WORDS[step.stage]}" if step.stage and climbs else ""
    then = f" Then {step.then[0]}." if step.then else ""
    spent = f" A change of loyalty must first return {initiator}'s attempt." * step.attempt_spent
    story = f"{initiator} invites {listed(guests)} ({percent(step.odds)}): {step.outcome}"
    return f"{story}{stage}.{then}{spent}"


def road_cost(road: Plan) -> str:
    if (attempts := road.expected_attempts) is None:
        return "As the scores stand, a step at 0% can never culminate. Raise an Influence."
    return f"Expect {about(attempts)} attempts in all; each failure needs the attempt returned."


def outlook_changes(outlook: Outlook) -> dict[str, list[str]]:
    campaign = outlook.campaign
    return {
        "hooks gained": [*map(listed, outlook.gained)],
        "hooks lost": [*map(listed, outlook.lost)],
        "road opens": [f"{_bond(campaign, name)} can reach union." for name in outlook.opened],
        "road closes": [f"{_bond(campaign, name)} cannot reach union." for name in outlook.closed],
        "now jealous": [f"{each}." for each in outlook.jealous],
        "calmed": [each.who for each in outlook.calmed],
        "united": [_bond(campaign, name) for name in outlook.united],
        "dissolved": [_bond(campaign, name) for name in outlook.dissolved],
    }


def _bond(campaign: Campaign, name: str) -> str:
    bond = campaign.bond_named(name)
    return f"{bond.written} ({listed(bond.members)})" if bond else name


def outlook_in_short(outlook: Outlook) -> str:
    parts: dict[str, Sequence[str]] = {
        "Makes safe": [*map(listed, outlook.gained)],
        "Spoils": [*map(listed, outlook.lost)],
        "Opens the road for": outlook.opened,
        "Closes the road for": outlook.closed,
        "Dissolves": outlook.dissolved,
    }
    told = (f"{verb} {clauses(items, 3)}." for verb, items in parts.items() if items)
    return " ".join(told) or "Bears only on hooks that the search did not reach."
