"""The table: where a rule gets its dice and its decisions, so that it need never prompt."""

from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING, Any, TypeVar

from lovegraph.engine.events import Event
from lovegraph.engine.questions import Dice, Question, possible
from lovegraph.errors import InputError
from lovegraph.text.prose import listed

if TYPE_CHECKING:
    from lovegraph.engine.draft import Draft

T = TypeVar("T")


class Table:
    """Where a rule gets its dice and its decisions. This one takes every default.

    To answer in your own way, subclass it and override `choose`, `roll` or `hear`. To put the
    questions to someone who may take their time or go back, use a `Conversation`.

    Args:
        rolls: The totals to use, in order. Without them, dice are rolled.
        seed: Makes rolled dice the same every time.

    Attributes:
        attended: Whether a person is present. Only a person is asked for facts that the campaign
            lacks, such as a score that a sheet leaves out.
    """

    attended = False
    # Not where the referee has said beforehand whether a step is secret.
    asks_who_sees = True

    def __init__(self, rolls: Iterable[int] | None = None, seed: int | None = None) -> None:
        self._rolls = None if rolls is None else list(rolls)
        self._random = Random(seed)

    @property
    def decides(self) -> bool:
        """Whether it makes the choices that move the story on, such as a tragedy's new love.

        A person does. So may a program, with nobody present: set this to True in its subclass.
        """
        return self.attended

    @property
    def spare(self) -> list[int]:
        """The given rolls that were not needed."""
        return list(self._rolls or ())

    def roll(self, purpose: str, dice: int, target: int | None = None) -> int:
        """The total of so many `dice`, rolled for `purpose`. A check passes at `target` or less."""
        if self._rolls is None:
            return self._throw(dice)
        if not self._rolls:
            raise InputError(f"Too few rolls: the next is {dice}d6 for {purpose}.", rolls=...)
        return possible(self._rolls.pop(0), dice, purpose)

    def roll_unasked(self, purpose: str) -> int:
        """A d6 that someone has just said is to be rolled for them."""
        return self.roll(purpose, 1, None)

    def _throw(self, dice: int) -> int:
        return sum(self._random.randint(1, 6) for _ in range(dice))

    def choose(self, question: Question[T]) -> T:
        """What `question.read` makes of this table's answer."""
        if question.default is None:
            menu = listed((f"{n} ({each})" for n, each in enumerate(question.menu, 1)), "or")
            cure = {question.option: ...} if question.option else {}
            raise InputError(question.prompt + (menu and f" Choose {menu}."), **cure)
        return question.read(question.default)

    def hear(self, event: Event) -> None:
        """Told of each event as it happens."""

    def expect(self, coming: Iterable[Question[Any] | Dice]) -> None:
        """Told of what is about to be asked, where the answers may come in any order."""

    def watch(self, draft: "Draft") -> None:
        """Given the draft on which the rule works."""


class Rehearsal(Table):
    """For a rule that is only tried out. Its dice are always the same, and nobody witnesses it."""

    def __init__(self) -> None:
        super().__init__(seed=0)
