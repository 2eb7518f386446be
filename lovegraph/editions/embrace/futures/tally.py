"""What many runs came to, and how sure that is."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist
from typing import Any

from lovegraph.editions.embrace.futures.run import Scene

Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    """A `value` over all runs, and the `margin` that is half its 95% interval."""

    value: float
    margin: float


@dataclass(frozen=True)
class Future:
    """The chance of each new union, of any tragedy and of each death, the likeliest first.

    `tragedies` is their mean number in a run, and `jealous` how many each person's jealousy causes.
    """

    runs: int
    unions: dict[tuple[str, ...], Estimate]
    any_tragedy: Estimate
    tragedies: Estimate
    jealous: dict[str, float]
    deaths: dict[str, Estimate]

    def to_json(self) -> dict[str, Any]:
        def chance(estimate: Estimate) -> dict[str, float]:
            return {"chance": estimate.value, "margin": estimate.margin}

        mean = {"mean": self.tragedies.value, "mean_margin": self.tragedies.margin}
        return {
            "runs": self.runs,
            "unions": [{"members": list(who), **chance(x)} for who, x in self.unions.items()],
            "tragedies": chance(self.any_tragedy) | mean,
            "jealous": [{"who": who, "mean": mean} for who, mean in self.jealous.items()],
            "deaths": [{"who": who, **chance(x)} for who, x in self.deaths.items()],
        }


@dataclass(frozen=True)
class Comparison:
    """One figure in two futures: the chance of a `union` or `death`, or the mean of `tragedies`."""

    kind: str
    who: tuple[str, ...]
    now: float
    supposed: float
    real: bool

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "who": list(self.who)}


def tally(runs: Iterable[Iterable[Scene]], names: Collection[str], order: dict[str, int]) -> Future:
    """With `names`, only the embraces that hold one of them are counted."""
    unions: Counter[tuple[str, ...]] = Counter()
    jealous: Counter[str] = Counter()
    deaths: Counter[str] = Counter()
    counts = []
    for scenes in runs:
        count = 0
        for scene in scenes:
            if names and not any(name in names for name in scene.hook):
                continue
            if scene.killed and (not names or scene.killed in names):
                deaths[scene.killed] += 1
            if scene.round and scene.outcome != "safe":
                count += 1
                for name in scene.jealous:
                    jealous[name] += 1
            elif scene.round and scene.stage == "union":
                unions[tuple(sorted(scene.hook, key=order.__getitem__))] += 1
        counts.append(count)
    total, mean = len(counts), sum(counts) / len(counts)
    spread = sqrt(sum((count - mean) ** 2 for count in counts) / max(1, total - 1))
    blamed = sorted(jealous.items(), key=lambda pair: (-pair[1], order[pair[0]]))
    return Future(
        total,
        {who: share(times, total) for who, times in unions.most_common()},
        share(sum(map(bool, counts)), total),
        Estimate(mean, Z * spread / sqrt(total)),
        {who: times / total for who, times in blamed},
        {who: share(times, total) for who, times in deaths.most_common()},
    )


def share(times: int, runs: int) -> Estimate:
    """With Wilson's interval, which stays honest near 0 and 1."""
    chance = times / runs
    return Estimate(chance, Z * sqrt(chance * (1 - chance) * runs + Z * Z / 4) / (runs + Z * Z))


def compared(now: Future, supposed: Future) -> tuple[Comparison, ...]:
    """Real differences come first, and then the larger."""
    pairs = list(_side_by_side(now, supposed))
    # With many figures, some would differ by luck alone, so they share the 5% between them.
    strictness = NormalDist().inv_cdf(1 - 0.025 / len(pairs)) / Z
    found = []
    for kind, who, a, b in pairs:
        real = now.runs > 1 and abs(a.value - b.value) > strictness * hypot(a.margin, b.margin)
        found.append(Comparison(kind, who, a.value, b.value, real))
    return tuple(sorted(found, key=lambda each: (not each.real, -abs(each.now - each.supposed))))


def _side_by_side(
    a: Future, b: Future
) -> Iterator[tuple[str, tuple[str, ...], Estimate, Estimate]]:
    never = share(0, a.runs)
    yield "tragedies", (), a.tragedies, b.tragedies
    for pair in a.unions | b.unions:
        yield "union", pair, a.unions.get(pair, never), b.unions.get(pair, never)
    for name in a.deaths | b.deaths:
        yield "death", (name,), a.deaths.get(name, never), b.deaths.get(name, never)
