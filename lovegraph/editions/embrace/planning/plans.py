"""The answer to `plan`: a road, with what each step costs and whose consent it needs."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import count
from typing import Any

from lovegraph.editions.caveats import assumptions, players_among, whose_consent
from lovegraph.editions.embrace.conditions import Outcome
from lovegraph.editions.embrace.harms import Harm
from lovegraph.editions.embrace.planning.blockers import Blocker
from lovegraph.editions.embrace.planning.budget import stopped_early
from lovegraph.editions.embrace.planning.eligible import Hook
from lovegraph.engine.dice import percent
from lovegraph.errors import Advice
from lovegraph.model.boundaries import minors
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import STAGE_WORDS, Stage
from lovegraph.statements.phrasing import quoted
from lovegraph.text.prose import about, clauses, counted, listed
from lovegraph.text.report import Command, Line, Report, part

MOST_STEPS = 200


@dataclass(frozen=True)
class Step:
    """One embrace, initiator first, and the change of love that its tragedy brings.

    Attributes:
        attempt_spent: Whether a change of loyalty must first return the initiator's attempt.
        harm: What else its tragedy costs, each as a `statement` and `how` it comes about.
        consent: The player characters in it, whose players must agree.
        reason: Why anyone in it would want it, if anyone would.
        captives: Those in it who must first be freed.
    """

    hook: Hook
    outcome: Outcome
    then: tuple[str, ...]
    odds: Fraction
    assumed: Hook
    attempt_spent: bool
    stage: Stage | None
    harm: tuple[Harm, ...] = ()
    consent: Hook = ()
    reason: str = ""
    captives: Hook = ()

    def to_json(self) -> dict[str, Any]:
        found = {key: [*x] if isinstance(x, tuple) else x for key, x in vars(self).items()}
        harm = [each.statement for each in self.harm]
        return found | {"odds": str(self.odds), "harm": harm, "initiator": self.hook[0]}


@dataclass(frozen=True)
class Plan:
    """The answer to `plan` in the embrace edition: `fiat`, then `settle`, then the steps.

    Attributes:
        hook: Those who would be united.
        blockers: What is in the way, each with its `text`, the statements that are its `cures`,
            and the ways to `reach` that person.
        fiat: Statements that the referee must grant, because no embrace can end an enmity.
        settle: The members of each open tragedy that is in the way, with a statement to close it.
        steps: The embraces, each with its `hook`, `outcome`, `odds`, the change of love `then`,
            its `harm`, whose `consent` it needs, and the `reason` for it.
        partial: Whether a shorter road may exist.
        unfinished: Whether it stops short of the union: at 200 steps, or at a blocker of the kind
            `boundary`, because the road would need a new love across one, or a member is under 18.
        tolls: The harm of each tragedy in `settle`.
    """

    _campaign: Campaign = field(repr=False, compare=False)
    hook: Hook
    blockers: tuple[Blocker, ...] = ()
    fiat: tuple[str, ...] = ()
    settle: tuple[tuple[Hook, str], ...] = ()
    steps: tuple[Step, ...] = ()
    partial: bool = False
    unfinished: bool = False
    tolls: tuple[tuple[Harm, ...], ...] = ()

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
            "settle": [
                {"members": list(who), "then": [then], "harm": [x.statement for x in harm]}
                for (who, then), harm in zip(self.settle, self.tolls, strict=True)
            ],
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
            forgiving = (x.who for x in self.blockers if not {*x.cures}.isdisjoint(self.fiat))
            yield Line(
                f"First the referee grants peace: {clauses(self.fiat, 6)}.",
                whose_consent(players_among(self._campaign, forgiving)),
                who=self.hook,
                commands=[Command(("apply", *self.fiat))],
            )
        for (members, then), harm in zip(self.settle, self.tolls, strict=True):
            text = f"First the open tragedy of {listed(members)} is resolved: {then}."
            details = _costing(harm), whose_consent(players_among(self._campaign, members))
            yield Line(text, details, who=members, commands=[_resolving(members, then, harm)])

    def _step(self, number: int, step: Step) -> Line:
        initiator, *guests = step.hook
        text = f"{initiator} invites {listed(guests)} ({percent(step.odds)}): {step.outcome}"
        if step.stage and (set(step.hook) == set(self.hook) or step.outcome == "safe"):
            text += f", {STAGE_WORDS[step.stage]}"
        text += f". Then {step.then[0]}." if step.then else "."
        first = [f"{quoted(name)} is no longer kidnapped" for name in step.captives]
        if step.captives:
            text += f" {listed(step.captives)} must first be freed."
        if step.attempt_spent:
            text += f" A change of loyalty must first return {initiator}'s attempt."
            first.append(f"{quoted(initiator)} regains the attempt")
        commands = [Command(("apply", *first))] if first else []
        commands.append(Command(("embrace", *step.hook)))
        commands += [_resolving(step.hook, then, step.harm) for then in step.then]
        reason = f"Why: {step.reason}." if step.reason else "You must give them a reason."
        details = _costing(step.harm), f"{reason} {whose_consent(step.consent)}"
        return Line(text, details, lead=str(number), who=step.hook, commands=commands)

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


def _costing(harm: Iterable[Harm]) -> str:
    costs = [f"{each.statement} ({each.how})" for each in harm]
    return f"Its cost: {listed(costs)}." if costs else ""


def _resolving(members: Hook, then: str, harm: Iterable[Harm]) -> Command:
    statements = [then, *(each.statement for each in harm)]
    return Command(("tragedy", members[0]), {"kind": "custom", "then": statements})
