"""`evening`, `recap`, `log` and `undo`."""

from functools import partial
from itertools import groupby
from typing import Annotated

import typer

from lovegraph.actions.log import read_log
from lovegraph.actions.recap import next_evening, recap
from lovegraph.actions.undo import undo
from lovegraph.cli import options as opt
from lovegraph.cli.saving import Saving, with_saving
from lovegraph.cli.terminal import print_json, row, say, warn
from lovegraph.cli.views.handouts import print_handout
from lovegraph.storage.history import Entry

EVENTS_TOLD = 30


def log_command(
    name: Annotated[str | None, opt.people("Only what involves this character.")] = None,
    last: Annotated[
        int | None, typer.Option("--last", "-n", min=1, metavar="N", help="Only the last N steps.")
    ] = None,
    full: Annotated[
        bool, typer.Option("--all", help="Every roll and detail, and every undo.")
    ] = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """The chronicle of the campaign."""
    log = read_log(file, name, last=last, undos=full or as_json)
    for warning in log.warnings:
        warn(warning)
    if as_json:
        print_json(log.to_json())
        return
    for heading, steps in groupby(
        log.entries, key=lambda entry: log.evenings[entry.number].heading
    ):
        entries = list(steps)
        say((heading, "bold"), f" ({entries[0].time[:10]})")
        for entry in entries:
            print_entry(entry, undone=entry.number in log.undone, full=full)
    if not log.entries:
        say("Nothing has happened yet.")
    if log.edited_by_hand:
        say("Since then the file has been edited by hand.")


def print_entry(entry: Entry, *, undone: bool = False, full: bool = False) -> None:
    told = "\n".join(event.text for event in entry.events) if full else entry.story(EVENTS_TOLD)
    note = (f"{entry.note}\n" if entry.note else "", "italic")
    row(f"{entry.number:>3}", ("(undone) " * undone, "yellow"), note, told, width=5)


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
    print_json(found.to_json()) if as_json else print_handout(found, output)
    for warning in found.warnings:
        warn(warning)
