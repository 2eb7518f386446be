"""The checks of an attempt, and the chance that they all pass."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod

from lovegraph.engine.dice import NO_MODIFIERS, Modifiers, chance
from lovegraph.model.campaign import Campaign


@dataclass(frozen=True)
class Approach:
    """A hook, initiator first, with everything that bears on its dice."""

    hook: tuple[str, ...]
    frivolous: Collection[str] = ()
    modifiers: Modifiers = NO_MODIFIERS

    def target(self, campaign: Campaign, name: str) -> int:
        """The score of a member's checks: invitations for the initiator, replies for a guest."""
        rules, influence = campaign.rules, campaign.score(name, "influence")
        if name == self.hook[0]:
            return influence + self.modifiers.of(name, rules, penalty=len(self.hook) > 2)
        tone = rules.frivolous_invitation if self.hook[0] in self.frivolous else 0
        return influence + tone + self.modifiers.of(name, rules, bonus=name in self.frivolous)

    def odds(self, campaign: Campaign) -> Fraction:
        """The chance of culmination. Every member makes one check for each other member."""
        return self._one_round(campaign) ** (len(self.hook) - 1)

    def led_by(self, name: str) -> "Approach":
        others = (member for member in self.hook if member != name)
        return Approach((name, *others), self.frivolous, self.modifiers)

    def best(self, campaign: Campaign) -> "Approach":
        """The same hook with the likeliest initiator; among equals, the first named."""
        return max(map(self.led_by, self.hook), key=lambda a: a._one_round(campaign))

    def _one_round(self, campaign: Campaign) -> Fraction:
        return prod((chance(self.target(campaign, name)) for name in self.hook), start=Fraction(1))


def assumed(campaign: Campaign, hook: Sequence[str]) -> tuple[str, ...]:
    """The members whose sheets give no Influence."""
    return tuple(name for name in hook if campaign.characters[name].influence is None)
