"""What each of the kiss edition's statements does."""

from collections.abc import Callable

from lovegraph.campaign import require_edition
from lovegraph.draft import Draft
from lovegraph.errors import InputError
from lovegraph.kiss import lingering
from lovegraph.kiss.finding import find_romance
from lovegraph.kiss.leaving import withdraw
from lovegraph.language.forms import Clause

Effect = Callable[[Draft, Clause], None]


def _amount(clause: Clause) -> int:
    return 1 if "a" in clause.words else clause.number


def _unite(draft: Draft, clause: Clause) -> None:
    raise InputError("A union is only supposed, in `whatif` or `check --if`. Hold a `ceremony`.")


def _only_here(effect: Effect) -> Effect:
    def guarded(draft: Draft, clause: Clause) -> None:
        require_edition(draft.campaign, "kiss", "That statement")
        effect(draft, clause)

    return guarded


_EFFECTS: dict[str, Effect] = {
    "days": lambda draft, said: lingering.pass_days(draft, _amount(said)),
    "pointer": lambda draft, said: lingering.find_pointers(draft, said.subject, _amount(said)),
    "respite": lambda draft, said: lingering.take_respite(draft, said.subject),
    "cure": lambda draft, said: lingering.cure(draft, said.subject),
    "interference": lambda draft, said: lingering.set_interference(
        draft, said.subject, "gains" in said.words
    ),
    "waive": lambda draft, said: lingering.waive(draft, said.subject, " ".join(said.words[1:3])),
    "quit": lambda draft, said: withdraw(
        draft, find_romance(draft.campaign, said.text), said.subject
    ),
    "unite": _unite,
}
KISS_EFFECTS = {verb: _only_here(effect) for verb, effect in _EFFECTS.items()}
