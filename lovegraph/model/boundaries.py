"""Where lovegraph suggests no romance. Whatever proposes a love, an embrace or a kiss asks here.

A boundary binds only suggestions. What the referee writes is obeyed.
"""

from collections.abc import Collection, Iterable
from itertools import combinations

from lovegraph.model.ages import ADULT, is_minor
from lovegraph.model.campaign import Campaign
from lovegraph.model.pedigree import kinship
from lovegraph.model.records import Character
from lovegraph.text.prose import agree


def boundary(campaign: Campaign, one: str, other: str) -> str | None:
    """What keeps two people apart, as a clause, or None if nothing does."""
    sheets = campaign.characters[one], campaign.characters[other]
    if young := minors(campaign, (one, other)):
        return f"{agree(young, 'is', 'are')} under {ADULT}"
    if barred := [sheet.name for sheet in sheets if sheet.off_limits]:
        return f"{agree(barred, 'is', 'are')} off limits"
    if other in sheets[0].never or one in sheets[1].never:
        return f"{one} and {other} are never to be paired"
    if tie := next((t for t in campaign.ties_between(one, other) if kinship(t.label)), None):
        return f"{one} and {other} are kin ({tie.label})"
    if blood := campaign.pedigree.blood(one, other):
        return f"{one} and {other} {'are' if blood == 'sure' else 'may be'} kin by blood"
    return None


def off_limits(sheet: Character) -> bool:
    """Whether no new love at all may be suggested for someone, or for anyone with them."""
    return sheet.off_limits or is_minor(sheet)


def minors(campaign: Campaign, people: Iterable[str]) -> list[str]:
    """Those whom no advice puts in a love, an embrace or a kiss, whatever is written."""
    return [name for name in people if is_minor(campaign.characters[name])]


def may_love(campaign: Campaign, one: str, other: str) -> bool:
    """Whether a new love between two people may be suggested."""
    return one != other and not boundary(campaign, one, other)


def may_embrace(campaign: Campaign, people: Collection[str]) -> bool:
    """Whether all are adults, and a written love calls for each boundary that this would cross."""
    return not minors(campaign, people) and all(
        a in campaign.loves(b) or b in campaign.loves(a) or not boundary(campaign, a, b)
        for a, b in combinations(people, 2)
    )


def is_unbounded(campaign: Campaign, name: str) -> bool:
    """Whether no boundary can part them from another who is the same."""
    sheet = campaign.characters[name]
    related = kin(campaign, name) or name in campaign.pedigree.steps
    return not (related or sheet.never or off_limits(sheet))


def crossed(campaign: Campaign, people: Collection[str]) -> tuple[str, ...]:
    """A clause for each boundary between these people."""
    found = (boundary(campaign, *pair) for pair in combinations(people, 2))
    return tuple(dict.fromkeys(filter(None, found)))


def kin(campaign: Campaign, name: str) -> list[str]:
    """Those whom a tie of their own makes kin to someone."""
    ties = (tie for tie in campaign.filed("tie end", name) if kinship(tie.label))
    return [tie.target if tie.source == name else tie.source for tie in ties]
