"""`show`: the cast, or one character from both sides."""

from typing import Annotated

import typer

from lovegraph.cli import options as opt
from lovegraph.cli.terminal import print_json
from lovegraph.cli.views.cast import cast_json, print_cast, print_group, print_sheet, sheet_json
from lovegraph.cli.views.disclosure import say_as_players_know
from lovegraph.cli.views.knots import print_knots
from lovegraph.document.dumping import record_table
from lovegraph.errors import InputError
from lovegraph.planning.knots import find_knots
from lovegraph.play.keeping import named
from lovegraph.records import Character
from lovegraph.secrecy import players_view
from lovegraph.storage.files import load
from lovegraph.storage.history import History

RECENT = 3


def show_command(
    name: Annotated[str | None, opt.people("A character, bond or romance.")] = None,
    knots: Annotated[
        bool, typer.Option("--knots", help="The shape of the drama: chains, cycles, rivals.")
    ] = False,
    players: opt.Players = False,
    full: opt.All = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """The cast, or one character from both sides."""
    campaign = players_view(load(file)) if players else load(file)
    if knots and name is not None:
        raise InputError("--knots looks at the whole cast. Leave the name out.")
    if knots:
        found = find_knots(campaign)
        print_json(found.to_json()) if as_json else print_knots(found)
    elif name is None:
        recent = [] if players else History(file).entries(RECENT)
        print_json(cast_json(campaign)) if as_json else print_cast(campaign, recent)
    elif isinstance(record := named(campaign, name), Character):
        print_json(sheet_json(campaign, record)) if as_json else print_sheet(campaign, record)
    else:
        print_json(record_table(campaign, record)) if as_json else print_group(campaign, record)
    if players and not as_json and campaign.edition == "embrace":
        say_as_players_know()
