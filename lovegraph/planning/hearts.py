"""Loves and foes among those who can embrace, as plain sets for searches to run through.

This only sifts and ranks. What the referee is told of a hook comes from `embrace.verdict`.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from lovegraph.campaign import Campaign
from lovegraph.embrace.suggestions import movable
from lovegraph.embrace.verdict import embraces_to_union

Hook = tuple[str, ...]


class Hearts:
    """The living who are in no union. `free` gives each one's place in the file."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.free = {n: i for i, n in enumerate(movable(campaign, list(campaign.characters)))}
        self.loves = {n: self._among(campaign.loves(n)) for n in self.free}
        self.foes = {n: self._among(campaign.characters[n].foe) for n in self.free}
        self.lovers, self.haters = _reversed(self.loves), _reversed(self.foes)

    def clash(self, one: str, other: str) -> bool:
        """Whether any hook with both is tragic, through hostility or jealousy."""
        haters, others = self.haters[one], self.haters[other]
        return (
            other in haters
            or one in others
            or not haters.isdisjoint(self.lovers[other])
            or not others.isdisjoint(self.lovers[one])
        )

    def loveless(self, hook: Collection[str]) -> list[str]:
        inside = set(hook)
        return [name for name in hook if inside.isdisjoint(self.loves[name])]

    def hostile(self, hook: Collection[str]) -> list[str]:
        inside = set(hook)
        return [name for name in hook if not inside.isdisjoint(self.foes[name])]

    def jealous(self, hook: Collection[str]) -> set[str]:
        lovers = set().union(*(self.lovers[name] for name in hook))
        return {who for name in hook for who in lovers & self.haters[name] if who not in hook}

    def flaws(self, hook: Collection[str]) -> int:
        """How many statements it would take to make the hook safe."""
        return len(self.loveless(hook)) + len(self.hostile(hook)) + len(self.jealous(hook))

    def is_safe(self, hook: Collection[str]) -> bool:
        return all(name in self.free for name in hook) and not self.flaws(hook)

    def bonded(self) -> Iterator[Hook]:
        """The members of each bond that could still embrace."""
        for bond in self.campaign.bonds:
            if all(name in self.free for name in bond.members):
                yield bond.members

    def wanted(self) -> list[Hook]:
        """The hooks that somebody wants: each bond, and each lover with a beloved."""
        pairs = ((name, love) for name, loves in self.loves.items() for love in loves)
        return distinct([*self.bonded(), *pairs])

    def stakes(self, hook: Hook) -> tuple[int, int]:
        """How much a hook matters: its player characters, then the depth of its bond."""
        players = sum(self.campaign.characters[name].player for name in hook)
        return players, -embraces_to_union(self.campaign, hook)

    def _among(self, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple([name for name in names if name in self.free])


def distinct(hooks: Iterable[Hook]) -> list[Hook]:
    """The first hook for each set of people."""
    first: dict[frozenset[str], Hook] = {}
    for hook in hooks:
        first.setdefault(frozenset(hook), hook)
    return list(first.values())


def _reversed(slots: dict[str, tuple[str, ...]]) -> dict[str, set[str]]:
    holders: dict[str, set[str]] = defaultdict(set)
    for name, slot in slots.items():
        for other in slot:
            holders[other].add(name)
    return holders
