"""What a supposition or a lever would change, as the referee reads it."""

from collections.abc import Sequence

from lovegraph.cli.terminal import heading, row, say
from lovegraph.cli.views.events import print_event
from lovegraph.cli.views.listing import labelled, say_if_partial
from lovegraph.editions.embrace.planning.levers import HOOKS_WEIGHED, Levers
from lovegraph.editions.embrace.planning.what_if import Outlook
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import clauses, listed


def print_outlook(outlook: Outlook) -> None:
    for event in outlook.events:
        if not event.minor:
            print_event(event)
    say()
    changes = _changes(outlook)
    for label, lines in changes.items():
        labelled(label, lines, width=15)
    if not any(changes.values()):
        say("No safe hook, road to union or jealousy changes.", indent=2)
    if outlook.previews:
        heading("The tragedy could be")
    for face, preview in enumerate(outlook.previews, 1):
        row(f"{face} {preview.kind}", preview.story, width=16)
    say_if_partial(outlook.partial, "more hooks may be gained or lost")


def _changes(outlook: Outlook) -> dict[str, list[str]]:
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


def print_levers(levers: Levers) -> None:
    sides = {"To upset": levers.upset, "\nTo mend": levers.mend}
    for title, side in sides.items():
        say((title, "bold"))
        if not side:
            say("No single change would do it.", indent=2)
        for lever in side:
            say((lever.statement, "cyan"), indent=2)
            say(_in_short(lever.outlook), indent=6)
            if lever.alike:
                say(f"Much the same: {'; '.join(lever.alike)}.", indent=6)
    meaning = f"there may be better. Only the {HOOKS_WEIGHED:,} weightiest hooks are weighed"
    say_if_partial(levers.partial, meaning)


def _in_short(outlook: Outlook) -> str:
    parts: dict[str, Sequence[str]] = {
        "Makes safe": [*map(listed, outlook.gained)],
        "Spoils": [*map(listed, outlook.lost)],
        "Opens the road for": outlook.opened,
        "Closes the road for": outlook.closed,
        "Dissolves": outlook.dissolved,
    }
    told = (f"{verb} {clauses(items, 3)}." for verb, items in parts.items() if items)
    return " ".join(told) or "Bears only on hooks that the search did not reach."
