"""Play that waits for people: the rule is played again from its start with each new answer.

A rule blocks on its table, and people may want to go back or to answer from a browser. Rules are
pure and the dice are seeded, so the answers given so far are all the state there is.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from random import Random
from typing import Any, Generic, TypeVar

from lovegraph.engine.events import Change, Event
from lovegraph.engine.questions import Dice, Question, of_dice
from lovegraph.engine.table import Table
from lovegraph.errors import InputError, LovegraphError

C = TypeVar("C", bound=Change)
T = TypeVar("T")


class Conversation(Generic[C]):
    """A rule played one answer at a time, with a way back.

    Args:
        rule: Plays with the table that it is given, such as
            `lambda table: play_embrace(campaign, names, table=table)`. It is called many times.
        rolls: Totals for the first dice, which are then not asked for.
        seed: Makes the dice that it rolls the same every time.

    Attributes:
        question: What is being asked, or None once the rule has returned.
        events: What has happened so far.
        answers: The answers given so far.
        result: What the rule returned, or None until then.

    Raises:
        LovegraphError: The rule refuses before its first question.

    Example:
        >>> talk = lovegraph.Conversation(
        ...     lambda table: lovegraph.play_embrace(verona, ["Romeo", "Juliet"], table=table)
        ... )
        >>> talk.question.choices
        ['intimate', 'frivolous']
        >>> talk.answer("frivolous")
        >>> talk.back()
        >>> talk.answer("intimate")
        >>> talk.answer("18")
        >>> talk.question.prompt
        'Do the players know of this embrace?'
        >>> talk.answer("yes")
        >>> talk.result.ended
        'invitation'
    """

    question: Question[Any] | None
    events: tuple[Event, ...]
    answers: tuple[str, ...]
    result: C | None

    def __init__(
        self,
        rule: Callable[[Table], C],
        *,
        rolls: Iterable[int] | None = None,
        seed: int | None = None,
    ) -> None:
        self._rule, self._rolls = rule, list(rolls or ())
        self._seed = Random().getrandbits(64) if seed is None else seed
        self._fallen: dict[Throw, int] = {}
        self._play(())

    def answer(self, text: str) -> None:
        """Answer the question; an empty `text` takes its default. A refusal changes nothing."""
        if self.question is None:
            raise InputError("The conversation is over, so there is nothing to answer.")
        if not text.strip() and self.question.default is None:
            raise InputError("This question has no default. Give an answer.")
        self._play((*self.answers, text.strip() or self.question.default or ""))

    def back(self) -> None:
        """Return to the question before. Dice that have fallen are offered again."""
        self._play(self.answers[:-1])

    @property
    def keeps(self) -> bool:
        """Whether `stop` would keep something of what has happened."""
        return any(question.stop is not None for question in self._asked)

    def stop(self) -> C | None:
        """Break off. Returns what can stand by itself, such as an embrace without its tragedy."""
        for index, question in reversed(list(enumerate(self._asked))):
            if question.stop is not None and self.result is None:
                self._play((*self.answers[:index], question.stop))
        return self.result

    def resume(self, rule: Callable[[Table], C]) -> None:
        """Go on with another rule, such as the same play in a campaign that has changed since.

        Answers are kept for as long as the questions are the same, and dice that have fallen are
        offered again. It stops short of the end, so that a person confirms the new course.
        """
        asked = [*zip(self._asked, self.answers, strict=False)]
        former, self._rule = self._rule, rule
        try:
            self._play(())
        except LovegraphError:
            self._rule = former
            raise
        with suppress(LovegraphError):
            for question, answer in asked:
                if not self.question or _subject(self.question) != _subject(question):
                    break
                self._play((*self.answers, answer))
        if self.question is None:
            self.back()

    def _play(self, answers: tuple[str, ...]) -> None:
        table = _Replay(answers, self._rolls, self._seed, dict(self._fallen))
        try:
            self.result, self.question = self._rule(table), None
        except _Pending:
            self.result, self.question = None, table.asked[-1]
        self.answers, self.events = answers, tuple(table.heard)
        self._asked, self._fallen = table.asked, table.fallen


def _subject(question: Question[Any]) -> tuple[object, ...]:
    """What a question is about. A die is the same die, whatever it now needs."""
    if question.dice:
        return question.dice.purpose, question.dice.count
    return question.kind, tuple(question.about), question.prompt


Throw = tuple[str, int]
"""What dice were rolled for, and which time that was."""


class _Pending(Exception):
    """The answers have run out. It is no LovegraphError, so that no rule catches it."""


class _Replay(Table):
    attended = True

    def __init__(
        self, answers: Sequence[str], rolls: list[int], seed: int, fallen: dict[Throw, int]
    ) -> None:
        super().__init__(rolls, seed)
        self.answers, self.fallen = answers, fallen
        self.asked: list[Question[Any]] = []
        self.heard: list[Event] = []
        self.times: Counter[str] = Counter()

    def hear(self, event: Event) -> None:
        self.heard.append(event)

    def choose(self, question: Question[T]) -> T:
        self.asked.append(question)
        if len(self.asked) > len(self.answers):
            raise _Pending
        return question.read(self.answers[len(self.asked) - 1])

    def roll_unasked(self, purpose: str) -> int:
        return super().roll(purpose, 1) if self._rolls else self._throw(1)

    def roll(self, purpose: str, dice: int, target: int | None = None) -> int:
        if self._rolls:
            return super().roll(purpose, dice, target)
        self.times[purpose] += 1
        # Thrown even if a total is typed, so that later dice fall the same either way.
        throw, thrown = (purpose, self.times[purpose]), self._throw(dice)
        default = str(self.fallen.get(throw, "roll"))
        self.fallen[throw] = self.choose(of_dice(Dice(purpose, dice, target), thrown, default))
        return self.fallen[throw]
