"""A tangle, as the referee reads it."""

from lovegraph.cli.terminal import bullet, heading, say
from lovegraph.cli.views.listing import screenful
from lovegraph.editions.embrace.tangling.tangle import Tangle
from lovegraph.editions.embrace.tangling.wording import match_story, new_feelings, tangle_headline

PEOPLE_SHOWN = 8


def print_tangle(found: Tangle, *, whole: bool) -> None:
    say((tangle_headline(found), "bold"), f" (seed {found.seed}).")
    for match in found.matches if found.threads else ():
        bullet(match_story(found.campaign, match))
    for shortfall in found.shortfalls:
        say(("Not possible: ", "yellow"), shortfall)
    if found.threads:
        heading("New feelings")
    screenful(new_feelings(found), bullet, 60 if whole else PEOPLE_SHOWN)
