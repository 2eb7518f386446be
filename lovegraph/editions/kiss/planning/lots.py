"""Which of someone's romances is nearest to a union, and how it stands."""

from lovegraph.editions.kiss.ceremony import shortfall
from lovegraph.editions.kiss.planning.road import courtship
from lovegraph.editions.protocol import Lot
from lovegraph.engine.dice import percent
from lovegraph.model.boundaries import minors
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Romance


def match_of(campaign: Campaign, name: str) -> tuple[str, ...]:
    romance = _nearest(campaign, name)
    return tuple(sorted(campaign.living(romance.participants), key=name.__ne__)) if romance else ()


def lot_of(campaign: Campaign, name: str) -> Lot:
    """Its jealous are those whom the rules would bring to the ceremony."""
    if campaign.characters[name].destroyed:
        return Lot((), "dead")
    if not (romance := _nearest(campaign, name)):
        return Lot((), "nobody")
    road = courtship(campaign, people := match_of(campaign, name), romance)
    if road.united:
        return Lot(people, "united", romance=romance.name)
    verdict = f"{percent(road.kiss.passion)} passion" if road.kiss.allowed else "not allowed"
    rivals = dict.fromkeys(x.who for x in road.disruptors if x.who and not x.suggested)
    return Lot(people, verdict, road.missing, "point", tuple(rivals), romance.name)


def _nearest(campaign: Campaign, name: str) -> Romance | None:
    def is_open(romance: Romance) -> bool:
        members = campaign.living(romance.participants)
        return name in members and len(members) > 1 and not minors(campaign, members)

    def distance(romance: Romance) -> tuple[bool, int]:
        return not campaign.locked(romance), shortfall(campaign, romance)

    return min(filter(is_open, campaign.romances_of(name)), key=distance, default=None)
