"""The history, parted into evenings of play.

An opening and a told line are events like any other, which keeps the history's format as it is.
"""

import re
from dataclasses import dataclass, replace

from lovegraph.engine.events import Event
from lovegraph.storage.history import Entry, in_effect

_OPENING = re.compile(r"Evening (\d+) begins(?:: (.*)|\.)", re.S)
TOLD = "The players are told: "


@dataclass(frozen=True)
class Evening:
    """An evening's entries, of which the first opens it unless it is the first of all."""

    number: int
    title: str
    entries: list[Entry]

    @property
    def heading(self) -> str:
        name = f"Evening {self.number}" if self.number else "Before the first evening"
        return name + f": {self.title}" * bool(self.title)


def opening(number: int, title: str) -> Event:
    return Event("evening", f"Evening {number} begins{f': {title}' if title else '.'}")


def telling(line: str) -> tuple[Event, ...]:
    return (Event("tell", TOLD + line.strip()),) * bool(line.strip())


def told_lines(entry: Entry) -> list[str]:
    return [event.text.removeprefix(TOLD) for event in entry.events if event.kind == "tell"]


def opens(entry: Entry) -> re.Match[str] | None:
    found = (_OPENING.fullmatch(event.text) for event in entry.events if event.kind == "evening")
    return next(found, None)


def evenings_of(entries: list[Entry]) -> list[Evening]:
    """Oldest first. There is always one, and an opening that was undone opens none."""
    holding, evenings = in_effect(entries), [Evening(1, "", [])]
    for entry in entries:
        if entry.number in holding and (found := opens(entry)):
            evenings.append(Evening(int(found[1]), found[2] or "", []))
        evenings[-1].entries.append(entry)
    if evenings[1:]:
        evenings[0] = replace(evenings[0], number=min(1, evenings[1].number - 1))
    return evenings
