"""Why one person would love or hate another, and how likely that makes it."""

from functools import lru_cache
from typing import NamedTuple

from lovegraph.editions.embrace.tangling.weave import Weave
from lovegraph.model import ruleset
from lovegraph.model.boundaries import off_limits
from lovegraph.model.pedigree import words_of
from lovegraph.model.records import SLOTS
from lovegraph.text.names import fold

CROWD = 3
"""With so many lovers or haters, a person hardly draws more."""


class Motive(NamedTuple):
    weight: float
    reason: str


@lru_cache(maxsize=1024)
def stake_in(label: str) -> dict[str, Motive]:
    """The motive for each slot that a tie gives, if it is one such as a betrothal or a debt."""
    for stake in ruleset.book("motives")["stake"]:
        if not words_of(label).isdisjoint(stake["words"]):
            return {key: Motive(**stake[key]) for key in SLOTS}
    return {}


def love_motive(web: Weave, who: str, whom: str) -> Motive:
    """The weight is 0 for a love that may not be."""
    if not web.can(who, "love", whom):
        return Motive(0, "")
    weight, reason = _attraction(web, who, whom)
    if whom in web.foes[who] or whom not in web.free:
        weight, reason = 0.01, "in spite of everything"
    elif who in web.foes[whom]:
        weight, reason = 0.2, "although it is met with hatred"
    # A second admirer makes a rivalry, and a fourth only a queue.
    # Where there is no feud, rivalries must bear all the hatred.
    lovers, rivalrous = len(web.lovers[whom]), 2.5 if web.feuds else 12
    return Motive(weight * (0.02 if lovers >= CROWD else rivalrous if lovers == 1 else 1), reason)


def foe_motive(web: Weave, who: str, whom: str) -> Motive:
    if not web.can(who, "foe", whom):
        return Motive(0, "")
    weight, reason = _grievance(web, who, whom)
    if whom in web.loves[who]:
        weight, reason = 0.001, "love gone sour"
    elif off_limits(web.sheets[whom]):
        weight *= 0.05
    return Motive(weight * (0.05 if len(web.haters[whom]) >= CROWD else 1), reason)


def rivalry(web: Weave, who: str, whom: str) -> str | None:
    for love in web.loves[who]:
        if love != whom and not web.sheets[love].destroyed:
            if whom in web.loves[love]:
                return f"who has {love}'s heart"
            if love in web.loves[whom]:
                return f"rival for {love}"
    return None


def _attraction(web: Weave, who: str, whom: str) -> Motive:
    if stake := _stake(web, who, "love", whom):
        return stake
    if who in web.loves[whom]:
        return Motive(3, "love returned")
    if label := _tie(web, who, whom):
        return Motive(12, f"more than {label}")
    if place := _place(web, who, whom):
        return Motive(4, f"often together at {place}")
    if web.at_feud(who, whom):
        return Motive(0.8, "across the feud")
    mine, theirs = web.faction.get(who), web.faction.get(whom)
    if mine and mine == theirs:
        return Motive(3, _colour(web, "faction").format(mine))
    return Motive(0.5, _colour(web, "outsider" if theirs else "stranger").format(theirs))


def _grievance(web: Weave, who: str, whom: str) -> Motive:
    stake = _stake(web, who, "foe", whom)
    if reason := rivalry(web, who, whom):
        return max(Motive(60, reason), stake or Motive(0, ""))
    if stake:
        return stake
    if avenged := next((love for love in web.loves[who] if love in web.foes[whom]), None):
        return Motive(8, f"for {avenged}'s sake")
    if who in web.foes[whom]:
        return Motive(5, "hatred returned")
    if web.at_feud(who, whom):
        return Motive(3, "across the feud")
    if who in web.loves[whom]:
        return Motive(1, "unwanted attentions")
    if label := _tie(web, who, whom):
        return Motive(1, f"bad blood, as {label}")
    if place := _place(web, who, whom):
        return Motive(0.5, f"a quarrel at {place}")
    if (faction := web.faction.get(who)) and faction == web.faction.get(whom):
        return Motive(0.3, f"rivals for standing in {faction}")
    return Motive(0.05, _colour(web, "grudge"))


def _colour(web: Weave, kind: str) -> str:
    """A turn of phrase, where the facts give no more than a setting."""
    phrases = ruleset.book("motives")[kind]
    return str(phrases[len(web.threads) % len(phrases)])


def _stake(web: Weave, who: str, key: str, whom: str) -> Motive | None:
    stakes = (stake_in(tie.label) for tie in web.campaign.ties_between(who, whom))
    return max((stake[key] for stake in stakes if stake), default=None)


def _tie(web: Weave, who: str, whom: str) -> str:
    return next((tie.label for tie in web.campaign.ties_between(who, whom) if tie.label), "")


def _place(web: Weave, who: str, whom: str) -> str:
    place = web.sheets[who].location
    return place if fold(place) == fold(web.sheets[whom].location) else ""
