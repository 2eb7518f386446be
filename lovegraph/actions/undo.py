"""Taking steps back."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from lovegraph.engine.events import Change, Event
from lovegraph.engine.unnoticed import unnoticed
from lovegraph.errors import CampaignError, RuleError
from lovegraph.knowledge.facts import EXISTS, SETTINGS, Subject
from lovegraph.knowledge.footprints import ANYTHING, Footprint, Topic
from lovegraph.knowledge.news import News
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.reading import loads
from lovegraph.page.layout.places import follow_renames
from lovegraph.storage.commit import Writer, locked
from lovegraph.storage.files import PathLike, decoded, digest, read_campaign, write_whole, writing
from lovegraph.storage.held_edits import KEPT, SecretEdit, secret_edit
from lovegraph.storage.history import MERGED, Entry, History, Kind, in_effect, stacks
from lovegraph.storage.identities import NOW, Identities
from lovegraph.storage.rewriting import rewritten
from lovegraph.storage.splicing import Conflict, State, spliced
from lovegraph.storage.steps import Steps
from lovegraph.storage.telling import with_line
from lovegraph.text.prose import listed

CULPRITS_TOLD = 8


@dataclass(frozen=True)
class Undone:
    """The answer to `undo`.

    Attributes:
        entry: The step that was taken back, or brought back.
        redo: Whether it was brought back.
        restored: Whether the file was gone, and was only written again as that step left it.
        warnings: What the referee should know besides.
    """

    entry: Entry
    redo: bool
    restored: bool = False
    warnings: tuple[str, ...] = ()

    @property
    def note(self) -> str:
        """The referee's line on that step."""
        return self.entry.note

    @property
    def events(self) -> tuple[Event, ...]:
        """What happened in that step."""
        return self.entry.events

    def story(self, *, dry_run: bool = False) -> str:
        verbs = ("Would redo", "Would undo") if dry_run else ("Redid", "Undid")
        restore = f"{'Would restore' if dry_run else 'Restored'} the file as it was after"
        verb = restore if self.restored else verbs[not self.redo]
        return f"{verb} step {self.entry.number}: {self.entry.summary}"

    def to_json(self) -> dict[str, Any]:
        done = "restored" if self.restored else "redone" if self.redo else "undone"
        return {done: self.entry.to_json(), "warnings": list(self.warnings)}


def undo(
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
        >>> _ = lovegraph.undo("campaign.toml", duel.step)
        >>> lovegraph.load("campaign.toml").living(["Paris", "Nurse"])
        ['Paris']
    """
    file = Path(path)
    if not os.path.lexists(file) and (entries := History(file).entries()):
        return _restore(file, entries[-1], dry_run)
    reversal = _Reversal(file, step, redo, force)
    if dry_run:
        return Undone(reversal.step, redo)
    with locked(file) as writer:
        edit = _keep_secret(file, writer)
        if not reversal.is_current():
            reversal = _Reversal(file, step, redo, force)
        entry = reversal.step
        who = tuple(dict.fromkeys(name for event in entry.events for name in event.who))
        text = f"Step {entry.number} is {'redone' if redo else 'undone'}: {entry.summary}"
        told = _told(Event("redo" if redo else "undo", text, who), reversal, tell)
        facts = reversal.steps.facts_of_reversal(entry, reversal.before, reversal.after)
        writer.commit(
            reversal.kind,
            reversal.before,
            reversal.after,
            note=note,
            target=entry.number,
            events=told.events,
            facts=facts,
            news=told.news,
        )
    follow_renames(file, facts)
    kept = edit.warnings if edit and KEPT not in entry.events else ()
    return Undone(entry, redo, warnings=(*writer.warnings, *kept, *told.warnings))


def _keep_secret(file: Path, writer: Writer) -> SecretEdit | None:
    """An edit that is held back from the players must not come out with a redo."""
    try:
        edit = secret_edit(file, read_campaign(file))
    except CampaignError:
        # A file with mistakes is never shown.
        return None
    if edit:
        edit.commit(writer)
    return edit


def _told(event: Event, reversal: "_Reversal", line: str) -> Change:
    """The step only drops out of the story. A line goes to those who saw it."""
    seen = reversal.step.news
    news = News(witnesses=seen.witnesses if seen else None)
    after = loads(decoded(reversal.after, reversal.history.campaign)) if line else Campaign()
    return with_line(Change(after, (event,), ()), news, line)


def _restore(file: Path, last: Entry, dry_run: bool) -> Undone:
    history = History(file)
    data = history.snapshot(last.after)
    if not dry_run:
        with writing(file):
            write_whole(file, data, like=history.log)
    return Undone(last, redo=False, restored=True)


class _Reversal:
    """What an undo or a redo of one `step` would write: the file `after` it, and its `kind`."""

    def __init__(self, file: Path, number: int | None, redo: bool, force: bool) -> None:
        self.history, self.before, self.redo = History(file), read_campaign(file), redo
        self._last_line = self.history.tail(1)
        entries = self.history.entries()
        entries += filter(None, [self.history.unrecorded(entries, self.before)])
        self.steps, self.holding = Steps(self.history, entries), in_effect(entries)
        standing, undone = stacks(entries)
        stack = undone if redo else standing
        self.step = step = self._last(stack) if number is None else self._numbered(number)
        if not redo:
            self._guard(force)
        source, target = (step.before, step.after) if redo else (step.after, step.before)
        self.kind: Kind = "change"
        if stack and step is stack[-1] and source == digest(self.before):
            self.kind = "redo" if redo else "undo"
            self.after = self.history.snapshot(target)
        else:
            self.after = self._spliced().encode(errors="surrogateescape")

    def is_current(self) -> bool:
        """Whether no other writer has got in since this was worked out."""
        now = self.history.tail(1), read_campaign(self.history.campaign)
        return now == (self._last_line, self.before)

    @cached_property
    def identities(self) -> Identities:
        return Identities(self.steps)

    def _last(self, stack: list[Entry]) -> Entry:
        if stack:
            return stack[-1]
        if not self.redo:
            raise RuleError("There is nothing to undo.")
        raise RuleError(
            "There is nothing to redo: the last step was not an undo. To bring back an earlier "
            "step, give its number.",
            command=("log",),
        )

    def _numbered(self, number: int) -> Entry:
        step = self.steps.numbered.get(number)
        if step is None or step.kind in ("undo", "redo"):
            raise RuleError(f"No step has the number {number}.", command=("log",))
        if (number in self.holding) == self.redo:
            raise RuleError(
                f"Step {number} {'is not undone' if self.redo else 'is undone already'}."
            )
        return step

    def _guard(self, force: bool) -> None:
        step = self.step
        if MERGED in step.events:
            raise RuleError(
                "That step merged two branches, and undoing it would lose the work of one. Give "
                "the number of a single step, or take the merge back with git.",
                command=("log",),
            )
        if step.kind == "hand" and not force:
            cause = "The file was changed outside lovegraph, by hand or by git"
            cause = "A line of the history is damaged" if self.history.damaged else cause
            places = sorted({_place(fact.subject) for fact in self.steps.facts_of(step)})
            what = f"what it did to {listed(places, most=6)}" if places else "all that it did"
            raise RuleError(
                f"{cause}. Undoing that would take out {what}. It would stay in the history, as "
                f"step {step.number}.",
                force=True,
            )

    def _spliced(self) -> str:
        step = self.step
        if obstacles := self._obstacles():
            raise self._refusal(obstacles)
        before = self._state(step.before, step.number - 1)
        after = self._state(step.after, step.number)
        now = State(self.before.decode(errors="surrogateescape"), self._identify(NOW))
        try:
            text = spliced(before, after, now) if self.redo else spliced(after, before, now)
        except Conflict:
            raise RuleError(
                f"{self._cannot()}, because the same part of the file has changed since, by hand "
                "or by git. Undo the later steps first, or edit the file."
            ) from None
        if not step.news or step.news.witnesses is None:
            return text
        name, holder = self.identities.name, self.identities.holder
        witnesses = (name(holder(each, step.number)) for each in step.news.witnesses)
        present, merged = loads(now.text), loads(text)
        return rewritten(text, merged, unnoticed(present, merged, filter(None, witnesses)))

    def _state(self, snapshot: str, after: int) -> State:
        text = self.history.snapshot(snapshot).decode(errors="surrogateescape")
        return State(text, self._identify(after))

    def _identify(self, after: float) -> partial[str]:
        return partial(self.identities.holder, after=after)

    def _obstacles(self) -> dict[int, set[Topic]]:
        """The steps in the way, the latest first, each with what it shares with this one.

        They are among those that have been taken, undone or redone since.
        """
        step, found = self.step, dict[int, set[Topic]]()
        own = self._footprint(step)
        then = in_effect([entry for entry in self.steps.entries if entry.number <= step.number])
        for number in sorted(self.holding ^ then, reverse=True):
            other = self.steps.numbered[number]
            if other.target or other is self.steps.origin_of(step) or MERGED in other.events:
                continue
            theirs = self._footprint(other)
            if shared := theirs.rests_on(own) if number > step.number else own.rests_on(theirs):
                found[number] = shared
            if len(found) > CULPRITS_TOLD:
                break
        return found

    def _footprint(self, entry: Entry) -> Footprint:
        identify = partial(self.identities.meant, step=entry.number)
        return Footprint(self.steps.facts_of(entry), entry.events, identify)

    def _cannot(self) -> str:
        return f"Step {self.step.number} cannot be {'redone' if self.redo else 'undone'} by itself"

    def _refusal(self, obstacles: dict[int, set[Topic]]) -> RuleError:
        numbers = sorted(obstacles)[-CULPRITS_TOLD:]
        places = listed(self._places(t for shared in obstacles.values() for t in shared), most=3)
        named = [*map(str, numbers), *["earlier ones"][: len(obstacles) - len(numbers)]]
        who = f"step {named[0]} has" if len(named) == 1 else f"steps {listed(named)} have"
        if undone := [number for number in numbers if number not in self.holding]:
            cause = f"it needs step {undone[0]}, which is undone. Bring that back first"
        else:
            changed = (self._footprint(self.steps.numbered[n]).changes for n in numbers)
            plain = all(obstacles[n] & each for n, each in zip(numbers, changed, strict=True))
            cause = f"{who} since {'changed' if plain else 'changed or relied on'} {places}. "
            cause += "Undo what stands in the way, the latest first"
        lines = [f"  {number}. {self.steps.numbered[number].summary}" for number in numbers]
        return RuleError("\n".join([f"{self._cannot()}, because {cause}.", *lines]))

    def _places(self, topics: Iterable[Topic]) -> list[str]:
        def place(topic: Topic) -> str:
            subject, key, item = topic
            whose = _place(subject._replace(people=(*map(self._name, subject.people),)))
            if subject == SETTINGS:
                return f'the name "{item.title()}"' if key == "name" else f"the {key}"
            if key == "hidden":
                return f"what is secret of the {whose}"
            return f"the {whose}" if key in (EXISTS, ANYTHING) else f"the {key} of the {whose}"

        return sorted({*map(place, topics)})

    def _name(self, identity: str) -> str:
        return self.identities.last_name(identity)


def _place(subject: Subject) -> str:
    if subject.kind == "scenario":
        return f'scenario "{subject.label}"'
    return f'{subject.kind} "{"/".join(subject.people)}"' if subject.people else "the settings"
