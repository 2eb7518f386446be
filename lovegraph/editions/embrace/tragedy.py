"""Resolving an open tragedy of the embrace edition, with the table's own statements."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from lovegraph.editions import require_edition
from lovegraph.editions.embrace import suggestions
from lovegraph.editions.embrace.death import die
from lovegraph.editions.embrace.effects import take_effect
from lovegraph.editions.embrace.harms import Harm, harms, strikers
from lovegraph.editions.embrace.resolution import (
    NO_DETAILS,
    Details,
    Resolution,
    close_lapsed,
    open_tragedy,
)
from lovegraph.editions.embrace.scenes import strike
from lovegraph.editions.embrace.tragedy_rows import play_row
from lovegraph.engine.character_edits import require_living
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change
from lovegraph.engine.participants import several
from lovegraph.engine.questions import Question
from lovegraph.engine.table import Table
from lovegraph.errors import InputError
from lovegraph.model import ruleset
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Tragedy
from lovegraph.statements.applying import carry_out
from lovegraph.statements.effects import deaths
from lovegraph.statements.forms import Clause
from lovegraph.text.names import fold
from lovegraph.text.prose import listed

_ROWS_OF = {
    "victim": ("violence", "ruined"),
    "harm": ("violence",),
    "loyalty": ("interruption",),
    "outsider": ("complication",),
    "asset": ("ruined",),
}


@dataclass(frozen=True)
class Resolved(Change):
    """A tragedy that has been resolved.

    Attributes:
        members: Those whom it struck.
        kind: Its row of the table, or `custom`.
        severity: How hard it should strike: `mild`, `harsh` or `deadly`.
        changed: The members whose love changed.
    """

    members: tuple[str, ...]
    kind: str
    severity: str
    changed: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        found = {"members": list(self.members), "kind": self.kind, "severity": self.severity}
        return {**found, "love_changed": list(self.changed), **super().to_json()}


def resolve_tragedy(
    campaign: Campaign,
    names: Iterable[str] = (),
    *,
    kind: str | None = None,
    then: Iterable[str] = (),
    victim: str | None = None,
    harm: str | None = None,
    loyalty: str | None = None,
    outsider: str | None = None,
    asset: str | None = None,
    secret: bool = False,
    seen_by: Iterable[str] = (),
    table: Table | None = None,
) -> Resolved:
    """Resolve an open tragedy. A member's love must change.

    Args:
        campaign: A campaign of the embrace edition.
        names: A member, if several tragedies are open.
        kind: A row of the table, or `custom`. Without it, the d6 is rolled.
        then: The statements that were agreed. Unless the table decides, one must change a love.
        victim: For violence or ruin, who suffers it. By default, whoever's love changed.
        harm: For violence: `injured`, the default, `kidnapped` or `killed`. To say who kills,
            give a statement such as `Cy kills Bo` instead.
        loyalty: For an interruption, which one calls. By default, the most held.
        outsider: For a complication, who is behind it. By default, the new love.
        asset: For ruin, which is lost. By default, the first.
        secret: Only the player characters who act in it witness it. An outcast's bond stays secret.
        seen_by: It is secret, and these player characters witness it too.
        table: Where dice and choices come from.

    Raises:
        InputError: A name or statement cannot be read, or an argument is for another `kind`.
        RuleError: No tragedy is open, or no love changes as the row demands.

    Example:
        >>> tragic = lovegraph.play_embrace(verona, ["Romeo", "Juliet"], passed=True).campaign
        >>> lovegraph.resolve_tragedy(tragic, kind="ruined", then=["Romeo loves nobody"]).changed
        ('Romeo',)
    """
    require_edition(campaign, "embrace", "An open tragedy", "kiss")
    tragedy, details = (
        open_tragedy(campaign, names),
        Details(victim, harm, loyalty, outsider, asset),
    )
    draft = Draft(campaign, table, secret, seen_by)
    draft.stage(campaign.living(tragedy.members), *map(draft.sheet, tragedy.members))
    if tragedy.secret:
        draft.ask_if_seen("tragedy", likely=False)
    return resolve(draft, tragedy, kind, then, details)


def resolve(
    draft: Draft,
    tragedy: Tragedy,
    kind: str | None = None,
    then: Iterable[str] = (),
    details: Details = NO_DETAILS,
) -> Resolved:
    campaign, members = draft.campaign, tragedy.members
    severity = suggestions.severity(campaign, members)
    if not suggestions.movable(campaign, members):
        close_lapsed(draft)
        return draft.done_as(
            Resolved, members=members, kind="custom", severity=severity, changed=()
        )

    draft.tell("advice", f"The tragedy should be {severity}.", *members, minor=True)
    for striker in strikers(campaign, members):
        text = f"{striker.who} could strike at {striker.target} ({striker.why})."
        draft.tell("advice", text, minor=True, **striker._asdict())
    row = draft.ask_row("tragedy", members, kind)
    for option, value in vars(details).items():
        if kind and value is not None and row not in _ROWS_OF[option]:
            rows = listed(_ROWS_OF[option], "or")
            raise InputError(f"The {option} is for {rows}, not {row}.", **{option: False})
    effects = {r.name: campaign.rules.fill(r.effect) for r in ruleset.rows("embrace", "tragedy")}
    named = "as the table agrees" if row == "custom" else row
    draft.tell("tragedy", f"Tragedy strikes {listed(members)}: {named}.", *members)
    draft.show(partial(strike, tragedy, "" if row == "custom" else row, draft.seen_by))
    if row in effects:
        draft.tell("advice", effects[row], minor=True)
    draft.drop(tragedy)
    case = Resolution(draft, tragedy, row, details)
    _play(case, then)
    changed = tuple(case.changed())
    for name, killer in case.doomed.items():
        die(draft, name, killer)
    return draft.done_as(Resolved, members=members, kind=row, severity=severity, changed=changed)


def _play(case: Resolution, then: Iterable[str]) -> None:
    draft = case.draft
    _agree(case, then)
    if draft.table.decides:
        case.offer_change()
    case.verify_loves()
    play_row(case)

    def read(answer: str) -> str:
        if fold(answer) in ("", "n", "no", "none", "done"):
            return ""
        # Nobody may hear of half a statement whose other half is refused.
        _agree(trial := case.rehearsal(), [answer])
        trial.verify_loves()
        trial.draft.supposed()
        return answer

    while statement := draft.ask(_further(case, read)):
        _agree(case, [statement])
    if not draft.table.attended and (costs := _costs(case)):
        draft.tell("advice", f"A {case.severity} tragedy could also cost one of these:", minor=True)
        for harm in costs:
            text = f"`{harm.statement}` – {harm.how}"
            draft.tell("advice", text, minor=True, statement=harm.statement)


def _further(case: Resolution, read: Callable[[str], str]) -> Question[str]:
    example = f"{case.living[0]} gains 1 infamy"
    asked = f'Any other consequence, such as "{example}"?'
    dying = f"{listed(case.doomed)} will die when you finish." if case.doomed else ""
    question = Question("consequence", case.members, asked, read, "", hint=dying, empty="finish")
    if not (costs := {harm.statement: harm.how for harm in _costs(case)}):
        return question
    hint = f"These fit a {case.severity} tragedy, and any statement will do."
    return replace(
        question, asked="Any other consequence?", hint=hint, menu=list(costs), reasons=costs
    )


def _costs(case: Resolution) -> list[Harm]:
    """What is left to offer. A death is cost enough."""
    if case.doomed:
        return []
    # The table's own tragedy has no costs of its own, and those of violence suit any story.
    row = "violence" if case.kind == "custom" else case.kind
    found = harms(case.draft.campaign, case.members, case.severity, row=row, by=case.strikers)
    return [harm for harm in found if harm.statement not in case.agreed]


def _agree(case: Resolution, statements: Iterable[str]) -> None:
    """Carry out statements, but for their deaths, which wait until loves have changed."""

    def effect(draft: Draft, clause: Clause) -> None:
        if not (doomed := deaths(draft, clause)):
            take_effect(draft, clause)
        for name in doomed:
            require_living(draft, name)
            draft.beats[-1].replay = None
        case.doomed |= doomed

    said = tuple(several(statements))
    carry_out(case.draft, said, effect, on_views=take_effect)
    case.agreed += said
