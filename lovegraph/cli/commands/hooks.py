"""`hooks`: who can embrace?"""

from typing import Annotated, Any

import typer

from lovegraph.cli import options as opt
from lovegraph.cli.terminal import print_json
from lovegraph.cli.views.courtships import print_kisses
from lovegraph.cli.views.hooks import print_hooks, print_troubles
from lovegraph.kiss.forecast import Forecast
from lovegraph.planning.courtship import find_kisses
from lovegraph.planning.hooks import find_hooks, find_tragic_hooks
from lovegraph.planning.search import USUAL_SIZE
from lovegraph.prose import listed
from lovegraph.storage.files import load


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
    full: opt.All = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Who can embrace without tragedy, and who nearly can; or who can kiss now."""
    campaign = load(file)
    if campaign.edition == "kiss":
        kisses = [kiss for kiss in find_kisses(campaign, names or ()) if len(kiss.kiss) <= max_size]
        kisses = [kiss for kiss in kisses if kiss.fraught or not tragic]
        print_json(_kisses_json(kisses)) if as_json else print_kisses(campaign, kisses, near=near)
        return
    if tragic:
        troubles = find_tragic_hooks(campaign, names or (), max_size=max_size)
        print_json(troubles.to_json()) if as_json else print_troubles(campaign, troubles)
        return
    found = find_hooks(campaign, names or (), max_size=max_size, near=near)
    around = f" with {listed(map(campaign.find, names), most=4)}" if names else ""
    print_json(found.to_json()) if as_json else print_hooks(campaign, found, around)


def _kisses_json(kisses: list[Forecast]) -> dict[str, Any]:
    # The same people can share several romances.
    hooks = {frozenset(kiss.kiss): list(kiss.kiss) for kiss in kisses if kiss.allowed}
    return {
        "hooks": list(hooks.values()),
        "details": [kiss.to_json() for kiss in kisses if kiss.allowed],
        "near": [kiss.to_json() for kiss in kisses if not kiss.allowed],
        "partial": False,
    }
