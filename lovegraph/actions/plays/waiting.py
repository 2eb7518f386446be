"""All the plays that are waiting. Each move is on disk before anyone hears of it."""

from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from secrets import randbits, token_hex
from typing import Any

from lovegraph import limits
from lovegraph.actions.plays import cards
from lovegraph.actions.plays.cards import Card
from lovegraph.actions.plays.following import resumed, under_present_names
from lovegraph.actions.plays.invitations import invitation
from lovegraph.actions.plays.moves import CalledOff, answered, stopped, taken_back
from lovegraph.actions.plays.play import Ask, Play, Stage
from lovegraph.actions.plays.scripts import Kept, Script, Shelf
from lovegraph.engine.events import Change, Event
from lovegraph.errors import FileError, InputError, LovegraphError, RuleError
from lovegraph.knowledge.view import knowledge_of
from lovegraph.model.campaign import Campaign
from lovegraph.storage.annals import Annals

Saver = Callable[[Script, Callable[[Campaign], Change]], Change]
SETTLED_KEPT = 600
_CANCELLED = "Cancelled. Nothing was changed."


class NoSuchQuestion(Exception):
    """Nobody is told whether there is none, or whether it is another's."""


class _Unfinished(Exception):
    """The campaign changed at the last moment, and the play has more to ask."""


def play_id(by: str | None, token: str) -> str:
    """The same request makes the same play, however often it is sent."""
    return sha256(f"{by} {token or token_hex(16)}".encode(errors="replace")).hexdigest()[:16]


class Plays:
    """It is used by one thread at a time.

    Attributes:
        endings: For each viewer, the last play that they saw end.
        last: The play that ended last, and what it changed.
        troubles: For each play that is over but for saving, why it could not be saved.
    """

    def __init__(self, shelf: Shelf, save: Saver) -> None:
        self._shelf, self._save = shelf, save
        kept = shelf.read()
        self._unstaged, self._settled = kept.scripts, kept.settled
        self.plays: dict[str, Play] = {}
        self.endings: dict[str, Card] = {}
        self.troubles: dict[str, str] = {}
        self.last: tuple[Play, Change] | None = None
        self._stage: Stage | None = None
        self._step = 0

    @property
    def stage(self) -> Stage:
        if not self._stage:
            raise RuleError("There is no campaign to play in just now.")
        return self._stage

    def restage(self, stage: Stage, annals: Annals) -> None:
        """Go on in the campaign as it is now, which may let a play finish."""
        before, self._step = self._step, annals.entries[-1].number if annals.entries else 0
        self._stage = stage
        scripts = [*self._unstaged, *(play.script for play in self.plays.values())]
        # A kill or a full disk may have come between saving a play and striking it off.
        saved = {entry.play for entry in annals.entries} if scripts else set()
        self._settled |= {script.id: script.by for script in scripts if script.id in saved}
        waiting = (under_present_names(x, annals) for x in scripts if x.id not in saved)
        self.plays = {
            x.id: Play(x, stage, self.plays[x.id])
            if x.id in self.plays
            else resumed(x, stage, annals)
            for x in waiting
        }
        self._unstaged = []
        self.endings = {
            viewer: card
            for viewer, card in self.endings.items()
            if self._may_recall(viewer, card, annals, before)
        }
        ready = {key: play for key, play in self.plays.items() if play.result}
        self.troubles = {key: why for key, why in self.troubles.items() if key in ready}
        # A failed save touches the history too, so to try it again here would never end.
        for key in [each for each in ready if each not in self.troubles]:
            self._finish(ready[key])

    def _may_recall(self, viewer: str, ending: Card, annals: Annals, step: int) -> bool:
        """Whether it still stands, they are who they were, and they still know everyone in it."""
        steps = (entry.number for entry in annals.entries if entry.play == ending["id"])
        if not annals.holding.issuperset(steps):
            return False
        shown, holder = self.stage.shown, annals.identities.holder
        if viewer and (viewer not in shown.characters or holder(viewer) != holder(viewer, step)):
            return False
        return all(name in knowledge_of(shown).view(viewer).characters for name in ending["who"])

    def knows(self, play: str) -> bool:
        return play in self.plays or play in self._settled

    def begin(self, script: Script) -> Change | None:
        """The referee's own. One that asks nothing is simply saved."""
        began: list[Play] = []

        def rule(campaign: Campaign) -> Change:
            stage = Stage(campaign, self.stage.shown, self.stage.rules)
            began.append(play := Play(script.but(since=self._step), stage))
            if play.round.refusal:
                raise play.round.refusal
            if not play.result:
                raise _Unfinished
            return play.result

        try:
            return self._save(script, rule)
        except _Unfinished:
            if len(self.plays) >= limits.PLAYS:
                raise RuleError(
                    f"{limits.PLAYS} plays are waiting. Finish or cancel one."
                ) from None
            self._keep(began[-1])
            return None

    def invite(self, by: str, words: Sequence[str], options: Mapping[str, Any], token: str) -> str:
        """A player's. It is checked against their own view, and then waits for the referee."""
        if self.knows(play := play_id(by, token)):
            return play
        if sum(each.script.by == by for each in self.plays.values()) >= limits.PLAYS_BY_A_PLAYER:
            raise RuleError(
                f"You have begun {limits.PLAYS_BY_A_PLAYER} plays that are still waiting, which "
                "is the limit. Let one of them end first."
            )
        view = knowledge_of(self.stage.shown).view(by)
        known, true, given = invitation(words, options, view, self.stage.shown)
        script = Script(play, known, given, randbits(62), self._step, by=by)
        trial = Play(script, Stage(view, self.stage.shown, self.stage.rules))
        if trial.round.refusal:
            raise trial.round.refusal
        self._keep(Play(script.but(words=true, who=[*trial.actors] or [by]), self.stage))
        self.endings.pop(by, None)
        return play

    def answer(self, question: str, text: str, by: str | None) -> Change | None:
        """A repeat changes nothing. The referee may answer for anyone."""
        play = self.plays.get(question.partition("-")[0])
        asks = (each for each in (play.asks if play else ()) if each.id == question)
        if play and (ask := next((x for x in asks if by is None or x.to == by), None)):
            return self.take(play, ask, text, by)
        if question in self._settled and by in (None, self._settled[question]):
            return None
        raise NoSuchQuestion

    def take(self, play: Play, ask: Ask, text: str, by: str | None) -> Change | None:
        if by and len(text) > limits.NAME_LETTERS:
            raise InputError(f"An answer has at most {limits.NAME_LETTERS} letters.")
        try:
            moved = Play(answered(play, ask, text, by), self.stage, play)
        except CalledOff as ending:
            return self.call_off(play, str(ending), str(ending) if by else _CANCELLED)
        is_own = by is None and ask.to is None and play.is_allowed and not play.round.refusal
        if is_own and moved.round.refusal:
            raise moved.round.refusal
        return self.go_on(moved)

    def annotate(self, play_id: str, note: str, tell: str) -> None:
        """The lines that are saved with it. It may be over already."""
        if (play := self.plays.get(play_id)) and (note, tell) != (
            play.script.note,
            play.script.tell,
        ):
            self._write(
                self.plays
                | {play_id: Play(play.script.but(note=note, tell=tell), self.stage, play)}
            )

    def back(self, play: Play) -> None:
        self._keep(Play(taken_back(play.script), self.stage, play))

    def stop(self, play: Play) -> Change | None:
        if script := stopped(play):
            return self.go_on(Play(script, self.stage, play))
        return self.call_off(
            play, "It is called off." if play.is_allowed else "It does not happen."
        )

    def suggest(self, play_id: str, text: str, by: str) -> None:
        play = self.plays.get(play_id)
        if not (play and play.is_seen_by(by) and cards.for_viewer(play, by)["suggests"]):
            raise NoSuchQuestion
        sent = play.script.suggestions
        if not 0 < len(text := text.strip()) <= limits.SUGGESTION_LETTERS:
            raise InputError(f"A suggestion has from 1 to {limits.SUGGESTION_LETTERS} letters.")
        if (by, text) in sent:
            return
        if sum(who == by for who, _ in sent) >= limits.SUGGESTIONS:
            raise RuleError(f"You have sent {limits.SUGGESTIONS} suggestions, which is the limit.")
        self._keep(Play(play.script.but(suggestions=[*sent, (by, text)]), self.stage, play))

    def call_off(self, play: Play, why: str, told: str = _CANCELLED) -> Change:
        """Those who saw it are told `why`, and the referee is `told`."""
        change = Change(self.stage.truth, (Event("stop", told),), ())
        self._end(play, why, change)
        return change

    def viewers(self) -> list[str]:
        cast = self._stage.shown.characters.values() if self._stage else ()
        return ["", *(sheet.name for sheet in cast if sheet.player)]

    def go_on(self, play: Play) -> Change | None:
        self._keep(play)
        return self._finish(play) if play.result else None

    def _finish(self, play: Play) -> Change | None:
        """If it cannot be saved it waits, with its dice, until the referee tries again."""

        def rule(campaign: Campaign) -> Change:
            result = (
                play.result if campaign == play.stage.truth else play.played_on(campaign).result
            )
            if not result:
                raise _Unfinished
            return result

        try:
            change = self._save(play.script, rule)
        except _Unfinished:
            return None
        except LovegraphError as error:
            self.troubles[play.script.id] = f"It could not be saved. {error}"
            return None
        self._end(play, "", change)
        return change

    def _keep(self, play: Play) -> None:
        self.troubles.pop(play.script.id, None)
        self._write(self.plays | {play.script.id: play})

    def _end(self, play: Play, why: str, change: Change) -> None:
        script = play.script
        rest = {key: each for key, each in self.plays.items() if key != script.id}
        try:
            self._write(rest)
        except FileError:
            # One that was saved is over all the same, since the history says so.
            if not change.step:
                raise
            self.plays = rest
        self.troubles.pop(script.id, None)
        self.last = play, change
        seeing = (viewer for viewer in self.viewers() if play.is_seen_by(viewer))
        self.endings |= {viewer: cards.for_viewer(play, viewer, why) for viewer in seeing}

    def _write(self, plays: dict[str, Play]) -> None:
        changed = [x for key, x in self.plays.items() if plays.get(key) is not x]
        settled = self._settled | {ask.id: ask.to for play in changed for ask in play.asks}
        settled |= {play.script.id: play.script.by for play in changed}
        settled = dict([*settled.items()][-SETTLED_KEPT:])
        self._shelf.write(Kept([play.script for play in plays.values()], settled))
        self.plays, self._settled = plays, settled
