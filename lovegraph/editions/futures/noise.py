"""How sure a figure from many runs is."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    """A `value` over all runs, and the `margin` that is half its 95% interval."""

    value: float
    margin: float

    def as_chance(self) -> dict[str, float]:
        return {"chance": self.value, "margin": self.margin}


def share(times: int, runs: int) -> Estimate:
    """With Wilson's interval, which stays honest near 0 and 1."""
    chance = times / runs
    return Estimate(chance, Z * sqrt(chance * (1 - chance) * runs + Z * Z / 4) / (runs + Z * Z))


def mean_of(counts: Sequence[int]) -> Estimate:
    mean = sum(counts) / len(counts)
    spread = sqrt(sum((count - mean) ** 2 for count in counts) / max(1, len(counts) - 1))
    return Estimate(mean, Z * spread / sqrt(len(counts)))


def differ(a: Estimate, b: Estimate, figures: int) -> bool:
    """For two sets of runs. Of many `figures` some would differ by luck, so they share the 5%."""
    strictness = NormalDist().inv_cdf(1 - 0.025 / figures) / Z
    return abs(a.value - b.value) > strictness * hypot(a.margin, b.margin)


def clearly_above(a: Estimate, b: Estimate) -> bool:
    """For two chances in the same runs, where luck may raise one just as it lowers the other."""
    return a.value - a.margin > b.value + b.margin
