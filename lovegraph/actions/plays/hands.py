"""A question as it is put to a player. Its words, menu and refusals come from their view alone."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from lovegraph.editions.embrace.resolution import OUTWARD
from lovegraph.editions.embrace.suggestions import new_loves
from lovegraph.editions.kiss.forecast import grudges_against
from lovegraph.editions.kiss.lookup import holder_of
from lovegraph.engine.draft import Draft
from lovegraph.engine.questions import Question, one_of
from lovegraph.errors import InputError, RuleError
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Romance
from lovegraph.text.blend import blend
from lovegraph.text.names import checked_name, fold, pick
from lovegraph.text.prose import excerpt, listed

MOST_RELIEF_OFFERED = 9


def for_player(question: Question[Any], draft: Draft, view: Campaign) -> Question[Any] | None:
    """None if it is not theirs to answer. All but dice read as the text that the rule is given."""
    kind, me, people = question.kind, view.viewer or "", draft.whole.actors
    # These two speak only of the player's own sheet and of dice that they saw.
    if kind == "dice":
        return question
    if kind == "relief":
        return _with_amounts(question)
    if kind == "attitude":
        opening = "Is your invitation" if me == people[0] else "Is your answer"
        return one_of(kind, [me], opening, question.words)
    if kind == "accept":
        return _choice(kind, [me], f"Do you accept {people[0]}'s kiss?", ["yes", "no"], "yes")
    if kind == "consent":
        return _choice(kind, [me], "Do you consent?", ["yes", "no"], "yes")
    if kind == "gift":
        return _choice(kind, people, "Who gains the 1 wits of your success?", people, me)
    if kind == "obstacle":
        asked = f"Which obstacle should stand in the way of {listed(people)}?"
        return _choice("vote", people, asked, [*question.menu, "roll"], None)
    if kind == "grudge" and any(me in x.participants for x in grudges_against(view, people)):
        asked = "Do you spend 1 passion of your Grudge on interference?"
        return _choice(kind, [me], asked, ["yes", "no"], "no")
    if kind == "holder":
        return _holder(draft, view, may_keep=me in question.menu)
    if kind == "bond name":
        return _bond_name(people, view)
    if kind != "new love":
        return None
    # Its members have seen which tragedy has struck.
    rows = (x.word for beat in draft.beats for x in beat.true_scenes if x.what == "struck")
    outward = any(row in OUTWARD for row in rows)
    return _new_love(people, view, may_refuse="refuse" in question.words, outward=outward)


def _choice(
    kind: str, about: Sequence[str], asked: str, choices: Sequence[str], default: str | None
) -> Question[str]:
    def read(text: str) -> str:
        return pick(text, choices, "an answer", prefix=True)

    return Question(kind, about, asked, read, default, words=choices, closed=True)


def _with_amounts(question: Question[int]) -> Question[int]:
    """A small number is quicker tapped than typed."""
    amounts: list[str] = []
    for amount in map(str, range(MOST_RELIEF_OFFERED + 1)):
        try:
            question.read(amount)
        except InputError:
            return replace(question, words=amounts, closed=True)
        amounts.append(amount)
    return replace(question, words=amounts)


def _holder(draft: Draft, view: Campaign, *, may_keep: bool) -> Question[str] | None:
    true = next(each for each in draft.whole.about if isinstance(each, Romance))
    if not (known := view.filed("identity", true.identity)):
        return None
    people = [x for x in view.living(known[0].participants) if may_keep or x != view.viewer]
    holder = holder_of(view, known[0])
    default = holder if holder in people else next(iter(people), None)
    return _choice("holder", people, "Who holds the sheet?", people, default) if people else None


def _bond_name(people: Sequence[str], view: Campaign) -> Question[str]:
    def read(text: str) -> str:
        if view.in_use(name := checked_name(text.rstrip("* "))):
            raise InputError(f"The name {excerpt(name)} is already in use. Choose another.")
        return name

    return Question(
        "bond name", people, "What is your bond called?", read, blend(people, view.in_use)
    )


def _new_love(
    people: Sequence[str], view: Campaign, *, may_refuse: bool, outward: bool
) -> Question[str]:
    me = view.viewer or ""
    words = ["nobody"] if view[me].love and not outward else []
    words += ["refuse"] if may_refuse else []

    def read(text: str) -> str:
        if fold(text) in words:
            return fold(text)
        if (love := view.find(text)) == me or view[me].love == (love,):
            raise RuleError("That would be no new love. Choose another.")
        if outward and love in people:
            raise RuleError("This new love must be someone outside the hook.")
        if view[love].destroyed:
            raise RuleError(f"A new love must be living, and {love} is dead. Choose another.")
        return love

    asked = f"Tragedy strikes. You love {listed(view.loves(me)) or 'nobody'}. Whom now?"
    question = Question("new love", [me], asked, read, None, new_loves(view, me, people), words)
    hint = "Any name will do. You may refuse to change." if may_refuse else "Any name will do."
    return replace(question, default="refuse" if may_refuse else None, hint=hint, person=True)
