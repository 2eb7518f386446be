"""What players know. All that they are shown is built from `players_view`.

A view has three layers: the mask, what all the players remember, and what one of them does.
"""

from dataclasses import replace
from typing import Any

from lovegraph.knowledge.addresses import Address, Records, person
from lovegraph.knowledge.mask import Mask
from lovegraph.knowledge.memory import Layer, layers_of, placed, recalled
from lovegraph.knowledge.tidying import tidied
from lovegraph.model.campaign import Campaign
from lovegraph.model.editing import with_records
from lovegraph.model.secrets import player_named


def players_view(campaign: Campaign, viewer: str | None = None) -> Campaign:
    """The campaign as the players remember it, with no trace of what they did not see or hear.

    A hidden key is empty. If a verdict could turn on it, it is listed in that sheet's `unknown`.

    Args:
        campaign: The whole campaign.
        viewer: One player character, who also knows their own sheet, and whatever they alone saw
            or were told.

    Raises:
        InputError: The viewer is no player character.

    Example:
        >>> "Apothecary" in verona, "Apothecary" in lovegraph.players_view(verona)
        (True, False)
    """
    return knowledge_of(campaign).view("" if viewer is None else player_named(campaign, viewer))


def view_for(campaign: Campaign, players: bool, viewer: str | None) -> Campaign:
    """The whole campaign, unless it is for the players or for one of them."""
    return players_view(campaign, viewer) if players or viewer is not None else campaign


def knowledge_of(campaign: Campaign) -> "Knowledge":
    """It is worked out once, and kept with the campaign."""
    if "knowledge" not in vars(campaign):
        vars(campaign)["knowledge"] = Knowledge(Mask(campaign), {**layers_of(campaign.beliefs)})
    found: Knowledge = vars(campaign)["knowledge"]
    return found


class Knowledge:
    """Each viewer's records. A `viewer` is a character's name, or "" for all the players."""

    def __init__(self, mask: Mask, layers: dict[str, Layer]) -> None:
        self.mask, self.layers = mask, layers
        self._records: dict[str, Records] = {}
        self._views: dict[str, Campaign] = {}
        self._recalled: dict[Address, tuple[Any, Any]] = {}

    @property
    def insiders(self) -> set[str]:
        """Those who know something else than all the players do, their own sheets apart."""
        return (self.mask.insiders | self.layers.keys()) - {""}

    def view(self, viewer: str) -> Campaign:
        if viewer not in self._views:
            self._views[viewer] = self.as_campaign(self.records(viewer), viewer)
        return self._views[viewer]

    def records(self, viewer: str) -> Records:
        if viewer not in self._records:
            beneath, layer = self.beneath(viewer), self.layers.get(viewer, {})
            self._records[viewer] = self._laid_over(beneath, layer, viewer) if layer else beneath
        return self._records[viewer]

    def beneath(self, viewer: str) -> Records:
        """What they would know if they had no beliefs of their own."""
        shown = self.mask.shown(viewer)
        return self._laid_over(shown, self.layers.get("", {}), viewer) if viewer else shown

    def as_campaign(self, records: Records, viewer: str) -> Campaign:
        truth = self.mask.campaign
        settings = Campaign(truth.title, truth.edition, house_rules=truth.house_rules)
        return with_records(replace(settings, viewer=viewer), records.values())

    def _laid_over(self, beneath: Records, layer: Layer, viewer: str) -> Records:
        if not layer:
            return beneath
        records, shown = dict(beneath), self.mask.shown(viewer)
        for address, belief in layer.items():
            under = beneath.get(address)
            known = None if belief.who else self._recalled.get(address)
            if not known or known[0] is not under:
                known = (
                    under,
                    recalled(belief, under, shown.get(address), self.mask.truth.get(address)),
                )
            if not belief.who:
                self._recalled.setdefault(address, known)
            if known[1]:
                records[address] = known[1]
            elif address != person(viewer):
                records.pop(address, None)
        records |= self.mask.own_sheet(viewer)
        return tidied(placed(records, layer), beneath, self.mask.campaign.edition)
