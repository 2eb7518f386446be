"""Each change that a page sends, handed once to the action that makes it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from secrets import randbits
from typing import Any

from lovegraph.actions.catalogue import ACTIONS
from lovegraph.actions.create import create
from lovegraph.actions.plays import cards
from lovegraph.actions.plays.cards import Card
from lovegraph.actions.plays.play import Play, Stage
from lovegraph.actions.plays.scripts import Script, Shelf
from lovegraph.actions.plays.waiting import Plays, play_id
from lovegraph.actions.save import StepOptions, followed_up, update
from lovegraph.actions.set_keys import set_keys
from lovegraph.actions.undo import undo
from lovegraph.engine.events import Change, Event
from lovegraph.errors import FileError, InputError, Leak, LovegraphError, RuleError
from lovegraph.model.campaign import Campaign
from lovegraph.server.commands import Command, bound, message_json
from lovegraph.server.plays import add_listed, played, who_saw
from lovegraph.server.uploads import Choices, import_upload, kept_portrait
from lovegraph.server.watching import Reading
from lovegraph.storage.files import read_campaign
from lovegraph.storage.held_edits import keep_secret, secret_edit, show
from lovegraph.storage.transactions import transact
from lovegraph.text.prose import excerpt

REMEMBERED = 100
MOST_TOLD = 60
Result = dict[str, Any]
PLAYABLE = {verb for verb, action in ACTIONS.items() if action.changes and not action.no_route}
LABELS = {verb: action.label for verb, action in ACTIONS.items() if action.changes and action.label}


class Dispatcher:
    """It is used by one thread at a time. Others read only what is `shown`, and the `hands`."""

    def __init__(self, file: Path) -> None:
        rules = {verb for verb in PLAYABLE if not self.handler(verb)}
        self.file, self._shelf = file, Shelf(file, rules)
        self._plays = Plays(self._shelf, self._save_play)
        self._read: Reading | None = None
        self._done: dict[str, Result] = {}
        self._finished: Result | None = None
        self.hands: dict[str, list[Card]] = {}
        self._show()

    def handler(self, verb: str) -> Callable[..., Result] | None:
        """What carries out an action that is more than a rule played on the campaign."""
        if verb in ("answer", "back", "stop"):
            return self._move
        own: dict[str, Callable[..., Result]] = {
            "annotate": self._annotate,
            "undo": self._undo,
            "init": self._init,
            "import": self._import,
            "portrait": self._portrait,
            "show edit": self._show_edit,
            "keep edit": self._keep_edit,
        }
        return own.get(verb)

    def carry_out(self, reading: Reading, command: Command) -> Result:
        """What the referee sends."""
        if command.id in self._done:
            return self._done[command.id]
        with self._moving(reading):
            result = self._result_of(command)
        if command.id:
            self._done = dict([*self._done.items()][1 - REMEMBERED :]) | {command.id: result}
        return result

    def invite(self, reading: Reading, command: Command, player: str) -> Result:
        """What a player sends. Nothing that comes back rests on the truth."""
        with self._moving(reading):
            if command.note or command.tell or command.files:
                raise RuleError("That is for the referee to do. Ask them.")
            if command.verb != "suggest":
                return {
                    "play": self._plays.invite(player, command.words, command.options, command.id)
                }
            self._plays.suggest(
                str(command.options.get("play")), " ".join(command.words[1:]), player
            )
            return {}

    def answer(self, reading: Reading, question: str, text: str, by: str | None) -> Result:
        with self._moving(reading):
            change = self._plays.answer(question, text, by)
            if change and by:
                self._tell_finished()
            return _told(change) if change and by is None else {}

    def lags(self, reading: Reading) -> bool:
        return reading is not self._read and bool(self._plays.plays or self._plays.endings)

    def catch_up(self, reading: Reading) -> None:
        with self._moving(reading):
            pass

    @contextmanager
    def _moving(self, reading: Reading) -> Iterator[None]:
        try:
            if reading is not self._read:
                self._restage(reading)
            yield
        finally:
            self._show()

    def _restage(self, reading: Reading) -> None:
        self._read = reading
        truth = self._as_played_on(reading.campaign or Campaign(), held=reading.held)
        stage = Stage(truth, reading.shown.campaign or Campaign(), partial(played, self.file))
        if reading.campaign is not None or reading.absent:
            last = self._plays.last
            self._plays.restage(stage, reading.annals)
            if self._plays.last is not last:
                self._tell_finished()

    def _tell_finished(self) -> None:
        assert self._plays.last
        play, change = self._plays.last
        self._finished = {**cards.as_finished(play), **_told(change)}

    def _as_played_on(self, campaign: Campaign, *, held: bool) -> Campaign:
        """A step keeps a held edit secret before it is saved, and is played on the result."""
        with suppress(LovegraphError):
            if held and (edit := secret_edit(self.file, read_campaign(self.file))):
                return edit.change.campaign
        return campaign

    def _show(self) -> None:
        plays, troubles = [*self._plays.plays.values()], self._plays.troubles
        talks = [cards.for_referee(x, plays, troubles.get(x.script.id, "")) for x in plays]
        own = [talk for talk in talks if not talk["by"]]
        self.shown = {
            "plays": talks,
            "talk": own[-1] if own else next(iter(talks), None),
            "finished": self._finished,
            "damage": self._shelf.damage,
            "labels": LABELS,
        }
        hands = {viewer: self._hand(viewer, plays) for viewer in self._plays.viewers()}
        # A hand that has not changed stays the very same object, and so is not sent again.
        self.hands = {
            k: old if (old := self.hands.get(k)) == x and old else x for k, x in hands.items() if x
        }

    def _hand(self, viewer: str, plays: list[Play]) -> list[Card]:
        ended = filter(None, [self._plays.endings.get(viewer)])
        return [*ended, *(cards.for_viewer(x, viewer) for x in plays if x.is_seen_by(viewer))]

    def _result_of(self, command: Command) -> Result:
        if command.verb not in PLAYABLE:
            raise InputError(f"{excerpt(command.verb)} is nothing that can be played.")
        if handler := self.handler(command.verb):
            return bound(handler, command)(command)
        if self._plays.knows(play := play_id(None, command.id)):
            return {}
        script = Script(play, command.words, command.options, randbits(62))
        change = self._plays.begin(script.but(**vars(command.step_options)))
        return _told(change) if change else {"play": play}

    def _save(self, rule: Callable[[Campaign], Change], options: StepOptions) -> Change:
        return update(self.file, rule, **vars(options))

    def _save_play(self, script: Script, rule: Callable[[Campaign], Change]) -> Change:
        waited = script.id if script.id in self._plays.plays else ""
        change = transact(self.file, rule, note=script.note, tell=script.tell, play_id=waited)
        return followed_up(self.file, change)

    def _move(self, command: Command, text: str = "", *, turn: str, question: str = "") -> Result:
        """The referee answers a `question` or the next, for anyone; or goes back; or stops."""
        play = self._plays.plays.get(turn.partition("-")[0])
        asks = [*filter(None, [play.first]), *play.asks] if play else []
        ask = next((each for each in asks if question in ("", each.id)), None)
        # A question that is named stays open to them while players answer others.
        is_due = ask if question else play and turn == cards.turn_of(play)
        if not play or not (is_due or command.verb == "stop"):
            raise RuleError(
                "That question has been answered or has changed, so this was not taken."
            )
        if command.note or command.tell:
            self._annotate(command, play=play.script.id)
        play, change = self._plays.plays[play.script.id], None
        if command.verb == "back":
            self._plays.back(play)
        elif command.verb == "stop":
            change = self._plays.stop(play)
        elif ask and play.first:
            change = self._plays.take(play, ask, text, None)
        elif play.round.refusal:
            raise RuleError(cards.for_referee(play, ())["notice"])
        else:
            change = self._plays.go_on(play)
        if trouble := self._plays.troubles.get(play.script.id):
            raise FileError(trouble)
        return _told(change) if change else {}

    def _annotate(self, command: Command, *, play: str) -> Result:
        self._plays.annotate(play, **vars(command.step_options))
        return {}

    def _undo(
        self, command: Command, *, step: int | None = None, redo: bool = False, force: bool = False
    ) -> Result:
        undone = undo(self.file, step, redo=redo, force=force, **vars(command.step_options))
        event = Event("undo", undone.story())
        warnings = [*map(message_json, undone.warnings)]
        return {"events": [event.to_json()], **undone.to_json(), "warnings": warnings}

    def _show_edit(self, command: Command, *, state: str) -> Result:
        return _told(show(self.file, state))

    def _keep_edit(self, command: Command) -> Result:
        return _told(keep_secret(self.file))

    def _init(
        self,
        command: Command,
        *,
        example: str = "",
        title: str = "",
        edition: str = "",
        players: str = "",
        denizens: str = "",
    ) -> Result:
        cast = partial(add_listed, players=players, denizens=denizens)
        # A list with a mistake in it starts nothing, so that it can be mended and sent again.
        cast(Campaign())
        title = create(self.file, example=example, title=title, edition=edition).campaign.title
        change = self._save(cast, command.step_options)
        begun = Event("init", f"{title or 'The campaign'} is begun, and is kept as {self.file}.")
        return _told(replace(change, events=(begun, *change.events)))

    def _import(self, command: Command, *, choices: Choices) -> Result:
        return _told(import_upload(self.file, command.files, choices, command.step_options))

    def _portrait(self, command: Command, name: str) -> Result:
        with kept_portrait(self.file, command.files) as path:
            rule = partial(set_keys, name=name, keys={"portrait": path})
            return _told(self._save(rule, command.step_options))


def _told(change: Change) -> Result:
    """Leaks are left out of the warnings, since the referee has been asked about them."""
    warnings = [message_json(each) for each in change.warnings if not isinstance(each, Leak)]
    events = [event.to_json() for event in change.events[:MOST_TOLD]]
    told = {"events": events, "warnings": warnings[:MOST_TOLD], "witnessed": who_saw(change)}
    return {"step": change.step, **told}
