"""Evenings: opening one, and telling its story."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lovegraph.actions.news import learned, news, standings
from lovegraph.actions.rename import rename
from lovegraph.actions.save import update
from lovegraph.engine.events import Change
from lovegraph.errors import CampaignError, InputError, LovegraphError
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.reading import loads
from lovegraph.model.players_view import players_view, seen_by
from lovegraph.model.slips import name_finder, told_slips
from lovegraph.storage.evenings import Evening, evenings_of, opening, told_lines
from lovegraph.storage.files import PathLike, decoded, load
from lovegraph.storage.history import Entry, History, in_effect
from lovegraph.storage.outputs import audience_of, write_outputs
from lovegraph.text.handout import Handout, Section

RECAPS_ON_A_PAGE = 20


@dataclass(frozen=True)
class Recap(Handout):
    """The answer to `recap`: the story of one evening. `to_markdown` gives it for a chat.

    Attributes:
        evening: Its number.
        eventful: Whether anything happened in it that the reader knows of.
    """

    evening: int
    eventful: bool

    def to_json(self) -> dict[str, Any]:
        return {"evening": self.evening, **super().to_json()}


def open_evening(
    path: PathLike, title: str = "", *, note: str = "", tell: str = "", dry_run: bool = False
) -> Change:
    """Open the next evening of play, as one step of the history.

    Args:
        path: The campaign file.
        title: What to call it. The players see this.
        note: A line for the referee's history.
        tell: A line for the players' recap.
        dry_run: Say which evening it would be, and save nothing.

    Raises:
        FileError: The file cannot be read or written.

    Example:
        >>> lovegraph.open_evening("campaign.toml", "The ball").events[0].text
        'Evening 1 begins: The ball'
    """

    def rule(campaign: Campaign) -> Change:
        chronicle = Chronicle(Path(path), campaign, players_view(campaign))
        *earlier, last = chronicle.evenings
        # Secret steps alone make no first evening, or the players could tell from the number.
        number = last.number + 1 if earlier or chronicle.first_seen() else 1
        event, slips = opening(number, " ".join(title.split())), told_slips(campaign, title)
        return Change(campaign, (event,), (), warnings=tuple(slips))

    return update(path, rule, note=note, tell=tell, dry_run=dry_run)


def recap(
    path: PathLike,
    evening: int | None = None,
    *,
    players: bool = False,
    viewer: str | None = None,
    output: PathLike | None = None,
    force: bool = False,
) -> Recap:
    """The story of an evening.

    For the players it is what changed in their view, and the lines that they were told. It never
    mentions what is hidden now.

    Args:
        path: The campaign file.
        evening: Its number. By default, the last.
        players: Use only what the players know.
        viewer: Use only what this player character knows.
        output: A file to write it to, as Markdown.
        force: Overwrite a file that lovegraph did not write, or a players' file with secrets.

    Raises:
        InputError: There is no such evening or player character.
        FileError: A file or a snapshot cannot be read, or `output` cannot be written.

    Example:
        >>> _ = lovegraph.update("campaign.toml", lambda now: lovegraph.apply(now, "Paris dies"))
        >>> lovegraph.recap("campaign.toml", players=True).parts[0].lines
        ('Paris died.',)
    """
    file = Path(path)
    shown = seen_by(campaign := load(file), players, viewer)
    chronicle = Chronicle(file, campaign, shown)
    numbers = [each.number for each in chronicle.evenings]
    if evening is not None and evening not in numbers:
        raise InputError(f"There is no evening {evening}. The last is {numbers[-1]}.")
    found = chronicle.recap(len(numbers) - 1 if evening is None else numbers.index(evening))
    if output:
        text = found.to_markdown().encode()
        write_outputs(file, {Path(output): text}, audience=audience_of(shown), force=force)
    return found


class Chronicle:
    """The history as one reader saw it. A player's comes only from their views of its states."""

    def __init__(self, file: Path, campaign: Campaign, shown: Campaign) -> None:
        self.campaign, self.shown, self.history = campaign, shown, History(file)
        entries = self.history.entries()
        self.evenings, self.holding = evenings_of(entries), in_effect(entries)
        self.renames = [
            (entry, event.who[0], event.who[1])
            for entry in entries
            if entry.number in self.holding
            for event in entry.events
            if event.kind == "rename"
        ]
        self._views: dict[tuple[str, int], Campaign] = {}

    def recaps(self) -> list[Recap]:
        """The latest evenings in which something happened, the last first."""
        found = []
        for index in reversed(range(len(self.evenings))[-RECAPS_ON_A_PAGE:]):
            # A page is still worth having if an old snapshot is lost.
            with suppress(LovegraphError):
                found.append(self.recap(index) if index else self._told_first())
        return [each for each in found if each.eventful]

    def _told_first(self) -> Recap:
        """What came before any evening was opened may be preparation, so a page only quotes it."""
        first = self.evenings[0]
        lines = tuple(self._told(first))
        return Recap(first.heading, (Section("", lines),), first.number, bool(lines))

    def _told(self, evening: Evening) -> Iterator[str]:
        for entry in evening.entries:
            if entry.number in self.holding or entry.kind in ("undo", "redo"):
                yield from self._lines(entry)

    def recap(self, index: int) -> Recap:
        evening, following = self.evenings[index], self.evenings[index + 1 :]
        first = evening.entries[0] if index else self.first_seen()
        end = self._before(following[0].entries[0]) if following else self.shown
        start = self._before(first) if first else end
        lines = list(self._told(evening))
        parts = [Section("", tuple(lines))] * bool(lines) + news(start, end, self.shown)
        if self.shown.viewer is None:
            parts += learned(players_view(start), players_view(end))
        quiet = [
            Section("", ("Nothing has happened yet." if not following else "Nothing happened.",))
        ]
        standing = standings(end, self.shown)
        title = self._fit([evening.title], first)
        heading = replace(evening, title="".join(title)).heading
        heading += f", as {self.shown.viewer} knows it" * bool(self.shown.viewer)
        return Recap(heading, (*(parts or quiet), *standing), evening.number, bool(parts))

    def first_seen(self) -> Entry | None:
        """The first step that the reader could see, of those before any evening was opened."""
        for entry in self.evenings[0].entries:
            if entry.number in self.holding and entry.kind == "change":
                with suppress(CampaignError):
                    seen = self._state(entry.before, entry.number) != self._state(
                        entry.after, entry.number + 1
                    )
                    if seen or told_lines(entry) or self.shown.viewer is None:
                        return entry
        return None

    def _lines(self, entry: Entry) -> list[str]:
        notes = [entry.note] * bool(entry.note and self.shown.viewer is None)
        return notes + self._fit(told_lines(entry), entry)

    def _fit(self, lines: list[str], entry: Entry | None) -> list[str]:
        """Those that name nothing which has left the reader's view since."""
        if not (any(lines) and entry) or self.shown.viewer is None:
            return lines
        then = (self._before(entry), self._state(entry.after, entry.number + 1))
        known = {getattr(record, "name", "") for view in then for record in view.records()}
        gone = known - {getattr(record, "name", "") for record in self.shown.records()} - {""}
        gone |= {old for _, old, new in self.renames if new in gone and self._knew(old, entry)}
        named = name_finder(sorted(gone), self.shown)
        return [line for line in lines if not any(named(line))]

    def _knew(self, name: str, entry: Entry) -> bool:
        return self._view(entry.before, entry.number).in_use(name)

    def _before(self, entry: Entry) -> Campaign:
        return self._state(entry.before, entry.number)

    def _state(self, snapshot: str, step: int) -> Campaign:
        """The reader's view before a step, under the names that they know now."""
        if (snapshot, step) not in self._views:
            view = self._view(snapshot, step)
            for entry, old, new in self.renames:
                if entry.number >= step and view.in_use(old) and self._knew(old, entry):
                    with suppress(LovegraphError):
                        view = rename(view, old, new).campaign
            self._views[snapshot, step] = view
        return self._views[snapshot, step]

    def _view(self, snapshot: str, step: int) -> Campaign:
        whole = loads(decoded(self.history.snapshot(snapshot), self.history.campaign))
        if (viewer := self.shown.viewer) is None:
            return whole
        for entry, old, new in reversed(self.renames):
            viewer = old if new == viewer and entry.number >= step else viewer
        sheet = whole.characters.get(viewer)
        return players_view(whole, viewer if sheet and sheet.player else None)
