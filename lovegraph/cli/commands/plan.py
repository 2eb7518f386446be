"""`plan`: the road to a union."""

from typing import Annotated

from lovegraph.actions.ask import plan
from lovegraph.cli import options as opt
from lovegraph.cli.reports import print_answer
from lovegraph.storage.files import load


def plan_command(
    names: Annotated[list[str], opt.people("Those who would be united.")],
    romance: opt.Romance = None,
    full: opt.All = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """What is the shortest road to a union for these people?"""
    print_answer(plan(load(file), names, romance=romance), as_json)
