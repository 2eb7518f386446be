"""Those who can embrace: the part of the love and foe graphs that searches run through."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING

from lovegraph.editions.embrace.conditions import Conditions, Feelings
from lovegraph.editions.embrace.suggestions import movable
from lovegraph.editions.embrace.verdict import embraces_to_union
from lovegraph.model.boundaries import may_embrace, minors
from lovegraph.model.campaign import Campaign

if TYPE_CHECKING:
    import networkx as nx

Hook = tuple[str, ...]


class Eligible(Conditions):
    """The living who are in no union. `free` gives each one's place in the file."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.free = {name: i for i, name in enumerate(movable(campaign, list(campaign)))}
        love, foe = campaign.graph("love"), campaign.graph("foe")
        ends = (love, love.reverse(copy=False), foe, foe.reverse(copy=False))
        loves, lovers, foes, haters = map(self._among, ends)
        super().__init__(loves, lovers, foes, haters, self.free.__contains__)
        self._clashes: dict[tuple[str, str], bool] = {}
        self.apart = cache(lambda one, other: not may_embrace(campaign, (one, other)))

    def clash(self, one: str, other: str) -> bool:
        """Whether any hook with both is tragic, through hostility or jealousy."""
        if (pair := (one, other)) not in self._clashes:
            self._clashes[pair] = bool(self.hostile(pair) or self.jealous(pair))
        return self._clashes[pair]

    def flaws(self, hook: Collection[str]) -> int:
        """How many statements it would take to make the hook safe."""
        return len(self.loveless(hook)) + len(self.hostile(hook)) + len(self.jealous(hook))

    def is_safe(self, hook: Collection[str]) -> bool:
        return self.can_meet(hook) and not self.flaws(hook)

    def can_meet(self, hook: Collection[str]) -> bool:
        """Whether all are free to embrace, and of age."""
        return all(name in self.free for name in hook) and not minors(self.campaign, hook)

    def bonded(self) -> Iterator[Hook]:
        """The members of each bond that could still embrace."""
        for bond in self.campaign.bonds:
            if self.can_meet(bond.members):
                yield bond.members

    def wanted(self) -> list[Hook]:
        """The hooks that somebody wants: each bond, and each lover with a beloved."""
        pairs = ((name, love) for name, loves in self.loves.items() for love in loves)
        return distinct([*self.bonded(), *filter(self.can_meet, pairs)])

    def of_players(self) -> list[Hook]:
        """What player characters want: their bonds and their loves, or else an admirer."""
        hooks: list[Hook] = []
        for name in self.free:
            if self.campaign.characters[name].player:
                hooks += (bond.members for bond in self.campaign.bonds_of(name))
                hooks += ((name, other) for other in self.loves[name] or self.lovers[name])
        return [h for h in distinct(hooks) if self.can_meet(h) and may_embrace(self.campaign, h)]

    def stakes(self, hook: Hook) -> tuple[int, int]:
        """How much a hook matters: its player characters, then the depth of its bond."""
        players = sum(self.campaign.characters[name].player for name in hook)
        return players, -embraces_to_union(self.campaign, hook)

    def in_order(self, hooks: Iterable[Hook]) -> list[Hook]:
        """Smallest first, and then in the order of the file."""
        return sorted(hooks, key=lambda hook: (len(hook), [self.free[name] for name in hook]))

    def _among(self, graph: "nx.DiGraph[str]") -> Feelings:
        # A networkx view of these nodes would filter them again at every step of a search.
        free = self.free
        return {n: [x for x in near if x in free] for n, near in graph.adjacency() if n in free}


def distinct(hooks: Iterable[Hook]) -> list[Hook]:
    """The first hook for each set of people."""
    first: dict[frozenset[str], Hook] = {}
    for hook in hooks:
        first.setdefault(frozenset(hook), hook)
    return list(first.values())
