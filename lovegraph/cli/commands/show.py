"""`show`: the cast, or one character from both sides."""

from typing import Annotated

import typer

from lovegraph.actions.ask import find_knots
from lovegraph.actions.show import show
from lovegraph.cli import options as opt
from lovegraph.cli.reports import print_answer, print_lines, print_report
from lovegraph.cli.terminal import print_json
from lovegraph.editions.caveats import as_known
from lovegraph.errors import InputError
from lovegraph.knowledge.view import view_for
from lovegraph.storage.history import History
from lovegraph.storage.holding import load_for

RECENT = 3


def show_command(
    name: Annotated[str | None, opt.people("A character, bond, romance or faction.")] = None,
    knots: Annotated[
        bool, typer.Option("--knots", help="Where is love knotted: chains, cycles, rivals.")
    ] = False,
    players: opt.Players = False,
    viewer: opt.For = None,
    full: opt.All = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """The cast, or one character from both sides."""
    campaign = view_for(load_for(file, players, viewer), players, viewer)
    if knots and name is not None:
        raise InputError("--knots looks at the whole cast. Leave the name out.")
    if knots:
        print_answer(find_knots(campaign), as_json)
    elif as_json:
        print_json(show(campaign, name).to_json())
    else:
        recent = History(file).entries(RECENT) if name is None and campaign.viewer is None else []
        print_report(show(campaign, name).report(everyone=full, recent=recent))
    if not as_json:
        print_lines(as_known(campaign))
