"""Romance sheets as a run keeps them: only what the rules turn on, and quick to copy."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from lovegraph.editions.kiss.obstacles import QUITTING, standing
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Obstacle, Romance


class Hurdle(NamedTuple):
    """An obstacle. For each time that a condition is yet to be met, `needs` has what it watches.

    That is None for a condition that the referee ticks.
    """

    name: str
    who: tuple[str, ...]
    needs: tuple[str | None, ...]


def hurdle_of(obstacle: Obstacle) -> Hurdle:
    needs = (each.watch for each, met in standing(obstacle) for _ in range(each.times - met))
    return Hurdle(obstacle.name, obstacle.who, tuple(needs))


@dataclass(slots=True, eq=False)
class Sheet:
    """`number` is its place in the campaign. One that is gone has no `members`, nor is it `open`.

    Each of its `debts` is who owes it, its kind, and how much.
    """

    number: int
    members: tuple[str, ...]
    passion: int
    dedication: int
    quitters: tuple[str, ...]
    hurdles: list[Hurdle]
    debts: tuple[tuple[str, str, int], ...]
    open: bool

    def copy(self) -> "Sheet":
        return Sheet(
            self.number, self.members, self.passion, self.dedication,
            self.quitters, [*self.hurdles], self.debts, self.open,
        )  # fmt: skip

    def close(self) -> None:
        self.members, self.open = (), False

    def meet(self, place: int, need: str | None) -> bool:
        """Count a condition of one obstacle as met. Returns whether that clears the obstacle."""
        name, who, needs = self.hurdles[place]
        if len(needs) == 1:
            del self.hurdles[place]
            self.dedication += name != QUITTING
            return True
        index = needs.index(need)
        self.hurdles[place] = Hurdle(name, who, needs[:index] + needs[index + 1 :])
        return False

    def witness(self, event: str, counts: Callable[[Hurdle], object] = bool) -> None:
        """Meet each condition that watches for `event`, where it `counts`."""
        for place in reversed(range(len(self.hurdles) if self.open else 0)):
            if event in self.hurdles[place].needs and counts(self.hurdles[place]):
                self.meet(place, event)

    def pay(self, name: str, kind: str, amount: int | None = None) -> None:
        """Toward each such debt of someone's. With no `amount`, they are waived."""
        if not self.debts:
            return
        left = (
            (who, sort, owed - (amount or owed) if (who, sort) == (name, kind) else owed)
            for who, sort, owed in self.debts
        )
        self.debts = tuple(debt for debt in left if debt[2] > 0)


def sheet_of(campaign: Campaign, number: int, romance: Romance) -> Sheet:
    members = tuple(campaign.living(romance.participants))
    return Sheet(
        number,
        members,
        romance.passion,
        romance.dedication,
        romance.quitters,
        [*map(hurdle_of, romance.obstacles)],
        tuple((debt.who, debt.kind, debt.owed) for debt in romance.debts if debt.owed),
        open=bool(members) and not campaign.locked(romance),
    )
