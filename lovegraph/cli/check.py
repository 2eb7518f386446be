"""`check`: does this end in tragedy?"""

from typing import Annotated

import typer

from lovegraph.campaign import modifiers_for
from lovegraph.cli import options as opt
from lovegraph.cli.terminal import print_json, row, say
from lovegraph.cli.verdicts import print_verdict, verdict_json
from lovegraph.embrace.verdict import check
from lovegraph.secrecy import players_view
from lovegraph.storage.files import load


def check_command(
    names: Annotated[list[str], opt.people("The hook, initiator first.")],
    frivolous: opt.Frivolous = None,
    bonus: opt.Bonus = None,
    penalty: opt.Penalty = None,
    statements: Annotated[
        list[str] | None, opt.text("--if", "STATEMENT", "Ask as if this were so.")
    ] = None,
    players: opt.Players = False,
    page: opt.Web = None,
    force: opt.Force = False,
    exit_code: Annotated[bool, typer.Option("--exit-code", help="Exit 1 on a tragedy.")] = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> int:
    """Does this embrace end in tragedy, and because of whom?"""
    whole, supposed = load(file), None
    campaign = players_view(whole) if players else whole
    if statements:
        from lovegraph.planning.supposing import suppose  # The whole engine, which takes time.

        campaign = (supposed := suppose(campaign, statements)).campaign
    up, down = bonus or (), penalty or ()
    verdict = check(campaign, names, frivolous=frivolous or (), bonus=up, penalty=down)
    if page:
        from lovegraph.cli.web import write_page
        from lovegraph.page.publishing import Opening

        given = modifiers_for(campaign, verdict.hook, up, down)
        dice = sorted(given.bonus), sorted(given.penalty)
        opening = Opening(verdict.hook, verdict.frivolous, *dice, statements or (), supposed)
        write_page(file, whole, page, players=players, force=force, opening=opening)
    if as_json:
        print_json(verdict_json(campaign, verdict))
    else:
        print_verdict(campaign, verdict)
        if players:
            row("note", "This rests on what players know.")
        if page:
            say(f"\nWrote {page}.")
    return int(exit_code and verdict.tragedy)
