"""`log` and `undo`."""

from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from lovegraph.cli import options as opt
from lovegraph.cli.terminal import print_json, row, say, warn
from lovegraph.prose import listed
from lovegraph.storage.files import digest, load, read_campaign
from lovegraph.storage.history import Entry, History, concerning, stacks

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
    data, history = read_campaign(file), History(file)
    entries = history.entries()
    if history.damaged:
        warn(f"In {history.log}, {listed(history.damaged, most=5)} is damaged and was skipped.")
    edited = bool(entries) and entries[-1].after != digest(data)
    standing = {entry.number for entry in stacks(entries)[0]}
    if name is not None:
        entries = concerning(entries, _known_as(file, name, entries))
    if not (full or as_json):
        entries = [entry for entry in entries if entry.kind in ("change", "hand")]
    entries = entries[-last:] if last else entries
    undone = {e.number for e in entries if e.target is None and e.number not in standing}
    if as_json:
        steps = [{**entry.to_json(), "undone": entry.number in undone} for entry in entries]
        print_json({"entries": steps, "edited_by_hand": edited})
        return
    for day, steps_of_day in groupby(entries, key=lambda entry: entry.time[:10]):
        say((day, "bold"))
        for entry in steps_of_day:
            print_entry(entry, undone=entry.number in undone, full=full)
    if not entries:
        say("Nothing has happened yet.")
    if edited:
        say("Since then the file has been edited by hand.")


def print_entry(entry: Entry, *, undone: bool = False, full: bool = False) -> None:
    told = "\n".join(event.text for event in entry.events) if full else entry.story(EVENTS_TOLD)
    note = (f"{entry.note}\n" if entry.note else "", "italic")
    row(f"{entry.number:>3}", ("(undone) " * undone, "yellow"), note, told, width=5)


def _known_as(file: Path, name: str, entries: list[Entry]) -> str:
    """The character meant, who may be in the history only."""
    campaign = load(file)
    gone = not campaign.matches(name) and any(name in e.who for x in entries for e in x.events)
    return name if gone else campaign.find(name)


def undo_command(
    redo: Annotated[bool, typer.Option("--redo", help="Take back the last undo.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Undo an edit made by hand.")] = False,
    dry_run: opt.DryRun = False,
    note: opt.Note = "",
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Take back the last step. Repeat it to go further back."""
    from lovegraph.storage.store import undo  # Its lock is slow to import.

    step = undo(file, redo=redo, force=force, note=note, dry_run=dry_run)
    if as_json:
        print_json({"redone" if redo else "undone": step.to_json()})
        return
    done = ("Would redo", "Would undo") if dry_run else ("Redid", "Undid")
    say(f"{done[not redo]} step {step.number}: {step.summary}")
    if dry_run:
        say("Dry run: nothing was saved.")
    elif not redo:
        say("`lovegraph undo --redo` brings it back.")
