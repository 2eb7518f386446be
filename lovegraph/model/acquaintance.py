"""Who has met whom. Suggestions prefer people who have."""

from lovegraph.model.campaign import Campaign
from lovegraph.model.records import members_of
from lovegraph.text.names import fold

PERSONAL = 3
"""The closeness of two people with a tie or a feeling between them."""


def acquaintances(campaign: Campaign, name: str) -> list[str]:
    """Those with a tie, bond, romance, love or foe to or from someone."""
    feelings = (*campaign.loves(name), *campaign.characters[name].foe)
    met = (*feelings, *campaign.lovers(name), *campaign.haters(name), *linked(campaign, name))
    return [other for other in dict.fromkeys(met) if other != name]


def linked(campaign: Campaign, name: str) -> list[str]:
    """Those who share a tie, bond or romance with someone. No graph is built to find them."""
    links = (
        *campaign.filed("tie end", name),
        *campaign.bonds_of(name),
        *campaign.romances_of(name),
    )
    found = dict.fromkeys(other for link in links for other in members_of(link))
    return [other for other in found if other != name]


def closeness(campaign: Campaign, one: str, other: str) -> int:
    """0 for strangers. A faction and a place in common each add 1, and anything personal more."""
    a, b = campaign.characters[one], campaign.characters[other]
    shared = sum(
        bool(mine) and fold(mine) == fold(theirs)
        for mine, theirs in ((a.faction, b.faction), (a.location, b.location))
    )
    links = (*campaign.bonds_of(one), *campaign.romances_of(one))
    personal = (
        other in (*campaign.loves(one), *a.foe)
        or one in (*campaign.loves(other), *b.foe)
        or bool(campaign.ties_between(one, other))
        or any(other in members_of(link) for link in links)
    )
    return shared + PERSONAL * personal
