"""Where lovegraph suggests no romance. Whatever proposes a love or an embrace asks here.

A boundary binds only suggestions. What the referee writes is obeyed.
"""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import combinations

from lovegraph.model import ruleset
from lovegraph.model.campaign import Campaign
from lovegraph.text.names import fold
from lovegraph.text.prose import agree


def boundary(campaign: Campaign, one: str, other: str) -> str | None:
    """What keeps two people apart, as a clause, or None if nothing does."""
    sheets = campaign.characters[one], campaign.characters[other]
    if barred := [sheet.name for sheet in sheets if sheet.off_limits]:
        return f"{agree(barred, 'is', 'are')} off limits"
    if other in sheets[0].never or one in sheets[1].never:
        return f"{one} and {other} are never to be paired"
    if tie := next((t for t in campaign.ties_between(one, other) if kinship(t.label)), None):
        return f"{one} and {other} are kin ({tie.label})"
    if shared := parents(campaign, one) & parents(campaign, other):
        return f"{one} and {other} are both children of {min(shared)}"
    return None


def may_love(campaign: Campaign, one: str, other: str) -> bool:
    """Whether a new love between two people may be suggested."""
    return one != other and not boundary(campaign, one, other)


def may_embrace(campaign: Campaign, people: Collection[str]) -> bool:
    """Whether a written love calls for each boundary that this embrace would cross."""
    return all(
        not boundary(campaign, a, b) or a in campaign.loves(b) or b in campaign.loves(a)
        for a, b in combinations(people, 2)
    )


def crossed(campaign: Campaign, people: Collection[str]) -> tuple[str, ...]:
    """A clause for each boundary between these people."""
    found = (boundary(campaign, *pair) for pair in combinations(people, 2))
    return tuple(dict.fromkeys(filter(None, found)))


def parents(campaign: Campaign, name: str) -> set[str]:
    return set(_parents(campaign, name))


def kin(campaign: Campaign, name: str) -> list[str]:
    """Those whom a tie makes kin to someone."""
    ties = (tie for tie in campaign.filed("tie end", name) if kinship(tie.label))
    return [tie.target if tie.source == name else tie.source for tie in ties]


def _parents(campaign: Campaign, name: str) -> Iterator[str]:
    for tie in campaign.filed("tie end", name):
        other, word = (tie.target, "child") if tie.source == name else (tie.source, "parent")
        # A mutual tie does not say who is whose parent, and in doubt there is a boundary.
        if kinship(tie.label) in (("parent", "child") if tie.mutual else (word,)):
            yield other


@lru_cache(maxsize=1024)
def kinship(label: str) -> str | None:
    """`parent`, `child` or `other` for a label with a word of kinship in it."""
    words = {
        form for word in re.findall(r"\w+", fold(label)) for form in (word, word.removesuffix("s"))
    }
    kinds = [kind for kind, known in ruleset.book("kinship").items() if words.intersection(known)]
    # The children of one's father-in-law are not one's siblings.
    return "other" if kinds and "law" in words else next(iter(kinds), None)
