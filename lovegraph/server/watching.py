"""The campaign file is the one truth, so the server looks at it again and again."""

import os
import sys
from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from time import monotonic
from typing import Any

from lovegraph.engine.secret_edits import changes_a_view
from lovegraph.errors import SHOWN_PROBLEMS, CampaignError, FileError, LovegraphError
from lovegraph.model.campaign import Campaign
from lovegraph.server.links import Viewer
from lovegraph.storage.annals import Annals
from lovegraph.storage.files import decoded, digest, has_history, read_campaign, stamp
from lovegraph.storage.history import Entry, History
from lovegraph.storage.holding import Hold, Version
from lovegraph.storage.identities import Identities
from lovegraph.storage.parsing import parsed
from lovegraph.storage.steps import Steps

# An editor may be caught with half a file written, and a step played on that would lose the rest.
SETTLING_SECONDS = 0.25
# Two saves within this may leave the same time on the file.
COARSEST_STAMP_SECONDS = 2.0


@dataclass(frozen=True, eq=False)
class Reading:
    """The last good `campaign`, the hash of its file, and its history.

    `problems` are what is wrong with the file now. It is `absent` if it has yet to be started.
    Where players were last shown another file, that is the `earlier` reading, and the edit since
    then is `held` if it would change what any of them sees.
    """

    annals: Annals
    campaign: Campaign | None = None
    state: str = ""
    entries: list[Entry] = field(default_factory=list)
    problems: tuple[str, ...] = ()
    absent: bool = False
    earlier: "Reading | None" = None
    held: bool = False

    @property
    def shown(self) -> "Reading":
        """All that players get is made from this."""
        return self.earlier or self

    def for_viewer(self, viewer: Viewer) -> "Reading":
        return self if viewer is None else self.shown

    @property
    def identities(self) -> Identities:
        return self.annals.identities


class _Remembered(History):
    """A long history is read again after every step, and only its last line is new."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._parsed: dict[bytes, Entry | None] = {}

    def parsed(self, line: bytes) -> Entry | None:
        if (key := sha256(line).digest()) not in self._parsed:
            self._parsed[key] = super().parsed(line)
        return self._parsed[key]

    def data_of(self, line: bytes) -> Any:
        return _interned(super().data_of(line))


def _interned(data: Any) -> Any:
    """Every step is kept, and they say the same few names and words again and again."""
    if isinstance(data, dict):
        return {sys.intern(key): _interned(value) for key, value in data.items()}
    if isinstance(data, list):
        return [*map(_interned, data)]
    return sys.intern(data) if isinstance(data, str) else data


class Watcher:
    def __init__(self, file: Path) -> None:
        self.file, self.history = file, _Remembered(file)
        self._hold, self._begun = Hold(self.history), False
        self.reading, self._since = Reading(Annals(self.history, [], Campaign())), monotonic()
        self._seen: tuple[bytes | str, object] = b"", None
        self._taken: object = None
        self._stamped = monotonic()
        self._take_now()

    def close(self) -> None:
        """An edit of the last moment is held like any other."""
        try:
            if self._look() != self._taken:
                self._take_now()
        finally:
            self._hold.end()

    @property
    def settling(self) -> bool:
        """Whether there is a change that is not in the `reading` yet."""
        return self._seen != self._taken

    def poll(self) -> Reading:
        """A step of the history counts at once, and an edit by hand once it has stood a moment."""
        if (seen := self._look()) != self._seen:
            self._seen, self._since = seen, monotonic()
        if self.settling and (
            monotonic() - self._since > SETTLING_SECONDS or self._is_step(seen[0])
        ):
            self._take()
        elif self.settling:
            self._mark(held=True)
        return self.reading

    def _look(self) -> tuple[bytes | str, object]:
        """The file's bytes or why there are none, and what tells one step from the next."""
        stamps = stamp(self.file), stamp(self.history.log)
        if stamps != self._seen[1]:
            self._stamped = monotonic()
        elif monotonic() - self._stamped > COARSEST_STAMP_SECONDS and isinstance(
            self._seen[0], bytes
        ):
            # On Windows a file that is open cannot be replaced, by us or by an editor.
            return self._seen
        try:
            return read_campaign(self.file), stamps
        except FileError as error:
            return str(error), stamps

    def _is_step(self, data: bytes | str) -> bool:
        with suppress(FileError):
            last = self.history.entries(1)
            return isinstance(data, bytes) and [each.after for each in last] == [digest(data)]
        return False

    def _take_now(self) -> None:
        self._seen = self._look()
        while not self._take():
            self._seen = self._look()

    def _take(self) -> bool:
        """False if a step got in between the file and its history, which would then disagree."""
        data = self._seen[0]
        try:
            if isinstance(data, str):
                raise FileError(data)
            campaign = parsed(decoded(data, self.file), str(self.file))
            reading = _read(self.history, Version(data, campaign))
        except LovegraphError as error:
            absent = not (os.path.lexists(self.file) or has_history(self.file))
            problems = error.problems if isinstance(error, CampaignError) else (str(error),)
            problems = () if absent else problems[:SHOWN_PROBLEMS]
            reading = replace(self.reading, problems=problems, absent=absent, held=False)
        sound = None if reading.problems or reading.absent or isinstance(data, str) else data
        reading = self._with_what_is_shown(reading, sound)
        if self._look() != self._seen:
            return False
        self._mark(held=reading.held or sound is None)
        self.reading, self._taken = reading, self._seen
        return True

    def _mark(self, *, held: bool) -> None:
        if self._begun:
            with suppress(FileError):
                self._hold.mark(held=held)

    def _with_what_is_shown(self, reading: Reading, sound: bytes | None) -> Reading:
        """`sound` is the file, if it has no mistakes."""
        earlier = self.reading.shown
        # If what they were shown cannot be found, they keep what they have.
        with suppress(LovegraphError):
            state = self._state_shown(sound)
            if sound is not None and state in ("", reading.state):
                return reading
            same = earlier.state == state and earlier.entries[-1:] == self.history.entries(1)
            if not same and (version := self._hold.shown()):
                earlier = _read(self.history, version)
        if sound is None or reading.campaign is None:
            return replace(reading, earlier=earlier)
        held = earlier.campaign is None or changes_a_view(earlier.campaign, reading.campaign)
        return replace(reading, earlier=earlier, held=held)

    def _state_shown(self, sound: bytes | None) -> str:
        """Nothing is written beside a campaign until there is one."""
        if not self._begun and (sound is not None or self.history.folder.is_dir()):
            self._hold.begin(sound)
            self._begun = True
        if sound is not None and not self._hold.state:
            self._hold.start_anew(sound)
        return self._hold.state


def _read(history: History, version: Version) -> Reading:
    entries = history.entries()
    edit = history.unrecorded(entries, version.data)
    # The next step logs it. That may be a secret one, and must not change how it is told.
    edits = [Steps(history, []).as_logged(edit)] if edit else []
    annals = Annals(history, [*entries, *edits], version.campaign)
    return Reading(annals, version.campaign, digest(version.data), entries)
