"""A shortest road to a union, played step by step through the engine."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from lovegraph.editions.caveats import players_among
from lovegraph.editions.embrace.harms import Harm
from lovegraph.editions.embrace.odds import Approach
from lovegraph.editions.embrace.planning.blockers import Blocker, blockers, fitting_loves
from lovegraph.editions.embrace.planning.eligible import Eligible, Hook
from lovegraph.editions.embrace.planning.plans import MOST_STEPS, Plan, Step
from lovegraph.editions.embrace.planning.road_partners import (
    freed_love,
    reason_for,
    tragic_hook_for,
    willing_approach,
)
from lovegraph.editions.embrace.planning.side_unions import Scheme, cheapest
from lovegraph.editions.embrace.planning.tolls import toll
from lovegraph.editions.embrace.suggestions import movable, severity, severity_at
from lovegraph.editions.embrace.verdict import embraces_to_union, hook_of, judge
from lovegraph.editions.supposing import suppose
from lovegraph.engine import progress
from lovegraph.engine.participants import gather
from lovegraph.model.boundaries import crossed, may_love, minors
from lovegraph.model.campaign import Campaign
from lovegraph.model.reaching import ways_to
from lovegraph.model.records import Tragedy
from lovegraph.statements.phrasing import phrase, quoted
from lovegraph.text.prose import counted, listed


def plan(campaign: Campaign, names: Iterable[str]) -> Plan:
    """What stands between these people and a union, and a road with the fewest embraces."""
    hook = gather(campaign, names, "a hook")
    if not embraces_to_union(campaign, hook):
        return Plan(campaign, hook)
    if young := minors(campaign, hook):
        why = Blocker("boundary", young[0], listed(crossed(campaign, hook), most=3), (), hook)
        return Plan(campaign, hook, (why,), unfinished=True)
    people = blockers(campaign, hook_of(campaign, hook))
    found = [replace(each, reach=ways_to(campaign, each.who, hook)) for each in people]
    found += _rungs(campaign, hook)
    fiat = [blocker.cures[0] for blocker in found if blocker.kind == "hostile"]
    while True:
        try:
            road = _Road(suppose(campaign, fiat).campaign, hook)
            open_now = campaign.tragedies
            settle = tuple((each.members, then) for each in open_now for then in road.settle(each))
            scheme, partial = cheapest(Eligible(road.campaign), hook)
            road.follow(scheme)
            break
        except _Barred as barred:
            # A jealous outsider whom no embrace may reach must be won over by decree.
            foes = campaign.characters[barred.who].foe
            peace = phrase(barred.who, "forgives", *foes)
            if barred.who in hook or not foes or peace in fiat:
                return Plan(
                    campaign, hook, (*found, barred.blocker(campaign, hook)), unfinished=True
                )
            fiat.append(peace)
    unfinished = not road.campaign.union_of(hook[0])
    return Plan(
        campaign,
        hook,
        blockers=tuple(found),
        fiat=tuple(fiat),
        settle=settle,
        steps=tuple(road.steps),
        partial=partial or unfinished,
        unfinished=unfinished,
        tolls=tuple(road.tolls),
    )


def _rungs(campaign: Campaign, hook: Hook) -> list[Blocker]:
    bond, left = campaign.bond_of(hook), embraces_to_union(campaign, hook)
    cure = f"{quoted(bond.name)} deepens" if bond else phrase(hook[0], "bonds with", *hook[1:])
    whose = f"{bond.written} has" if bond else "With no bond yet, they have"
    return [
        Blocker("rungs", hook[0], f"{whose} {counted(left, 'rung')} to climb", (cure,), hook[1:])
    ]


class _Barred(Exception):
    """This person's love must change, and every way to change it crosses a boundary."""

    def __init__(self, who: str) -> None:
        self.who = who

    def blocker(self, campaign: Campaign, hook: Hook) -> Blocker:
        why = listed(crossed(campaign, hook), most=3) or "every way crosses a boundary"
        return Blocker(
            "boundary", self.who, f"{self.who}'s love would have to change, but {why}", (), hook
        )


class _Road:
    def __init__(self, campaign: Campaign, goal: Hook) -> None:
        self.campaign, self.goal = campaign, goal
        self.steps: list[Step] = []
        self.tolls: list[tuple[Harm, ...]] = []
        # Until the road is known, it may need anyone.
        self.needed: Collection[str] = campaign.characters

    def settle(self, tragedy: Tragedy) -> list[str]:
        """Close an open tragedy that is in the way, with the change that helps most."""
        campaign, goal = self.campaign, self.goal
        culprits = [blocker.who for blocker in blockers(campaign, goal)]
        able = movable(campaign, tragedy.members)
        if not able or {*goal, *culprits}.isdisjoint(able):
            return []
        able.sort(key=lambda n: (n not in culprits, n in goal, campaign[n].player))
        for name in able:
            choices: list[Hook]
            if name in goal:
                choices = [(love,) for love in fitting_loves(campaign, name, goal)]
            else:
                choices = [freed_love(campaign, name, goal)]
            others = ((n,) for n in campaign.living(campaign) if may_love(campaign, name, n))
            choices += [(), *sorted(others, key=lambda love: love[0] in goal)[:1]]
            for love in (each for each in choices if each != campaign.characters[name].love):
                then = phrase(name, "loves", *love)
                hard = severity(campaign, tragedy.members)
                self.tolls.append(harm := (*toll(campaign, tragedy.members, hard, self.needed),))
                self._suppose(then, *(each.statement for each in harm))
                return [then]
        raise _Barred(able[0])

    def follow(self, scheme: Scheme) -> None:
        groups = list(reversed(scheme.groups))
        home = {name: group for group in groups for name in group}
        self.needed = {*home, *scheme.changed}
        order = {name: place for place, name in enumerate(self.campaign.characters)}
        pending = sorted(scheme.changed, key=lambda name: (name in home, order[name]))
        while self.goal in groups and len(self.steps) < MOST_STEPS:
            safe = (g for g in groups if not judge(self.campaign, Approach(g)).tragedy)
            if group := next(safe, None):
                self._step(group)
                if self.campaign.union_of(group[0]):
                    groups.remove(group)
                    pending = [name for name in pending if name not in group]
            else:
                self._change(name := pending.pop(0), home.get(name), home)
            progress.report("Planning", len(self.steps), min(scheme.embraces, MOST_STEPS))

    def _change(self, name: str, group: Hook | None, barred: dict[str, Hook]) -> None:
        campaign = self.campaign
        climbing = group and embraces_to_union(campaign, group) > 1
        hook = group if group and climbing else tragic_hook_for(campaign, name, self.goal)
        love = fitting_loves(campaign, name, group) if group else freed_love(campaign, name, barred)
        if not hook or (group and not love):
            raise _Barred(name)
        self.needed = {*self.needed, *love}
        self._step(hook, phrase(name, "loves", *love[:1]))

    def _step(self, hook: Hook, *then: str) -> None:
        campaign = self.campaign
        verdict = judge(campaign, willing_approach(campaign, hook))
        initiator, *guests = hook = verdict.hook
        stage = verdict.bond.after if verdict.bond else None
        harm = toll(campaign, hook, severity_at(stage), self.needed) if then else []
        captives = tuple(name for name in hook if campaign.characters[name].kidnapped)
        self.steps.append(
            Step(
                hook,
                verdict.outcome,
                then,
                verdict.odds,
                verdict.assumed,
                attempt_spent=campaign.characters[initiator].initiated,
                stage=stage,
                harm=tuple(harm),
                consent=players_among(campaign, hook),
                reason=reason_for(campaign, hook),
                captives=captives,
            )
        )
        freeing = (f"{quoted(name)} is no longer kidnapped" for name in captives)
        embrace = phrase(initiator, "embraces", *guests)
        self._suppose(*freeing, embrace, *then, *(each.statement for each in harm))

    def _suppose(self, *statements: str) -> None:
        self.campaign = suppose(self.campaign, statements).campaign
