"""Writing a campaign and its history so that they agree, whenever the writer is stopped.

The new text goes to a pending file, then its snapshots and its entry are written, and then the
pending file is renamed over the campaign. That rename is the commit. A last entry that is torn,
or whose pending file survives, never happened, and the next writer trims it.
"""

import errno
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from filelock import FileLock, Timeout

from lovegraph import limits
from lovegraph.errors import FileError
from lovegraph.storage.files import (
    PathLike,
    digest,
    move_over,
    sync,
    sync_folder,
    write_synced,
    write_whole,
    writing,
)
from lovegraph.storage.history import BY_HAND, Entry, History, Kind, is_written, timestamp
from lovegraph.storage.steps import Steps

PATIENCE_SECONDS = 60
# The last entries are enough to tell whether a merged branch has used the next number.
RECENT = 100
# Without these, git would make a conflict of every two branches that each took a step.
FOR_GIT = {
    ".gitattributes": b"*.jsonl merge=union -text\n*.json merge=union -text\n",
    ".gitignore": b"lock\npending-*\n*.tmp\ntimeline.json\n",
}


class Writer:
    """A history with its lock held."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.warnings: list[str] = []

    def current(self) -> bytes | None:
        file = self.history.campaign
        return limits.read_bytes(file) if file.exists() else None

    def record_edit(self, data: bytes, since: str = "") -> Entry | None:
        """Give an entry to the edit that led to `data`, from the last entry or `since` a state."""
        history = self.history
        if since in ("", digest(data)):
            edit = history.unrecorded(history.entries(1), data)
            edit = edit and history.unrecorded(history.entries(), data)
        else:
            edit = self._next_entry("hand", since, digest(data), events=(BY_HAND,))
        if edit:
            history.keep(data)
            self._append(Steps(history, []).as_logged(edit))
        return edit

    def commit(
        self, kind: Kind, before: bytes, after: bytes, *, over: bytes | None = None, **more: Any
    ) -> Entry:
        """The file must still be as it was `before`, or be what this is written `over`."""
        history = self.history
        found = self.current()
        if len(after) > limits.FILE_BYTES:
            raise FileError("This would take the campaign past the limit of 16 MB a file.")
        self.record_edit(before)
        entry = self._next_entry(kind, digest(before), digest(after), **more)
        pending = history.pending(entry.number)
        write_synced(pending, after, like=history.campaign)
        history.keep(before)
        history.keep(after)
        sync_folder(history.folder / "snapshots")
        sync_folder(history.folder)
        self._append(entry)
        # An editor takes no lock.
        if found not in (None, before if over is None else over) or self.current() != found:
            raise FileError(f"{history.campaign} was saved by another program just now. Try again.")
        move_over(pending, history.campaign)
        with suppress(OSError):
            sync_folder(history.campaign.parent)
        return entry

    def recover(self) -> None:
        """Clear away whatever a writer that did not finish has left."""
        history = self.history
        pending = list(history.folder.glob("pending-*"))
        while lines := history.tail(1):
            entry = history.parsed(lines[0])
            if entry and not history.pending(entry.number).exists():
                break
            if not entry and not pending and is_written(lines[0]):
                aside = history.folder / "damaged.txt"
                with aside.open("ab") as file:
                    file.write(lines[0].rstrip(b"\n") + b"\n")
                self.warnings.append(
                    f"The last line of the history was damaged. It is now in {aside}."
                )
            with history.log.open("r+b") as log:
                log.truncate(log.seek(0, os.SEEK_END) - len(lines[0]))
                sync(log.fileno())
        for leftover in pending:
            leftover.unlink()

    def _next_entry(self, kind: Kind, before: str, after: str, **more: Any) -> Entry:
        entries = self.history.entries(RECENT)
        number = entries[-1].number + 1 if entries else 1
        return Entry(number, timestamp(), kind, before, after, **more)

    def _append(self, entry: Entry) -> None:
        history = self.history
        lines = history.tail(1)
        if not lines:
            write_synced(history.log, b"", like=history.campaign)
        with history.log.open("ab") as log:
            log.write(b"\n" * any(not line.endswith(b"\n") for line in lines))
            log.write(json.dumps(entry.to_json(), default=str).encode() + b"\n")
            log.flush()
            sync(log.fileno())


@contextmanager
def locked(path: PathLike) -> Iterator[Writer]:
    history = History(path)
    with writing(history.campaign):
        if history.campaign.exists() and not os.access(history.campaign, os.W_OK):
            raise PermissionError(errno.EACCES, "the file is read-only")
        history.folder.mkdir(exist_ok=True)
        try:
            with FileLock(history.folder / "lock", timeout=PATIENCE_SECONDS):
                for name, data in FOR_GIT.items():
                    if not (history.folder / name).exists():
                        write_whole(history.folder / name, data)
                writer = Writer(history)
                writer.recover()
                try:
                    yield writer
                except BaseException:
                    with suppress(OSError):
                        writer.recover()
                    raise
        except Timeout:
            raise FileError(f"Another lovegraph is still writing {path}. Try again soon.") from None
