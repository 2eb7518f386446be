"""Whether an edit made by hand is held back from the players, and what they have meanwhile.

Each server keeps a file of its own locked, which the system frees however the server ends. A note
outlasts it, to say that an edit is still held. The next step of the history makes that note void.
"""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import BaseFileLock, FileLock, Timeout

from lovegraph.errors import CampaignError
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.reading import loads
from lovegraph.storage.files import decoded, digest, read_campaign, recall, store, write_whole
from lovegraph.storage.history import History


class Version(NamedTuple):
    """The file at some moment."""

    data: bytes
    campaign: Campaign


class Note(NamedTuple):
    """Since the `step`, players have been `shown` the file with that hash."""

    step: str
    shown: str
    held: bool = False


class Hold:
    def __init__(self, history: History) -> None:
        self.history, self.folder = history, history.folder / "serving"
        self._own: BaseFileLock | None = None
        # In a folder that cannot be written, the note lasts for this run.
        self._unsaved: Note | None = None

    @property
    def is_on(self) -> bool:
        """Whether a server is running, or stopped with an edit held."""
        if not self.folder.is_dir():
            return False
        try:
            with self._alone():
                return self._is_on()
        except OSError:
            return self._note().held or any(self.folder.glob("server-*"))

    @property
    def is_served(self) -> bool:
        with suppress(OSError):
            if self.folder.is_dir():
                with self._alone():
                    return self._has_server()
        return False

    @property
    def state(self) -> str:
        """The hash of the file that players were last shown. It is empty if there was none."""
        return self._note().shown

    def shown(self) -> Version | None:
        """An undo can bring back a file with mistakes, and then they still have the one before."""
        for state in self._states():
            with suppress(CampaignError):
                return Version(self.history.snapshot(state), self.history.state(state))
        return None

    def begin(self, data: bytes | None) -> None:
        """A server starts. The file's `data`, if sound, is shown unless it was held already."""
        own = FileLock(self.folder / f"server-{os.urandom(8).hex()}", thread_local=False)
        with ExitStack() as stack, suppress(OSError):
            try:
                stack.enter_context(self._alone())
                holding = self._is_on()
                own.acquire()
                self._own = own
            except OSError:
                holding = self._note().held
            if data is not None and not (holding and self.state):
                self._show(data)

    def end(self) -> None:
        if self._own:
            with suppress(OSError), self._alone():
                self._own.release()
                os.unlink(self._own.lock_file)
            self._own.release()

    def mark(self, *, held: bool) -> None:
        """Say whether there is an edit to go on holding if the server stops now."""
        if self._note().held != held:
            with suppress(OSError), self._alone():
                self._write(self._note()._replace(held=held))

    def start_anew(self, data: bytes) -> None:
        """A new campaign is no edit, even where another had its name."""
        if self.folder.is_dir():
            with suppress(OSError), self._alone():
                self._show(data)

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """Trying a server's lock takes it for a moment, and must not be mistaken for a server."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder / "lock"):
            if not (self.folder / ".gitignore").exists():
                write_whole(self.folder / ".gitignore", b"*\n")
            yield

    def _is_on(self) -> bool:
        return self._has_server() or self._note().held

    def _has_server(self) -> bool:
        for file in self.folder.glob("server-*"):
            try:
                with FileLock(file, timeout=0):
                    pass
            except Timeout:
                return True
            file.unlink(missing_ok=True)
        return False

    def _states(self) -> Iterator[str]:
        if self.state:
            yield self.state
            for entry in reversed(self.history.entries()):
                yield from (entry.after, entry.before)

    def _note(self) -> Note:
        step, shown = "", ""
        for last in self.history.entries(1):
            step, shown = f"{last.number} {last.time} {last.after}", last.after
        if self._unsaved and self._unsaved.step == step:
            return self._unsaved
        found = recall(self.folder / "note.json")
        if found.get("step") != step or not str(found.get("shown", "")).isalnum():
            return Note(step, shown)
        return Note(step, str(found["shown"]), bool(found.get("held")))

    def _show(self, data: bytes) -> None:
        note = Note(self._note().step, digest(data))
        # A step may have got in since the `data` was read.
        if self.history.campaign.read_bytes() == data:
            self._unsaved = note
            self.history.keep(data)
            self._write(note)

    def _write(self, note: Note) -> None:
        store(self.folder / "note.json", note._asdict(), like=self.history.campaign)
        self._unsaved = None


def version_for(path: Path, players: bool = False, viewer: str | None = None) -> Version:
    """The file as it is. For the players or one of them, it is without an edit that is held."""
    data, hold = read_campaign(path), Hold(History(path))
    for_players = players or viewer is not None
    if for_players and hold.is_on and hold.state != digest(data) and (shown := hold.shown()):
        return shown
    return Version(data, loads(decoded(data, path), str(path)))


def load_for(path: Path, players: bool, viewer: str | None) -> Campaign:
    """The whole campaign from which to make their view."""
    return version_for(path, players, viewer).campaign
