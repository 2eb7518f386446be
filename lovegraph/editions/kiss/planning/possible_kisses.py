"""The kisses that are possible now."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Any

from lovegraph import limits
from lovegraph.editions import require_edition
from lovegraph.editions.kiss.forecast import Forecast, forecast_of
from lovegraph.engine.participants import gather
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Romance


class Kisses(list[Forecast]):
    """The answer to `hooks` in the kiss edition: a list of forecasts, the best first."""

    def to_json(self) -> dict[str, Any]:
        # The same people can share several romances.
        hooks = {frozenset(kiss.kiss): list(kiss.kiss) for kiss in self if kiss.allowed}
        return {
            "hooks": list(hooks.values()),
            "details": [kiss.to_json() for kiss in self if kiss.allowed],
            "near": [kiss.to_json() for kiss in self if not kiss.allowed],
            "partial": False,
        }


def find_kisses(
    campaign: Campaign,
    names: Iterable[str] = (),
    *,
    max_size: int = limits.HOOK_MEMBERS,
    tragic: bool = False,
) -> Kisses:
    """Each pair's kiss in each open romance, and its whole circle's.

    Those that are allowed come first, then the likeliest to bring passion.

    Args:
        campaign: A campaign of the kiss edition.
        names: Only kisses that hold these people.
        max_size: Only kisses of so many people or fewer.
        tragic: Only kisses in which any failed check would bring a tragedy.

    Raises:
        InputError: A name fits nobody, or several people.
        RuleError: One of them is dead, or the campaign plays the other edition.

    Example:
        >>> [kiss.romance for kiss in lovegraph.find_kisses(longbourn, ["Darcy"])]
        ['Elarcy']
    """
    require_edition(campaign, "kiss", "A kiss", "hooks")
    around = set(gather(campaign, names, "a kiss", least=0))
    sheets = [romance for romance in campaign.romances if not campaign.locked(romance)]
    found = (kiss for romance in sheets for kiss in kisses_in(campaign, romance, around))
    kept = (kiss for kiss in found if len(kiss.kiss) <= max_size and (kiss.fraught or not tragic))
    return Kisses(sorted(kept, key=lambda kiss: (kiss.allowed, kiss.passion), reverse=True))


def kisses_in(campaign: Campaign, romance: Romance, around: set[str]) -> Iterator[Forecast]:
    living = tuple(campaign.living(romance.participants))
    for group in (*combinations(living, 2), *[living] * (len(living) > 2)):
        if around.issubset(group):
            orders = ((name, *(other for other in group if other != name)) for name in group)
            forecasts = (forecast_of(campaign, order, romance) for order in orders)
            yield max(forecasts, key=lambda kiss: (kiss.allowed, kiss.happens))
