"""Reading the web's shape."""

from typing import overload

from lovegraph.analysis.overview import Analysis, overview
from lovegraph.analysis.parties import Connection, Party, Profile, connection, profile
from lovegraph.errors import InputError, RuleError
from lovegraph.model.campaign import Campaign
from lovegraph.text.names import suggestion
from lovegraph.text.prose import excerpt


@overload
def analyse(campaign: Campaign, /, *, seed: int = 0) -> Analysis: ...
@overload
def analyse(campaign: Campaign, name: str, /, *, seed: int = 0) -> Profile: ...
@overload
def analyse(campaign: Campaign, name: str, other: str, /, *, seed: int = 0) -> Connection: ...
def analyse(
    campaign: Campaign, name: str | None = None, other: str | None = None, *, seed: int = 0
) -> Analysis | Profile | Connection:
    """Who matters, who sides with whom, and where the web will crack. It looks at the living.

    Args:
        campaign: A campaign of either edition, or the `players_view` of one.
        name: A character or faction, for their standing alone.
        other: A second, for how the two are connected.
        seed: Varies the sample and the search that a very large web needs.

    Raises:
        InputError: A name fits nobody, or the two overlap.
        RuleError: The character is dead, or the whole faction is.

    Example:
        >>> next(iter(lovegraph.analyse(verona).most_loved.items()))
        ('Juliet', 3)
        >>> lovegraph.analyse(verona, "Paris", "Romeo").chains[0]
        ('Paris', 'Juliet', 'Romeo')
    """
    if name is None:
        return overview(campaign, seed)
    first = _party(campaign, name)
    if other is None:
        return profile(campaign, first, seed)
    second = _party(campaign, other)
    if first == second:
        raise InputError(f"{first.name} is named twice. Name two.")
    # A member is compared with the rest of their faction.
    one, two = (
        a._replace(members=tuple(n for n in a.members if not a.faction or n not in b.members))
        for a, b in ((first, second), (second, first))
    )
    if not (one.members and two.members):
        raise InputError(f"{first.name} and {second.name} are the same person. Name two.")
    return connection(campaign, one, two)


def _party(campaign: Campaign, name: str) -> Party:
    faction = None if campaign.matches(name, loose=False) else campaign.faction_named(name)
    if not faction and not campaign.matches(name):
        hint = suggestion(name, [*campaign, *campaign.factions])
        cure = {} if hint else {"command": ("show",)}
        raise InputError(f"No character or faction is called {excerpt(name)}.{hint}", **cure)
    members = campaign.factions[faction] if faction else [campaign.find(name)]
    if not (living := campaign.living(members)):
        who = f"Everyone in {faction}" if faction else members[0]
        raise RuleError(
            f"{who} is dead, and the analysis looks at the living.",
            command=("show", faction or members[0]),
        )
    return Party(faction or members[0], tuple(living), bool(faction))
