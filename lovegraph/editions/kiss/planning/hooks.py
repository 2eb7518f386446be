"""The kisses that are possible now."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Any

from lovegraph import limits
from lovegraph.editions.caveats import assumptions
from lovegraph.editions.kiss.forecast import Forecast, forecast_of
from lovegraph.engine.dice import percent
from lovegraph.engine.participants import gather
from lovegraph.model.boundaries import minors
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Romance
from lovegraph.text.prose import counted, listed
from lovegraph.text.report import Line, Report, part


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

    def report(self) -> Report:
        allowed = [kiss for kiss in self if kiss.allowed]
        barred = (kiss for kiss in self if not kiss.allowed)
        guessed = (name for kiss in allowed for name in kiss.assumed.get("heart", ()))
        return Report(
            f"{counted(len(allowed), 'kiss', 'kisses')} possible now",
            [
                part("", map(_line, allowed), "list", most=16),
                part("Not just now", map(_line, barred), "list", most=6),
                part("", assumptions(self[0].campaign, "heart", guessed) if self else ()),
            ],
        )


def _line(kiss: Forecast) -> Line:
    odds = f"passion {percent(kiss.passion)}, tragedy {percent(kiss.tragedy)}"
    if kiss.interference:
        odds += ", with interference"
    lead = f"{listed(kiss.kiss)} ({kiss.romance})"
    return Line(odds, kiss.reasons, lead=lead, who=kiss.kiss, hook=True)


def find_hooks(
    campaign: Campaign,
    names: Iterable[str] = (),
    *,
    max_size: int = limits.HOOK_MEMBERS,
    tragic: bool = False,
) -> Kisses:
    """Each pair's kiss in each open romance, and its whole circle's."""
    around = set(gather(campaign, names, "a kiss", least=0))
    sheets = [romance for romance in campaign.romances if not campaign.locked(romance)]
    found = (kiss for romance in sheets for kiss in kisses_in(campaign, romance, around))
    kept = (kiss for kiss in found if len(kiss.kiss) <= max_size and (kiss.fraught or not tragic))
    return Kisses(sorted(kept, key=lambda kiss: (kiss.allowed, kiss.passion), reverse=True))


def kisses_in(campaign: Campaign, romance: Romance, around: set[str]) -> Iterator[Forecast]:
    young = minors(campaign, romance.participants)
    living = tuple(name for name in campaign.living(romance.participants) if name not in young)
    circle = [living] if len(living) > 2 else []
    for group in (*combinations(living, 2), *circle):
        if around.issubset(group):
            orders = ((name, *(other for other in group if other != name)) for name in group)
            forecasts = (forecast_of(campaign, order, romance) for order in orders)
            yield max(forecasts, key=lambda kiss: (kiss.allowed, kiss.happens))
