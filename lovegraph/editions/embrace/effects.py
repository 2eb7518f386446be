"""What statements do in the embrace edition."""

from lovegraph.editions import misplaced
from lovegraph.editions.embrace import ladder
from lovegraph.editions.embrace.death import die
from lovegraph.editions.embrace.resolution import close_lapsed
from lovegraph.engine.draft import Draft
from lovegraph.engine.participants import gather
from lovegraph.errors import InputError
from lovegraph.statements.effects import COMMON_EFFECTS, Effect, deaths
from lovegraph.statements.forms import Clause


def take_effect(draft: Draft, clause: Clause) -> None:
    if clause.verb not in EFFECTS:
        raise misplaced("That statement", "kiss", draft.campaign)
    EFFECTS[clause.verb](draft, clause)


def _die(draft: Draft, clause: Clause) -> None:
    for name, killer in deaths(draft, clause).items():
        die(draft, name, killer)


def _bond(draft: Draft, clause: Clause) -> None:
    ladder.start(draft, gather(draft.campaign, [clause.subject, *clause.people], "a bond"))


def _rung(draft: Draft, clause: Clause) -> None:
    step = {"deepens": ladder.climb, "dissolves": ladder.dissolve, "ends": ladder.end}
    step[clause.words[0]](draft, draft.campaign.find_bond(clause.subject))
    close_lapsed(draft)


def _embrace(draft: Draft, clause: Clause) -> None:
    raise InputError(
        "An embrace can be supposed, but not applied. It must be played.",
        command=("embrace", clause.subject, *clause.people),
    )


EFFECTS: dict[str, Effect] = {
    **COMMON_EFFECTS,
    "die": _die,
    "kill": _die,
    "bond": _bond,
    "rung": _rung,
    "embrace": _embrace,
}
