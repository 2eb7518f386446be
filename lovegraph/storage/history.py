"""The history beside a campaign: a line of JSON for each entry, and a snapshot of each state."""

import gzip
import json
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO, Literal

from lovegraph.engine.events import Event, Roll
from lovegraph.errors import FileError
from lovegraph.knowledge.facts import EXISTS, Fact
from lovegraph.knowledge.news import News, Tiding
from lovegraph.model.campaign import Campaign
from lovegraph.storage import first_format
from lovegraph.storage.files import PathLike, companion, decoded, digest, real, write_whole
from lovegraph.storage.parsing import parsed
from lovegraph.version import HISTORY_FORMAT

Kind = Literal["change", "hand", "undo", "redo"]
_BLOCK = 8192

BY_HAND = Event("hand", "The file is edited by hand.")
MERGED = Event("merge", "Two branches of the campaign are merged.")


@dataclass(frozen=True, slots=True)
class Entry:
    """One step of the history.

    Attributes:
        number: Its place in the history, from 1.
        time: When it was taken, in ISO 8601.
        kind: `change`, `hand` for an edit made by hand, `undo` or `redo`.
        before: The hash of the file before it, which names a snapshot.
        after: The hash of the file after it.
        note: The referee's line.
        target: The number of the step that it takes back or brings back. If later steps were
            kept, it is a `change` like any other.
        events: What happened.
        rolls: The dice.
        facts: What it changed, as in `Change`. It is None in a step from format 1, which kept none.
        news: What each viewer took away from it. It is None likewise.
        play: The id of the waiting play that it finished, so that none is saved twice.
    """

    number: int
    time: str
    kind: Kind
    before: str
    after: str
    note: str = ""
    target: int | None = None
    events: tuple[Event, ...] = ()
    rolls: tuple[Roll, ...] = ()
    facts: tuple[Fact, ...] | None = None
    news: News | None = None
    play: str = ""

    @property
    def may_move_names(self) -> bool:
        """Whether a character may have come, gone or been renamed in it."""
        if self.facts is not None:
            return any(fact.key in (EXISTS, "name") for fact in self.facts)
        told = any(event.kind in ("rename", "remove", "merge") for event in self.events)
        return told or self.kind == "hand" or self.target is not None

    @property
    def summary(self) -> str:
        """The entry told in a line."""
        return self.story(4)

    def story(self, most: int) -> str:
        """The main events, of which no more than about `most` are told."""
        told = [event.text for event in self.events if not event.minor]
        told = told or [event.text for event in self.events]
        more = f" And {len(told) - most:,} more." if len(told) > most + 1 else ""
        return " ".join(told[:most] if more else told) + more

    def to_json(self) -> dict[str, Any]:
        plain = ("number", "time", "kind", "before", "after", "note", "target")
        found = {key: getattr(self, key) for key in plain}
        found["rolls"] = [dict(vars(roll)) for roll in self.rolls]
        if self.facts is None:
            return {"format": 1, **found, "events": [*map(first_format.as_stored, self.events)]}
        found["events"] = [event.to_json() for event in self.events]
        found |= {
            "facts": [x.to_json() for x in self.facts],
            "news": self.news and self.news.to_json(),
        }
        return {"format": HISTORY_FORMAT, **found, **({"play": self.play} if self.play else {})}


class History:
    """The files of one campaign's history. Reading takes no lock and changes nothing."""

    def __init__(self, path: PathLike) -> None:
        self.campaign = real(path)
        self.folder = companion(path)
        self.log = self.folder / "log.jsonl"
        self.damaged: list[str] = []
        # Whether the last entries come from a second branch that version control has merged in.
        self.forked = False
        # The facts between two snapshots, where the log has none.
        self.worked_out: dict[tuple[str, str], tuple[Fact, ...]] = {}
        self.news_worked_out: dict[tuple[str, str, str | None], tuple[Tiding, ...]] = {}
        self._in_hand: dict[str, bytes] = {}

    def pending(self, number: int) -> Path:
        """The new campaign of an entry. While this exists, that entry has not happened."""
        return self.folder / f"pending-{number}"

    def entries(self, last: int | None = None) -> list[Entry]:
        """Every entry, or the `last` few. Lines that cannot be read are put in `damaged`."""
        entries, unread, count = [], [], 0
        for count, line in enumerate(self._lines() if last is None else self.tail(last + 1), 1):
            if entry := self.parsed(line):
                entries.append(entry)
            elif is_written(line):
                unread.append(count)
        self.damaged = [
            "the last line" if number == count else f"line {number}"
            for number in unread
            if last is None or number == count
        ]
        if entries and self.pending(entries[-1].number).exists():
            entries.pop()
        return self._numbered(entries)[-(last or 0) :]

    def _numbered(self, entries: list[Entry]) -> list[Entry]:
        """Two branches use the same numbers, so the second goes on from the end of the first."""
        moved: dict[int | None, int] = {}
        for index, entry in enumerate(entries[1:], 1):
            if entry.number > (before := entries[index - 1].number):
                moved.clear()
            else:
                moved[entry.number] = before + 1
                target = moved.get(entry.target, entry.target)
                entries[index] = replace(entry, number=before + 1, target=target)
        self.forked = bool(moved)
        return entries

    def unrecorded(self, entries: list[Entry], data: bytes) -> Entry | None:
        """The step that leads from the last of `entries` to a file that now holds `data`."""
        if not entries or entries[-1].after == digest(data):
            return None
        self._in_hand = {digest(data): data}
        last, told = entries[-1], MERGED if self.forked else BY_HAND
        return Entry(last.number + 1, timestamp(), "hand", last.after, digest(data), events=(told,))

    def tail(self, count: int) -> list[bytes]:
        """The log's last lines, with their ends, read without the rest."""
        with self._reading() as file:
            size, span = file.seek(0, os.SEEK_END), _BLOCK
            while True:
                file.seek(max(0, size - span))
                lines = file.read().splitlines(keepends=True)
                if span >= size or len(lines) > count:
                    return lines[-count:]
                span *= 4

    def _lines(self) -> Iterator[bytes]:
        """One at a time, since a server reads them all after every step."""
        with self._reading() as file:
            for line in file:
                yield from line.splitlines(keepends=True)

    @contextmanager
    def _reading(self) -> Iterator[BinaryIO]:
        try:
            with self.log.open("rb") if self.log.exists() else BytesIO() as file:
                yield file
        except OSError as error:
            raise FileError(f"Cannot read the history {self.log}: {error.strerror}.") from error

    def data_of(self, line: bytes) -> Any:
        return json.loads(line)

    def parsed(self, line: bytes) -> Entry | None:
        try:
            data = self.data_of(line)
            if (version := data.pop("format")) > HISTORY_FORMAT:
                raise FileError(f"{self.log} was written by a newer lovegraph. Upgrade to use it.")
            events = tuple(Event(**{**e, "who": tuple(e["who"])}) for e in data.pop("events"))
            rolls = tuple(Roll(**roll) for roll in data.pop("rolls"))
            if version == 1:
                events = tuple(map(first_format.with_data, events))
            else:
                data["facts"] = tuple(map(Fact.from_json, data["facts"]))
                data["news"] = data["news"] and News.from_json(data["news"])
            entry = Entry(**data, events=events, rolls=rolls)
            texts = [entry.time, entry.note, *(t for e in events for t in (e.text, *e.who))]
            sound = isinstance(entry.number, int) and all(isinstance(text, str) for text in texts)
            return (
                entry
                if sound and re.fullmatch("[0-9a-f]{64}", entry.before + entry.after)
                else None
            )
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            return None

    def keep(self, data: bytes) -> None:
        """Store a state of the campaign under its hash. One that is damaged is mended."""
        try:
            self._stored(digest(data))
        except FileError:
            file = self._snapshot_file(digest(data))
            file.parent.mkdir(exist_ok=True)
            write_whole(file, gzip.compress(data, 6, mtime=0), like=self.campaign)

    def snapshot(self, name: str) -> bytes:
        return self._in_hand[name] if name in self._in_hand else self._stored(name)

    def state(self, name: str) -> Campaign:
        """The campaign in a snapshot."""
        return parsed(decoded(self.snapshot(name), self.campaign))

    def _stored(self, name: str) -> bytes:
        file = self._snapshot_file(name)
        try:
            if digest(data := gzip.decompress(file.read_bytes())) == name:
                return data
        except (OSError, EOFError, zlib.error):
            pass
        raise FileError(f"The snapshot {file} is missing or damaged. Restore it from a backup.")

    def _snapshot_file(self, name: str) -> Path:
        return self.folder / "snapshots" / f"{name}.toml.gz"


def timestamp() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def is_written(line: bytes) -> bool:
    """Whether a line of the log was meant as an entry, and is no blank or mark of a merge."""
    return bool(line.strip()) and not line.startswith(
        (b"<<<<<<<", b"=======", b">>>>>>>", b"|||||||")
    )


def stacks(entries: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """The steps that stand, and those that were undone and can be redone; the next is last."""
    done: list[Entry] = []
    undone: list[Entry] = []
    for entry in entries:
        if entry.kind not in ("undo", "redo"):
            done.append(entry)
            undone.clear()
            continue
        source, destination = (done, undone) if entry.kind == "undo" else (undone, done)
        if source and source[-1].number == entry.target:
            destination.append(source.pop())
    return done, undone


def in_effect(entries: list[Entry]) -> set[int]:
    """The numbers of the steps whose changes are in the file."""
    standing, decided = stacks(entries)[0], dict[int, bool]()
    for entry in reversed(standing):
        if decided.setdefault(entry.number, True) and entry.target is not None:
            decided.setdefault(entry.target, any(event.kind == "redo" for event in entry.events))
    return {number for number, holds in decided.items() if holds}
