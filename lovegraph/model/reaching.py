"""How to get at someone through the web."""

from collections.abc import Iterator, Sequence
from itertools import islice

from lovegraph.model import ruleset
from lovegraph.model.acquaintance import linked
from lovegraph.model.boundaries import minors
from lovegraph.model.campaign import Campaign
from lovegraph.model.motives import kind_of
from lovegraph.model.pedigree import kinship, words_of
from lovegraph.model.records import Tie
from lovegraph.text.names import fold

WAYS = 2


def ways_to(campaign: Campaign, who: str, people: Sequence[str]) -> tuple[str, ...]:
    """The best few ways in which `people` could reach `who`, each as a phrase."""
    others = [name for name in people if name != who]
    seen: set[str] = set()

    def fresh() -> Iterator[str]:
        for through, why in _ways(campaign, who, others):
            sheet = campaign.characters[through]
            is_able = not (sheet.destroyed or sheet.kidnapped or minors(campaign, [through]))
            if is_able and through != who and seen.isdisjoint((through, why)):
                seen.update((through, why))
                way = (
                    "in person, as the one" if through == campaign.viewer else f"through {through},"
                )
                yield f"{way} {why}"

    return tuple(islice(fresh(), WAYS)) or ("in person, for nobody stands between them",)


def _ways(campaign: Campaign, who: str, others: Sequence[str]) -> Iterator[tuple[str, str]]:
    sheet, loved = campaign.characters[who], campaign.loves(who)
    for name in (each for each in loved if each not in others):
        yield name, f"whom {who} loves"
    for tie in campaign.filed("tie end", who):
        if (elder := _elder(tie)) and elder not in sheet.foe:
            yield elder, f"whom {who} answers to"
    sworn = {fold(to) for to, level in sheet.loyalties.items() if level}
    for name in others:
        for to, level in campaign.characters[name].loyalties.items():
            if level and fold(to) in sworn:
                yield name, f"who shares a loyalty to {to}"
    friends = _friends(campaign, who)
    for name in others:
        for friend in (x for x in _friends(campaign, name) if x in friends and x not in others):
            yield friend, f"who knows both {who} and {name}"
    for name in (each for each in others if each in friends and each not in loved):
        yield name, f"who is close to {who}"
    for name in (each for each in loved if each in others):
        yield name, f"whom {who} loves"
    for friend in (each for each in friends if each not in others):
        yield friend, f"who is close to {who}"
    for name in campaign.factions.get(campaign.faction_named(sheet.faction) or "", ()):
        if name not in sheet.foe and name not in others:
            yield name, f"who is of the same faction, {sheet.faction}"


def _elder(tie: Tie) -> str | None:
    """Which end of a tie is the parent or the master, if either is."""
    words, ranks = words_of(tie.label), ruleset.book("scenes")["ties"]
    if tie.mutual or not words.isdisjoint(ranks["past"]["words"]):
        return None
    if kinship(tie.label) == "parent" or not words.isdisjoint(ranks["is master to"]["words"]):
        return tie.source
    if kinship(tie.label) == "child" or not words.isdisjoint(ranks["is master to"]["reverse"]):
        return tie.target
    return None


def _friends(campaign: Campaign, name: str) -> dict[str, None]:
    """Those who are linked to someone, and not known to be against them."""

    def is_hostile(other: str) -> bool:
        hates = other in campaign.characters[name].foe or name in campaign.characters[other].foe
        return hates or any(kind_of(x.label) == "enemy" for x in campaign.ties_between(name, other))

    near = (*linked(campaign, name), *campaign.loves(name))
    return dict.fromkeys(other for other in near if not is_hostile(other))
