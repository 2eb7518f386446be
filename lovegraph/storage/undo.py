"""Taking steps back."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lovegraph.engine.events import Event
from lovegraph.errors import RuleError
from lovegraph.storage.commit import BY_HAND, locked
from lovegraph.storage.files import PathLike, digest, read_campaign
from lovegraph.storage.history import Entry, History, stacks


@dataclass(frozen=True)
class Undone:
    """The answer to `undo`.

    Attributes:
        entry: The step that was taken back, or brought back.
        redo: Whether it was brought back.
    """

    entry: Entry
    redo: bool

    def to_json(self) -> dict[str, Any]:
        return {"redone" if self.redo else "undone": self.entry.to_json()}


def take_back(
    path: PathLike,
    *,
    redo: bool = False,
    force: bool = False,
    note: str = "",
    dry_run: bool = False,
) -> Undone:
    """Take back the last step that stands. The file is restored byte for byte.

    Args:
        path: The campaign file.
        redo: Take back the last undo instead.
        force: Allow an edit made by hand to be undone. It stays in the history.
        note: A line for the history.
        dry_run: Only say which step it would be.

    Raises:
        RuleError: There is nothing to take back, or it would take `force`.
        FileError: The file or a snapshot cannot be read, or the file cannot be written.

    Example:
        >>> duel = lovegraph.update("campaign.toml", lambda now: lovegraph.apply(now, "Paris dies"))
        >>> lovegraph.take_back("campaign.toml").entry.number == duel.step
        True
    """
    step = _step(History(path), read_campaign(Path(path)), redo, force)
    if dry_run:
        return Undone(step, redo)
    with locked(path) as writer:
        history, data = writer.history, read_campaign(Path(path))
        step = _step(history, data, redo, force)
        restored = history.snapshot(step.after if redo else step.before)
        who = tuple(dict.fromkeys(name for event in step.events for name in event.who))
        text = f"Step {step.number} is {'redone' if redo else 'undone'}: {step.summary}"
        told = (Event("redo" if redo else "undo", text, who),)
        writer.commit(
            "redo" if redo else "undo", data, restored, note=note, target=step.number, events=told
        )
    return Undone(step, redo)


def undo(
    path: PathLike,
    *,
    redo: bool = False,
    force: bool = False,
    note: str = "",
    dry_run: bool = False,
) -> Entry:
    """`take_back`, returning just the step.

    Args:
        path: The campaign file.
        redo: Take back the last undo instead.
        force: Allow an edit made by hand to be undone.
        note: A line for the history.
        dry_run: Only say which step it would be.

    Raises:
        RuleError: There is nothing to take back, or it would take `force`.
        FileError: The file or a snapshot cannot be read, or the file cannot be written.

    Example:
        >>> duel = lovegraph.update("campaign.toml", lambda now: lovegraph.apply(now, "Paris dies"))
        >>> lovegraph.undo("campaign.toml").events == duel.events
        True
    """
    return take_back(path, redo=redo, force=force, note=note, dry_run=dry_run).entry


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
            f"{cause}, and undoing would take it out of the file. It would stay in the history.",
            force=True,
        )
    return done[-1]
