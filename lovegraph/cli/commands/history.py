"""`log` and `undo`."""

from itertools import groupby
from typing import Annotated

import typer

from lovegraph.actions.log import read_log
from lovegraph.actions.undo import take_back
from lovegraph.cli import options as opt
from lovegraph.cli.terminal import print_json, row, say, warn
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
    for day, steps_of_day in groupby(log.entries, key=lambda entry: entry.time[:10]):
        say((day, "bold"))
        for entry in steps_of_day:
            print_entry(entry, undone=entry.number in log.undone, full=full)
    if not log.entries:
        say("Nothing has happened yet.")
    if log.edited_by_hand:
        say("Since then the file has been edited by hand.")


def print_entry(entry: Entry, *, undone: bool = False, full: bool = False) -> None:
    told = "\n".join(event.text for event in entry.events) if full else entry.story(EVENTS_TOLD)
    note = (f"{entry.note}\n" if entry.note else "", "italic")
    row(f"{entry.number:>3}", ("(undone) " * undone, "yellow"), note, told, width=5)


def undo_command(
    step: Annotated[
        int | None,
        typer.Argument(metavar="STEP", help="Its number in `log`. Later steps are kept."),
    ] = None,
    redo: Annotated[
        bool, typer.Option("--redo", help="Bring back a step that was undone.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Undo an edit made by hand.")] = False,
    dry_run: opt.DryRun = False,
    note: opt.Note = "",
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Take back the last step, or an earlier one. Repeat it to go further back."""
    undone = take_back(file, step, redo=redo, force=force, note=note, dry_run=dry_run)
    if as_json:
        print_json(undone.to_json())
        return
    done = ("Would redo", "Would undo") if dry_run else ("Redid", "Undid")
    verb = done[not redo]
    if undone.restored:
        verb = f"{'Would restore' if dry_run else 'Restored'} {file} as it was after"
    say(f"{verb} step {undone.entry.number}: {undone.entry.summary}")
    if dry_run:
        say("Dry run: nothing was saved.")
    elif not (redo or undone.restored):
        say(f"`lovegraph undo --redo {undone.entry.number}` brings it back.")
