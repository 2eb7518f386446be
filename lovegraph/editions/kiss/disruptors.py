"""Who comes to disrupt a ceremony."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Any

from lovegraph.editions.kiss.naming import ask_anyone
from lovegraph.engine.draft import Draft
from lovegraph.engine.questions import UNNAMED
from lovegraph.model.campaign import Campaign
from lovegraph.model.casting import Candidate, candidates, role_for
from lovegraph.model.motives import Motive
from lovegraph.model.records import Obstacle, Romance


@dataclass(frozen=True)
class Disruptor:
    """Someone who comes to a ceremony. `who` is None where nobody in the cast fits.

    If they are only `suggested`, that holds the reason. The `obstacle` is the one they come for.
    """

    who: str | None
    why: str
    suggested: str = ""
    obstacle: Obstacle | None = None
    motive: Motive | None = None

    def __str__(self) -> str:
        if self.suggested:
            return f"perhaps {self.who} ({self.why}; {self.suggested})"
        return f"{self.who or 'someone'} ({self.why})"

    def to_json(self) -> dict[str, Any]:
        return {"who": self.who, "why": self.why, "suggested": self.suggested or None}


def disruptors(campaign: Campaign, romance: Romance) -> list[Disruptor]:
    """Those whom the rules bring, and the best of the cast for each other obstacle that is left."""
    coming = _by_the_rules(campaign, romance)
    for place, each in enumerate(coming):
        if best := _likeliest(_offered(campaign, romance, each, coming)):
            coming[place] = replace(each, who=best.who, suggested=best.why, motive=best.motive)
    return coming


def ask_who_comes(draft: Draft, romance: Romance) -> list[Disruptor]:
    """The same, with the table choosing wherever the cast has someone to offer."""
    coming = _by_the_rules(draft.campaign, romance)
    for place, each in enumerate(coming):
        if offered := _offered(draft.campaign, romance, each, coming):
            prompt = f"Who comes to disrupt the ceremony, {each.why}?"
            members, best = romance.participants, _likeliest(offered)
            usual = best.who if best else UNNAMED
            for name in ask_anyone(draft, "disruptor", prompt, members, offered, default=usual):
                coming[place] = replace(each, who=name)
    return coming


def _offered(
    campaign: Campaign, romance: Romance, part: Disruptor, coming: Collection[Disruptor]
) -> list[Candidate]:
    if part.who or not part.obstacle:
        return []
    members, busy = campaign.living(romance.participants), {x.who for x in coming if x.who}
    return candidates(campaign, role_for(part.obstacle.name), members, barred=busy)


def _likeliest(offered: Iterable[Candidate]) -> Candidate | None:
    """To be of the same faction is enough to be listed, but no reason to attack a wedding."""
    return next((each for each in offered if each.motive.kind != "faction"), None)


def _by_the_rules(campaign: Campaign, romance: Romance) -> list[Disruptor]:
    """Rivals, the members' other partners, and someone for each obstacle that is left."""
    members = campaign.living(romance.participants)
    rivals = [n for n in campaign.rivals(romance) if n not in members]
    why = dict.fromkeys(rivals, "a rival")
    for quitter in members:
        for left in (x for x in campaign.filed("quitter", quitter) if campaign.grudges(x)):
            for holder in (x for x in campaign.living(left.participants) if x not in members):
                why.setdefault(holder, f"a rival, with a Grudge against {quitter}")
    for other in (each for name in members for each in campaign.romances_of(name)):
        for partner in (x for x in campaign.living(other.participants) if x not in members):
            why.setdefault(partner, f"of {other.name}")
    found = [Disruptor(*each) for each in why.items()]
    for obstacle in romance.obstacles:
        if not set(obstacle.who).intersection(rivals):
            quitters = campaign.living(name for name in obstacle.who if name in romance.quitters)
            cause = f"{obstacle.name}: {obstacle.about}" if obstacle.about else obstacle.name
            found.append(Disruptor(next(iter(quitters), None), f"for {cause}", obstacle=obstacle))
    return found
