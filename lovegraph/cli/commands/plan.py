"""`plan`: the road to a union."""

from typing import Annotated

from lovegraph.actions.ask import plan
from lovegraph.cli import options as opt
from lovegraph.cli.reports import print_known
from lovegraph.knowledge.view import view_for
from lovegraph.storage.holding import load_for


def plan_command(
    names: Annotated[list[str] | None, opt.people("Those who would be united.")] = None,
    romance: opt.Romance = None,
    statements: opt.If = None,
    players: opt.Players = False,
    viewer: opt.For = None,
    full: opt.All = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """What is the shortest road to a union for these people?

    With --for, it is that player's own advice, and needs no names.
    """
    known = view_for(load_for(file, players, viewer), players, viewer)
    found = plan(known, names or (), romance=romance, supposing=statements or ())
    print_known(found, known, as_json)
