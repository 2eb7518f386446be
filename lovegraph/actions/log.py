"""The history, as the referee looks through it."""

from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from lovegraph.model.campaign import Campaign
from lovegraph.storage.evenings import Evening, evenings_of
from lovegraph.storage.files import PathLike, digest, load, read_campaign
from lovegraph.storage.history import Entry, History, in_effect
from lovegraph.storage.identities import Identities
from lovegraph.storage.steps import Steps
from lovegraph.text.prose import listed
from lovegraph.text.report import Command, Line, Report, part

EVENTS_TOLD = 30


@dataclass(frozen=True)
class Log:
    """The answer to `log`.

    Attributes:
        entries: The steps, oldest first.
        undone: The numbers of those that were taken back.
        edited_by_hand: Whether the file has been edited since the last step.
        evenings: The evening of each step, by the step's number.
        warnings: Which lines of the history could not be read.
    """

    entries: tuple[Entry, ...]
    undone: frozenset[int]
    edited_by_hand: bool
    evenings: dict[int, Evening]
    warnings: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        steps = [
            {
                **each.to_json(),
                "undone": each.number in self.undone,
                "evening": self.evenings[each.number].number,
            }
            for each in self.entries
        ]
        return {"entries": steps, "edited_by_hand": self.edited_by_hand}

    def report(self) -> Report:
        parts = []
        for heading, steps in groupby(self.entries, lambda x: self.evenings[x.number].heading):
            entries = list(steps)
            day = entries[0].time[:10]
            parts.append(part(f"{heading} ({day})", map(self._line, entries), "steps"))
        notes = [] if self.entries else ["Nothing has happened yet."]
        if self.edited_by_hand:
            notes.append("Since then the file has been edited by hand.")
        return Report("", [*parts, part("", notes)])

    def _line(self, entry: Entry) -> Line:
        undone, offers = entry.number in self.undone, []
        if entry.kind in ("change", "hand"):
            options = {"step": entry.number, "redo": undone}
            offers = [Command(("undo",), options, "Bring back" if undone else "Take back", "page")]
        head = ("(undone) " if undone else "") + (f"{entry.note}\n" if entry.note else "")
        return Line(
            head + entry.story(EVENTS_TOLD),
            lead=str(entry.number),
            whole=head + "\n".join(event.text for event in entry.events),
            who=[name for event in entry.events for name in event.who],
            commands=offers,
        )


def read_log(
    path: PathLike, name: str | None = None, *, last: int | None = None, undos: bool = True
) -> Log:
    """The steps of a campaign, and which of them still stand.

    Args:
        path: The campaign file.
        name: Only what involves this character, under this name or an earlier one.
        last: Only so many of the latest.
        undos: Whether each undo and redo is listed too.

    Raises:
        InputError: The name fits nobody.
        FileError: The file or its history cannot be read.

    Example:
        >>> _ = lovegraph.update("campaign.toml", lambda now: lovegraph.apply(now, "Nurse dies"))
        >>> [entry.summary for entry in lovegraph.read_log("campaign.toml", "Nurse").entries]
        ['Nurse dies.']
    """
    data, history = read_campaign(Path(path)), History(path)
    entries = history.entries()
    edited = bool(entries) and entries[-1].after != digest(data)
    standing = in_effect(entries)
    evenings = {entry.number: each for each in evenings_of(entries) for entry in each.entries}
    if name is not None:
        entries = _concerning(Steps(history, entries), load(path), name)
    entries = [entry for entry in entries if undos or entry.kind in ("change", "hand")][
        -(last or 0) :
    ]
    undone = {e.number for e in entries if e.kind in ("change", "hand")} - standing
    damage = f"In {history.log}, {listed(history.damaged, most=5)} is damaged and was skipped."
    return Log(
        tuple(entries), frozenset(undone), edited, evenings, (damage,) if history.damaged else ()
    )


def _concerning(steps: Steps, campaign: Campaign, name: str) -> list[Entry]:
    """The steps that involve a character, who may by now be in the history only."""
    identities, entries = Identities(steps), steps.entries
    gone = not campaign.matches(name) and any(name in e.who for x in entries for e in x.events)
    meant = identities.last_holder(name) if gone else identities.holder(campaign.find(name))

    def involves(entry: Entry) -> bool:
        # An undo is told in the words of the step that it takes back.
        step = steps.origin_of(entry).number
        people = {identities.meant(each, step) for event in entry.events for each in event.who}
        return any(meant in (person, identities.heir(person)) for person in people)

    return [*filter(involves, entries)]
