"""The shape of the drama, where it is told in romances."""

from dataclasses import dataclass, field
from typing import Any

from lovegraph.editions.kiss.planning.hooks import find_hooks
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import listed
from lovegraph.text.report import Line, Report, naming, part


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
    _campaign: Campaign = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in ("torn", "rivals", "grudges", "stuck")}

    def report(self) -> Report:
        people = {each.name: each.participants for each in self._campaign.romances}
        sections = {
            "torn": [
                Line(f"{n}, between {listed(x, most=4)}", who=[n]) for n, x in self.torn.items()
            ],
            "rivals": [
                naming(f"Of {n}: ", x, most=4, also=people[n]) for n, x in self.rivals.items()
            ],
            "grudges": [
                naming(f"{n}, against ", x, most=4, also=people[n]) for n, x in self.grudges.items()
            ],
            "stuck": [Line(x[0], lead=n, who=people[n]) for n, x in self.stuck.items()],
        }
        parts = [part(label, lines, "rows", most=4) for label, lines in sections.items()]
        none = "There are no knots: no romance has a rival, a Grudge or anything to stop a kiss."
        return Report("" if any(sections.values()) else none, parts)


def find_knots(campaign: Campaign) -> Entanglements:
    """Who is torn between romances, and which romances have rivals, Grudges or no way on."""
    romances = {
        name: [each.name for each in campaign.romances_of(name) if not campaign.locked(each)]
        for name in campaign.living(campaign)
    }
    kisses = find_hooks(campaign)
    going = {kiss.romance for kiss in kisses if kiss.allowed}
    return Entanglements(
        {name: several for name, several in romances.items() if len(several) > 1},
        {each.name: who for each in campaign.romances if (who := campaign.rivals(each))},
        {each.name: who for each in campaign.romances if (who := campaign.grudges(each))},
        {k.romance: list(k.reasons) for k in kisses if k.romance and k.romance not in going},
        campaign,
    )
