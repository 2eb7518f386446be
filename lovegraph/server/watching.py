"""The campaign file is the one truth, so the server looks at it again and again."""

import os
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from time import monotonic

from lovegraph.errors import SHOWN_PROBLEMS, CampaignError, FileError, LovegraphError
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.reading import loads
from lovegraph.storage.annals import Annals
from lovegraph.storage.files import decoded, digest, has_history, read_campaign, stamp
from lovegraph.storage.history import Entry, History
from lovegraph.storage.identities import Identities

# An editor may be caught with half a file written, and the other half may be what keeps a secret.
SETTLING_SECONDS = 0.25


@dataclass(frozen=True, eq=False)
class Reading:
    """The last good `campaign`, the hash of its file, and its history.

    `problems` are what is wrong with the file now. It is `absent` if it has yet to be started.
    """

    annals: Annals
    campaign: Campaign | None = None
    state: str = ""
    entries: list[Entry] = field(default_factory=list)
    problems: tuple[str, ...] = ()
    absent: bool = False

    @property
    def identities(self) -> Identities:
        return self.annals.identities


class _Remembered(History):
    """A long history is read again after every step, and only its last line is new."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._parsed: dict[bytes, Entry | None] = {}

    def parsed(self, line: bytes) -> Entry | None:
        if line not in self._parsed:
            self._parsed[line] = super().parsed(line)
        return self._parsed[line]


class Watcher:
    def __init__(self, file: Path) -> None:
        self.file, self.history = file, _Remembered(file)
        self.reading, self._since = Reading(Annals(self.history, [], Campaign())), monotonic()
        self._seen = self._look()
        self._taken: object = None
        while not self._take():
            self._seen = self._look()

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
        return self.reading

    def _look(self) -> tuple[bytes | str, object]:
        """The file's bytes or why there are none, and what tells one step from the next."""
        stamps = stamp(self.file), stamp(self.history.log)
        try:
            return read_campaign(self.file), stamps
        except FileError as error:
            return str(error), stamps

    def _is_step(self, data: bytes | str) -> bool:
        with suppress(FileError):
            last = self.history.entries(1)
            return isinstance(data, bytes) and [each.after for each in last] == [digest(data)]
        return False

    def _take(self) -> bool:
        """False if a step got in between the file and its history, which would then disagree."""
        data, before = self._seen[0], self.reading
        try:
            if isinstance(data, str):
                raise FileError(data)
            entries = self.history.entries()
            if self._look() != self._seen:
                return False
            campaign = loads(decoded(data, self.file), str(self.file))
            edit = self.history.unrecorded(entries, data)
            annals = Annals(self.history, [*entries, edit] if edit else entries, campaign)
            self.reading = Reading(annals, campaign, digest(data), entries)
        except LovegraphError as error:
            absent = not (os.path.lexists(self.file) or has_history(self.file))
            problems = error.problems if isinstance(error, CampaignError) else (str(error),)
            self.reading = replace(
                before, problems=problems[:SHOWN_PROBLEMS] * (not absent), absent=absent
            )
        self._taken = self._seen
        return True
