"""What an answer, a step back or a stop makes of a play's script."""

from secrets import SystemRandom

from lovegraph.actions.plays.play import ALLOW, Ask, Play
from lovegraph.actions.plays.scripts import Answer, Fallen, Script
from lovegraph.errors import InputError
from lovegraph.text.names import fold


class CalledOff(Exception):
    """The play ends with nothing changed. Its text may be told to all who saw it."""


def answered(play: Play, ask: Ask, text: str, by: str | None) -> Script:
    """A refusal comes from the question that was put, so a player's is from their view."""
    script, question = play.script, ask.question
    if not (text := text.strip()) and question.default is None:
        raise InputError("This question has no default. Give an answer.")
    text = text or question.default or ""
    if question.dice:
        fallen = _thrown(play, ask, text, by)
        script, text = script.but(fallen={**script.fallen, ask.key: fallen}), str(fallen.total)
    meaning = question.read(text)
    if ask.key == ALLOW and meaning == "no":
        raise CalledOff("It does not happen.")
    if ask.key == ALLOW:
        return script.but(allowed=meaning)
    if question.kind == "consent" and meaning in ("no", False):
        raise CalledOff(f"{ask.to or 'Somebody'} does not consent, so nothing is changed.")
    script = _with(script, ask.key, Answer(str(meaning) if ask.to else text, by))
    if ask.whole and (verdict := Play(script, play.stage, play).verdict(ask.whole)):
        return _with(script, ask.whole, Answer(verdict, by))
    return script


def _thrown(play: Play, ask: Ask, text: str, by: str | None) -> Fallen:
    """Dice that were rolled stay rolled, unless the referee types others in their place."""
    assert ask.question.dice
    fallen, wants_roll = play.script.fallen.get(ask.key), fold(text) == "roll"
    if fallen and (wants_roll or text == str(fallen.total) or (fallen.rolled and by)):
        return fallen
    if not wants_roll:
        return Fallen(ask.question.read(text), rolled=False)
    faces = (SystemRandom().randint(1, 6) for _ in range(ask.question.dice.count))
    return Fallen(sum(faces), rolled=True)


def _with(script: Script, key: str, answer: Answer) -> Script:
    earlier = {other: each for other, each in script.answers.items() if other != key}
    return script.but(answers={**earlier, key: answer})


def taken_back(script: Script) -> Script:
    """Without the last answer. A vote is taken back whole."""
    if not script.answers:
        return script
    last = [*script.answers][-1].partition(" by ")[0]
    answers = {key: x for key, x in script.answers.items() if key.partition(" by ")[0] != last}
    reopened = {**script.reopened, last: script.reopened.get(last, 0) + 1}
    return script.but(answers=answers, reopened=reopened)


def stopped(play: Play) -> Script | None:
    """What can stand by itself, such as an embrace without its tragedy, if anything can."""
    stops = [(key, x.stop) for key, x in play.round.met.items() if x.stop is not None]
    if not stops or play.round.refusal or not play.is_allowed:
        return None
    key, text = stops[-1]
    return _with(play.script, key, Answer(text))
