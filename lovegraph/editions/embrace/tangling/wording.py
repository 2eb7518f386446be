"""A tangle in sentences, for the terminal and the browser alike."""

from itertools import groupby

from lovegraph.editions.embrace.tangling.tangle import Match, Tangle
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import VERBS
from lovegraph.text.prose import agree, counted


def tangle_headline(found: Tangle) -> str:
    loves = sum(thread.slot == "love" for thread in found.threads)
    dealt = f"{counted(loves, 'love')} and {counted(len(found.threads) - loves, 'foe')}"
    return f"Dealt {dealt}" if found.threads else "No slot can be filled"


def match_story(campaign: Campaign, match: Match) -> str:
    player, other = match.hook
    if other not in campaign.loves(player):
        love = f"{player} is loved by {other}"
    else:
        returned = "returns it" if player in campaign.loves(other) else "does not return it"
        love = f"{player} loves {other}, who {returned}"
    return f"{love}. {agree(match.jealous or ['Nobody'], 'is', 'are')} jealous."


def new_feelings(found: Tangle) -> list[str]:
    """A sentence for each person, those in the matches first."""
    lines = {
        who: " and ".join(f"{VERBS[x.slot]} {x.whom} ({x.reason})" for x in threads)
        for who, threads in groupby(found.threads, key=lambda thread: thread.who)
    }
    near = {name for match in found.matches for name in (*match.hook, *match.jealous)}
    return [f"{who} {lines[who]}." for who in sorted(lines, key=lambda who: who not in near)]
