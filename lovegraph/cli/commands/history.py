"""`evening`, `recap`, `log` and `undo`."""

from functools import partial
from typing import Annotated

import typer

from lovegraph.actions.log import read_log
from lovegraph.actions.recap import next_evening, recap
from lovegraph.actions.undo import undo
from lovegraph.cli import options as opt
from lovegraph.cli.reports import print_answer
from lovegraph.cli.saving import Saving, with_saving
from lovegraph.cli.terminal import print_json, say, warn


def log_command(
    name: Annotated[str | None, opt.people("Only what involves this character.")] = None,
    last: Annotated[
        int | None, typer.Option("--last", "-n", min=1, metavar="N", help="Only the last N steps.")
    ] = None,
    full: Annotated[bool, opt.everything("Every roll and detail, and every undo.")] = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """The chronicle of the campaign."""
    log = read_log(file, name, last=last, undos=full or as_json)
    for warning in log.warnings:
        warn(warning)
    print_answer(log, as_json)


@with_saving()
def undo_command(
    saving: Saving,
    step: Annotated[
        int | None,
        typer.Argument(metavar="STEP", help="Its number in `log`. Later steps are kept."),
    ] = None,
    redo: Annotated[
        bool, typer.Option("--redo", help="Bring back a step that was undone.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Undo an edit made by hand.")] = False,
) -> None:
    """Take back the last step, or an earlier one."""
    undone = undo(saving.file, step, redo=redo, force=force, **saving.arguments)
    if saving.as_json:
        print_json(undone.to_json())
        return
    say(undone.story(dry_run=saving.dry_run))
    if saving.dry_run:
        say("Dry run: nothing was saved.")
    elif not (redo or undone.restored):
        say(f"`lovegraph undo --redo {undone.entry.number}` brings it back.")
    for warning in undone.warnings:
        warn(warning)


@with_saving()
def evening_command(
    saving: Saving,
    title: Annotated[
        list[str] | None, typer.Argument(metavar="TITLE", help="What to call it.")
    ] = None,
) -> None:
    """Open the next evening of play."""
    saving.change(partial(next_evening, title=" ".join(title or ()), file=saving.file))


def recap_command(
    evening: Annotated[
        int | None, opt.text("--evening", "N", "Which; by default, the last.")
    ] = None,
    players: opt.Players = False,
    viewer: opt.For = None,
    output: opt.Markdown = None,
    force: opt.Force = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Tell the story of an evening, for you or for the players."""
    found = recap(file, evening, players=players, viewer=viewer, output=output, force=force)
    if output and not as_json:
        say(f"Wrote {output}.")
    else:
        print_answer(found, as_json)
    for warning in found.warnings:
        warn(warning)
