"""What the statements do that mean the same in both editions."""

from collections.abc import Callable
from itertools import chain

from lovegraph.engine import character_edits as change
from lovegraph.engine.draft import Draft
from lovegraph.engine.participants import gather
from lovegraph.errors import AlreadySoError, InputError, RuleError
from lovegraph.knowledge.facts import EXISTS
from lovegraph.model import ruleset
from lovegraph.model.records import Tie
from lovegraph.statements.forms import Clause
from lovegraph.statements.phrasing import phrase, quoted
from lovegraph.text.names import fold
from lovegraph.text.prose import listed

Effect = Callable[[Draft, Clause], None]


def deaths(draft: Draft, clause: Clause) -> dict[str, str | None]:
    """Who dies by a clause, and at whose hand."""
    if clause.verb == "kill":
        gather(draft.campaign, [clause.subject, *clause.people], "a killing")
        return dict.fromkeys(clause.people, clause.subject)
    return {clause.subject: None} if clause.verb == "die" else {}


def slot_key(clause: Clause) -> str:
    return "love" if {"loves", "love"}.intersection(clause.words) else "foe"


def _fill(draft: Draft, clause: Clause) -> None:
    change.fill_slot(draft, clause.subject, slot_key(clause), clause.people)


def _add(draft: Draft, clause: Clause) -> None:
    slot = getattr(draft.sheet(clause.subject), slot_key(clause))
    change.fill_slot(draft, clause.subject, slot_key(clause), [*slot, *clause.people], whole=False)


def _take(draft: Draft, clause: Clause) -> None:
    name, key = clause.subject, slot_key(clause)
    slot = draft.campaign.loves(name) if key == "love" else draft.sheet(name).foe
    if absent := [other for other in clause.people if other not in slot]:
        verb, whom = "love" if key == "love" else "hate", listed(slot, most=6) or "nobody"
        refusal = AlreadySoError if len(absent) == len(clause.people) else RuleError
        if key in draft.sheet(name).unknown:
            raise refusal(f"Whom {name} {verb}s is not known. Try `{quoted(name)} {verb}s nobody`.")
        raise refusal(f"{name} does not {verb} {listed(absent, 'or')}, but {verb}s {whom}.")
    change.fill_slot(draft, name, key, [other for other in slot if other not in clause.people])


def _arrive(draft: Draft, clause: Clause) -> None:
    change.arrive(draft, clause.subject)


def _move(draft: Draft, clause: Clause) -> None:
    change.move(draft, clause.subject, clause.text)


def _sign(clause: Clause) -> int:
    return 1 if clause.words[0] == "gains" else -1


def _loyalty(draft: Draft, clause: Clause) -> None:
    change.shift_loyalty(draft, clause.subject, clause.text, _sign(clause))


def _role(draft: Draft, clause: Clause) -> None:
    draft.edit(clause.subject, player=clause.words[-1] == "player")
    draft.tell("sheet", f"{clause.subject} is a {clause.words[-1]}.", clause.subject)


def _score(draft: Draft, clause: Clause) -> None:
    draft.edit(clause.subject, **{clause.words[-1]: clause.number})
    draft.tell("sheet", f"{clause.subject} has {clause.words[-1]} {clause.number}.", clause.subject)


def _attempt(draft: Draft, clause: Clause) -> None:
    draft.edit(clause.subject, initiated=False)
    draft.tell("attempt", f"{clause.subject} regains the attempt.", clause.subject)


def _count(draft: Draft, clause: Clause) -> None:
    key = {"wit": "wits", "hit": "hits"}.get(clause.words[-1], clause.words[-1])
    draft.shift(clause.subject, key, _sign(clause) * clause.number, minor=False)


def _asset(draft: Draft, clause: Clause) -> None:
    (change.gain_asset if _sign(clause) > 0 else change.lose_asset)(
        draft, clause.subject, clause.text
    )


def _state(draft: Draft, clause: Clause) -> None:
    change.set_state(draft, clause.subject, clause.words[-1], "longer" not in clause.words)


def _challenge(draft: Draft, clause: Clause) -> None:
    name, text = clause.subject, clause.text
    challenges = list(draft.sheet(name).challenges)
    if clause.words[0] == "faces":
        challenges.append(text)
    else:
        text = change.pick_held(text, challenges, f"a challenge that {name} faces")
        challenges.remove(text)
    draft.edit(name, challenges=tuple(challenges))
    draft.tell("challenge", f"{name} {clause.words[0]} {text}.", name)


def _same_ties(draft: Draft, source: str, target: str, label: str) -> list[Tie]:
    between = draft.campaign.ties_between(source, target)
    return [t for t in between if fold(t.label) == fold(label) and (t.mutual or t.source == source)]


def _tie(draft: Draft, clause: Clause) -> None:
    for other in clause.people:
        if other == clause.subject:
            raise InputError("A tie joins two different people.")
        tie = Tie(clause.subject, other, clause.text, "each" in clause.words, draft.secret)
        for key, verb in (("love", "loves"), ("foe", "hates")):
            if fold(tie.label) in chain(*ruleset.book("relations")[key].values()):
                meant = phrase(tie.source, verb, other)
                draft.warnings.append(
                    f'"{tie}" is a tie, which no rule plays. `{meant}` would count.'
                )
        if same := _same_ties(draft, tie.source, other, tie.label):
            draft.rely_on(same[0], EXISTS)
            if same[0].secret and not draft.secret:
                draft.change(same[0], secret=False, known_to=())
        else:
            draft.add(tie)
        draft.tell("tie", f"{tie} (secret)." if draft.secret else f"{tie}.", tie.source, other)


def _untie(draft: Draft, clause: Clause) -> None:
    name, (other,) = clause.subject, clause.people
    if not (ties := _same_ties(draft, name, other, clause.text)):
        raise AlreadySoError("There is no such tie.", command=("show", name))
    for tie in ties:
        draft.drop(tie)
    draft.tell("tie", f"{name} is no longer {clause.text} to {other}.", name, other)


def _spend(draft: Draft, clause: Clause) -> None:
    campaign, name = draft.campaign, clause.subject
    owner = clause.people[0] if clause.people else name
    gather(campaign, {name, owner}, "spending focus", least=1)
    if owner != name:
        united = campaign.united_with(name)
        if owner not in united:
            raise RuleError(f"Only a union shares focus, and {name} and {owner} are not in one.")
        if not campaign.together(united):
            raise RuleError(f"A union shares focus only while {listed(united)} are in one place.")
    if (focus := draft.sheet(owner).focus) < clause.number:
        raise RuleError(f"{owner} has only {focus} focus.")
    draft.edit(owner, focus=focus - clause.number)
    for each in (name, owner):
        draft.rely_on(
            draft.sheet(each), "destroyed", *["union", "location"] if owner != name else []
        )
    source = f" from {owner}" if owner != name else ""
    text = f"{name} spends {clause.number} focus{source} ({focus - clause.number} left)."
    draft.tell("focus", text, name, owner)


COMMON_EFFECTS: dict[str, Effect] = {
    "fill": _fill,
    "add": _add,
    "take": _take,
    "arrive": _arrive,
    "move": _move,
    "loyalty": _loyalty,
    "role": _role,
    "score": _score,
    "attempt": _attempt,
    "count": _count,
    "asset": _asset,
    "state": _state,
    "challenge": _challenge,
    "tie": _tie,
    "untie": _untie,
    "spend": _spend,
}
