"""What each step of the history brought each reader."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from lovegraph.errors import LovegraphError
from lovegraph.knowledge.news import LINE, TITLE, Tiding
from lovegraph.knowledge.noticing import tidings_between
from lovegraph.knowledge.view import knowledge_of
from lovegraph.model.campaign import Campaign
from lovegraph.storage.evenings import evenings_of
from lovegraph.storage.history import Entry, History, in_effect
from lovegraph.storage.holding import version_for
from lovegraph.storage.identities import Identities
from lovegraph.storage.steps import Steps
from lovegraph.storage.telling import held_back

# These correct the record, so they are no news.
_CORRECTIONS = ("rename", "remove", "merge")


class Annals:
    """The `entries` that lead to a `campaign`. One serves every reader.

    A step from format 1 logged no news. That is worked out from the snapshots at the two ends of
    each run of such steps, and kept with the `history`.
    """

    def __init__(self, history: History, entries: list[Entry], campaign: Campaign) -> None:
        self.history, self.entries, self.campaign = history, entries, campaign
        self.evenings, self.holding = evenings_of(entries), in_effect(entries)

    @classmethod
    def of_file(cls, path: Path, players: bool = False, viewer: str | None = None) -> "Annals":
        """An edit made by hand since the last step counts as one more, unless it is held."""
        history, version = History(path), version_for(path, players, viewer)
        entries = history.entries()
        entries += filter(None, [history.unrecorded(entries, version.data)])
        return cls(history, entries, version.campaign)

    @cached_property
    def identities(self) -> Identities:
        return Identities(Steps(self.history, self.entries))

    def stands(self, entry: Entry) -> bool:
        return entry.number in self.holding or entry.kind in ("undo", "redo")

    def tidings(self, entry: Entry, viewer: str | None) -> Sequence[Tiding]:
        """For the `viewer` who has that name now."""
        if not self.stands(entry):
            return ()
        if entry.news:
            return self.logged(entry, viewer)
        found: list[Tiding] = []
        # A recap is still worth having if an old snapshot is lost.
        with suppress(LovegraphError):
            found += self._words(entry, viewer)
            if entry.number in self._runs:
                found += self._worked_out(
                    self._runs[entry.number], entry, self._then(viewer, entry)
                )
        return found

    def logged(self, entry: Entry, viewer: str | None) -> Sequence[Tiding]:
        """What a step brought them at the time, even if it has been taken back since."""
        if not entry.news:
            return ()
        return entry.news.of(self._then(viewer, entry) if entry.news.others else viewer)

    def view_before(self, entry: Entry, viewer: str) -> Campaign:
        first = self._runs.get(entry.number, entry)
        return knowledge_of(self.history.state(first.before)).view(viewer)

    def _then(self, viewer: str | None, entry: Entry) -> str | None:
        if not viewer:
            return viewer
        return self.identities.name(self.identities.holder(viewer), entry.number) or ""

    def _words(self, entry: Entry, viewer: str | None) -> Iterator[Tiding]:
        for event in entry.events:
            for what in (LINE, TITLE):
                if word := event.data.get(what):
                    tiding = Tiding(what, word=word)
                    yield tiding if viewer is None else held_back(self.campaign, tiding)[0]

    def _worked_out(self, first: Entry, last: Entry, viewer: str | None) -> Sequence[Tiding]:
        known, key = self.history.news_worked_out, (first.before, last.after, viewer)
        if key not in known:
            before, after = map(self.history.state, (first.before, last.after))
            sheet = after.characters.get(viewer or "")
            reader = viewer if viewer is None or (sheet and sheet.player) else ""
            known[key] = tuple(tidings_between(before, after, reader))
        return known[key]

    @cached_property
    def _runs(self) -> dict[int, Entry]:
        """The first step of each run, under the number of its last."""
        runs: dict[int, Entry] = {}
        for evening in self.evenings:
            last: Entry | None = None
            for entry in evening.entries:
                correcting = any(event.kind in _CORRECTIONS for event in entry.events)
                if entry.news or entry.target or correcting or entry.number not in self.holding:
                    continue
                joins = last is not None and last.after == entry.before
                runs[entry.number] = runs.pop(last.number) if last and joins else entry
                last = entry
        return runs
