"""Statements applied to a campaign, all or none."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from lovegraph.engine.character_edits import arrive
from lovegraph.engine.draft import Draft
from lovegraph.engine.participants import several
from lovegraph.errors import LovegraphError
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Record
from lovegraph.statements.effects import Effect
from lovegraph.statements.forms import Clause
from lovegraph.statements.parsing import parse
from lovegraph.text.prose import excerpt


class Line(str):
    """A statement that knows `where` in a file it stands."""

    where: str


def lines_of(text: str, source: str) -> Iterator[Line]:
    """The statements of a file, one a line. A line that starts with # is a comment."""
    for number, typed in enumerate(text.splitlines(), 1):
        if (line := Line(typed.strip())) and not line.startswith("#"):
            line.where = f"{source}, line {number}"
            yield line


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
                    clause = _with_newcomers(draft, clause) if new else clause
                    draft.concerns(_subject(draft.campaign, clause))
                    effect(draft, clause)
        except LovegraphError as error:
            where = f"{statement.where}, " if isinstance(statement, Line) else ""
            raise error.placed(where + excerpt(statement)) from None


def _subject(campaign: Campaign, clause: Clause) -> Record | None:
    if clause.verb == "believe":
        return None
    if clause.verb == "rung":
        return campaign.bond_named(clause.subject)
    return campaign.characters.get(clause.subject)


def _with_newcomers(draft: Draft, clause: Clause) -> Clause:
    if clause.subject and clause.verb not in ("rung", "unite", "arrive"):
        clause = replace(clause, subject=_introduce(draft, clause.subject))
    return replace(clause, people=tuple(_introduce(draft, name) for name in clause.people))


def _introduce(draft: Draft, name: str) -> str:
    known = draft.campaign.matches(name, loose=False)
    return known[0] if known else arrive(draft, name)
