"""What many runs came to."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, get_args

from lovegraph.editions.futures.ledger import Ending, Ledger, Way
from lovegraph.editions.futures.noise import Estimate, mean_of, share

ENDINGS: tuple[Ending, ...] = get_args(Ending)


@dataclass(frozen=True)
class Hindrance:
    """Someone who stands in another's way in some `chance` of the runs, mostly in one `way`."""

    who: str
    way: Way
    chance: Estimate


@dataclass(frozen=True)
class Fate:
    """What may become of one person. In everything here, the likeliest comes first.

    Attributes:
        endings: The chance of each way in which a run can leave them. They add up to 1.
        partners: The chance of a union with just these others.
        losses: The chance of a heart that is left broken over each person.
        hindrances: Who stands in their way.
    """

    endings: dict[Ending, Estimate]
    partners: dict[tuple[str, ...], Estimate]
    losses: dict[str, Estimate]
    hindrances: tuple[Hindrance, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "endings": {ending: x.as_chance() for ending, x in self.endings.items()},
            "partners": [{"with": [*who], **x.as_chance()} for who, x in self.partners.items()],
            "losses": [{"who": who, **x.as_chance()} for who, x in self.losses.items()],
            "hindrances": [
                {"who": each.who, "way": each.way, **each.chance.as_chance()}
                for each in self.hindrances
            ],
        }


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
    fates: dict[str, Fate]

    def to_json(self) -> dict[str, Any]:
        mean = {"mean": self.tragedies.value, "mean_margin": self.tragedies.margin}
        return {
            "runs": self.runs,
            "fates": [{"who": who, **fate.to_json()} for who, fate in self.fates.items()],
            "unions": [{"members": list(who), **x.as_chance()} for who, x in self.unions.items()],
            "tragedies": self.any_tragedy.as_chance() | mean,
            "jealous": [{"who": who, "mean": mean} for who, mean in self.jealous.items()],
            "deaths": [{"who": who, **x.as_chance()} for who, x in self.deaths.items()],
        }


@dataclass
class _Life:
    """One person's runs so far."""

    endings: Counter[tuple[Ending, tuple[str, ...]]] = field(default_factory=Counter)
    hinderers: Counter[str] = field(default_factory=Counter)
    ways: Counter[tuple[str, Way]] = field(default_factory=Counter)

    def fate(self, runs: int, order: Mapping[str, int]) -> Fate:
        totals = Counter(dict.fromkeys(ENDINGS, 0))
        for (ending, _), times in self.endings.items():
            totals[ending] += times
        ends = [(*key, share(times, runs)) for key, times in self.endings.most_common()]
        usual = dict(sorted(self.ways, key=lambda key: (self.ways[key], key)))
        ranked = sorted(self.hinderers, key=lambda by: (-self.hinderers[by], order[by]))
        return Fate(
            {ending: share(times, runs) for ending, times in totals.most_common()},
            {who: x for ending, who, x in ends if ending == "union"},
            {who[0]: x for ending, who, x in ends if ending == "heartbreak"},
            tuple(Hindrance(by, usual[by], share(self.hinderers[by], runs)) for by in ranked),
        )


def tally(ledgers: Iterable[Ledger], names: Collection[str], order: Mapping[str, int]) -> Future:
    """With `names`, only the unions, tragedies and deaths that befall one of them are counted."""
    unions: Counter[tuple[str, ...]] = Counter()
    jealous: Counter[str] = Counter()
    deaths: Counter[str] = Counter()
    lives: dict[str, _Life] = {}
    counts, chosen = [], set(names or order)
    for ledger in ledgers:
        ledger.unions = [tuple(sorted(who, key=order.__getitem__)) for who in ledger.unions]
        unions.update(who for who in ledger.unions if not chosen.isdisjoint(who))
        deaths.update(name for name in ledger.deaths if name in chosen)
        causes = [cause for who, cause in ledger.tragedies if not chosen.isdisjoint(who)]
        jealous.update(name for cause in causes for name in cause)
        counts.append(len(causes))
        _follow(ledger, lives)
    total = len(counts)
    blamed = sorted(jealous.items(), key=lambda pair: (-pair[1], order[pair[0]]))
    return Future(
        total,
        {who: share(times, total) for who, times in unions.most_common()},
        share(sum(map(bool, counts)), total),
        mean_of(counts),
        {who: times / total for who, times in blamed},
        {who: share(times, total) for who, times in deaths.most_common()},
        {who: life.fate(total, order) for who, life in lives.items()},
    )


def _follow(ledger: Ledger, lives: dict[str, _Life]) -> None:
    for name, ending in ledger.endings().items():
        if name not in lives:
            lives[name] = _Life()
        lives[name].endings[ending] += 1
    for name, by, way in ledger.hindrances:
        lives[name].ways[by, way] += 1
    for name, by in {(name, by) for name, by, _ in ledger.hindrances}:
        lives[name].hinderers[by] += 1
