"""`check`: does this end in tragedy?"""

from typing import Annotated

import typer

from lovegraph.cli import options as opt
from lovegraph.cli.terminal import print_json
from lovegraph.cli.verdicts import print_verdict, verdict_json
from lovegraph.embrace.verdict import check
from lovegraph.storage.files import load


def check_command(
    names: Annotated[list[str], opt.people("The hook, initiator first.")],
    frivolous: opt.Frivolous = None,
    bonus: opt.Bonus = None,
    penalty: opt.Penalty = None,
    supposed: Annotated[
        list[str] | None, opt.text("--if", "STATEMENT", "Ask as if this were so.")
    ] = None,
    exit_code: Annotated[bool, typer.Option("--exit-code", help="Exit 1 on a tragedy.")] = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> int:
    """Does this embrace end in tragedy, and because of whom?"""
    campaign = load(file)
    if supposed:
        from lovegraph.planning.supposing import suppose  # The whole engine, which takes time.

        campaign = suppose(campaign, supposed).campaign
    verdict = check(
        campaign, names, frivolous=frivolous or (), bonus=bonus or (), penalty=penalty or ()
    )
    if as_json:
        print_json(verdict_json(campaign, verdict))
    else:
        print_verdict(campaign, verdict)
    return int(exit_code and verdict.tragedy)
