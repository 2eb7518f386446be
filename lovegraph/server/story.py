"""The story on a player's page, which takes no longer to tell as the history grows."""

from bisect import bisect
from typing import Any

from lovegraph.actions.chronicle import Chronicle
from lovegraph.knowledge.news import HIDDEN, LINE, TITLE
from lovegraph.model.campaign import Campaign
from lovegraph.storage.annals import Annals
from lovegraph.storage.history import Entry

STEPS_IN_A_RECAP = 200
STEPS_OF_NEWS = 100


class Story:
    """One viewer's index of the history, which takes in each step once.

    A page knows a passage again by its number, which counts the steps that brought this viewer
    anything, undone ones included. The history's own numbers would count secret steps too.
    """

    def __init__(self) -> None:
        self._start("")

    def parts(self, annals: Annals, shown: Campaign) -> dict[str, Any]:
        """The latest news, the last evening's recap, and the earlier evenings, to ask for."""
        self._catch_up(annals, shown.viewer or "")
        first, *opened = annals.evenings
        prologue = first.entries[-1].number if first.entries and opened else 0
        quoted = [step for step in self._with_lines if step <= prologue][-STEPS_IN_A_RECAP:]
        steps = {*self._seen[-STEPS_IN_A_RECAP:], *self._lasting, *quoted}
        chronicle, recent = Chronicle(annals, shown, steps), {*self._seen[-STEPS_OF_NEWS:]}
        news = [
            {"number": self._number_of(each.step), "kind": each.kind, "text": each.text}
            for each in chronicle.latest()
            if each.step in recent
        ]
        earlier = [each.number for each in opened[:-1]]
        if opened and chronicle.for_a_page(first.number).eventful:
            earlier.insert(0, first.number)
        recap = chronicle.for_a_page().to_json() if opened else None
        return {"news": news[::-1], "recap": recap, "evenings": earlier}

    def _number_of(self, step: int) -> int:
        number = bisect(self._announced, step)
        return number if self._announced[number - 1 : number] == [step] else 0

    def _start(self, viewer: str) -> None:
        self._viewer, self._read = viewer, 0
        self._last: list[Entry] = []
        self._announced: list[int] = []
        self._seen: list[int] = []
        self._with_lines: list[int] = []
        # What was hidden bears on all that went before, and a title on all of its evening.
        self._lasting: list[int] = []

    def _catch_up(self, annals: Annals, viewer: str) -> None:
        entries = annals.entries
        if viewer != self._viewer or entries[self._read - 1 : self._read] != self._last:
            self._start(viewer)
        for entry in entries[self._read :]:
            tidings = annals.logged(entry, viewer) if entry.news else annals.tidings(entry, viewer)
            kinds = {each.what for each in tidings}
            if kinds - {HIDDEN}:
                self._seen.append(entry.number)
                # A step that logged no news is too old to be announced.
                if entry.news:
                    self._announced.append(entry.number)
            if LINE in kinds:
                self._with_lines.append(entry.number)
            if kinds & {HIDDEN, TITLE}:
                self._lasting.append(entry.number)
        self._read, self._last = len(entries), entries[-1:]
