"""Whom someone is nearest to a union with, and how that stands."""

from lovegraph.editions.embrace.conditions import conditions_in, is_free
from lovegraph.editions.embrace.planning.eligible import Hook
from lovegraph.editions.embrace.planning.road import plan
from lovegraph.editions.embrace.verdict import embraces_to_union
from lovegraph.editions.protocol import Lot
from lovegraph.model.boundaries import may_embrace
from lovegraph.model.campaign import Campaign


def match_of(campaign: Campaign, name: str) -> Hook:
    """Their union; or else a hook with someone whom they love, and then the deepest bond."""
    loves, union = campaign.loves(name), campaign.union_of(name)
    groups = [*(bond.members for bond in campaign.bonds_of(name)), *((name, x) for x in loves)]
    able = (x for x in groups if all(is_free(campaign, n) for n in x) and may_embrace(campaign, x))

    def distance(hook: Hook) -> tuple[bool, int]:
        return set(hook).isdisjoint(loves), embraces_to_union(campaign, hook)

    best = union.members if union else min(able, key=distance, default=())
    return tuple(sorted(best, key=name.__ne__))


def lot_of(campaign: Campaign, name: str) -> Lot:
    if campaign.characters[name].destroyed:
        return Lot((), "dead")
    if not (hook := match_of(campaign, name)):
        return Lot((), "nobody")
    if campaign.union_of(name):
        return Lot(hook, "united")
    conditions, road = conditions_in(campaign), plan(campaign, hook)
    length = None if road.unfinished else len(road.steps)
    jealous = tuple(sorted(conditions.jealous(hook)))
    return Lot(hook, conditions.outcome(hook), length, "embrace", jealous)
