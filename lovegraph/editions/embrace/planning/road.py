"""A shortest road to a union, played step by step through the engine."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import count
from typing import Any

from lovegraph.editions.caveats import assumptions
from lovegraph.editions.embrace.conditions import Outcome
from lovegraph.editions.embrace.odds import Approach
from lovegraph.editions.embrace.planning.blockers import Blocker, blockers, fitting_loves
from lovegraph.editions.embrace.planning.budget import stopped_early
from lovegraph.editions.embrace.planning.eligible import Eligible, Hook
from lovegraph.editions.embrace.planning.hooks import best_approach
from lovegraph.editions.embrace.planning.road_partners import freed_love, tragic_hook_for
from lovegraph.editions.embrace.planning.side_unions import Scheme, cheapest
from lovegraph.editions.embrace.suggestions import movable
from lovegraph.editions.embrace.verdict import embraces_to_union, hook_of, judge
from lovegraph.editions.supposing import suppose
from lovegraph.engine import progress
from lovegraph.engine.dice import percent
from lovegraph.engine.participants import gather
from lovegraph.errors import Advice
from lovegraph.model.boundaries import crossed, may_love, minors
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import STAGE_WORDS, Stage, Tragedy
from lovegraph.statements.phrasing import phrase, quoted
from lovegraph.text.prose import about, clauses, counted, listed
from lovegraph.text.report import Command, Line, Report, part

MOST_STEPS = 200


@dataclass(frozen=True)
class Step:
    """One embrace, initiator first, and the change of love that its tragedy brings.

    `attempt_spent` says that a change of loyalty must first return the initiator's attempt.
    """

    hook: Hook
    outcome: Outcome
    then: tuple[str, ...]
    odds: Fraction
    assumed: Hook
    attempt_spent: bool
    stage: Stage | None

    def to_json(self) -> dict[str, Any]:
        plain = {"hook": list(self.hook), "then": list(self.then), "odds": str(self.odds)}
        return {**vars(self), **plain, "assumed": list(self.assumed), "initiator": self.hook[0]}


@dataclass(frozen=True)
class Plan:
    """The answer to `plan` in the embrace edition: `fiat`, then `settle`, then the steps.

    Attributes:
        hook: Those who would be united.
        blockers: What is in the way, each with its `text` and the statements that are its `cures`.
        fiat: Statements that the referee must grant, because no embrace can end an enmity.
        settle: The members of each open tragedy that is in the way, with a statement to close it.
        steps: The embraces, each with its `hook`, `outcome`, `odds`, and the change of love `then`.
        partial: Whether a shorter road may exist.
        unfinished: Whether it stops short of the union: at 200 steps, or at a blocker of the kind
            `boundary`, because the road would need a new love across one, or a member is under 18.
    """

    _campaign: Campaign = field(repr=False, compare=False)
    hook: Hook
    blockers: tuple[Blocker, ...] = ()
    fiat: tuple[str, ...] = ()
    settle: tuple[tuple[Hook, str], ...] = ()
    steps: tuple[Step, ...] = ()
    partial: bool = False
    unfinished: bool = False

    @property
    def expected_attempts(self) -> Fraction | None:
        """Attempts in all, each step being tried until it culminates. None if one never can."""
        if not all(step.odds for step in self.steps):
            return None
        return sum((1 / step.odds for step in self.steps), Fraction(0))

    def to_json(self) -> dict[str, Any]:
        attempts = self.expected_attempts
        return {
            "hook": list(self.hook),
            "blockers": [blocker.to_json() for blocker in self.blockers],
            "fiat": list(self.fiat),
            "settle": [{"members": list(who), "then": [then]} for who, then in self.settle],
            "steps": [step.to_json() for step in self.steps],
            "expected_attempts": None if attempts is None else str(attempts),
            "partial": self.partial,
            "unfinished": self.unfinished,
        }

    def report(self) -> Report:
        who = listed(self.hook, most=6)
        if self.blockers and self.blockers[-1].kind == "boundary":
            text = "If the table wants it all the same, write their loves yourself."
            advice = Line(Advice(text, command=("apply", ...)))
            why = Line(f"{self.blockers[-1].text}.", who=self.hook)
            lines = [why] if minors(self._campaign, self.hook) else [why, advice]
            return Report(f"No road is suggested for {who}.", [part("", lines)])
        if not self.steps:
            return Report(f"{who} are already united.", ())
        first, *later = [*self._preliminaries(), *map(self._step, count(1), self.steps)]
        # What comes after the first thing depends on how that goes.
        road = [
            first,
            *(
                replace(x, commands=[replace(c, only="terminal") for c in x.commands])
                for x in later
            ),
        ]
        length = counted(len(self.steps), "embrace")
        return Report(
            f"{who} are {'over ' if self.unfinished else ''}{length} from a union.",
            [
                part("In the way", map(Blocker.line, self.blockers), "list", most=8),
                part("The road", road, "steps", most=12),
                part("", self._notes()),
            ],
        )

    def _preliminaries(self) -> Iterator[Line]:
        if self.fiat:
            peace = Command(("apply", *self.fiat))
            yield Line(
                f"First the referee grants peace: {clauses(self.fiat, 6)}.",
                who=self.hook,
                commands=[peace],
            )
        for members, then in self.settle:
            text = f"First the open tragedy of {listed(members)} is resolved: {then}."
            yield Line(text, who=members, commands=[_resolving(members, then)])

    def _step(self, number: int, step: Step) -> Line:
        initiator, *guests = step.hook
        text = f"{initiator} invites {listed(guests)} ({percent(step.odds)}): {step.outcome}"
        if step.stage and (set(step.hook) == set(self.hook) or step.outcome == "safe"):
            text += f", {STAGE_WORDS[step.stage]}"
        text += f". Then {step.then[0]}." if step.then else "."
        commands = [
            Command(("embrace", *step.hook)),
            *(_resolving(step.hook, x) for x in step.then),
        ]
        if step.attempt_spent:
            text += f" A change of loyalty must first return {initiator}'s attempt."
            commands.insert(0, Command(("apply", f"{quoted(initiator)} regains the attempt")))
        return Line(text, lead=str(number), who=step.hook, commands=commands)

    def _notes(self) -> Iterator[Line | str]:
        if (attempts := self.expected_attempts) is None:
            yield "As the scores stand, a step at 0% can never culminate. Raise an Influence."
        else:
            returned = "each failure needs the attempt returned"
            yield f"Expect {about(attempts)} attempts in all; {returned}."
        guessed = (name for step in self.steps for name in step.assumed)
        yield from assumptions(self._campaign, "influence", guessed)
        if self.settle or any(step.then for step in self.steps):
            yield "Each change of love is the table's to grant."
        if self.unfinished:
            yield Line(f"a plan stops at {MOST_STEPS} steps.", lead="Partial", tone="caution")
        else:
            yield from stopped_early(
                self.partial, "a shorter road may exist, by uniting the jealous"
            )


def _resolving(members: Hook, then: str) -> Command:
    return Command(("tragedy", members[0]), {"kind": "custom", "then": [then]})


def plan(campaign: Campaign, names: Iterable[str]) -> Plan:
    """What stands between these people and a union, and a road with the fewest embraces."""
    hook = gather(campaign, names, "a hook")
    if not embraces_to_union(campaign, hook):
        return Plan(campaign, hook)
    if young := minors(campaign, hook):
        why = Blocker("boundary", young[0], listed(crossed(campaign, hook), most=3), (), hook)
        return Plan(campaign, hook, (why,), unfinished=True)
    found = [*blockers(campaign, hook_of(campaign, hook)), *_rungs(campaign, hook)]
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
    steps = tuple(road.steps)
    return Plan(
        campaign, hook, tuple(found), tuple(fiat), settle, steps, partial or unfinished, unfinished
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
                return [self._suppose(phrase(name, "loves", *love))]
        raise _Barred(able[0])

    def follow(self, scheme: Scheme) -> None:
        groups = list(reversed(scheme.groups))
        home = {name: group for group in groups for name in group}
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
        self._step(hook, phrase(name, "loves", *love[:1]))

    def _step(self, hook: Hook, *then: str) -> None:
        verdict = judge(self.campaign, best_approach(self.campaign, hook))
        initiator, *guests = verdict.hook
        spent = self.campaign.characters[initiator].initiated
        stage = verdict.bond.after if verdict.bond else None
        dice = verdict.odds, verdict.assumed
        self.steps.append(Step(verdict.hook, verdict.outcome, then, *dice, spent, stage))
        for statement in (phrase(initiator, "embraces", *guests), *then):
            self._suppose(statement)

    def _suppose(self, statement: str) -> str:
        self.campaign = suppose(self.campaign, [statement]).campaign
        return statement
