"""The table: where a rule gets its dice and its decisions, so that it need never prompt."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from lovegraph.errors import InputError
from lovegraph.events import Event

T = TypeVar("T")


@dataclass(frozen=True)
class Question(Generic[T]):
    """A choice that the rules leave to people.

    `read` turns an answer into its meaning or raises LovegraphError. `option` is what answers
    it unattended, and `menu` lists likely answers.
    """

    prompt: str
    read: Callable[[str], T]
    default: str | None = None
    option: str = ""
    menu: Sequence[str] = ()


class Table:
    """Dice and default choices, with nobody there to ask.

    `rolls` are the totals to use, in order. Without them dice are rolled, repeatably if there
    is a `seed`.
    """

    attended = False

    def __init__(self, rolls: Iterable[int] | None = None, seed: int | None = None) -> None:
        self._rolls = None if rolls is None else list(rolls)
        self._random = Random(seed)

    @property
    def spare(self) -> list[int]:
        """The given rolls that were not needed."""
        return list(self._rolls or ())

    def roll(self, purpose: str, dice: int, target: int | None = None) -> int:
        if self._rolls is None:
            return self._throw(dice)
        if not self._rolls:
            raise InputError(
                f"Too few rolls: the next is {dice}d6 for {purpose}. Add it to --rolls."
            )
        return possible(self._rolls.pop(0), dice, purpose)

    def _throw(self, dice: int) -> int:
        return sum(self._random.randint(1, 6) for _ in range(dice))

    def choose(self, question: Question[T]) -> T:
        if question.default is None:
            raise InputError(f"{question.prompt} Answer with {question.option}.")
        return question.read(question.default)

    def hear(self, event: Event) -> None:
        """Told of each event as it happens."""


def possible(total: int, dice: int, purpose: str) -> int:
    if not dice <= total <= 6 * dice:
        raise InputError(f"{dice}d6 for {purpose} gives {dice} to {6 * dice}, not {total}.")
    return total
