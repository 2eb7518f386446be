"""`whatif`: what would change? It also keeps scenarios, and compares them."""

from typing import Annotated

import typer

from lovegraph.actions.ask import consequences
from lovegraph.actions.save import StepOptions
from lovegraph.actions.scenarios import keep_scenario
from lovegraph.cli import options as opt
from lovegraph.cli.pages import draw
from lovegraph.cli.reports import print_answer, print_known, print_report
from lovegraph.cli.saving import Saving
from lovegraph.cli.terminal import say
from lovegraph.editions.protocol import Answer
from lovegraph.errors import InputError
from lovegraph.knowledge.view import view_for
from lovegraph.storage.holding import load_for


def whatif_command(
    statements: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="STATEMENT",
            help='As in `apply`; also "Bob embraces Jenny", or in the kiss edition "Benny unites".',
        ),
    ] = None,
    keep: Annotated[
        str | None, opt.text("--keep", "NAME", "Keep them as a scenario, for @NAME to stand for.")
    ] = None,
    comparing: Annotated[
        bool, typer.Option("--compare", help="Set these @scenarios, or all, beside the present.")
    ] = False,
    runs: Annotated[int | None, opt.text("--runs", "N", "Futures to play, to compare.")] = None,
    deaths: Annotated[bool, typer.Option("--deaths", help="Offer deaths as levers too.")] = False,
    players: opt.Players = False,
    viewer: opt.For = None,
    page: opt.Web = None,
    force: opt.Force = False,
    dry_run: opt.DryRun = False,
    note: opt.Note = "",
    full: opt.All = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """What would this change do, or which change would do the most?

    With no statement, it offers the levers for the next evening.
    """
    known = view_for(load_for(file, players, viewer), players, viewer)
    if (comparing or keep is not None) and known.viewer is not None:
        raise InputError("Scenarios are for the referee alone. Leave out --players and --for.")
    if comparing and (page or keep is not None):
        raise InputError("--compare goes without --keep and --web. Ask for one at a time.")
    if (runs is not None and not comparing) or ((dry_run or note) and keep is None):
        raise InputError("--runs goes with --compare, and --dry-run and --note with --keep.")
    if comparing:
        from lovegraph.actions.compare import compare  # Most what-ifs simulate nothing.

        print_answer(compare(known, statements or (), runs=runs), as_json)
        return
    statements = opt.statements(statements or [])
    if (page or keep is not None) and not statements:
        raise InputError('Give a statement to suppose, such as "Bob dies".')
    answer = consequences(known, statements, deaths=deaths)
    if page:
        draw(file, page, players=players, viewer=viewer, force=force, supposing=statements)
    if keep is None:
        print_known(answer, known, as_json)
    else:
        _keep(Saving(StepOptions(note), file, dry_run, as_json), keep, statements, answer)
    if page and not as_json:
        say(f"\nWrote {page}.")


def _keep(saving: Saving, name: str, statements: list[str], answer: Answer) -> None:
    change = saving.save(lambda campaign: keep_scenario(campaign, name, statements))
    if not saving.as_json:
        print_report(answer.report())
        say()
    saving.report(change, change.events)
