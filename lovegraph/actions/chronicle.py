"""The history as one reader saw it, told an evening at a time."""

from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from lovegraph.actions.passages import HELD, NEWS, Passage, passages
from lovegraph.errors import InputError, LovegraphError
from lovegraph.knowledge.news import HIDDEN, LINE, TITLE
from lovegraph.knowledge.story import is_scene, standing
from lovegraph.model.campaign import Campaign
from lovegraph.storage.annals import Annals
from lovegraph.text.report import Report, part

RECAPS_ON_A_PAGE = 20
# Preparation moves none of these.
_PLAYED = ("scorn", "focus", "infamy")


@dataclass(frozen=True)
class Recap(Report):
    """The answer to `recap`: the story of one evening. `to_markdown` gives it for a chat.

    Attributes:
        evening: Its number.
        eventful: Whether anything happened in it that the reader knows of.
        warnings: For the referee alone: the lines that are held back from this reader.
    """

    evening: int
    eventful: bool
    warnings: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {"evening": self.evening, **super().to_json()}


class Chronicle:
    """For the reader whose view is `shown`. With `steps`, no others are read."""

    def __init__(self, annals: Annals, shown: Campaign, steps: Container[int] | None = None):
        self.annals, self.shown, self.evenings = annals, shown, annals.evenings
        self._passages: list[Passage] = []
        self._unread = passages(annals, shown, steps)

    def recap(self, evening: int | None = None) -> Recap:
        """The evening of that number, or the last."""
        index = self._index(evening)
        return self._recap(index, self._of_evening(index))

    def for_a_page(self, evening: int | None = None) -> Recap:
        """What came before any evening was opened may be preparation, so a page only quotes it."""
        if index := self._index(evening):
            return self._recap(index, self._of_evening(index))
        first, passages = self.evenings[0], self._of_evening(0)
        lines = [each.text for each in passages if each.kind == LINE]
        held = tuple(each.text for each in passages if each.kind == "held")
        return Recap(first.heading, (part("", lines),), first.number, bool(lines), held)

    def recaps(self) -> list[Recap]:
        """For a page: the latest evenings that have something to tell or hold back, last first."""
        found = (self.for_a_page(each.number) for each in self.evenings[-RECAPS_ON_A_PAGE:])
        return [each for each in found if each.eventful or each.warnings][::-1]

    def latest(self) -> Iterator[Passage]:
        """All that the reader has been brought, the newest first."""
        return (each for each in self._backwards() if each.kind in (NEWS, LINE))

    def has_been_played(self) -> bool:
        """Whether the reader saw more than preparation, before any evening was opened."""
        entries = (x for x in self.evenings[0].entries if x.number in self.annals.holding)
        seen = [(x, told) for x in entries if (told := self.annals.tidings(x, self.shown.viewer))]
        tidings = [each for _, told in seen for each in told if each.what != HIDDEN]
        if any(is_scene(each) or each.what == LINE or each.topic in _PLAYED for each in tidings):
            return True
        # A cast that was built from nothing is all news, and none of it a story.
        with suppress(LovegraphError):
            return bool(tidings and self.annals.view_before(seen[0][0], "").characters)
        return False

    def _index(self, evening: int | None) -> int:
        numbers = [each.number for each in self.evenings]
        if evening is not None and evening not in numbers:
            raise InputError(f"There is no evening {evening}. The last is {numbers[-1]}.")
        return len(numbers) - 1 if evening is None else numbers.index(evening)

    def _of_evening(self, index: int) -> list[Passage]:
        found = []
        for passage in self._backwards():
            if passage.evening < index:
                break
            if passage.evening == index:
                found.append(passage)
        return found[::-1]

    def _recap(self, index: int, told: list[Passage]) -> Recap:
        shown, evening = self.shown, self.evenings[index]
        is_last = evening is self.evenings[-1]
        lines = [each.text for each in told if each.kind in (NEWS, LINE)]
        parts = [
            part("", lines or ["Nothing has happened yet." if is_last else "Nothing happened."])
        ]
        players = [name for name, sheet in shown.characters.items() if sheet.player]
        if is_last and players:
            players.sort(key=lambda name: name != shown.viewer)
            parts.append(part("Where things stand", (standing(shown, x) for x in players), "list"))
        heading = replace(evening, title="".join(x.text for x in told if x.kind == TITLE)).heading
        if shown.viewer:
            heading += f", as {shown.viewer} knows it"
        held = tuple(each.text for each in told if each.kind == HELD)
        return Recap(heading, parts, evening.number, bool(lines), held)

    def _backwards(self) -> Iterator[Passage]:
        yield from self._passages
        for passage in self._unread:
            self._passages.append(passage)
            yield passage
