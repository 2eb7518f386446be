"""Asking who plays a part, with names from the cast to choose from.

A name that is only offered changes nothing, so no player can hear of it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from lovegraph.engine.character_edits import arrive
from lovegraph.engine.draft import Draft
from lovegraph.engine.participants import gather
from lovegraph.engine.questions import UNNAMED, Question
from lovegraph.errors import RuleError
from lovegraph.model.casting import Candidate
from lovegraph.text.names import fold
from lovegraph.text.prose import listed

T = TypeVar("T")
_ADVISED = 3


def ask_anyone(
    draft: Draft,
    kind: str,
    prompt: str,
    barred: Sequence[str],
    offered: Sequence[Candidate],
    given: str | None = None,
    default: str = UNNAMED,
) -> tuple[str, ...]:
    """Someone living, someone new, or nobody in particular."""

    def read(text: str) -> str:
        if fold(text) == UNNAMED:
            return ""
        if text.startswith("+") and given is None:
            return draft.free_name(text[1:])
        return _living(draft, text, barred)

    hint = f'Any name will do, +Name for someone new, or "{UNNAMED}".'
    question = Question(kind, barred, prompt, read, default, words=[UNNAMED], hint=hint)
    name = draft.ask(_offering(question, offered), given)
    if name and name not in draft.campaign.characters:
        arrive(draft, name)
    if not name and given is None:
        _advise(draft, kind, offered)
    return (name,) if name else ()


def ask_several(
    draft: Draft, kind: str, prompt: str, about: Sequence[str], offered: Sequence[Candidate]
) -> Iterator[str]:
    """One living person after another, until the table has no more to name."""
    named: list[str] = []

    def read(text: str) -> str:
        return text and _living(draft, text, [*about, *named])

    question = Question(kind, about, prompt, read, "", empty="finish")
    while name := draft.ask(_offering(question, [x for x in offered if x.who not in named])):
        named.append(name)
        yield name
    if not named:
        _advise(draft, kind, offered)


def _living(draft: Draft, text: str, barred: Sequence[str]) -> str:
    (name,) = gather(draft.campaign, [text], "this", least=1)
    if name in barred:
        raise RuleError(f"That cannot be {name}. Choose someone else.")
    return name


def _offering(question: Question[T], offered: Sequence[Candidate]) -> Question[T]:
    reasons = {each.who: each.why for each in offered}
    return replace(question, menu=list(reasons), reasons=reasons, person=True)


def _advise(draft: Draft, kind: str, offered: Sequence[Candidate]) -> None:
    """With nobody there to be asked, the names are left as advice."""
    if not draft.table.attended and (best := offered[:_ADVISED]):
        text = f"A fitting {kind} would be {listed(map(str, best), 'or')}."
        draft.tell("advice", text, minor=True, candidates={x.who: x.why for x in best})
