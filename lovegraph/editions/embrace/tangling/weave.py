"""A web that is being filled in: which slots are open, and what may go in them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from random import Random

from lovegraph.editions.embrace.conditions import Conditions, is_free
from lovegraph.model.acquaintance import acquaintances
from lovegraph.model.boundaries import may_love, off_limits
from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import slot
from lovegraph.model.records import SLOTS, VERBS
from lovegraph.statements.phrasing import phrase

SAMPLED = 12
Pair = tuple[str, str]


@dataclass(frozen=True)
class Thread:
    """One new feeling: `who` gets `whom` in their `love` or `foe` slot, for a `reason`."""

    who: str
    slot: str
    whom: str
    reason: str

    @property
    def statement(self) -> str:
        return phrase(self.who, VERBS[self.slot], self.whom)


class Weave:
    """`guarded` holds each pair that must stay at peace, with the most who may be jealous of it."""

    def __init__(self, campaign: Campaign, named: Collection[str], random: Random) -> None:
        self.campaign, self.random, self.sheets = campaign, random, campaign.characters
        self.living = campaign.living(campaign)
        self.free = dict.fromkeys(name for name in self.living if is_free(campaign, name))
        self.slots = {k: {n: list(slot(campaign, n, k)) for n in campaign} for k in SLOTS}
        self.loves, self.foes = self.slots.values()
        self.holders: dict[str, dict[str, list[str]]] = {key: defaultdict(list) for key in SLOTS}
        self.lovers, self.haters = self.holders.values()
        for key, name in ((key, name) for key in SLOTS for name in self.living):
            for other in self.slots[key][name]:
                self.holders[key][other].append(name)
        feelings = self.loves, self.lovers, self.foes, self.haters
        self.conditions = Conditions(*feelings, self.free.__contains__)
        sheets = [self.sheets[n] for n in self.living if n in named or not self.sheets[n].player]
        self.open = {
            "love": {
                x.name for x in sheets if x.name in self.free and not (x.love or off_limits(x))
            },
            "foe": {x.name for x in sheets if not x.foe},
        }
        self.members = {name: campaign.living(who) for name, who in campaign.factions.items()}
        self.faction = {name: faction for faction, who in self.members.items() for name in who}
        self.feuds = self._feuds()
        self.guarded: dict[str, list[tuple[Pair, int]]] = defaultdict(list)
        self.threads: list[Thread] = []

    def guard(self, pair: Pair, most: int) -> None:
        for name in pair:
            self.guarded[name].append((pair, most))

    def can(self, who: str, key: str, whom: str) -> bool:
        """Whether this feeling fits an open slot, the boundaries and every guarded pair."""
        if who not in self.open[key] or who == whom or self.sheets[whom].destroyed:
            return False
        if key == "love" and not may_love(self.campaign, who, whom):
            return False
        opposite = (self.foes if key == "love" else self.loves)[who]
        return self.keeps_guard(who, whom, opposite, hostile=key == "foe")

    def keeps_guard(self, who: str, whom: str, opposite: Collection[str], *, hostile: bool) -> bool:
        """Whether a feeling for `whom`, beside those in the `opposite` slot, spoils no pair."""
        for pair, most in self.guarded[whom]:
            resents = who not in pair and who in self.free and any(n in opposite for n in pair)
            if (hostile and who in pair) or (
                resents and len(self.conditions.jealous(pair)) >= most
            ):
                return False
        return True

    def fill(self, who: str, key: str, whom: str, reason: str) -> None:
        self.open[key].remove(who)
        self.slots[key][who].append(whom)
        self.holders[key][whom].append(who)
        self.threads.append(Thread(who, key, whom, reason))

    def at_feud(self, one: str, other: str) -> bool:
        mine, theirs = self.faction.get(one, ""), self.faction.get(other, "")
        return self.feuds.get(mine) == theirs or self.feuds.get(theirs) == mine

    def near(self, name: str, weight: Callable[[str], float]) -> str | None:
        """Someone drawn by weight, from those whom they may well know or else from everyone."""
        faction = self.faction.get(name, "")
        groups = (self.members.get(each, []) for each in (faction, self.feuds.get(faction, "")))
        known = self.campaign.living(acquaintances(self.campaign, name))
        rivals = (
            side[love] for love in self.loves[name][:SAMPLED] for side in (self.lovers, self.loves)
        )
        pools = (known, self.lovers[name], self.haters[name], *rivals, *groups, self.living)
        sample = dict.fromkeys(
            other for pool in pools for other in self.random.sample(pool, min(len(pool), SAMPLED))
        )
        drawn = self.draw(sample, weight)
        return drawn or next((other for other in self.from_anywhere() if weight(other)), None)

    def draw(self, names: Iterable[str], weight: Callable[[str], float]) -> str | None:
        weights = {name: value for name in names if (value := weight(name))}
        return self.random.choices([*weights], [*weights.values()])[0] if weights else None

    def from_anywhere(self) -> Iterator[str]:
        start = self.random.randrange(len(self.living))
        return (self.living[index - start] for index in range(len(self.living)))

    def shuffled(self, names: Collection[str]) -> list[str]:
        return self.random.sample(sorted(names, key=self.campaign.order.__getitem__), len(names))

    def _feuds(self) -> dict[str, str]:
        """The faction that each hates most. Where no hatred says so, neighbours in size feud."""
        pairs = ((a, b) for a in self.faction for b in self.foes[a] if b in self.faction)
        hatreds = Counter((self.faction[a], self.faction[b]) for a, b in pairs)
        factions = [name for name, who in self.members.items() if who]
        feuds = {
            name: factions[index ^ 1 if index ^ 1 < len(factions) else 0]
            for index, name in enumerate(factions)
            if len(factions) > 1
        }
        return feuds | {a: b for (a, b), _ in reversed(hatreds.most_common()) if a != b}
