"""Two futures, side by side."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from lovegraph.editions.futures.noise import Estimate, differ, share
from lovegraph.editions.futures.tally import ENDINGS, Future

Figure = tuple[str, tuple[str, ...], Estimate, Estimate]


@dataclass(frozen=True)
class Comparison:
    """One figure in two futures.

    For the cast it is the chance of a `union` or `death`, or the mean of `tragedies`. For one
    person's fate, it is the chance of an ending.
    """

    kind: str
    who: tuple[str, ...]
    now: float
    supposed: float
    real: bool

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "who": list(self.who)}


def compared(
    now: Future, supposed: Future
) -> tuple[tuple[Comparison, ...], tuple[Comparison, ...]]:
    """The figures of the cast, and those of the fates. Real differences first, then the larger."""
    cast, fates = list(_of_the_cast(now, supposed)), list(_of_the_fates(now, supposed))

    def judged(figures: list[Figure]) -> tuple[Comparison, ...]:
        found = []
        for kind, who, a, b in figures:
            real = now.runs > 1 and differ(a, b, len(cast) + len(fates))
            found.append(Comparison(kind, who, a.value, b.value, real))
        return tuple(sorted(found, key=lambda x: (not x.real, -abs(x.now - x.supposed))))

    return judged(cast), judged(fates)


def _of_the_cast(a: Future, b: Future) -> Iterator[Figure]:
    never = share(0, a.runs)
    yield "tragedies", (), a.tragedies, b.tragedies
    for pair in a.unions | b.unions:
        yield "union", pair, a.unions.get(pair, never), b.unions.get(pair, never)
    for name in a.deaths | b.deaths:
        yield "death", (name,), a.deaths.get(name, never), b.deaths.get(name, never)


def _of_the_fates(a: Future, b: Future) -> Iterator[Figure]:
    for name, fate in a.fates.items():
        for ending in ENDINGS if name in b.fates else ():
            yield ending, (name,), fate.endings[ending], b.fates[name].endings[ending]
