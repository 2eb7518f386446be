"""Who in the cast best fits a role that the rules call for. The roles are in rules/casting.toml."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from lovegraph.model import ruleset
from lovegraph.model.boundaries import may_love, minors
from lovegraph.model.campaign import Campaign
from lovegraph.model.motives import CIRCUMSTANCES, Motive, circumstantial_motives, personal_motives

OFFERED = 4
_REASONS = 2
_TIE_BREAKER = 1
# Motives whose reason another one has already given.
_SAID_BY = {"jealous": ("loves", "hates"), "jilted": ("loves",), "kin": ("faction",)}


class Candidate(NamedTuple):
    """Someone who fits a role, `why` they do, and their weightiest `motive`."""

    who: str
    why: str
    motive: Motive

    def __str__(self) -> str:
        return f"{self.who} ({self.why})"


def candidates(
    campaign: Campaign,
    role: str,
    people: Sequence[str],
    *,
    barred: Collection[str] = (),
    most: int | None = OFFERED,
) -> list[Candidate]:
    """The living denizens who could play a role in the story of `people`, the best first.

    What a player character does is their player's to say, so none is offered. Nor is a child.
    """
    if not people:
        return []
    weights: dict[str, int] = ruleset.book("casting")["roles"][role]["weights"]
    found: dict[str, dict[str, Motive]] = {}
    motives = list(personal_motives(campaign, people))
    if not CIRCUMSTANCES.isdisjoint(weights):
        motives += circumstantial_motives(campaign, people)
    for motive in motives:
        if motive.kind in weights and motive.who not in people and motive.who not in barred:
            found.setdefault(motive.who, {}).setdefault(motive.kind, motive)
    fit = {who: sum(weights[kind] for kind in kinds) for who, kinds in found.items()}
    moved = [who for who in found if fit[who] > _TIE_BREAKER]
    ranked = sorted(moved, key=lambda who: (-fit[who], campaign.order[who]))
    offered: list[Candidate] = []
    for who in ranked:
        if len(offered) != most and _can_play(campaign, role, who, people):
            offered.append(_candidate(sorted(found[who].values(), key=lambda m: -weights[m.kind])))
    return offered


def role_for(obstacle: str) -> str:
    """The role of whoever stands for an obstacle of the kiss edition."""
    return str(ruleset.book("casting")["obstacles"].get(obstacle, "disruptor"))


def _can_play(campaign: Campaign, role: str, who: str, people: Sequence[str]) -> bool:
    sheet, needs = campaign.characters[who], ruleset.book("casting")["roles"][role]
    if sheet.destroyed or sheet.player or minors(campaign, [who]):
        return False
    if sheet.kidnapped and not needs.get("suffered"):
        return False
    if needs.get("in_love"):
        return not campaign.united_with(who) and all(may_love(campaign, who, n) for n in people)
    return True


def _candidate(weightiest: list[Motive]) -> Candidate:
    said = {kind for motive in weightiest for kind in _SAID_BY.get(motive.kind, ())}
    told = [motive for motive in weightiest if motive.kind not in said]
    return Candidate(told[0].who, "; ".join(each.why for each in told[:_REASONS]), told[0])
