"""Finding the character, bond or romance that a name means."""

from lovegraph.editions import edition_of
from lovegraph.errors import AmbiguousError
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Bond, Character, Romance


def named(campaign: Campaign, name: str) -> Character | Bond | Romance:
    """The character, bond or romance that a name means."""
    if not campaign.matches(name, loose=False):
        bond = campaign.bond_named(name)
        groups: list[Bond | Romance] = [*([bond] if bond else []), *campaign.romances_named(name)]
        played = edition_of(campaign).couple
        groups = [group for group in groups if isinstance(group, played)] or groups
        if len(groups) > 1:
            raise AmbiguousError(f"Several romances are {name}. Use a nickname.")
        if groups:
            return groups[0]
    return campaign[name]
