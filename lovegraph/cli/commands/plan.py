"""`plan`: the road to a union."""

from typing import Annotated

from lovegraph.cli import options as opt
from lovegraph.cli.terminal import print_json
from lovegraph.cli.views.courtships import print_courtship
from lovegraph.cli.views.roads import print_plan
from lovegraph.kiss.finding import find_romance
from lovegraph.planning.courtship import plan_courtship
from lovegraph.planning.road import plan
from lovegraph.storage.files import load


def plan_command(
    names: Annotated[list[str], opt.people("Those who would be united.")],
    romance: opt.Romance = None,
    full: opt.All = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """What stands between these people and a union, and the shortest road to it."""
    campaign = load(file)
    if campaign.edition == "kiss" or romance:
        if len(names) == 1 and not campaign.matches(names[0], loose=False):
            romance, names = (
                names[0],
                campaign.living(find_romance(campaign, names[0]).participants),
            )
        suit = plan_courtship(campaign, names, romance=romance)
        print_json(suit.to_json()) if as_json else print_courtship(campaign, suit)
        return
    road = plan(campaign, names)
    print_json(road.to_json()) if as_json else print_plan(campaign, road, file)
