"""`check`: does this end in tragedy?"""

from typing import Annotated

import typer

from lovegraph.cli import options as opt
from lovegraph.cli.terminal import print_json
from lovegraph.cli.verdicts import print_verdict
from lovegraph.embrace.verdict import check
from lovegraph.storage.files import load


def check_command(
    names: Annotated[list[str], opt.people("The hook, initiator first.")],
    frivolous: opt.Frivolous = None,
    bonus: opt.Bonus = None,
    penalty: opt.Penalty = None,
    exit_code: Annotated[bool, typer.Option("--exit-code", help="Exit 1 on a tragedy.")] = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> int:
    """Does this embrace end in tragedy, and because of whom?"""
    campaign = load(file)
    verdict = check(
        campaign, names, frivolous=frivolous or (), bonus=bonus or (), penalty=penalty or ()
    )
    if as_json:
        print_json(verdict.to_json())
    else:
        print_verdict(campaign, verdict)
    return int(exit_code and verdict.tragedy)
