"""`whatif`: what would change?"""

from typing import Annotated

import typer

from lovegraph.cli import options as opt
from lovegraph.cli.pages import write_page
from lovegraph.cli.terminal import print_json, say
from lovegraph.cli.views.courtships import print_fallout
from lovegraph.cli.views.outlooks import print_levers, print_outlook
from lovegraph.errors import InputError
from lovegraph.page.publishing import Opening
from lovegraph.planning.courtship import what_if_romances
from lovegraph.planning.levers import find_levers
from lovegraph.planning.outlook import Outlook, what_if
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
    """What would change if this were so?

    In the embrace edition, with no statement, it offers the levers for the next evening.
    """
    campaign, statements = load(file), opt.statements(statements or [])
    if not statements:
        if page or campaign.edition == "kiss":
            example = (
                '"Bob quits Benny", "Benny unites"'
                if campaign.edition == "kiss"
                else '"Bob loves Ann"'
            )
            raise InputError(f'Give a statement to suppose, such as {example} or "Bob dies".')
        levers = find_levers(campaign, deaths=deaths)
        print_json(levers.to_json()) if as_json else print_levers(levers)
        return
    answer = (what_if_romances if campaign.edition == "kiss" else what_if)(campaign, statements)
    if page:
        opening = Opening(statements=statements, supposed=answer)
        write_page(file, campaign, page, force=force, opening=opening)
    if as_json:
        print_json(answer.to_json())
        return
    print_outlook(answer) if isinstance(answer, Outlook) else print_fallout(answer)
    if page:
        say(f"\nWrote {page}.")
