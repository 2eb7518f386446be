"""`whatif`: what would change?"""

from typing import Annotated

import typer

from lovegraph.actions.ask import consequences
from lovegraph.cli import options as opt
from lovegraph.cli.pages import draw
from lovegraph.cli.reports import print_answer
from lovegraph.cli.terminal import say
from lovegraph.errors import InputError
from lovegraph.storage.files import load


def whatif_command(
    statements: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="STATEMENT",
            help='As in `apply`; also "Bob embraces Jenny", or in the kiss edition "Benny unites".',
        ),
    ] = None,
    deaths: Annotated[bool, typer.Option("--deaths", help="Offer deaths as levers too.")] = False,
    page: opt.Web = None,
    force: opt.Force = False,
    full: opt.All = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """What would this change do, or which change would do the most?

    With no statement, it offers the levers for the next evening.
    """
    campaign, statements = load(file), opt.statements(statements or [])
    if page and not statements:
        raise InputError('Give a statement to suppose, such as "Bob dies", or leave out --web.')
    answer = consequences(campaign, statements, deaths=deaths)
    if page:
        draw(file, page, force=force, supposing=statements)
    print_answer(answer, as_json)
    if page and not as_json:
        say(f"\nWrote {page}.")
