"""The search for hooks: one depth-first walk over love edges.

Inviting more people never cures hostility, and turns a jealous outsider into a hostile member.
So the walk drops a partial hook at the first clash, and has only to give each member a love
inside it.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from lovegraph.editions.embrace.planning.budget import STEPS, Budget, Exhausted
from lovegraph.editions.embrace.planning.eligible import Eligible, Hook

USUAL_SIZE = 6


@dataclass(frozen=True)
class Found:
    """Hooks, smallest first. A `partial` search ran out of steps, and there may be more."""

    hooks: list[Hook]
    partial: bool


def safe_hooks(eligible: Eligible, names: Hook = (), size: int = USUAL_SIZE) -> Found:
    """Each safe hook that holds `names`, with no smaller such hook inside it."""
    return _search(eligible, names, size, safe=True)


def circles(eligible: Eligible, names: Hook = (), size: int = USUAL_SIZE) -> Found:
    """The same, for hooks that hold the love condition whatever else they break."""
    return _search(eligible, names, size, safe=False)


def is_minimal(eligible: Eligible, hook: Collection[str], names: Collection[str] = ()) -> bool:
    """Whether no smaller group with `names` in it has a love inside for each member."""
    for dropped in hook:
        if dropped not in names:
            rest = set(hook) - {dropped}
            while loveless := eligible.loveless(rest):
                rest.difference_update(loveless)
            if rest and rest.issuperset(names):
                return False
    return True


def _search(eligible: Eligible, names: Hook, size: int, *, safe: bool) -> Found:
    # The allowance for each character is more than a cast with one love each can use.
    steps = STEPS + 2 * size * len(eligible.free)
    walk = _Walk(eligible, names, safe)
    try:
        walk.run(size, Budget("Searching for hooks", steps))
        partial = False
    except Exhausted:
        # Too many to list, so make sure of the small ones, which matter most.
        partial, budget = True, Budget("Searching for the smallest hooks", steps)
        with suppress(Exhausted):
            for smaller in range(2, size):
                walk.run(smaller, budget)
    return Found(eligible.in_order(walk.found.values()), partial)


class _Walk:
    def __init__(self, eligible: Eligible, names: Hook, safe: bool) -> None:
        self.eligible, self.names, self.safe = eligible, names, safe
        self.found: dict[frozenset[str], Hook] = {}

    def run(self, size: int, budget: Budget) -> None:
        self.size, self.budget = size, budget
        # Once every hook with someone in it has been tried, later branches leave them out.
        self.barred: set[str] = set()
        names = self.names
        if not names:
            for name, loves in self.eligible.loves.items():
                if loves and self._fits(name, ()):
                    self._grow((name,))
                self.barred.add(name)
        elif len(names) <= size and all(self._fits(name, names) for name in names):
            self._grow(names)

    def _fits(self, name: str, hook: Hook) -> bool:
        if not self.safe:
            return True
        if not self.eligible.can_meet((name,)):
            return False
        # The referee may name adults across a boundary. Only the search's own guests keep to it.
        if name not in self.names and any(self.eligible.apart(name, other) for other in hook):
            return False
        return not any(self.eligible.clash(name, other) for other in (name, *hook))

    def _grow(self, hook: Hook) -> None:
        loveless = self.eligible.loveless(hook)
        if not loveless:
            self.budget.spend(len(hook))
            if is_minimal(self.eligible, hook, self.names):
                self.found[frozenset(hook)] = hook
        elif len(hook) < self.size:
            loves = [love for love in self.eligible.loves[loveless[0]] if love not in self.barred]
            for love in loves:
                self.budget.spend()
                if self._fits(love, hook):
                    self._grow((*hook, love))
                self.barred.add(love)
            self.barred.difference_update(loves)
