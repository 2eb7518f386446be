"""A tangle, as the referee reads it."""

from itertools import groupby

from lovegraph.cli.terminal import bullet, heading, say
from lovegraph.cli.views.listing import screenful
from lovegraph.editions.embrace.tangling.tangle import Tangle
from lovegraph.model.records import VERBS
from lovegraph.text.prose import agree, counted

PEOPLE_SHOWN = 8


def print_tangle(found: Tangle, *, whole: bool) -> None:
    loves = sum(thread.slot == "love" for thread in found.threads)
    dealt = f"{counted(loves, 'love')} and {counted(len(found.threads) - loves, 'foe')}"
    say(
        (f"Dealt {dealt}" if found.threads else "No slot can be filled", "bold"),
        f" (seed {found.seed}).",
    )
    campaign = found.campaign
    for match in found.matches if found.threads else ():
        player, other = match.hook
        if other not in campaign.loves(player):
            love = f"{player} is loved by {other}"
        else:
            returned = "returns it" if player in campaign.loves(other) else "does not return it"
            love = f"{player} loves {other}, who {returned}"
        bullet(f"{love}. {agree(match.jealous or ['Nobody'], 'is', 'are')} jealous.")
    for shortfall in found.shortfalls:
        say(("Not possible: ", "yellow"), shortfall)
    lines = {
        who: " and ".join(f"{VERBS[x.slot]} {x.whom} ({x.reason})" for x in threads)
        for who, threads in groupby(found.threads, key=lambda thread: thread.who)
    }
    near = {name for match in found.matches for name in (*match.hook, *match.jealous)}
    if lines:
        heading("New feelings")
    order = sorted(lines, key=lambda who: who not in near)
    screenful(order, lambda who: bullet(f"{who} {lines[who]}."), 60 if whole else PEOPLE_SHOWN)
