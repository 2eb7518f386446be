"""The kiss edition's answers, as the referee reads them."""

from lovegraph.cli.cures import cured
from lovegraph.cli.terminal import bullet, heading, row, say
from lovegraph.cli.views.events import print_event
from lovegraph.cli.views.listing import labelled, say_assumed, screenful
from lovegraph.editions.kiss.forecast import Forecast
from lovegraph.editions.kiss.planning.entanglements import Entanglements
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
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import counted, listed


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
    told = "\n".join([kiss_odds(kiss), *map(cured, kiss.reasons)])
    bullet((listed(kiss.kiss), "bold"), f" ({kiss.romance}): {told}")


def print_courtship(campaign: Campaign, plan: Courtship) -> None:
    say((courtship_headline(plan), "bold"), "\n" * (not plan.united))
    if not plan.romance:
        row("first", "`lovegraph romance start` begins it, with obstacles of its own.")
    for label, lines in courtship_lines(plan).items():
        labelled(label, [*map(cured, lines)], 6)
    say_assumed(campaign, "heart", plan.kiss.assumed.get("heart", ()) if plan.missing else ())


def print_fallout(fallout: Fallout) -> None:
    for event in fallout.events:
        print_event(event)
    say()
    changes = fallout_changes(fallout)
    for label, lines in changes.items():
        labelled(label, lines, 6, width=15)
    if not any(changes.values()):
        say("No romance changes.", indent=2)


def print_turns(turns: Turns) -> None:
    for title, side in {"To upset": turns.upset, "\nTo mend": turns.mend}.items():
        say((title, "bold"))
        if not side:
            say("No single change would do it.", indent=2)
        for statement, fallout in side.items():
            say((statement, "cyan"), indent=2)
            say(fallout_in_short(fallout), indent=6)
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
