"""Resolving an open tragedy of the embrace edition, with the table's own statements."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from lovegraph import ruleset
from lovegraph.campaign import Campaign, require_edition
from lovegraph.draft import Draft
from lovegraph.embrace import suggestions
from lovegraph.embrace.death import die
from lovegraph.embrace.tragedy import Details, Resolution, close_lapsed, open_tragedy
from lovegraph.embrace.tragedy_table import play_row
from lovegraph.errors import InputError, LovegraphError
from lovegraph.events import Change
from lovegraph.language.forms import Clause
from lovegraph.names import fold
from lovegraph.play.effects import deaths
from lovegraph.play.statements import carry_out, take_effect
from lovegraph.prose import listed
from lovegraph.table import Question, Table

_ROWS_OF = {
    "victim": ("violence", "ruined"),
    "harm": ("violence",),
    "loyalty": ("interruption",),
    "outsider": ("complication",),
    "asset": ("ruined",),
}


@dataclass(frozen=True)
class Resolved(Change):
    """A tragedy's row (or `custom`), its severity, and the members whose love changed."""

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
    table: Table | None = None,
) -> Resolved:
    """Resolve the open tragedy that holds `names`. Without `kind`, the d6 is rolled.

    `then` are the agreed statements, which must change a member's love.
    """
    require_edition(campaign, "embrace", "An open tragedy", "kiss")
    tragedy = open_tragedy(campaign, names)
    draft, members = Draft(campaign, table, secret), tragedy.members
    severity = suggestions.severity(campaign, members)
    if not suggestions.movable(campaign, members):
        close_lapsed(draft)
        return draft.done_as(
            Resolved, members=members, kind="custom", severity=severity, changed=()
        )

    suspects = suggestions.culprits(campaign, members)
    behind = f" {listed(suspects, 'or')} could be behind it." if suspects else ""
    draft.tell("advice", f"The tragedy should be {severity}.{behind}", *members, minor=True)
    row = draft.ask_row("tragedy", kind)
    details = Details(victim, harm, loyalty, outsider, asset)
    for option, value in vars(details).items():
        if kind and value is not None and row not in _ROWS_OF[option]:
            raise InputError(f"--{option} is for {listed(_ROWS_OF[option], 'or')}, not {row}.")
    effects = {r.name: campaign.rules.fill(r.effect) for r in ruleset.rows("embrace", "tragedy")}
    named = "as the table agrees" if row == "custom" else row
    draft.tell("tragedy", f"Tragedy strikes {listed(members)}: {named}.", *members)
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

    def deferring_deaths(draft: Draft, clause: Clause) -> None:
        if doomed := deaths(draft, clause):
            case.doomed |= doomed
        else:
            take_effect(draft, clause)

    def agreed(answer: str) -> bool:
        statement = "" if fold(answer) in ("n", "no", "none", "done") else answer
        before, doomed, told = draft.campaign, dict(case.doomed), len(draft.events)
        try:
            carry_out(draft, [statement] if statement else [], deferring_deaths)
            case.verify_loves()
        except LovegraphError:
            draft.campaign, case.doomed = before, doomed
            del draft.events[told:]
            raise
        return bool(statement)

    carry_out(draft, then, deferring_deaths)
    if draft.table.attended:
        case.offer_change()
    case.verify_loves()
    play_row(case)
    example = f"{case.living[0]} gains 1 infamy"
    prompt = f'Any other consequence, such as "{example}"? Enter finishes.'
    while draft.ask(Question(prompt, agreed, "")):
        pass
