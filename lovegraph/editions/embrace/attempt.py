"""An embrace played out: invitations, answers, replies and culmination."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from lovegraph.editions.embrace import ladder
from lovegraph.editions.embrace.odds import Approach
from lovegraph.editions.embrace.planning.blockers import find_remedies
from lovegraph.editions.embrace.scenes import culmination
from lovegraph.editions.embrace.tragedy import Resolved, resolve
from lovegraph.editions.embrace.verdict import Verdict, approach_of, hindrances, judge
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change
from lovegraph.engine.participants import among
from lovegraph.engine.questions import Dice, Question, one_of, yes_or_no
from lovegraph.engine.table import Table
from lovegraph.errors import InputError, RuleError
from lovegraph.knowledge.news import Tiding
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Tragedy
from lovegraph.text.prose import agree, clauses, listed

Ending = Literal["invitation", "refusal", "reply", "culmination"]
ATTITUDES = ["intimate", "frivolous"]


@dataclass(frozen=True)
class Embraced(Change):
    """An embrace that has been played.

    Attributes:
        ended: How far it got: `invitation`, `refusal`, `reply` or `culmination`.
        scorn: The scorn that each member's failed checks brought them.
        culmination: Its verdict, if it got that far.
        tragedy: The resolution, if it went on to its tragedy.
    """

    ended: Ending
    scorn: dict[str, int]
    culmination: Verdict | None
    tragedy: Resolved | None = None

    def to_json(self) -> dict[str, Any]:
        return {
            "ended": self.ended,
            "scorn": self.scorn,
            "culmination": self.culmination and self.culmination.to_json(),
            "tragedy": self.tragedy and self.tragedy.to_json(),
            **super().to_json(),
        }


def play_embrace(
    campaign: Campaign,
    names: Iterable[str],
    *,
    frivolous: Iterable[str] = (),
    refuse: Iterable[str] = (),
    bonus: Iterable[str] = (),
    penalty: Iterable[str] = (),
    bond_name: str | None = None,
    passed: bool = False,
    with_tragedy: bool = False,
    secret: bool = False,
    seen_by: Iterable[str] = (),
    table: Table | None = None,
) -> Embraced:
    """Play one attempt at an embrace, from the invitations to the rewards.

    Args:
        campaign: A campaign of the embrace edition.
        names: The hook, initiator first.
        frivolous: The members who are not intimate.
        refuse: The guests who refuse.
        bonus: The members who have a bonus this once.
        penalty: The members who have a penalty this once.
        bond_name: The name of a new bond. By default it blends theirs.
        passed: Take every check as passed, because the dice were settled aloud.
        with_tragedy: Go straight on to any tragedy, if the table decides. Otherwise it stays open
            for `resolve_tragedy`.
        secret: Only the player characters who act in it witness it, and a new bond is hidden.
        seen_by: It is secret, and these player characters witness it too.
        table: Where dice and choices come from.

    Raises:
        InputError: A name fits nobody, the bond's name is taken, or the table runs out of rolls.
        RuleError: The initiator's attempt is spent; a member is dead, in a union or in an open
            tragedy; or the campaign plays the other edition.

    Example:
        >>> dice = lovegraph.Table(rolls=[7, 9])
        >>> lovegraph.play_embrace(verona, ["Romeo", "Juliet"], table=dice).culmination.outcome
        'tragic'
    """
    approach = approach_of(campaign, names, frivolous, bonus, penalty)
    refusing = among(campaign, refuse, approach.hook[1:], "refuse")
    if problems := hindrances(campaign, approach.hook):
        raise RuleError(" ".join(problems))
    if passed and refusing:
        raise InputError("An embrace that a guest refused cannot have passed.", passed=False)
    draft = Draft(campaign, table, secret, seen_by)
    if bond_name is not None and (bond := campaign.bond_of(approach.hook)):
        if campaign.bond_named(bond_name) is not bond:
            raise InputError(
                f"They already have the bond {bond.written}. It can be renamed.",
                command=("rename", bond.name, bond_name),
            )
    elif bond_name is not None:
        _bond_name(draft, bond_name)

    draft.stage(approach.hook, *map(draft.sheet, approach.hook))
    attempt = _Attempt(draft, approach, passed)
    ended = attempt.play(refusing)
    bond = campaign.bond_of(approach.hook)
    draft.ask_if_seen("embrace", likely=not (bond and bond.secret))
    verdict = resolved = None
    if ended == "culmination":
        verdict = culminate(draft, attempt.approach, bond_name)
        verdict = replace(verdict, remedies=find_remedies(campaign, verdict.hook))
        if verdict.tragedy and with_tragedy and draft.table.decides:
            go_on = yes_or_no("go on", verdict.hook, "Resolve the tragedy now?", "yes")
            if draft.ask(replace(go_on, stop="no")):
                resolved = resolve(draft, draft.campaign.tragedies[-1])
    scorn = dict(attempt.scorn)
    return draft.done_as(Embraced, ended=ended, scorn=scorn, culmination=verdict, tragedy=resolved)


def culminate(draft: Draft, approach: Approach, bond_name: str | None = None) -> Verdict:
    """Every check has passed: give the rewards, and then open the tragedy if there is one."""
    hook = approach.hook
    verdict = replace(judge(draft.campaign, approach), notes=())
    ends = {"safe": "safely", "tragic": "and it is tragic", "failed": "and it fails"}[
        verdict.outcome
    ]
    why = f": {clauses(verdict.reasons(), 6)}" if verdict.tragedy else ""
    blamed = [jealous.who for jealous in verdict.jealous]
    comma = "," if verdict.tragedy else ""
    draft.tell("culmination", f"{listed(hook)} embrace{comma} {ends}{why}.", *hook, *blamed)
    draft.show(partial(culmination, hook, verdict.outcome))
    for name in hook[1:]:
        _drop_project(draft, name)
    for name, change in verdict.focus.items() if verdict.outcome != "failed" else ():
        # No change here means that there was no focus to lose, which is told too.
        draft.shift(name, "focus", change or -1)
    step, bond = verdict.bond, draft.campaign.bond_of(hook)
    if step and not bond:
        question = Question(
            "bond name",
            hook,
            "What is the new bond called?",
            lambda t: _bond_name(draft, t),
            step.name,
            to=next((name for name in hook if draft.sheet(name).player), None),
        )
        verdict = replace(
            verdict, bond=replace(step, name=(name := draft.ask(question, bond_name)))
        )
        ladder.start(draft, hook, name)
    elif step and bond and step.after != step.before:
        ladder.climb(draft, bond)
    if verdict.tragedy:
        draft.add(Tragedy(hook, draft.secret))
        draft.tell("tragedy", "A tragedy is open.", *hook, minor=True)
    return verdict


class _Attempt:
    def __init__(self, draft: Draft, approach: Approach, passed: bool) -> None:
        self.draft, self.approach, self.passed = draft, approach, passed
        self.scorn: Counter[str] = Counter()

    def play(self, refusing: frozenset[str]) -> Ending:
        draft, hook = self.draft, self.approach.hook
        initiator, *guests = hook
        tone = self._attitude(initiator)
        draft.edit(initiator, initiated=True)
        text = f"{initiator} spends the attempt on {listed(guests)}; the tone is {tone}."
        if len(guests) > 1 and not self.passed:
            text += " Several guests bring a penalty."
        draft.tell("attempt", text, *hook, minor=True, tone=tone)
        _drop_project(draft, initiator)
        if not self._checks(initiator, "invitation"):
            draft.tell("ended", f"{initiator}'s invitation to {listed(guests)} falls flat.", *hook)
            draft.show(Tiding("fell flat", "bond", hook))
            return "invitation"

        if not (refusers := [guest for guest in guests if guest in refusing]):
            undecided = (guest for guest in guests if guest not in self.approach.frivolous)
            draft.table.expect(map(self._attitude_question, undecided))
            refusers = [guest for guest in guests if self._attitude(guest) == "refuse"]
        if refusers:
            draft.tell(
                "ended", f"{agree(refusers, 'refuses', 'refuse')} {initiator}'s invitation.", *hook
            )
            draft.show(Tiding("refused", "bond", (initiator, *refusers)))
            return "refusal"
        scored = (guest for guest in guests if draft.sheet(guest).influence is not None)
        draft.table.expect(dice for guest in scored for dice in self._dice(guest, "reply"))
        if faltering := [guest for guest in guests if not self._checks(guest, "reply")]:
            who = agree(faltering, "falters", "falter")
            draft.tell("ended", f"{initiator}'s invitation is accepted, but {who}.", *hook)
            draft.show(Tiding("faltered", "bond", (initiator, *faltering)))
            return "reply"
        return "culmination"

    def _attitude_question(self, name: str) -> Question[str]:
        if name == self.approach.hook[0]:
            question = one_of("attitude", [name], f"Is {name}'s invitation", ATTITUDES)
        else:
            question = one_of("attitude", [name], f"Is {name}'s answer", [*ATTITUDES, "refuse"])
        return replace(question, to=name)

    def _attitude(self, name: str) -> str:
        if name in self.approach.frivolous:
            return "frivolous"
        answer = self.draft.ask(self._attitude_question(name))
        if answer == "frivolous":
            self.approach = replace(self.approach, frivolous={*self.approach.frivolous, name})
        return answer

    def _dice(self, name: str, kind: str) -> list[Dice]:
        target = self.approach.target(self.draft.campaign, name)
        others = () if self.passed else (other for other in self.approach.hook if other != name)
        return [Dice(f"{name}'s {kind} to {other}", 3, target, name) for other in others]

    def _checks(self, name: str, kind: str) -> bool:
        """Roll one member's check toward every other member. True if all pass."""
        if self.passed:
            return True
        draft = self.draft
        draft.need_score(name, "influence")
        draft.table.expect(checks := self._dice(name, kind))
        for dice in checks:
            if not draft.check(dice.purpose, dice.target or 0, name):
                self.scorn[name] += 1
        if self.scorn[name]:
            draft.shift(name, "scorn", self.scorn[name])
        return not self.scorn[name]


def _bond_name(draft: Draft, text: str) -> str:
    return draft.free_name(text.rstrip("* "))


def _drop_project(draft: Draft, name: str) -> None:
    if draft.campaign.rules.track_time:
        project = draft.sheet(name).project
        draft.edit(name, project="")
        named = f" ({project})" if project else ""
        draft.tell("project", f"{name} gives up their project{named}.", name, minor=True)
