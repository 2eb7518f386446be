"""The kiss edition, as the rest of lovegraph sees it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from lovegraph.editions import misplaced
from lovegraph.editions.counsel import Counsel
from lovegraph.editions.kiss.aftereffects import lingering
from lovegraph.editions.kiss.effects import suppose_clause, take_effect
from lovegraph.editions.kiss.forecast import forecast_of, named_grudge
from lovegraph.editions.kiss.futures.futures import KissFutures
from lovegraph.editions.kiss.leaving import strike_off
from lovegraph.editions.kiss.lookup import find_romance, shared_romance
from lovegraph.editions.kiss.planning.as_known import chance_of, counsel, known_kisses
from lovegraph.editions.kiss.planning.foresight import foresee, knock_ons
from lovegraph.editions.kiss.planning.hooks import find_hooks
from lovegraph.editions.kiss.planning.knots import find_knots
from lovegraph.editions.kiss.planning.levers import find_levers
from lovegraph.editions.kiss.planning.lots import lot_of, match_of
from lovegraph.editions.kiss.planning.road import plan
from lovegraph.editions.kiss.planning.scene_terms import scene_terms
from lovegraph.editions.kiss.planning.what_if import what_if
from lovegraph.editions.kiss.tangling.tangle import deal_romances
from lovegraph.editions.protocol import Answer, Checked, Edition, Occasion
from lovegraph.engine.participants import gather, modifiers_for
from lovegraph.errors import Advice
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Character, Romance


class KissEdition:
    scores = ("heart", "wits", "hits", "power")
    played_keys = (*scores, "horde", "interference", "mourning", "troubled_days")
    tables = ("obstacle", "interruption", "tragedy")
    couple = Romance
    plays_slots = False
    sample_sheet: Mapping[str, str | int] = {"heart": 10, "wits": 9}

    take_effect = staticmethod(take_effect)
    suppose = staticmethod(suppose_clause)
    reveal_death = staticmethod(strike_off)
    tangle = staticmethod(deal_romances)
    what_if = staticmethod(what_if)
    levers = staticmethod(find_levers)
    knots = staticmethod(find_knots)
    match = staticmethod(match_of)
    lot = staticmethod(lot_of)
    known_hooks = staticmethod(known_kisses)
    chance = staticmethod(chance_of)
    futures = staticmethod(KissFutures)
    scene_terms = staticmethod(scene_terms)
    foresee = staticmethod(foresee)
    knock_ons = staticmethod(knock_ons)

    def check(self, campaign: Campaign, occasion: Occasion) -> Checked:
        if occasion.frivolous:
            raise misplaced("Being frivolous", "embrace", campaign)
        people = gather(campaign, occasion.names, "a kiss")
        sheet = shared_romance(campaign, people, occasion.romance)
        spent = [named_grudge(campaign, people, name) for name in occasion.grudge]
        modifiers = modifiers_for(campaign, people, occasion.bonus, occasion.penalty)
        forecast = forecast_of(campaign, people, sheet, modifiers, bool(spent))
        return replace(forecast, occasion=replace(occasion, names=people))

    def hooks(
        self, campaign: Campaign, names: Sequence[str], *, max_size: int, near: bool, tragic: bool
    ) -> Answer:
        return find_hooks(campaign, names, max_size=max_size, tragic=tragic)

    def plan(self, campaign: Campaign, names: Sequence[str], romance: str | None) -> Answer:
        names, romance = _courting(campaign, names, romance)
        return plan(campaign, names, romance=romance)

    def counsel(self, view: Campaign, names: Sequence[str], romance: str | None) -> Counsel:
        return counsel(view, *_courting(view, names, romance))

    def sheet_lines(self, sheet: Character) -> dict[str, str]:
        return {}

    def standing(self, campaign: Campaign) -> dict[str, list[str]]:
        return {"lingering": [*map(str, lingering(campaign))]}

    def remarks(self, campaign: Campaign) -> Iterator[str]:
        sheets = campaign.characters.values()
        if campaign.bonds or campaign.tragedies or any(c.love or c.foe for c in sheets):
            yield "Loves, foes and bonds are kept and drawn, but this edition does not play them."

    def import_remarks(self, before: Campaign, after: Campaign) -> Iterator[str]:
        had, has = before.census(), after.census()
        if any(has[noun] > had[noun] for noun in ("love", "foe", "bond")):
            yield Advice(
                "The kiss edition draws loves and foes, and plays only romances. A word can be "
                "taken as one.",
                words="WORD=romance",
            )


def _courting(
    campaign: Campaign, names: Sequence[str], romance: str | None
) -> tuple[Sequence[str], str | None]:
    """A lone name may be that of a romance."""
    if len(names) == 1 and not campaign.matches(names[0], loose=False):
        return campaign.living(find_romance(campaign, names[0]).participants), names[0]
    return names, romance


EDITION: Edition = KissEdition()
