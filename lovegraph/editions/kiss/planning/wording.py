"""The planners' answers in sentences, for the terminal and the browser alike."""

from lovegraph.editions.kiss.forecast import Forecast
from lovegraph.editions.kiss.obstacles import unmet
from lovegraph.editions.kiss.planning.road import Courtship
from lovegraph.editions.kiss.planning.what_if import Fallout
from lovegraph.editions.kiss.romance_text import headline
from lovegraph.engine import dice
from lovegraph.text.prose import about, clauses, listed


def kiss_odds(kiss: Forecast) -> str:
    odds = f"passion {dice.percent(kiss.passion)}, tragedy {dice.percent(kiss.tragedy)}"
    return odds + ", with interference" * kiss.interference


def courtship_headline(plan: Courtship) -> str:
    name = plan.romance or f"A romance of {listed(plan.kiss.kiss)}"
    if plan.united:
        return f"{name} is already a union."
    lack = f"needs {plan.missing} more passion or dedication" if plan.missing else "is ready"
    return f"{name} {lack} for a ceremony."


def courtship_lines(plan: Courtship) -> dict[str, list[str]]:
    """What is left to do, and who would come to stop it."""
    if plan.united:
        return {}
    left = [f"{each}: {'; '.join(c.text for c in unmet(each))}." for each in plan.obstacles]
    ways = {"dedication": left, "passion": [_by_kisses(plan)], "but": [*plan.kiss.reasons]}
    return (ways if plan.missing else {}) | {
        "disruptors": [str(each) for each in plan.disruptors] or ["Nobody."],
        "eliminates": [listed(plan.eliminates, most=8)] * bool(plan.eliminates),
    }


def fallout_changes(fallout: Fallout) -> dict[str, list[str]]:
    return {
        "becomes": [headline(fallout.campaign, new) for _, new in fallout.romances if new],
        "gone": [str(old) for old, new in fallout.romances if not new],
        "kisses gained": [*map(listed, fallout.gained)],
        "kisses lost": [*map(listed, fallout.lost)],
    }


def fallout_in_short(fallout: Fallout) -> str:
    kisses = {"Allows": fallout.gained, "Ends": fallout.lost}
    told = [
        f"{verb} the kisses of {clauses([*map(listed, x)], 3)}." for verb, x in kisses.items() if x
    ]
    return " ".join(told or [e.text for e in fallout.events if not e.minor][1:3])


def _by_kisses(plan: Courtship) -> str:
    kiss, odds = plan.kiss, dice.percent(plan.kiss.passion)
    if not (plan.expected_kisses and plan.expected_wits and plan.expected_wits_back):
        return "As their Heart stands, no kiss can bring any."
    return (
        f"A kiss of {listed(kiss.kiss)} brings 1 at {odds}. By kisses alone, expect "
        f"{about(plan.expected_kisses)} of them, costing {about(plan.expected_wits)} wits and "
        f"winning back {about(plan.expected_wits_back)}, before any interruption's toll."
    )
