"""A statement as each of its witnesses takes it: played again, on their own view."""

from dataclasses import replace

from lovegraph.engine.beats import Beat
from lovegraph.engine.draft import Draft
from lovegraph.errors import InputError
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Bond, Character
from lovegraph.statements.effects import Effect
from lovegraph.statements.forms import Clause

# What these say of several people, they say of each.
_SEVERALLY = ("add", "take", "tie")
_OF_NO_PERSON = ("rung", "unite", "days", "arrive")


def one_death_each(clause: Clause) -> list[Clause]:
    """One of several deaths may be hidden."""
    if clause.verb != "kill":
        return [clause]
    return [replace(clause, people=(victim,)) for victim in clause.people]


def beat_of(truth: Campaign, clause: Clause, effect: Effect, secretly: bool) -> Beat:
    # A beat lasts until the step ends, so it must not hold on to the campaign of its moment.
    bond = bond_in(truth, clause)

    def replay(view: Draft) -> None:
        if seen := _as_far_as_known(clause, view.campaign):
            effect(view, on_view(seen, bond, view.campaign))

    beat = Beat(actors=(clause.subject,), secret=secretly, replay=replay)
    if bond:
        beat.actors, beat.about = bond.members, [bond]
    elif clause.verb not in ("kill", "days", "unite"):
        beat.about = [truth.characters.get(clause.subject) or Character(clause.subject)]
    return beat


def bond_in(truth: Campaign, clause: Clause) -> Bond | None:
    return truth.bond_named(clause.subject) if clause.verb == "rung" else None


def on_view(clause: Clause, bond: Bond | None, view: Campaign) -> Clause:
    """The `bond` that it speaks of may be remembered under another name."""
    if not bond:
        return clause
    if not (known := view.bond_of(bond.members)):
        raise InputError(f"There is no bond {bond.name}.")
    return replace(clause, subject=known.name)


def _as_far_as_known(clause: Clause, view: Campaign) -> Clause | None:
    """What is left of it without the characters of whom a witness does not know."""
    known = tuple(name for name in clause.people if name in view.characters)
    if clause.verb not in _OF_NO_PERSON and clause.subject not in view.characters:
        return Clause("die", known[0]) if clause.verb == "kill" and known else None
    if known == clause.people or clause.verb == "fill" or (known and clause.verb in _SEVERALLY):
        return replace(clause, people=known)
    return None
