"""Statements applied to a campaign, all or none."""

from collections.abc import Iterable
from dataclasses import replace

from lovegraph.engine.character_edits import arrive
from lovegraph.engine.draft import Draft
from lovegraph.engine.participants import several
from lovegraph.errors import LovegraphError
from lovegraph.statements.effects import Effect
from lovegraph.statements.forms import Clause
from lovegraph.statements.parsing import parse
from lovegraph.text.prose import excerpt


def carry_out(
    draft: Draft,
    statements: Iterable[str],
    effect: Effect,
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
            raise error.placed(excerpt(statement)) from None


def _with_newcomers(draft: Draft, clause: Clause) -> Clause:
    if clause.subject and clause.verb not in ("rung", "unite", "arrive"):
        clause = replace(clause, subject=_introduce(draft, clause.subject))
    return replace(clause, people=tuple(_introduce(draft, name) for name in clause.people))


def _introduce(draft: Draft, name: str) -> str:
    known = draft.campaign.matches(name, loose=False)
    return known[0] if known else arrive(draft, name)
