"""Taking steps back."""

import math
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lovegraph.actions.rename import rename
from lovegraph.engine.events import Event
from lovegraph.errors import LovegraphError, RuleError
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.linking import describe
from lovegraph.model.document.reading import loads
from lovegraph.storage.commit import locked
from lovegraph.storage.evenings import telling
from lovegraph.storage.files import PathLike, digest, read_campaign, write_whole, writing
from lovegraph.storage.history import MERGED, Entry, History, Kind, in_effect, stacks
from lovegraph.storage.rewriting import rewritten
from lovegraph.storage.splicing import Conflict, spliced
from lovegraph.text.prose import listed

CULPRITS_TOLD = 8


@dataclass(frozen=True)
class Undone:
    """The answer to `undo`.

    Attributes:
        entry: The step that was taken back, or brought back.
        redo: Whether it was brought back.
        restored: Whether the file was gone, and was only written again as that step left it.
    """

    entry: Entry
    redo: bool
    restored: bool = False

    def story(self, *, dry_run: bool = False) -> str:
        verbs = ("Would redo", "Would undo") if dry_run else ("Redid", "Undid")
        restore = f"{'Would restore' if dry_run else 'Restored'} the file as it was after"
        verb = restore if self.restored else verbs[not self.redo]
        return f"{verb} step {self.entry.number}: {self.entry.summary}"

    def to_json(self) -> dict[str, Any]:
        done = "restored" if self.restored else "redone" if self.redo else "undone"
        return {done: self.entry.to_json()}


def take_back(
    path: PathLike,
    step: int | None = None,
    *,
    redo: bool = False,
    force: bool = False,
    note: str = "",
    tell: str = "",
    dry_run: bool = False,
) -> Undone:
    """Take back a step. If the campaign file is gone, restore it from its history instead.

    Args:
        path: The campaign file.
        step: Its number. The later steps are kept. Without one it is the last that stands, and
            the file is restored byte for byte.
        redo: Bring back a step that was undone; by default, the last.
        force: Allow an edit made by hand to be undone. It stays in the history.
        note: A line for the referee's history.
        tell: A line for the players' recap.
        dry_run: Only say which step it would be.

    Raises:
        RuleError: There is no such step, later ones stand in its way, or it would take `force`.
        FileError: The file or a snapshot cannot be read, or the file cannot be written.

    Example:
        >>> duel = lovegraph.update("campaign.toml", lambda now: lovegraph.apply(now, "Paris dies"))
        >>> _ = lovegraph.update("campaign.toml", lambda now: lovegraph.apply(now, "Nurse dies"))
        >>> _ = lovegraph.take_back("campaign.toml", duel.step)
        >>> lovegraph.load("campaign.toml").living(["Paris", "Nurse"])
        ['Paris']
    """
    file = Path(path)
    if not os.path.lexists(file) and (entries := History(file).entries()):
        return _restore(file, entries[-1], dry_run)
    entry, _, _ = _Reversal(file, redo, force).of(step)
    if dry_run:
        return Undone(entry, redo)
    with locked(file) as writer:
        reversal = _Reversal(file, redo, force)
        entry, kind, after = reversal.of(step)
        who = tuple(dict.fromkeys(name for event in entry.events for name in event.who))
        text = f"Step {entry.number} is {'redone' if redo else 'undone'}: {entry.summary}"
        told = (Event("redo" if redo else "undo", text, who), *telling(tell))
        writer.commit(kind, reversal.data, after, note=note, target=entry.number, events=told)
    return Undone(entry, redo)


def undo(
    path: PathLike,
    *,
    redo: bool = False,
    force: bool = False,
    note: str = "",
    dry_run: bool = False,
) -> Entry:
    """`take_back` for the last step, returning just that step.

    Args:
        path: The campaign file.
        redo: Take back the last undo instead.
        force: Allow an edit made by hand to be undone.
        note: A line for the history.
        dry_run: Only say which step it would be.

    Raises:
        RuleError: There is nothing to take back, or it would take `force`.
        FileError: The file or a snapshot cannot be read, or the file cannot be written.

    Example:
        >>> duel = lovegraph.update("campaign.toml", lambda now: lovegraph.apply(now, "Paris dies"))
        >>> lovegraph.undo("campaign.toml").events == duel.events
        True
    """
    return take_back(path, redo=redo, force=force, note=note, dry_run=dry_run).entry


def _restore(file: Path, last: Entry, dry_run: bool) -> Undone:
    history = History(file)
    data = history.snapshot(last.after)
    if not dry_run:
        with writing(file):
            write_whole(file, data, like=history.log)
    return Undone(last, redo=False, restored=True)


class _Reversal:
    """Works out what an undo or a redo would write."""

    def __init__(self, file: Path, redo: bool, force: bool) -> None:
        self.file, self.redo, self.force = file, redo, force
        self.history, self.data = History(file), read_campaign(file)
        self.entries = self.history.entries()
        self.entries += filter(None, [self.history.unrecorded(self.entries, self.data)])
        self.standing, self.undone = stacks(self.entries)
        self.holding = in_effect(self.entries)

    def of(self, number: int | None) -> tuple[Entry, Kind, bytes]:
        """The step, the kind of entry to make, and the file as it is to be."""
        stack = self.undone if self.redo else self.standing
        step = self._last(stack) if number is None else self._numbered(number)
        source, target = (step.before, step.after) if self.redo else (step.after, step.before)
        if not self.redo:
            self._guard(step)
        if stack and step is stack[-1] and source == digest(self.data):
            return (
                step,
                "redo" if self.redo else "undo",
                self._state(target).encode(errors="surrogateescape"),
            )
        try:
            text = self._spliced(step, source, target, self._state(digest(self.data)))
        except Conflict as conflict:
            raise self._blocked(step, source, target, conflict) from None
        return step, "change", text.encode(errors="surrogateescape")

    def _last(self, stack: list[Entry]) -> Entry:
        if stack:
            return stack[-1]
        if not self.redo:
            raise RuleError("There is nothing to undo.")
        raise RuleError(
            "There is nothing to redo: the last step was not an undo. To bring back an earlier "
            "step, give its number from `lovegraph log`."
        )

    def _numbered(self, number: int) -> Entry:
        step = next((each for each in self.entries if each.number == number), None)
        if step is None or step.kind in ("undo", "redo"):
            raise RuleError(f"No step has the number {number}. `lovegraph log` lists them.")
        if (number in self.holding) == self.redo:
            raise RuleError(
                f"Step {number} {'is not undone' if self.redo else 'is undone already'}."
            )
        return step

    def _guard(self, step: Entry) -> None:
        if MERGED in step.events:
            raise RuleError(
                "That step merged two branches, and undoing it would lose the work of one. Give "
                "the number of a step from `lovegraph log`, or take the merge back with git."
            )
        if step.kind == "hand" and not self.force:
            cause = "The file was changed outside lovegraph, by hand or by git"
            cause = "A line of the history is damaged" if self.history.damaged else cause
            raise RuleError(
                f"{cause}. Undoing that would take out {self._changes(step)}. It would stay in the "
                f"history, as step {step.number}.",
                force=True,
            )

    def _changes(self, step: Entry) -> str:
        with suppress(LovegraphError):
            old, new = (set(loads(self._state(x)).records()) for x in (step.before, step.after))
            if places := sorted({describe(record) for record in old ^ new}):
                return f"what it did to {listed(places, most=6)}"
        return "all that it did"

    def _state(self, name: str) -> str:
        data = self.data if name == digest(self.data) else self.history.snapshot(name)
        return data.decode(errors="surrogateescape")

    def _spliced(
        self, step: Entry, source: str, target: str, now: str, last: float = math.inf
    ) -> str:
        for event in step.events:
            if event.kind == "rename":
                with suppress(LovegraphError):
                    present, (old, new) = loads(now), event.who[:2][:: 1 if self.redo else -1]
                    if present.in_use(old):
                        return rewritten(now, present, rename(present, old, new).campaign)
        renames = [
            event.who[:2]
            for entry in self.entries
            if step.number < entry.number <= last and entry.number in self.holding
            for event in entry.events
            if event.kind == "rename"
        ]

        def renamed(campaign: Campaign) -> Campaign:
            for old, new in renames:
                with suppress(LovegraphError):
                    campaign = (
                        rename(campaign, old, new).campaign if campaign.in_use(old) else campaign
                    )
            return campaign

        return spliced(self._state(source), self._state(target), now, renamed)

    def _blocked(self, step: Entry, source: str, target: str, conflict: Conflict) -> RuleError:
        """The refusal that names each later step after which the obstacle is a different one."""
        culprits, seen = list[Entry](), dict[str, object]()
        for later in (each for each in self.standing if each.number > step.number):
            try:
                self._spliced(step, source, target, self._state(later.after), later.number)
                culprits, seen = [], {}
            except Conflict as then:
                culprits += [later] * (list(then.places.values()) != list(seen.values()))
                seen = then.places
        lines = [f"  {each.number}. {each.summary}" for each in culprits[-CULPRITS_TOLD:]]
        numbers = listed((str(each.number) for each in culprits), most=CULPRITS_TOLD)
        who = f"step {numbers} has" if len(culprits) == 1 else f"steps {numbers} have"
        done, places = "redone" if self.redo else "undone", listed(conflict.places, most=3)
        opening = (
            f"Step {step.number} cannot be {done} by itself, because {who} since changed {places}. "
            "Undo what stands in the way, the latest first."
        )
        return RuleError("\n".join([opening, *lines]))
