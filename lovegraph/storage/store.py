"""Changing a campaign file, and taking changes back."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from lovegraph.campaign import Campaign
from lovegraph.document.reading import loads
from lovegraph.errors import FileError, RuleError
from lovegraph.events import Change, Event
from lovegraph.storage.files import PathLike, decoded, digest, read_campaign
from lovegraph.storage.history import Entry, History, stacks
from lovegraph.storage.journal import BY_HAND, locked
from lovegraph.storage.rewriting import rewritten

C = TypeVar("C", bound=Change)


def update(path: PathLike, rule: Callable[[Campaign], C], *, note: str = "") -> C:
    """Play `rule` on the campaign in a file, and save the result as one step of its history.

    If another writer gets in first, `rule` is played again on what they left.
    """
    return transact(Path(path), rule, note=note)[0]


def transact(
    path: Path,
    rule: Callable[[Campaign], C],
    *,
    note: str = "",
    dry_run: bool = False,
    replay: bool = True,
    starter: str | None = None,
    warn: Callable[[str], None] = lambda text: None,
) -> tuple[C, Entry | None]:
    """`update`, with the entry that it made. A file that is not there begins as `starter`.

    The rule is first played without the lock, since it may be waiting on people.
    """

    def read() -> bytes:
        missing = starter is not None and not os.path.lexists(path)
        return (starter or "").encode() if missing else read_campaign(path)

    def play(data: bytes) -> tuple[C, bytes]:
        text = decoded(data, path)
        old = loads(text, str(path))
        change = rule(old)
        if change.campaign == old:
            return change, data
        return change, rewritten(text, old, change.campaign).encode(errors="replace")

    change, after = play(before := read())
    if dry_run or (after == before and not change.rolls and not note):
        return change, None
    with locked(path) as journal:
        if (now := read()) != before:
            if not replay:
                rolls = ",".join(str(roll.total) for roll in change.rolls)
                again = f" To play the same dice again, add --rolls {rolls}" if rolls else ""
                raise FileError(f"{path} changed while you played, so nothing was saved.{again}")
            change, after = play(before := now)
        entry = journal.commit(
            "change", before, after, note=note, events=change.events, rolls=change.rolls
        )
        for warning in journal.warnings:
            warn(warning)
    return change, entry


def undo(
    path: PathLike,
    *,
    redo: bool = False,
    force: bool = False,
    note: str = "",
    dry_run: bool = False,
) -> Entry:
    """Take back the last step that stands, and return it. `redo` takes back the last undo.

    Undoing an edit made by hand takes `force`; the edit stays in the history, for `redo`.
    """
    step = _step(History(path), read_campaign(Path(path)), redo, force)
    if dry_run:
        return step
    with locked(path) as journal:
        history, data = journal.history, read_campaign(Path(path))
        step = _step(history, data, redo, force)
        restored = history.snapshot(step.after if redo else step.before)
        who = tuple(dict.fromkeys(name for event in step.events for name in event.who))
        text = f"Step {step.number} is {'redone' if redo else 'undone'}: {step.summary}"
        told = (Event("redo" if redo else "undo", text, who),)
        journal.commit(
            "redo" if redo else "undo", data, restored, note=note, target=step.number, events=told
        )
    return step


def _step(history: History, data: bytes, redo: bool, force: bool) -> Entry:
    entries, now = history.entries(), digest(data)
    if entries and entries[-1].after != now:
        entries.append(
            Entry(entries[-1].number + 1, "", "hand", entries[-1].after, now, events=(BY_HAND,))
        )
    done, undone = stacks(entries)
    if redo:
        if not undone:
            raise RuleError("There is nothing to redo: the last step was not an undo.")
        return undone[-1]
    if not done:
        raise RuleError("There is nothing to undo.")
    if not force and (done[-1].kind == "hand" or done[-1].after != now):
        cause = (
            "A line of the history is damaged"
            if history.damaged
            else "The last step was an edit made by hand"
        )
        raise RuleError(
            f"{cause}, and undoing would take it out of the file. `lovegraph undo --force` "
            "does that, and `lovegraph undo --redo` would bring it back."
        )
    return done[-1]
