"""A rule played on a campaign file, and its result written as one step."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from lovegraph.engine.events import Change
from lovegraph.errors import FileError
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.reading import loads
from lovegraph.model.slips import told_slips
from lovegraph.storage.commit import locked
from lovegraph.storage.evenings import telling
from lovegraph.storage.files import decoded, read_campaign
from lovegraph.storage.rewriting import rewritten

C = TypeVar("C", bound=Change)


def transact(
    path: Path,
    rule: Callable[[Campaign], C],
    *,
    note: str = "",
    tell: str = "",
    dry_run: bool = False,
    retry: bool = True,
    starter: str | None = None,
) -> C:
    """`update` without the page's places. A file that is not there begins as `starter`.

    The rule is first played without the lock, since it may be waiting on people.
    """

    def read() -> bytes:
        missing = starter is not None and not os.path.lexists(path)
        return (starter or "").encode() if missing else read_campaign(path)

    def play(data: bytes) -> tuple[C, bytes]:
        text = decoded(data, path)
        old = loads(text, str(path))
        change = rule(old)
        if told := telling(tell):
            warnings = (*change.warnings, *told_slips(change.campaign, tell))
            change = replace(change, events=change.events + told, warnings=warnings)
        if change.campaign == old:
            return change, data
        return change, rewritten(text, old, change.campaign).encode(errors="replace")

    change, after = play(before := read())
    marked = note or any(event.kind in ("evening", "tell", "ended") for event in change.events)
    if dry_run or (after == before and not change.rolls and not marked):
        return change
    with locked(path) as writer:
        if (now := read()) != before:
            if not retry:
                rolls = ",".join(str(roll.total) for roll in change.rolls)
                text = f"{path} changed while you played, so nothing was saved."
                again = " The same dice can be played again." * bool(rolls)
                raise FileError(text + again, **({"rolls": rolls} if rolls else {}))
            change, after = play(before := now)
        entry = writer.commit(
            "change", before, after, note=note, events=change.events, rolls=change.rolls
        )
        return replace(change, step=entry.number, warnings=(*writer.warnings, *change.warnings))
