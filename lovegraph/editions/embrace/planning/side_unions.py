"""The cheapest way to be rid of a hook's jealous outsiders.

Changing a love takes one embrace each. But members of a union are never jealous, so outsiders
with second loves can sometimes be married off to each other in fewer. Groups are chosen
backwards in time from the union that is wanted.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from lovegraph.editions.embrace.planning.budget import Budget, Exhausted
from lovegraph.editions.embrace.planning.eligible import Eligible, Hook
from lovegraph.editions.embrace.verdict import embraces_to_union
from lovegraph.limits import HOOK_MEMBERS
from lovegraph.model.boundaries import crossed, may_embrace

# A group with no bond takes three embraces, so it must settle more than three people.
_WORTH_A_NEW_BOND = 4


@dataclass(frozen=True)
class Scheme:
    """Groups to unite, last first, and everyone whose love must change on the way."""

    groups: tuple[Hook, ...]
    changed: frozenset[str]
    embraces: int


def cheapest(eligible: Eligible, hook: Hook) -> tuple[Scheme, bool]:
    """The scheme with the fewest embraces, and whether the search for it was cut short."""
    search = _Search(eligible, hook)
    try:
        search.improve(search.best)
    except Exhausted:
        return search.best, True
    return search.best, False


class _Search:
    def __init__(self, eligible: Eligible, hook: Hook) -> None:
        self.eligible, self.budget = eligible, Budget("Searching for a shorter road")
        self.busy = {name for each in eligible.campaign.tragedies for name in each.members}
        self.best = self._preceded(Scheme((), frozenset(), 0), hook)

    def improve(self, scheme: Scheme) -> None:
        for group in self._groups(scheme):
            self.budget.spend(len(group) * (len(scheme.groups) + 1))
            earlier = self._preceded(scheme, group)
            if earlier.embraces < self.best.embraces:
                self.best = earlier
            self.improve(earlier)

    def _preceded(self, scheme: Scheme, group: Hook) -> Scheme:
        """The scheme with `group` united before all its others."""
        eligible, groups = self.eligible, (*scheme.groups, group)
        changed = scheme.changed.difference(group).union(
            eligible.loveless(group), eligible.jealous(group)
        )
        embraces = len(changed)
        for each in groups:
            # A group's own tragic embraces change its members' loves while its bond climbs.
            climbs = embraces_to_union(eligible.campaign, each) - 1
            embraces += 1 + max(0, climbs - len(changed.intersection(each)))
        return Scheme(groups, changed, embraces)

    def _groups(self, scheme: Scheme) -> Iterator[Hook]:
        """Peaceful groups that spare two people or more a change of love."""
        eligible = self.eligible
        barred = self.busy.union(*scheme.groups)
        pending = sorted(scheme.changed - barred, key=eligible.free.__getitem__)
        if sum(not barred.issuperset(eligible.loves[name]) for name in pending) < 2:
            return
        bonded = [h for h in eligible.bonded() if barred.isdisjoint(h) and not eligible.hostile(h)]
        self.budget.spend(len(bonded))
        for groups in (bonded, self._gathered((), pending, barred.union(pending))):
            for group in groups:
                spared = scheme.changed.intersection(group).difference(eligible.loveless(group))
                if len(spared) > 1 and self._within_boundaries(group):
                    yield group

    def _within_boundaries(self, group: Hook) -> bool:
        campaign = self.eligible.campaign
        return not crossed(campaign, group) or (
            may_embrace(campaign, group) and not self.eligible.loveless(group)
        )

    def _gathered(self, group: Hook, pending: list[str], barred: set[str]) -> Iterator[Hook]:
        for index, name in enumerate(pending):
            if self._welcome(name, group):
                yield from self._gathered((*group, name), pending[index + 1 :], barred)
        if len(group) >= _WORTH_A_NEW_BOND:
            yield from self._with_their_loves(group, frozenset(), barred)

    def _with_their_loves(
        self, group: Hook, settled: frozenset[str], barred: set[str]
    ) -> Iterator[Hook]:
        self.budget.spend(len(group))
        name = next((n for n in self.eligible.loveless(group) if n not in settled), None)
        if name is None:
            yield group
            return
        yield from self._with_their_loves(group, settled | {name}, barred)
        for love in self.eligible.loves[name]:
            if love not in barred and self._welcome(love, group):
                yield from self._with_their_loves((*group, love), settled, barred)

    def _welcome(self, name: str, group: Hook) -> bool:
        self.budget.spend()
        return len(group) < HOOK_MEMBERS and not self.eligible.hostile((*group, name))
