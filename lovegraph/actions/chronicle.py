"""The history as one reader saw it, told an evening at a time."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from lovegraph.actions.news import learned, news, standings
from lovegraph.errors import CampaignError, InputError, LovegraphError
from lovegraph.model.campaign import Campaign
from lovegraph.model.editing import with_names
from lovegraph.model.players_view import players_view
from lovegraph.model.records import SLOTS, Character
from lovegraph.model.slips import name_finder, told_slips_to
from lovegraph.storage.evenings import Evening, evenings_of, told_lines
from lovegraph.storage.history import Entry, History, in_effect
from lovegraph.storage.identities import Identities
from lovegraph.storage.steps import Steps
from lovegraph.text.report import Part, Report, part

T = TypeVar("T")
RECAPS_ON_A_PAGE = 20
_OUTCOMES = ("culmination", "ended", "interruption", "tragedy")


@dataclass(frozen=True)
class Recap(Report):
    """The answer to `recap`: the story of one evening. `to_markdown` gives it for a chat.

    Attributes:
        evening: Its number.
        eventful: Whether anything happened in it that the reader knows of.
        warnings: For the referee alone: the secret names that a player's recap spells out.
    """

    evening: int
    eventful: bool
    warnings: tuple[str, ...] = field(default=(), compare=False)

    def checked(self, campaign: Campaign, viewer: str | None) -> "Recap":
        """With its `warnings`. A told line is not censored, or its absence would tell."""
        lines = (self.title, *(line for each in self.parts for line in each.lines))
        return (
            self
            if viewer is None
            else replace(self, warnings=(*told_slips_to(campaign, viewer, lines),))
        )

    def to_json(self) -> dict[str, Any]:
        return {"evening": self.evening, **super().to_json()}


class Chronicle:
    """A player's comes only from their views of the history's states.

    `entries` are those of the history, if they have been read. Reading a state is slow, so what an
    `earlier` chronicle of the same reader worked out is used again.
    """

    def __init__(
        self,
        history: History,
        shown: Campaign,
        entries: list[Entry] | None = None,
        earlier: "Chronicle | None" = None,
    ) -> None:
        self.shown, self.history = shown, history
        entries = history.entries() if entries is None else entries
        self.evenings, self.holding = evenings_of(entries), in_effect(entries)
        self.identities = Identities(Steps(history, entries))
        self._last_move = max((each.number for each in entries if each.may_move_names), default=0)
        self._used: dict[object, Any] = {}
        self._known: dict[object, Any] = earlier._used if earlier else {}

    def recap(self, evening: int | None = None) -> Recap:
        """The evening of that number, or the last."""
        return self._recap(self._index(evening))

    def for_a_page(self, evening: int | None = None) -> Recap:
        """What came before any evening was opened may be preparation, so a page only quotes it."""
        if index := self._index(evening):
            return self._recap(index)
        first = self.evenings[0]
        lines = tuple(self.told(first))
        return Recap(first.heading, (part("", lines),), first.number, bool(lines))

    def recaps(self) -> list[Recap]:
        """For a page: the latest evenings in which something happened, the last first."""
        found = []
        for evening in reversed(self.evenings[-RECAPS_ON_A_PAGE:]):
            # A page is still worth having if an old snapshot is lost.
            with suppress(LovegraphError):
                found.append(self.for_a_page(evening.number))
        return [each for each in found if each.eventful]

    def _index(self, evening: int | None) -> int:
        numbers = [each.number for each in self.evenings]
        if evening is not None and evening not in numbers:
            raise InputError(f"There is no evening {evening}. The last is {numbers[-1]}.")
        return len(numbers) - 1 if evening is None else numbers.index(evening)

    def told(self, evening: Evening) -> Iterator[str]:
        for entry in evening.entries:
            if entry.number in self.holding or entry.kind in ("undo", "redo"):
                yield from self._lines(entry)

    def _recap(self, index: int) -> Recap:
        evening, following = self.evenings[index], self.evenings[index + 1 :]
        first = evening.entries[0] if index else self.first_seen()
        end = self._before(following[0].entries[0]) if following else self.shown
        start = self._before(first) if first else end
        lines = list(self.told(evening))
        parts = [part("", tuple(lines))] * bool(lines) + news(start, end, self.shown)
        if self.shown.viewer is None:
            parts[bool(lines) : bool(lines)] = self._scenes(evening)
            parts += learned(players_view(start), players_view(end))
        quiet = [part("", ("Nothing has happened yet." if not following else "Nothing happened.",))]
        standing = standings(end, self.shown)
        title = self._fit([evening.title], first)
        heading = replace(evening, title="".join(title)).heading
        heading += f", as {self.shown.viewer} knows it" * bool(self.shown.viewer)
        return Recap(heading, (*(parts or quiet), *standing), evening.number, bool(parts))

    def _scenes(self, evening: Evening) -> list[Part]:
        """How each play ended. Events have no audience, so only the referee gets these."""
        standing = (entry for entry in evening.entries if entry.number in self.holding)
        scenes = (
            " ".join(e.text for e in entry.events if e.kind in _OUTCOMES and not e.minor)
            for entry in standing
        )
        lines = tuple(filter(None, scenes))
        return [part("Scenes", lines, "list")] * bool(lines)

    def has_been_played(self) -> bool:
        """Whether the reader saw more than preparation, before any evening was opened."""
        if not (first := self.first_seen()):
            return False
        start, end = self._before(first), self.shown
        if any(self.told(self.evenings[0])) or _marks_of_play(start) < _marks_of_play(end):
            return True
        # A cast that was built from nothing is all news, and none of it a story.
        return bool(start.characters and news(start, end, end))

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
        known = self._names(entry.before, entry.number) | self._names(entry.after, entry.number + 1)
        gone = known - _names_in(self.shown)
        gone |= {self.identities.name(self.identities.holder(x), entry.number) or x for x in gone}
        named = name_finder(sorted(gone), self.shown)
        return [line for line in lines if not any(named(line))]

    def _names(self, snapshot: str, step: int) -> set[str]:
        return self._kept(set, snapshot, step, lambda: _names_in(self._state(snapshot, step)))

    def _before(self, entry: Entry) -> Campaign:
        return self._state(entry.before, entry.number)

    def _state(self, snapshot: str, step: int) -> Campaign:
        """The reader's view before a step, under the names that they know now."""

        def renamed() -> Campaign:
            view = self._view(snapshot, step)
            then = {name: self.identities.holder(name, step - 1) for name in view}
            now = {name: self._present_name(identity) for name, identity in then.items()}
            return _under_names(view, {old: new for old, new in now.items() if old != new})

        return self._kept(Campaign, snapshot, step, renamed)

    def _present_name(self, identity: str) -> str:
        """Someone who has gone is not to be taken for a namesake."""
        if name := self.identities.name(self.identities.heir(identity)):
            return name
        name = self.identities.last_name(identity)
        return f"{name} (the former)" if name in self.shown.characters else name

    def _kept(self, what: object, snapshot: str, step: int, work_out: Callable[[], T]) -> T:
        """Something of the state before a step. Only the renamings since then bear on it."""
        since = self._last_move if self._last_move >= step else 0
        if (key := (what, snapshot, self.shown.viewer, since)) not in self._used:
            self._used[key] = self._known[key] if key in self._known else work_out()
        found: T = self._used[key]
        return found

    def _view(self, snapshot: str, step: int) -> Campaign:
        whole = self.history.state(snapshot)
        if (viewer := self.shown.viewer) is None:
            return whole
        then = viewer and self.identities.name(self.identities.holder(viewer), step - 1)
        sheet = whole.characters.get(then or "")
        return players_view(whole, sheet.name if sheet and sheet.player else None)


def _under_names(view: Campaign, names: dict[str, str]) -> Campaign:
    """Two who have one name now were always one, with the feelings of both."""
    sheets: dict[str, Character] = {}
    for sheet in view.characters.values():
        name = names.get(sheet.name, sheet.name)
        first = sheets.get(name, sheet)
        slots = {key: (*getattr(first, key), *getattr(sheet, key)) for key in SLOTS}
        sheets[name] = first.but(**slots) if name in sheets else sheet
    return with_names(replace(view, characters=sheets), names)


def _names_in(campaign: Campaign) -> set[str]:
    return {getattr(record, "name", "") for record in campaign.records()} - {""}


def _marks_of_play(campaign: Campaign) -> int:
    sheets = campaign.characters.values()
    marks = sum(each.initiated + each.scorn + each.focus + each.infamy for each in sheets)
    return marks + sum(len(romance.kisses) for romance in campaign.romances)
