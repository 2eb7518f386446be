"""The shape of the drama, where it is told in romances."""

from dataclasses import dataclass
from typing import Any

from lovegraph.editions import require_edition
from lovegraph.editions.kiss.planning.possible_kisses import find_kisses
from lovegraph.model.campaign import Campaign


@dataclass(frozen=True)
class Entanglements:
    """The knots of a campaign of the kiss edition.

    Attributes:
        torn: The open romances of each person who is in several.
        rivals: The living rivals of each romance that has any.
        grudges: The quitters against whom each romance is a Grudge.
        stuck: For each open romance in which no kiss is allowed, why not.
    """

    torn: dict[str, list[str]]
    rivals: dict[str, list[str]]
    grudges: dict[str, list[str]]
    stuck: dict[str, list[str]]

    def to_json(self) -> dict[str, Any]:
        return dict(vars(self))


def find_entanglements(campaign: Campaign) -> Entanglements:
    """Who is torn between romances, and which romances have rivals, Grudges or no way on.

    Args:
        campaign: A campaign of the kiss edition.

    Raises:
        RuleError: It plays the other edition.

    Example:
        >>> "Jingley" in lovegraph.find_entanglements(longbourn).stuck
        True
    """
    require_edition(campaign, "kiss", "A knot of romances", "show")
    romances = {
        name: [each.name for each in campaign.romances_of(name) if not campaign.locked(each)]
        for name in campaign.living(campaign)
    }
    kisses = find_kisses(campaign)
    going = {kiss.romance for kiss in kisses if kiss.allowed}
    return Entanglements(
        {name: several for name, several in romances.items() if len(several) > 1},
        {each.name: who for each in campaign.romances if (who := campaign.rivals(each))},
        {each.name: who for each in campaign.romances if (who := campaign.grudges(each))},
        {k.romance: list(k.reasons) for k in kisses if k.romance and k.romance not in going},
    )
