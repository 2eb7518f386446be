"""`check`: does this end in tragedy?"""

from typing import Annotated

import typer

from lovegraph.actions.ask import check
from lovegraph.cli import options as opt
from lovegraph.cli.pages import draw
from lovegraph.cli.reports import print_lines
from lovegraph.cli.terminal import print_json, say
from lovegraph.cli.verdicts import print_checked
from lovegraph.editions.caveats import as_known
from lovegraph.storage.holding import load_for


def check_command(
    names: Annotated[list[str], opt.people("Those who would embrace or kiss, initiator first.")],
    frivolous: opt.Frivolous = None,
    romance: opt.Romance = None,
    at: opt.At = None,
    grudge: opt.Grudge = None,
    bonus: opt.Bonus = None,
    penalty: opt.Penalty = None,
    statements: opt.If = None,
    players: opt.Players = False,
    viewer: opt.For = None,
    page: opt.Web = None,
    force: opt.Force = False,
    exit_code: Annotated[
        bool,
        typer.Option("--exit-code", help="Exit 1 if a tragedy follows, or any failure brings one."),
    ] = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> int:
    """Does this embrace or kiss end in tragedy, and because of whom?"""
    found = check(
        load_for(file, players, viewer),
        names,
        supposing=statements or (),
        at=at,
        players=players,
        viewer=viewer,
        frivolous=frivolous or (),
        romance=romance,
        grudge=grudge or (),
        bonus=bonus or (),
        penalty=penalty or (),
    )
    if page:
        draw(file, page, players=players, viewer=viewer, force=force, checked=found)
    if as_json:
        print_json(found.to_json())
    else:
        print_checked(found)
        print_lines(as_known(found.campaign))
    if page and not as_json:
        say(f"\nWrote {page}.")
    return int(exit_code and found.tragic)
