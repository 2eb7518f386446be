"""A play as the referee's page shows it, and as a viewer's does. See types/plays.d.ts."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from typing import Any

from lovegraph.actions.plays.moves import stopped
from lovegraph.actions.plays.play import Ask, Play
from lovegraph.actions.plays.verdicts import true_verdict
from lovegraph.engine.beats import Beat
from lovegraph.engine.draft import Draft
from lovegraph.knowledge.story import paragraph
from lovegraph.knowledge.view import knowledge_of
from lovegraph.text.prose import listed

Card = dict[str, Any]
_NEED_THE_LIVING = ("embrace", "kiss", "romance start")
_TITLES = {
    "embrace": "{first} invites {rest} to an embrace",
    "tragedy": "The tragedy of {all}",
    "kiss": "{first} offers {rest} a kiss",
    "ceremony": "The ceremony of {all}",
    "romance start": "{first} begins a romance with {rest}",
    "romance join": "{last} asks to join {others}",
    "romance quit": "{first} quits a romance",
    "romance hand": "The sheet of {all} changes hands",
    "romance obstacle": "An obstacle for {all}",
    "apply": "{first} spends passion on interference",
}


def title(verb: str, who: Sequence[str]) -> str:
    if verb not in _TITLES or not who:
        return "Before it is saved"
    people = {"first": who[0], "rest": listed(who[1:]), "last": who[-1]}
    return _TITLES[verb].format(**people, all=listed(who), others=listed(who[:-1]))


def question_json(play: Play, ask: Ask, *, referee: bool) -> dict[str, Any]:
    told = {"id": ask.id, "play": play.script.id, **ask.question.to_json()}
    if not referee:
        return told
    return {**told, "to": ask.to, "part_of": play.id_of(ask.whole) if ask.whole else None}


def turn_of(play: Play) -> str:
    """It differs after every move, so that a press which comes twice is not taken for the next."""
    script, first = play.script, play.first
    moves = repr((first and first.id, len(script.answers), script.reopened, script.allowed))
    return f"{script.id}-{sha256(moves.encode()).hexdigest()[:8]}"


def for_referee(play: Play, others: Sequence[Play], trouble: str = "") -> Card:
    """`trouble` is why it could not be saved."""
    script, first = play.script, play.first
    return {
        "id": script.id,
        "turn": turn_of(play),
        "title": title(script.words[0], play.actors),
        "words": script.words,
        "options": {k: x for k, x in script.options.items() if script.by and isinstance(x, str)},
        "by": script.by,
        "secret": play.is_secret,
        "verdict": true_verdict(play),
        "note": script.note,
        "tell": script.tell,
        "events": [event.to_json() for event in play.stood.events if play.is_allowed],
        "question": first and question_json(play, first, referee=True),
        "questions": [question_json(play, each, referee=True) for each in play.asks],
        "dice": _dice(play, referee=True),
        "suggestions": [{"who": who, "text": text} for who, text in script.suggestions],
        "answered": len(script.answers),
        "keeps": stopped(play) is not None,
        "unsaved": bool(trouble),
        "notice": trouble or _notice(play, others),
    }


def as_finished(play: Play) -> Card:
    heading = title(play.script.words[0], play.actors)
    return {"id": play.script.id, "title": heading, "dice": _dice(play, referee=True)}


def _notice(play: Play, others: Sequence[Play]) -> str:
    if refusal := play.round.refusal:
        if play.is_allowed and play.script.answers:
            return f"This cannot go on as things stand. {refusal} Undo the cause, and it can."
        return f"As things stand, the rules forbid it. {refusal}"
    held = {name for other in others if other is not play for name in other.actors}
    busy = [name for name in play.actors if name in held and not play.is_allowed]
    return f"Another play is waiting with {listed(busy)} in it." if busy else ""


def for_viewer(play: Play, viewer: str, ending: str | None = None) -> Card:
    """Every wait looks the same, whether it is for the referee, a player, or a secret to pass."""
    script = play.script
    begun = play.is_allowed and bool(play.stood.draft and play.stood.draft.whole.actors)
    who = script.who if viewer == script.by else play.actors
    asks = [each for each in play.asks if each.to == viewer and ending is None]
    in_tragedy = any(each.kind == "tragedy" for each in play.stood.events) and viewer in who
    return {
        "id": script.id,
        "title": title(script.words[0], who),
        "who": [*who],
        "secret": begun and bool(play.stood.draft and play.stood.draft.whole.secret),
        "lines": _lines(play, viewer) if begun else [],
        "dice": _dice(play, referee=False) if begun else [],
        "questions": [question_json(play, each, referee=False) for each in asks],
        "suggests": begun and ending is None and (in_tragedy or script.words[0] == "tragedy"),
        "problem": _known_problem(play, viewer) if ending is None else "",
        "ending": ending,
    }


def _lines(play: Play, viewer: str) -> list[str]:
    """The tone of an invitation, and how things have gone so far."""
    draft, view = play.stood.draft, play.view_of(viewer)
    assert draft
    censor = knowledge_of(play.stage.shown).mask.censor(viewer)
    tones = (each.data["tone"] for each in play.stood.events if "tone" in each.data)
    tidings = [
        tiding._replace(word="") if censor.gives_away(tiding.word) else tiding
        for beat in draft.beats
        if _is_plain_to(viewer, beat, draft)
        for scene in beat.scenes
        for tiding in scene(view)
        if all(name in view.characters for name in tiding.who)
    ]
    return [
        *(f"The invitation is {x}." for x in tones),
        *filter(None, [paragraph(tidings, view)]),
    ]


def _is_plain_to(viewer: str, beat: Beat, draft: Draft) -> bool:
    """A beat that some may miss waits for the end of the step, but for those who are present."""
    if beat.hearers is not None:
        return False
    present = (*draft.whole.actors, *beat.actors, *draft.seen_by)
    return viewer in present or not (beat.secret or beat.about)


def _dice(play: Play, *, referee: bool) -> list[dict[str, Any]]:
    """A player is not told what another had to roll, which may be a hidden score."""
    found = []
    for key, question in play.stood.met.items():
        given, fallen = play.script.answers.get(key), play.script.fallen.get(key)
        if (dice := question.dice) and given and fallen:
            passed = None if dice.target is None else fallen.total <= dice.target
            shown = {"purpose": dice.purpose, "total": fallen.total, "passed": passed}
            found.append(shown | {"rolled": fallen.rolled, "by": given.by} if referee else shown)
    return found


def _known_problem(play: Play, viewer: str) -> str:
    """Why it cannot go on, by their view alone: to ask the truth too would tell of a secret."""
    verb = play.script.words[0]
    if verb not in _NEED_THE_LIVING or viewer not in (*play.actors, play.script.by):
        return ""
    view = play.view_of(viewer)
    dead = [x for x in play.actors if x in view.characters and view.characters[x].destroyed]
    if dead:
        return f"It cannot go on, with {listed(dead)} dead."
    if verb != "embrace" or viewer != play.script.by:
        return ""
    refusal = Play(
        play.script.but(answers={}, gone=[]), replace(play.stage, truth=view)
    ).round.refusal
    return f"It cannot go on. {refusal}" if refusal else ""
