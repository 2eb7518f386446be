"""`plan`: the road to a union."""

from typing import Annotated

from lovegraph.actions.ask import road
from lovegraph.cli import options as opt
from lovegraph.cli.views.answers import print_answer
from lovegraph.storage.files import load


def plan_command(
    names: Annotated[list[str], opt.people("Those who would be united.")],
    romance: opt.Romance = None,
    full: opt.All = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """What is the shortest road to a union for these people?"""
    campaign = load(file)
    print_answer(road(campaign, names, romance), campaign, file, as_json=as_json)
