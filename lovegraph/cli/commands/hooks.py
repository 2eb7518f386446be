"""`hooks`: who can embrace?"""

from typing import Annotated

import typer

from lovegraph.actions.ask import find_hooks
from lovegraph.cli import options as opt
from lovegraph.cli.reports import print_known
from lovegraph.editions.embrace.planning.search import USUAL_SIZE
from lovegraph.knowledge.view import view_for
from lovegraph.storage.holding import load_for


def hooks_command(
    names: Annotated[list[str] | None, opt.people("Only hooks that hold these people.")] = None,
    max_size: Annotated[
        int, opt.text("--max-size", "N", f"The most members; {USUAL_SIZE} unless told.")
    ] = USUAL_SIZE,
    near: Annotated[
        bool, typer.Option("--near", help="Always list those that are one change from safe.")
    ] = False,
    tragic: Annotated[
        bool, typer.Option("--tragic", help="List wanted embraces that would end in tragedy.")
    ] = False,
    statements: opt.If = None,
    players: opt.Players = False,
    viewer: opt.For = None,
    full: opt.All = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Who can embrace safely, or kiss, just now?"""
    known = view_for(load_for(file, players, viewer), players, viewer)
    found = find_hooks(
        known, names or (), max_size=max_size, near=near, tragic=tragic, supposing=statements or ()
    )
    print_known(found, known, as_json)
