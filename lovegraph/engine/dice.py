"""The 3d6 check that both editions use, and its exact odds."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product

from lovegraph.model.ruleset import Rules

WAYS = Counter(map(sum, product(range(1, 7), repeat=3)))
THROWS = WAYS.total()


@cache
def chance(score: int) -> Fraction:
    """The chance that 3d6 totals at most `score`."""
    return Fraction(sum(ways for total, ways in WAYS.items() if total <= score), THROWS)


@dataclass(frozen=True)
class Modifiers:
    """Who has a bonus or a penalty for the occasion."""

    bonus: frozenset[str] = frozenset()
    penalty: frozenset[str] = frozenset()

    def of(self, name: str, rules: Rules, *, bonus: bool = False, penalty: bool = False) -> int:
        """What is added to `name`'s score, counting a bonus or penalty that the rules give."""
        bonus, penalty = bonus or name in self.bonus, penalty or name in self.penalty
        if bonus == penalty:
            return 0
        return rules.bonus if bonus else rules.penalty


NO_MODIFIERS = Modifiers()


def percent(odds: Fraction) -> str:
    """A rounded percentage that says 0% or 100% only when that is exact."""
    if 0 < odds < Fraction(1, 1000):
        return "under 0.1%"
    if Fraction(99, 100) < odds < 1:
        return "over 99%"
    return f"{float(odds):.1%}" if 0 < odds < Fraction(1, 10) else f"{float(odds):.0%}"


def shown(odds: Fraction) -> str:
    """`25/64 (39%)`; a fraction too long to take in is left to the JSON."""
    if not 1 < odds.denominator < 100:
        return percent(odds)
    return f"{odds} ({percent(odds)})"
