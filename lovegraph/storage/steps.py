"""The facts of each step. Where the log has none, they are worked out from its two snapshots."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from lovegraph.engine.events import Event
from lovegraph.errors import LovegraphError
from lovegraph.knowledge.facts import Fact, facts_between
from lovegraph.knowledge.news import News
from lovegraph.knowledge.noticing import news_between
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.reading import loads
from lovegraph.storage.files import decoded
from lovegraph.storage.history import Entry, History


def facts_of_change(before: Campaign, after: Campaign, events: Iterable[Event]) -> list[Fact]:
    """`events` are those of the step, or of the one that it takes back or brings back."""
    renamed, merged = dict[str, str](), dict[str, str]()
    for event in events:
        if event.kind == "rename":
            old, new = event.who[:2]
            renamed |= {old: new, new: old}
        elif event.kind == "merge" and event.who:
            merged[event.who[1]] = event.who[0]
    return facts_between(before, after, renamed, merged)


class Steps:
    def __init__(self, history: History, entries: list[Entry]) -> None:
        self.history, self.entries = history, entries
        self.numbered = {entry.number: entry for entry in entries}
        self._states: dict[str, Campaign] = {}

    def origin_of(self, entry: Entry) -> Entry:
        """The step that an undo or a redo is of, in the end. Any other is its own origin."""
        while entry.target in self.numbered and entry.target and entry.target < entry.number:
            entry = self.numbered[entry.target]
        return entry

    def facts_of(self, entry: Entry) -> tuple[Fact, ...]:
        """There are none across a snapshot that is lost, or was saved with mistakes in it."""
        if entry.facts is not None:
            return entry.facts
        known, states = self.history.worked_out, (entry.before, entry.after)
        if states not in known:
            known[states] = ()
            with suppress(LovegraphError):
                before, after = self._read(*states)
                known[states] = (*facts_of_change(before, after, self.origin_of(entry).events),)
        return known[states]

    def as_logged(self, edit: Entry) -> Entry:
        """An edit made by hand, with its facts and with what it shows everyone."""
        news = News()
        with suppress(LovegraphError):
            news = news_between(*self._read(edit.before, edit.after))
        return replace(edit, facts=self.facts_of(edit), news=news)

    def facts_of_reversal(self, step: Entry, before: bytes, after: bytes) -> tuple[Fact, ...]:
        with suppress(LovegraphError):
            old, new = (loads(decoded(data, self.history.campaign)) for data in (before, after))
            return (*facts_of_change(old, new, self.origin_of(step).events),)
        return ()

    def _read(self, *names: str) -> list[Campaign]:
        # One step begins where the last one ended.
        self._states = {x: self._states.get(x) or self.history.state(x) for x in names}
        return [self._states[name] for name in names]
