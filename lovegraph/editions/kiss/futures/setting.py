"""What no run changes: the scores, the boundaries, and the sheets as they start."""

from collections import defaultdict
from functools import cache

from lovegraph.editions.kiss.aftereffects import MOOD_SHIFT
from lovegraph.editions.kiss.futures.sheets import hurdle_of, sheet_of
from lovegraph.model import ruleset
from lovegraph.model.acquaintance import linked
from lovegraph.model.boundaries import may_embrace, minors
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Obstacle


class Setting:
    """`holding` has the numbers of someone's sheets, and `naming` of those that speak of them.

    `reluctance` is the most that someone's chance of declining can be.
    """

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.rules = campaign, campaign.rules
        self.numbers = ruleset.book("simulation")["kiss"]
        self.interruptions = ruleset.row_names("kiss", "interruption")
        self.tragedies = [hurdle_of(Obstacle(row)) for row in ruleset.row_names("kiss", "tragedy")]
        self.sheets = [sheet_of(campaign, *each) for each in enumerate(campaign.romances)]
        self.holding: dict[str, list[int]] = defaultdict(list)
        self.naming: dict[str, tuple[int, ...]] = {}
        for sheet in self.sheets:
            for name in sheet.members:
                self.holding[name].append(sheet.number)
            for name in {*sheet.quitters, *(name for x in sheet.hurdles for name in x.who)}:
                self.naming[name] = (*self.naming.get(name, ()), sheet.number)
        self.lovers = [campaign.characters[name] for name in self.holding]
        self.heart = {name: campaign.score(name, "heart") for name in self.holding}
        self.wits = {name: campaign.score(name, "wits") for name in self.holding}
        self.quitters = {name for sheet in self.sheets for name in sheet.quitters}
        torn = (x for x in self.sheets if any("decline" in each.needs for each in x.hurdles))
        usual, faithful = self.numbers["declines"], self.numbers["faithful"]
        self.reluctance = dict.fromkeys(self.holding, usual)
        self.reluctance |= {name: max(usual, faithful) for x in torn for name in x.members}
        self.moody = {who for x in self.sheets for who, kind, _ in x.debts if kind == MOOD_SHIFT}
        self.hordes = {each.name for each in self.lovers if each.horde}
        self.united = {name for name in self.holding if campaign.united_with(name)}
        self.dead = {name for name, each in campaign.characters.items() if each.destroyed}
        self.may_kiss = cache(self._may_kiss)
        self.met = cache(self._adults_met)

    def _may_kiss(self, people: tuple[str, ...]) -> bool:
        return self.united.isdisjoint(people) and may_embrace(self.campaign, people)

    def _adults_met(self, name: str) -> list[str]:
        known = linked(self.campaign, name)
        young = set(minors(self.campaign, known))
        return [other for other in known if other not in young]
