"""The kiss edition's answers, as the referee reads them."""

from lovegraph.cli.cures import cured
from lovegraph.cli.terminal import bullet, heading, row, say
from lovegraph.cli.views.events import print_event
from lovegraph.cli.views.listing import labelled, say_assumed, screenful
from lovegraph.editions.kiss.forecast import Forecast
from lovegraph.editions.kiss.obstacles import unmet
from lovegraph.editions.kiss.planning.entanglements import Entanglements
from lovegraph.editions.kiss.planning.road import Courtship
from lovegraph.editions.kiss.planning.turns import Turns
from lovegraph.editions.kiss.planning.what_if import Fallout
from lovegraph.editions.kiss.romance_text import headline
from lovegraph.engine import dice
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import about, clauses, counted, listed


def print_kisses(campaign: Campaign, kisses: list[Forecast], *, near: bool) -> None:
    allowed = [kiss for kiss in kisses if kiss.allowed]
    barred = [kiss for kiss in kisses if not kiss.allowed]
    say((f"{counted(len(allowed), 'kiss', 'kisses')} possible now", "bold"))
    screenful(allowed, _print_kiss, 16)
    if barred:
        heading("Not just now")
        screenful(barred, _print_kiss, 16 if near else 6)
    say_assumed(campaign, "heart", (n for kiss in allowed for n in kiss.assumed.get("heart", ())))


def _print_kiss(kiss: Forecast) -> None:
    odds = f"passion {dice.percent(kiss.passion)}, tragedy {dice.percent(kiss.tragedy)}"
    told = "\n".join([odds + ", with interference" * kiss.interference, *map(cured, kiss.reasons)])
    bullet((listed(kiss.kiss), "bold"), f" ({kiss.romance}): {told}")


def print_courtship(campaign: Campaign, plan: Courtship) -> None:
    name, kiss = plan.romance or listed(plan.kiss.kiss), plan.kiss
    if plan.united:
        say(f"{name} is already a union.")
        return
    lack = f"needs {plan.missing} more passion or dedication" if plan.missing else "is ready"
    say((f"{'A romance of ' * (not plan.romance)}{name} {lack} for a ceremony.", "bold"), "\n")
    if not plan.romance:
        row("first", "`lovegraph romance start` begins it, with obstacles of its own.")
    if plan.missing:
        left = (f"{each}: {'; '.join(c.text for c in unmet(each))}." for each in plan.obstacles)
        labelled("dedication", list(left), 5)
        row("passion", _by_kisses(plan))
        labelled("but", [*map(cured, kiss.reasons)])
    labelled("disruptors", [str(each) for each in plan.disruptors] or ["Nobody."], 8)
    labelled("eliminates", [listed(plan.eliminates, most=8)] * bool(plan.eliminates))
    say_assumed(campaign, "heart", kiss.assumed.get("heart", ()) if plan.missing else ())


def _by_kisses(plan: Courtship) -> str:
    kiss, odds = plan.kiss, dice.percent(plan.kiss.passion)
    if not (plan.expected_kisses and plan.expected_wits and plan.expected_wits_back):
        return "As their Heart stands, no kiss can bring any."
    return (
        f"A kiss of {listed(kiss.kiss)} brings 1 at {odds}. By kisses alone, expect "
        f"{about(plan.expected_kisses)} of them, costing {about(plan.expected_wits)} wits and "
        f"winning back {about(plan.expected_wits_back)}, before any interruption's toll."
    )


def print_fallout(fallout: Fallout) -> None:
    for event in fallout.events:
        print_event(event)
    say()
    changed = [headline(fallout.campaign, new) for _, new in fallout.romances if new]
    labelled("becomes", changed, 8, width=15)
    labelled("gone", [str(old) for old, new in fallout.romances if not new], 8, width=15)
    labelled("kisses gained", [*map(listed, fallout.gained)], width=15)
    labelled("kisses lost", [*map(listed, fallout.lost)], width=15)
    if not (fallout.romances or fallout.gained or fallout.lost):
        say("No romance changes.", indent=2)


def print_turns(turns: Turns) -> None:
    for title, side in {"To upset": turns.upset, "\nTo mend": turns.mend}.items():
        say((title, "bold"))
        if not side:
            say("No single change would do it.", indent=2)
        for statement, fallout in side.items():
            say((statement, "cyan"), indent=2)
            kisses = {"Allows": fallout.gained, "Ends": fallout.lost}
            told = [
                f"{verb} the kisses of {clauses([*map(listed, x)], 3)}."
                for verb, x in kisses.items()
                if x
            ]
            say(" ".join(told or [e.text for e in fallout.events if not e.minor][1:3]), indent=6)
    if turns.partial:
        say("Only the weightiest romances were tried.")


def print_entanglements(found: Entanglements) -> None:
    sections = {
        "torn": [f"{name}, between {listed(x, most=4)}" for name, x in found.torn.items()],
        "rivals": [f"Of {name}: {listed(x, most=4)}" for name, x in found.rivals.items()],
        "grudges": [f"{name}, against {listed(x, most=4)}" for name, x in found.grudges.items()],
        "stuck": [f"{name}: {reasons[0]}" for name, reasons in found.stuck.items()],
    }
    for label, lines in sections.items():
        labelled(label, lines)
    if not any(sections.values()):
        say("There are no knots: no romance has a rival, a Grudge or anything to stop a kiss.")
