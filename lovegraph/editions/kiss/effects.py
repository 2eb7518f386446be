"""What statements do in the kiss edition."""

from lovegraph.editions import misplaced
from lovegraph.editions.kiss import aftereffects
from lovegraph.editions.kiss.ceremony import require_ready, unite
from lovegraph.editions.kiss.forecast import grudges_against
from lovegraph.editions.kiss.leaving import die, withdraw
from lovegraph.editions.kiss.lookup import find_romance
from lovegraph.engine.draft import Draft
from lovegraph.errors import InputError, RuleError
from lovegraph.statements.effects import COMMON_EFFECTS, Effect, deaths
from lovegraph.statements.forms import Clause


def take_effect(draft: Draft, clause: Clause) -> None:
    if clause.verb == "embrace":
        raise misplaced("An embrace", "embrace", draft.campaign, "kiss")
    if clause.verb not in EFFECTS:
        raise misplaced("A bond", "embrace", draft.campaign, "romance start")
    EFFECTS[clause.verb](draft, clause)


def suppose_clause(draft: Draft, clause: Clause) -> None:
    if clause.verb != "unite":
        take_effect(draft, clause)
        return
    romance = find_romance(draft.campaign, clause.subject)
    members = require_ready(draft.campaign, romance, supposed=True)
    draft.tell("ceremony", f"{romance.name} holds a ceremony.", *members, minor=True)
    unite(draft, romance)


def _die(draft: Draft, clause: Clause) -> None:
    for name, killer in deaths(draft, clause).items():
        die(draft, name, killer)


def _interfere(draft: Draft, clause: Clause) -> None:
    """Either side of a Grudge may spend 1 of its passion on the quitter's kisses."""
    name, (quitter,) = clause.subject, clause.people
    grudges = grudges_against(draft.campaign, (quitter,))
    romance = next((each for each in grudges if name in (*each.participants, quitter)), None)
    if not romance:
        raise RuleError(f"{name} holds no Grudge against {quitter} whose passion could be spent.")
    draft.change(romance, passion=romance.passion - 1)
    text = f"A Grudge interferes: {romance.name} cools to {romance.passion - 1} passion."
    draft.tell("grudge", text, *romance.participants, quitter)
    aftereffects.set_interference(draft, quitter, True)


def _amount(clause: Clause) -> int:
    return 1 if "a" in clause.words else clause.number


def _unite(draft: Draft, clause: Clause) -> None:
    raise InputError(
        "A union can be supposed, but not applied. It takes a ceremony.", command=("ceremony", ...)
    )


EFFECTS: dict[str, Effect] = {
    **COMMON_EFFECTS,
    "die": _die,
    "kill": _die,
    "days": lambda draft, said: aftereffects.pass_days(draft, _amount(said)),
    "pointer": lambda draft, said: aftereffects.find_pointers(draft, said.subject, _amount(said)),
    "respite": lambda draft, said: aftereffects.take_respite(draft, said.subject),
    "cure": lambda draft, said: aftereffects.cure(draft, said.subject),
    "interference": lambda draft, said: aftereffects.set_interference(
        draft, said.subject, "gains" in said.words
    ),
    "waive": lambda draft, said: aftereffects.waive(draft, said.subject, " ".join(said.words[1:3])),
    "quit": lambda draft, said: withdraw(
        draft, find_romance(draft.campaign, said.text), said.subject
    ),
    "interfere": _interfere,
    "unite": _unite,
}
