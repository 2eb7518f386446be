"""`analyse`: the shape of the web."""

from typing import Annotated

from lovegraph.cli import options as opt
from lovegraph.cli.reports import print_answer
from lovegraph.errors import InputError
from lovegraph.knowledge.view import view_for
from lovegraph.storage.holding import load_for


def analyse_command(
    names: Annotated[
        list[str] | None, opt.people("A character or faction; or two, for how they are connected.")
    ] = None,
    players: opt.Players = False,
    viewer: opt.For = None,
    seed: Annotated[int, opt.text("--seed", "N", "Vary the search that a huge web needs.")] = 0,
    full: opt.All = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Who matters, who sides with whom, and where the web will crack."""
    # It imports networkx, which no command's help has use for.
    from lovegraph.actions.analyse import analyse

    if len(names := names or []) > 2:
        raise InputError("Give two names at most, with quotes round a name that has a space in it.")
    campaign = view_for(load_for(file, players, viewer), players, viewer)
    print_answer(analyse(campaign, *names, seed=seed), as_json)
