"""The history, parted into evenings of play."""

from dataclasses import dataclass, replace

from lovegraph.engine.events import Event
from lovegraph.storage.history import Entry, in_effect


@dataclass(frozen=True)
class Evening:
    """An evening's entries, of which the first opens it unless it is the first of all."""

    number: int
    title: str
    entries: list[Entry]

    @property
    def heading(self) -> str:
        name = f"Evening {self.number}" if self.number else "Before the first evening"
        return f"{name}: {self.title}" if self.title else name


def opening(number: int, title: str) -> Event:
    text = f"Evening {number} begins: {title}" if title else f"Evening {number} begins."
    return Event("evening", text, data={"number": number, "title": title})


def evenings_of(entries: list[Entry]) -> list[Evening]:
    """Oldest first. There is always one, and an opening that was undone opens none."""
    holding, evenings = in_effect(entries), [Evening(1, "", [])]
    for entry in entries:
        for event in entry.events:
            if event.kind == "evening" and event.data and entry.number in holding:
                # A merge of two branches may bring the same number twice.
                least = evenings[-1].number + 1 if evenings[1:] else 1
                evenings.append(Evening(max(least, event.data["number"]), event.data["title"], []))
        evenings[-1].entries.append(entry)
    if evenings[1:]:
        evenings[0] = replace(evenings[0], number=min(1, evenings[1].number - 1))
    return evenings
