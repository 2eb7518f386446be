"""Bonds and their ladder: starting, climbing, union, dissolution and loss."""

from collections.abc import Sequence

from lovegraph.editions.embrace.verdict import NEXT_RUNG
from lovegraph.engine.character_edits import grant_legacy
from lovegraph.engine.draft import Draft
from lovegraph.engine.link_secrets import fill_slots
from lovegraph.errors import AlreadySoError, RuleError
from lovegraph.model.records import Bond
from lovegraph.model.secrets import is_hidden
from lovegraph.text.prose import listed


def start(draft: Draft, members: Sequence[str], name: str = "") -> None:
    if (bond := draft.campaign.bond_of(members)) and (draft.secret or not bond.secret):
        raise AlreadySoError(f"{listed(members)} already have the bond {bond.written}.")
    if bond:
        name = draft.change(bond, secret=False, known_to=()).name
    else:
        name = name or draft.blended(members)
        draft.add(Bond(tuple(members), name, secret=draft.secret))
    draft.tell("bond", f"{listed(members)} form the bond {name}.", *members)


def climb(draft: Draft, bond: Bond) -> None:
    if bond.stage == "union":
        raise RuleError(f"{bond.written} is a union, the top of the ladder.")
    for name in bond.members:
        if draft.sheet(name).destroyed:
            raise RuleError(f"{bond.written} cannot deepen: {name} is destroyed.")
        if bond.stage == "deep" and (union := draft.campaign.union_of(name)):
            raise RuleError(f"{name} is already in the union {union.written}. Dissolve it first.")
    if NEXT_RUNG[bond.stage] == "union":
        _unite(draft, bond)
        return
    spell_out(draft, bond)
    draft.change(bond, stage="deep", gave_legacy=bond.gave_legacy or bond.stage == "dissolved")
    draft.tell(
        "bond", f"{bond.name}, of {listed(bond.members)}, deepens to {bond.name}*.", *bond.members
    )


def dissolve(draft: Draft, bond: Bond) -> None:
    if bond.stage != "union":
        refusal = AlreadySoError if bond.stage == "dissolved" else RuleError
        raise refusal(f"Only a union dissolves, and {bond.written} is not one. It can end.")
    draft.change(bond, stage="dissolved")
    fill_slots(draft, bond)
    draft.tell("dissolution", f"The union {bond.name} is dissolved.", *bond.members)


def end(draft: Draft, bond: Bond) -> None:
    if bond.stage == "union":
        raise RuleError(f"A union is permanent until it is dissolved: `{bond.name} dissolves`.")
    spell_out(draft, bond)
    draft.drop(bond)
    draft.tell("bond", f"The bond {bond.written} is lost.", *bond.members)


def _unite(draft: Draft, bond: Bond) -> None:
    union = draft.change(bond, stage="union")
    # A secret union decides the slots all the same, and players go on seeing the loves they knew.
    if not is_hidden(draft.campaign, union):
        fill_slots(draft, union)
    draft.tell(
        "union", f"{listed(bond.members)} are joined in the union {union.written}.", *bond.members
    )

    def has_it(name: str) -> bool:
        legacies = draft.sheet(name).legacies
        return any(
            x.name == bond.name or {name, *x.partners} == set(bond.members) for x in legacies
        )

    if not bond.gave_legacy:
        grant_legacy(draft, union, [m for m in bond.members if not has_it(m)])


def spell_out(draft: Draft, bond: Bond) -> None:
    """Where a slot still holds a dissolved union's name, put those whom it stood for."""

    def spelled(name: str, slot: tuple[str, ...]) -> tuple[str, ...]:
        fellows = draft.campaign.living(m for m in bond.members if m != name)
        names = (n for entry in slot for n in (fellows if entry == bond.name else [entry]))
        return tuple(dict.fromkeys(names))

    for name in bond.members:
        if bond.name in (slot := draft.sheet(name).love):
            draft.edit(name, love=spelled(name, slot))
