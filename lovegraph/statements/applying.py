"""Statements applied to a campaign, all or none."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from lovegraph.engine.beats import Beat
from lovegraph.engine.character_edits import arrive
from lovegraph.engine.draft import Draft
from lovegraph.engine.participants import several
from lovegraph.errors import AlreadySoError, LovegraphError
from lovegraph.statements.effects import Effect
from lovegraph.statements.forms import Clause
from lovegraph.statements.parsing import parse, rumour_in, without_secretly
from lovegraph.statements.replaying import beat_of, one_death_each
from lovegraph.statements.rumours import spread
from lovegraph.statements.scenarios import Kept, expanded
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
    on_views: Effect | None = None,
    kept: Effect | None = None,
) -> None:
    """Read each statement in the campaign that the ones before it left, and give it effect.

    Witnesses and the hearers of a rumour give it the same, unless there is another `on_views`.
    The statements of a scenario have the effect `kept`, if there is one.
    """
    known, usual = draft.campaign, effect
    for statement in expanded(known, several(statements)):
        effect = kept if kept and isinstance(statement, Kept) else usual
        line = f"{statement.where}, " if isinstance(statement, Line) else ""
        where = line + excerpt(statement)
        try:
            said, secretly = without_secretly(statement, draft.campaign)
            if rumour := rumour_in(said, draft.campaign):
                spread(draft, rumour, on_views or effect, where)
                continue
            for clause in parse(said, draft.campaign, new=new):
                # In lines pasted in any order, someone may be mentioned before they arrive.
                if new and clause.verb == "arrive" and not known.in_use(clause.subject):
                    _introduce(draft, clause.subject, secretly)
                    continue
                clause = _with_newcomers(draft, clause, secretly) if new else clause
                for part in one_death_each(clause):
                    beat = beat_of(draft.campaign, part, on_views or effect, secretly)
                    with draft.beat(beat):
                        try:
                            effect(draft, part)
                        except AlreadySoError as error:
                            beat.refusal = error.placed(where)
                            draft.tell("secret", f"It comes out that {said.rstrip('.')}.")
        except LovegraphError as error:
            raise error.placed(where) from None


def _with_newcomers(draft: Draft, clause: Clause, secretly: bool) -> Clause:
    if clause.subject and clause.verb not in ("rung", "unite", "arrive"):
        clause = replace(clause, subject=_introduce(draft, clause.subject, secretly))
    people = (_introduce(draft, name, secretly) for name in clause.people)
    return replace(clause, people=tuple(people))


def _introduce(draft: Draft, name: str, secretly: bool) -> str:
    if known := draft.campaign.matches(name, loose=False):
        return known[0]
    with draft.beat(Beat(secret=secretly)):
        return arrive(draft, name)
