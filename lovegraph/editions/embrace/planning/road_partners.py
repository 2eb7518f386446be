"""Who shares each step of a plan, so that it makes sense as a story."""

from collections.abc import Collection, Iterator

from lovegraph.editions.caveats import players_among
from lovegraph.editions.embrace.odds import Approach
from lovegraph.editions.embrace.planning.eligible import Hook, distinct
from lovegraph.editions.embrace.planning.hooks import best_approach
from lovegraph.editions.embrace.suggestions import movable
from lovegraph.editions.embrace.verdict import judge
from lovegraph.model.acquaintance import closeness
from lovegraph.model.boundaries import may_embrace, may_love
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import listed


def tragic_hook_for(campaign: Campaign, name: str, goal: Hook) -> Hook | None:
    """An embrace whose tragedy can change `name`'s love, if the boundaries allow one.

    Foes are paired only when nothing else will do; a hook that somebody wants beats one that
    nobody does; people who have met beat strangers; a scene with a player character beats one
    without; and then the dice decide.
    """
    busy = {member for tragedy in campaign.tragedies for member in tragedy.members}

    def ranked(hooks: Iterator[Hook]) -> Iterator[Hook]:
        able = [
            h for h in distinct(hooks) if busy.isdisjoint(h) and len(movable(campaign, h)) == len(h)
        ]
        able = [hook for hook in able if hook == goal or may_embrace(campaign, hook)]
        able.sort(key=lambda h: best_approach(campaign, h).odds(campaign), reverse=True)
        able.sort(key=lambda hook: not players_among(campaign, hook))
        able.sort(key=lambda hook: not closeness(campaign, *hook[:2]))
        return (hook for hook in able if judge(campaign, Approach(hook)).tragedy)

    def peaceful(hook: Hook) -> bool:
        return not any(foe in hook for member in hook for foe in campaign.characters[member].foe)

    pairs = [(name, other) for other in (*campaign.loves(name), *campaign.lovers(name))]
    wanted = [*pairs, *(bond.members for bond in campaign.bonds if name in bond.members)]
    anyone = [(name, other) for other in (*goal, *campaign) if other != name]
    anyone_or_all: list[Hook] = [*anyone, *([goal] if name in goal else [])]
    choices = (
        filter(peaceful, wanted),
        filter(peaceful, anyone),
        iter(wanted),
        iter(anyone_or_all),
    )
    return next((hook for hooks in choices for hook in ranked(hooks)), None)


def willing_approach(campaign: Campaign, hook: Hook) -> Approach:
    """The likeliest initiator. Among equals, one who has their attempt, and then one in love."""

    def reluctance(name: str) -> tuple[bool, bool]:
        return campaign.characters[name].initiated, set(hook).isdisjoint(campaign.loves(name))

    return Approach(tuple(sorted(hook, key=reluctance))).best(campaign)


def reason_for(campaign: Campaign, hook: Hook) -> str:
    """Why its initiator would ask, or a guest hope to be asked. It is empty if nobody would."""
    for name in hook:
        if loved := [other for other in hook if other in campaign.loves(name)]:
            return f"{name} loves {listed(loved, most=3)}"
    if bond := campaign.bond_of(hook):
        return f"they have the bond {bond.name}"
    return next(map(str, campaign.ties_between(*hook[:2])), "")


def freed_love(campaign: Campaign, name: str, barred: Collection[str]) -> tuple[str, ...]:
    """Where an outsider's love goes: to someone outside the plan who returns it, or nobody."""
    foes = campaign.characters[name].foe
    admirers = movable(campaign, campaign.lovers(name))
    fitting = (
        n for n in admirers if n not in barred and n not in foes and may_love(campaign, name, n)
    )
    return tuple(n for n in fitting if (n,) != campaign.loves(name))[:1]
