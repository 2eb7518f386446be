"""The embrace edition, as the rest of lovegraph sees it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from lovegraph.editions import misplaced
from lovegraph.editions.counsel import Counsel
from lovegraph.editions.embrace.doubts import doubts
from lovegraph.editions.embrace.effects import take_effect
from lovegraph.editions.embrace.futures.futures import EmbraceFutures
from lovegraph.editions.embrace.planning.as_known import chance_of, counsel, known_hooks
from lovegraph.editions.embrace.planning.blockers import find_remedies
from lovegraph.editions.embrace.planning.foresight import foresee, knock_ons
from lovegraph.editions.embrace.planning.hooks import find_hooks, find_tragic_hooks
from lovegraph.editions.embrace.planning.knots import find_knots
from lovegraph.editions.embrace.planning.levers import find_levers
from lovegraph.editions.embrace.planning.lots import lot_of, match_of
from lovegraph.editions.embrace.planning.road import plan
from lovegraph.editions.embrace.planning.scene_terms import scene_terms
from lovegraph.editions.embrace.planning.what_if import what_if
from lovegraph.editions.embrace.suggestions import movable, severity
from lovegraph.editions.embrace.supposing import suppose_clause
from lovegraph.editions.embrace.tangling.tangle import deal_feelings
from lovegraph.editions.embrace.verdict import approach_of, judge
from lovegraph.editions.protocol import Answer, Checked, Edition, Occasion
from lovegraph.engine.draft import Draft
from lovegraph.errors import Advice
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Bond, Character
from lovegraph.text.prose import agree, counted, listed


class EmbraceEdition:
    scores = ("influence",)
    played_keys = ("love", "foe", *scores, "initiated")
    tables = ("tragedy",)
    couple = Bond
    plays_slots = True
    sample_sheet: Mapping[str, str | int] = {"love": "Jenny", "foe": "Doug", "influence": 10}

    take_effect = staticmethod(take_effect)
    suppose = staticmethod(suppose_clause)
    tangle = staticmethod(deal_feelings)
    what_if = staticmethod(what_if)
    levers = staticmethod(find_levers)
    knots = staticmethod(find_knots)
    match = staticmethod(match_of)
    lot = staticmethod(lot_of)
    known_hooks = staticmethod(known_hooks)
    chance = staticmethod(chance_of)
    futures = staticmethod(EmbraceFutures)
    scene_terms = staticmethod(scene_terms)
    foresee = staticmethod(foresee)
    knock_ons = staticmethod(knock_ons)

    def reveal_death(self, draft: Draft, name: str) -> None:
        """A death does all that it does at once."""

    def check(self, campaign: Campaign, occasion: Occasion) -> Checked:
        if occasion.romance or occasion.grudge:
            raise misplaced("A romance" if occasion.romance else "A Grudge", "kiss", campaign)
        modifiers = occasion.frivolous, occasion.bonus, occasion.penalty
        verdict = judge(campaign, approach_of(campaign, occasion.names, *modifiers))
        return replace(
            verdict,
            occasion=replace(occasion, names=verdict.hook),
            remedies=find_remedies(campaign, verdict.hook),
            doubts=None if campaign.viewer is None else doubts(campaign, verdict.hook),
        )

    def hooks(
        self, campaign: Campaign, names: Sequence[str], *, max_size: int, near: bool, tragic: bool
    ) -> Answer:
        if tragic:
            return find_tragic_hooks(campaign, names, max_size=max_size)
        return find_hooks(campaign, names, max_size=max_size, near=near)

    def plan(self, campaign: Campaign, names: Sequence[str], romance: str | None) -> Answer:
        if romance:
            raise misplaced("A romance", "kiss", campaign)
        return plan(campaign, names)

    def counsel(self, view: Campaign, names: Sequence[str], romance: str | None) -> Counsel:
        if romance:
            raise misplaced("A romance", "kiss", view)
        return counsel(view, names)

    def sheet_lines(self, sheet: Character) -> dict[str, str]:
        if sheet.destroyed:
            return {}
        if sheet.initiated:
            return {"attempt": "spent"}
        return {"attempt": "unknown" if "initiated" in sheet.unknown else "at hand"}

    def standing(self, campaign: Campaign) -> dict[str, list[str]]:
        sheets = (campaign.characters[name] for name in movable(campaign, list(campaign)))
        free = [sheet for sheet in sheets if "initiated" not in sheet.unknown]
        spent = [sheet.name for sheet in free if sheet.initiated]
        players = [sheet.name for sheet in free if sheet.player and not sheet.initiated]
        left = f"{len(free) - len(spent):,} of {len(free):,} left."
        left += f" Players with theirs: {listed(players, most=8)}." if players else ""
        left += f" Spent: {listed(spent, most=8)}." if spent else ""
        hooks = (tragedy.members for tragedy in campaign.tragedies)
        tragedies = [f"Open for {listed(hook)} ({severity(campaign, hook)})." for hook in hooks]
        return {"tragedy": tragedies, "attempts": [left]}

    def remarks(self, campaign: Campaign) -> Iterator[str]:
        sheets = campaign.characters.values()
        for key in ("love", "foe"):
            if crowded := [c.name for c in sheets if len(getattr(c, key)) > 1]:
                yield f"{agree(crowded, 'has', 'have')} several {key}s; the book gives one."
        for sheet in sheets:
            union = campaign.union_of(sheet.name)
            if union and not union.secret and sheet.love and sheet.love != (union.name,):
                yield (
                    f"{sheet.name}'s love slot says {listed(sheet.love)}, which disagrees with the "
                    f"union {union.written}. The union decides."
                )
        if romances := len(campaign.romances):
            yield f"{counted(romances, 'romance')} kept and drawn, but not played here."

    def import_remarks(self, before: Campaign, after: Campaign) -> Iterator[str]:
        if len(after.romances) > len(before.romances):
            yield Advice(
                "Romances are played only in the kiss edition.", command=("set", "edition=kiss")
            )
        fresh = (name for name in after if name not in before.characters)
        if torn := [n for n in fresh if set(after.loves(n)) & set(after.characters[n].foe)]:
            yield (
                "Loving and hating one person makes every embrace of that person tragic: see "
                f"{listed(torn, most=3)}."
            )


EDITION: Edition = EmbraceEdition()
