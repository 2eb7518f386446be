"""Who would fit a tragedy, read from the graph."""

from collections.abc import Sequence
from itertools import chain, count, islice

from lovegraph.editions.embrace.conditions import conditions_in, is_free
from lovegraph.model import ruleset
from lovegraph.model.acquaintance import closeness
from lovegraph.model.boundaries import may_love, off_limits
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Stage

SUGGESTED = 3


def severity(campaign: Campaign, members: Sequence[str]) -> str:
    """How hard the tragedy should strike, by the bond that the embrace left."""
    bond = campaign.bond_of(members)
    return severity_at(bond.stage if bond else None)


def severity_at(stage: Stage | None) -> str:
    rung = "none" if not stage else "bond" if stage in ("bond", "dissolved") else "deep"
    return str(ruleset.book("embrace")["severity"][rung])


def movable(campaign: Campaign, members: Sequence[str]) -> list[str]:
    """Those whose love a tragedy can change."""
    return [name for name in members if is_free(campaign, name)]


def _involved(campaign: Campaign, members: Sequence[str]) -> list[str]:
    """Outsiders who could be behind it: the jealous, then any with a love or foe in the hook."""
    drawn = (who for name in members for who in (*campaign.lovers(name), *campaign.haters(name)))
    involved = dict.fromkeys([*sorted(conditions_in(campaign).jealous(members)), *drawn])
    return movable(campaign, [name for name in involved if name not in members])[:SUGGESTED]


def new_loves(campaign: Campaign, name: str, members: Sequence[str]) -> list[str]:
    """Living outsiders whom a member could turn to: admirers first, then those close to them."""
    sheet = campaign.characters[name]
    barred = {*members, *campaign.loves(name)}

    def fitness(other: str) -> tuple[int, ...]:
        theirs = campaign.characters[other]
        return (
            bool(campaign.union_of(other)) or other in sheet.foe,
            name not in campaign.loves(other),
            name in theirs.foe,
            -closeness(campaign, name, other),
            bool(theirs.love),
        )

    outsiders = campaign.living(other for other in campaign.characters if other not in barred)
    fitting = (other for other in sorted(outsiders, key=fitness) if may_love(campaign, name, other))
    return list(islice(fitting, SUGGESTED))


def turns_to(campaign: Campaign, name: str, members: Sequence[str], kind: str) -> list[str]:
    """The new loves that suit a row of the table. A complication's is the outsider behind it."""
    fitting = new_loves(campaign, name, members)
    if kind != "complication":
        return fitting
    known = dict.fromkeys([*_involved(campaign, members), *fitting])
    fresh = (n for n in movable(campaign, list(known)) if n not in campaign.loves(name))
    return [other for other in fresh if may_love(campaign, name, other)][:SUGGESTED]


def likely_to_change(campaign: Campaign, members: Sequence[str]) -> str:
    """Whose love the referee would move: a denizen's if there is one, the loveless first."""
    return min(
        movable(campaign, members),
        key=lambda n: (
            off_limits(campaign.characters[n]),
            campaign.characters[n].player,
            bool(set(campaign.loves(n)) & set(members)),
        ),
    )


def stranger(campaign: Campaign) -> str:
    """A name for a newcomer, where the cast has nobody who would do."""
    names = chain(["Stranger"], (f"Stranger {number}" for number in count(2)))
    return next(name for name in names if not campaign.in_use(name))
