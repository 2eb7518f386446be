"""`show`: the cast, or one character from both sides."""

from typing import Annotated

import typer

from lovegraph.actions.ask import knots_of
from lovegraph.actions.show import show
from lovegraph.cli import options as opt
from lovegraph.cli.terminal import print_json
from lovegraph.cli.views.answers import print_answer
from lovegraph.cli.views.cast import print_cast, print_faction, print_record
from lovegraph.cli.views.leaks import say_as_known
from lovegraph.errors import InputError
from lovegraph.model.players_view import seen_by
from lovegraph.storage.files import load
from lovegraph.storage.history import History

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
    campaign = seen_by(load(file), players, viewer)
    if knots and name is not None:
        raise InputError("--knots looks at the whole cast. Leave the name out.")
    if knots:
        print_answer(knots_of(campaign), campaign, file, as_json=as_json)
    elif as_json:
        print_json(show(campaign, name).to_json())
    elif (shown := show(campaign, name)).record:
        print_record(campaign, shown.record)
    elif shown.faction:
        print_faction(campaign, shown.faction)
    else:
        print_cast(campaign, [] if campaign.viewer is not None else History(file).entries(RECENT))
    if not as_json:
        say_as_known(campaign)
