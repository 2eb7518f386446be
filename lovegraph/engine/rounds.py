"""A rule played as far as its answers go, where those come from several people in any order."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change, Event
from lovegraph.engine.questions import Dice, Question, of_dice
from lovegraph.engine.table import Table
from lovegraph.errors import LovegraphError

T = TypeVar("T")
Rule = Callable[[Table], Change]
Key = str
"""Which question of a play: its kind, whom it is about, and which time that is asked."""


@dataclass
class Round:
    """How far a rule got. It has a `result`, or a `refusal`, or waits on what is `open`.

    Attributes:
        open: The questions that can be answered now. The rule is waiting on the first.
        met: Every question so far, answered or open.
        unfit: Why an answer that was given cannot stand.
        draft: The rule's work so far.
    """

    open: dict[Key, Question[Any]] = field(default_factory=dict)
    met: dict[Key, Question[Any]] = field(default_factory=dict)
    unfit: dict[Key, LovegraphError] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)
    draft: Draft | None = None
    result: Change | None = None
    refusal: LovegraphError | None = None


def played_round(rule: Rule, answers: Mapping[Key, str], seed: int) -> Round:
    table = _Keyed(answers, seed)
    try:
        table.round.result = rule(table)
    except LovegraphError as error:
        table.round.refusal = error
    except _Pending:
        return table.round
    table.round.open.clear()
    return table.round


class _Pending(Exception):
    """It is no LovegraphError, so that no rule catches it."""


class _Keyed(Table):
    attended = True

    def __init__(self, answers: Mapping[Key, str], seed: int) -> None:
        super().__init__()
        self.answers, self.seed, self.round = answers, seed, Round()
        self._times: Counter[str] = Counter()
        self._dice: dict[str, Dice] = {}

    def watch(self, draft: Draft) -> None:
        self.round.draft = draft

    def hear(self, event: Event) -> None:
        self.round.events.append(event)

    def expect(self, coming: Iterable[Question[Any] | Dice]) -> None:
        times = self._times.copy()
        for each in coming:
            if isinstance(each, Dice):
                self._dice[each.purpose] = each
            question = of_dice(each) if isinstance(each, Dice) else each
            self.round.met[key := self._key(question, times)] = question
            if key not in self.answers:
                self.round.open[key] = question

    def choose(self, question: Question[T]) -> T:
        found = self.round
        found.met[key := self._key(question, self._times)] = question
        found.open.pop(key, None)
        if key in self.answers:
            try:
                return question.read(self.answers[key])
            except LovegraphError as error:
                found.unfit[key] = error
        found.open = {key: question, **found.open}
        raise _Pending

    def roll(self, purpose: str, dice: int, target: int | None = None) -> int:
        return self.choose(of_dice(self._dice.get(purpose) or Dice(purpose, dice, target)))

    def roll_unasked(self, purpose: str) -> int:
        self._times[purpose] += 1
        return Random(f"{self.seed} {purpose} {self._times[purpose]}").randint(1, 6)

    def _key(self, question: Question[Any], times: Counter[str]) -> Key:
        """The actors are known by their places, so that an answer outlasts a renaming."""
        actors = self.round.draft.whole.actors if self.round.draft else ()
        about = question.about or filter(None, [question.to])
        whom = ",".join(str(actors.index(name)) if name in actors else name for name in about)
        times[subject := f"{question.kind} {whom}"] += 1
        return f"{subject} {times[subject]}"
