"""What no run changes: the dice, the boundaries, and who has met."""

from collections.abc import Callable
from functools import cache

from lovegraph.editions.embrace.conditions import is_free
from lovegraph.editions.embrace.odds import Approach
from lovegraph.engine.dice import chance
from lovegraph.model import ruleset
from lovegraph.model.acquaintance import acquaintances
from lovegraph.model.boundaries import is_unbounded, may_embrace, may_love, off_limits
from lovegraph.model.campaign import Campaign
from lovegraph.text.names import fold


class Setting:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.numbers = campaign, ruleset.book("simulation")
        self.rows = ruleset.row_names("embrace", "tragedy")
        sheets = [campaign.characters[name] for name in campaign.living(campaign)]
        self.free = [sheet.name for sheet in sheets if is_free(campaign, sheet.name)]
        self.lovable = [sheet.name for sheet in sheets if not off_limits(sheet)]
        self.barred = {sheet.name for sheet in sheets} - {*self.lovable}
        self.loves = {name: campaign.loves(name) for name in self.free}
        self.foes = {name: campaign.characters[name].foe for name in self.free}
        self.stages = {frozenset(bond.members): bond.stage for bond in campaign.bonds}
        self.invites = {name: self._chance(name, (name, "")) for name in self.free}
        self.replies = {name: self._chance(name, ("", name)) for name in self.free}
        self._unbounded = {sheet.name for sheet in sheets if is_unbounded(campaign, sheet.name)}
        self.may_love = self._quick(lambda one, other: may_love(campaign, one, other))
        self.may_embrace = self._quick(lambda one, other: may_embrace(campaign, (one, other)))
        self.met = cache(lambda name: acquaintances(campaign, name))
        groups: dict[tuple[str, str], list[str]] = {}
        self.neighbours: dict[str, list[list[str]]] = {}
        for sheet in sheets:
            keys = [(k, fold(text)) for k in ("faction", "location") if (text := getattr(sheet, k))]
            self.neighbours[sheet.name] = [groups.setdefault(key, []) for key in keys]
            for key in keys:
                groups[key].append(sheet.name)

    def _quick(self, allows: Callable[[str, str], bool]) -> Callable[[str, str], bool]:
        """Most pairs need no looking into, and to remember them all would grow with the square."""
        plain, known = self._unbounded, cache(allows)
        return lambda a, b: (a != b and a in plain and b in plain) or known(a, b)

    def _chance(self, name: str, hook: tuple[str, str]) -> float:
        return float(chance(Approach(hook).target(self.campaign, name)))
