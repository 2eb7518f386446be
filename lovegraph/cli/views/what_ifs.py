"""What a supposition or a lever would change, as the referee reads it."""

from lovegraph.cli.terminal import heading, row, say
from lovegraph.cli.views.events import print_event
from lovegraph.cli.views.listing import labelled, say_if_partial
from lovegraph.editions.embrace.planning.levers import HOOKS_WEIGHED, Levers
from lovegraph.editions.embrace.planning.what_if import Outlook
from lovegraph.editions.embrace.planning.wording import outlook_changes, outlook_in_short


def print_outlook(outlook: Outlook) -> None:
    for event in outlook.events:
        if not event.minor:
            print_event(event)
    say()
    changes = outlook_changes(outlook)
    for label, lines in changes.items():
        labelled(label, lines, width=15)
    if not any(changes.values()):
        say("No safe hook, road to union or jealousy changes.", indent=2)
    if outlook.previews:
        heading("The tragedy could be")
    for face, preview in enumerate(outlook.previews, 1):
        row(f"{face} {preview.kind}", preview.story, width=16)
    say_if_partial(outlook.partial, "more hooks may be gained or lost")


def print_levers(levers: Levers) -> None:
    sides = {"To upset": levers.upset, "\nTo mend": levers.mend}
    for title, side in sides.items():
        say((title, "bold"))
        if not side:
            say("No single change would do it.", indent=2)
        for lever in side:
            say((lever.statement, "cyan"), indent=2)
            say(outlook_in_short(lever.outlook), indent=6)
            if lever.alike:
                say(f"Much the same: {'; '.join(lever.alike)}.", indent=6)
    meaning = f"there may be better. Only the {HOOKS_WEIGHED:,} weightiest hooks are weighed"
    say_if_partial(levers.partial, meaning)
