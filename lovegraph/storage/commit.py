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
from dataclasses import replace
from datetime import datetime
from typing import Any

from filelock import FileLock, Timeout

from lovegraph import limits
from lovegraph.engine.events import Event
from lovegraph.errors import FileError
from lovegraph.storage.files import PathLike, digest, sync_folder, write_synced, writing
from lovegraph.storage.history import Entry, History, Kind

PATIENCE_SECONDS = 60
BY_HAND = Event("hand", "The file is edited by hand.")


class Writer:
    """A history with its lock held."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.warnings: list[str] = []

    def current(self) -> bytes | None:
        file = self.history.campaign
        return limits.read_bytes(file) if file.exists() else None

    def next_entry(self, kind: Kind, before: bytes, after: bytes, **more: Any) -> Entry:
        last = self.history.entries(1)
        now = datetime.now().astimezone().isoformat(timespec="seconds")
        return Entry(
            last[0].number + 1 if last else 1, now, kind, digest(before), digest(after), **more
        )

    def notice_hand_edit(self, data: bytes) -> None:
        """Give an edit made since the last entry an entry of its own."""
        for last in self.history.entries(1):
            if last.after != digest(data):
                self.history.keep(data)
                entry = self.next_entry("hand", b"", data, events=(BY_HAND,))
                self._append(replace(entry, before=last.after))

    def commit(self, kind: Kind, before: bytes, after: bytes, **more: Any) -> Entry:
        history = self.history
        found = self.current()
        if len(after) > limits.FILE_BYTES:
            raise FileError("This would take the campaign past the limit of 16 MB a file.")
        self.notice_hand_edit(before)
        entry = self.next_entry(kind, before, after, **more)
        pending = history.pending(entry.number)
        write_synced(pending, after, like=history.campaign)
        history.keep(before)
        history.keep(after)
        sync_folder(history.folder / "snapshots")
        sync_folder(history.folder)
        self._append(entry)
        # An editor takes no lock.
        if found not in (None, before) or self.current() != found:
            raise FileError(f"{history.campaign} was saved by another program just now. Try again.")
        pending.replace(history.campaign)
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
            if not entry and not pending and lines[0].strip():
                aside = history.folder / "damaged.txt"
                with aside.open("ab") as file:
                    file.write(lines[0].rstrip(b"\n") + b"\n")
                self.warnings.append(
                    f"The last line of the history was damaged. It is now in {aside}."
                )
            with history.log.open("r+b") as log:
                log.truncate(log.seek(0, os.SEEK_END) - len(lines[0]))
                os.fsync(log.fileno())
        for leftover in pending:
            leftover.unlink()

    def _append(self, entry: Entry) -> None:
        history = self.history
        lines = history.tail(1)
        if not lines:
            write_synced(history.log, b"", like=history.campaign)
        with history.log.open("ab") as log:
            log.write(b"\n" * any(not line.endswith(b"\n") for line in lines))
            log.write(json.dumps(entry.to_json()).encode() + b"\n")
            log.flush()
            os.fsync(log.fileno())


@contextmanager
def locked(path: PathLike) -> Iterator[Writer]:
    history = History(path)
    with writing(history.campaign):
        if history.campaign.exists() and not os.access(history.campaign, os.W_OK):
            raise PermissionError(errno.EACCES, "the file is read-only")
        history.folder.mkdir(exist_ok=True)
        try:
            with FileLock(history.folder / "lock", timeout=PATIENCE_SECONDS):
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
