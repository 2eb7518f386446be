"""Who is likeliest to be jealous in secret, from what a player can see. The page does the same."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from lovegraph.model import ruleset
from lovegraph.model.boundaries import boundary
from lovegraph.model.campaign import Campaign
from lovegraph.model.motives import kind_of
from lovegraph.model.records import Tie
from lovegraph.text.names import fold

NO_SUSPECT = -1
_REASONS = 2


class Suspect(NamedTuple):
    """An outsider who could be jealous. The `weight` only ranks them, and is no chance."""

    who: str
    weight: int
    why: str


def ranked(view: Campaign, names: Iterable[str], hook: Sequence[str]) -> list[Suspect]:
    """The likeliest first, and equals as they were given."""
    return sorted((_suspect(view, name, hook) for name in names), key=lambda each: -each.weight)


def weight_of(tie: Tie) -> int:
    return int(ruleset.book("casting")["suspicion"].get(kind_of(tie.label), 0))


def _suspect(view: Campaign, who: str, hook: Sequence[str]) -> Suspect:
    if set(hook).isdisjoint(view.loves(who)):
        # A referee may write any love, so they are still listed, after everyone else.
        for barrier in filter(None, (boundary(view, who, member) for member in hook)):
            return Suspect(who, NO_SUSPECT, f"no suspect of love, since {barrier}")
    clues = sorted((x for member in hook for x in _clues(view, who, member)), key=lambda x: -x[0])
    why = "; ".join([*dict.fromkeys(text for weight, text in clues if weight)][:_REASONS])
    return Suspect(who, sum(weight for weight, _ in clues), why or f"nothing points to {who}")


def _clues(view: Campaign, who: str, member: str) -> Iterator[tuple[int, str]]:
    weights = ruleset.book("casting")["suspicion"]
    one, other = view.characters[who], view.characters[member]
    if member in view.loves(who):
        yield weights["loves"], f"{who} loves {member}"
    if member in one.foe:
        yield weights["hates"], f"{who} hates {member}"
    if who in other.foe:
        yield weights["hated"], f"{member} hates {who}"
    if who in view.loves(member):
        yield weights["beloved"], f"{member} loves {who}"
    if any(member in bond.members for bond in view.bonds_of(who)):
        yield weights["partner"], f"{who} has a bond with {member}"
    if ties := view.ties_between(who, member):
        yield weight_of(tie := max(ties, key=weight_of)), str(tie)
    if one.location and fold(one.location) == fold(other.location):
        yield weights["place"], f"{who} is at the same place, {one.location}"
    if one.faction and fold(one.faction) == fold(other.faction):
        yield weights["faction"], f"{who} is of the same faction, {one.faction}"
