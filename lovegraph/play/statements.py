"""Statements applied to a campaign, all or none."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from lovegraph.campaign import Campaign
from lovegraph.draft import Draft
from lovegraph.errors import LovegraphError
from lovegraph.events import Change
from lovegraph.groups import several
from lovegraph.language.forms import Clause
from lovegraph.language.parsing import parse
from lovegraph.play.effects import EFFECTS
from lovegraph.prose import excerpt
from lovegraph.sheet_changes import arrive


def apply(
    campaign: Campaign, statements: Iterable[str], *, new: bool = False, secret: bool = False
) -> Change:
    """Make each statement true, in order. With `new`, unknown names become new characters."""
    draft = Draft(campaign, secret=secret)
    carry_out(draft, statements, new=new)
    return draft.done()


def take_effect(draft: Draft, clause: Clause) -> None:
    EFFECTS[clause.verb](draft, clause)


def carry_out(
    draft: Draft,
    statements: Iterable[str],
    effect: Callable[[Draft, Clause], None] = take_effect,
    *,
    new: bool = False,
) -> None:
    """Read each statement in the campaign that the ones before it left, and give it effect."""
    known = draft.campaign
    for statement in several(statements):
        try:
            for clause in parse(statement, draft.campaign, new=new):
                # In lines pasted in any order, someone may be mentioned before they arrive.
                if new and clause.verb == "arrive" and not known.in_use(clause.subject):
                    _introduce(draft, clause.subject)
                else:
                    effect(draft, _with_newcomers(draft, clause) if new else clause)
        except LovegraphError as error:
            error.args = (f"{excerpt(statement)}: {error}",)
            raise


def _with_newcomers(draft: Draft, clause: Clause) -> Clause:
    if clause.subject and clause.verb not in ("rung", "unite", "arrive"):
        clause = replace(clause, subject=_introduce(draft, clause.subject))
    return replace(clause, people=tuple(_introduce(draft, name) for name in clause.people))


def _introduce(draft: Draft, name: str) -> str:
    known = draft.campaign.matches(name, loose=False)
    return known[0] if known else arrive(draft, name)
