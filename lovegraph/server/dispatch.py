"""Each change that the referee's page sends, handed once to the action that makes it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from lovegraph.actions.catalogue import ACTIONS
from lovegraph.actions.create import create
from lovegraph.actions.save import StepOptions, update
from lovegraph.actions.set_keys import set_keys
from lovegraph.actions.undo import undo
from lovegraph.actions.waiting import WaitingPlay
from lovegraph.engine.events import Change, Event
from lovegraph.errors import InputError, Leak, LovegraphError, RuleError
from lovegraph.model.campaign import Campaign
from lovegraph.server.commands import Command, bound, message_json
from lovegraph.server.plays import add_listed, played, who_saw
from lovegraph.server.uploads import Choices, import_upload, kept_portrait
from lovegraph.server.watching import Reading
from lovegraph.storage.files import read_campaign
from lovegraph.storage.held_edits import keep_secret, secret_edit, show
from lovegraph.text.prose import excerpt

REMEMBERED = 100
MOST_TOLD = 60
Result = dict[str, Any]
LABELS = {verb: action.label for verb, action in ACTIONS.items() if action.changes and action.label}


class _Unanswered(Exception):
    """A question must be answered before anything can be saved."""


class Dispatcher:
    """It is used by one thread at a time. Others read only `shown`."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self._waiting: WaitingPlay | None = None
        self._read: Reading | None = None
        self._done: dict[str, Result] = {}
        self._show()

    def handler(self, verb: str) -> Callable[..., Result] | None:
        """What carries out an action that is more than a rule played on the campaign."""
        if verb in ("answer", "back", "stop"):
            return self._move
        own: dict[str, Callable[..., Result]] = {
            "undo": self._undo,
            "init": self._init,
            "import": self._import,
            "portrait": self._portrait,
            "show edit": self._show_edit,
            "keep edit": self._keep_edit,
        }
        return own.get(verb)

    def carry_out(self, command: Command) -> Result:
        if command.id in self._done:
            return self._done[command.id]
        try:
            result = self._result_of(command)
        except _Unanswered:
            result = {}
        finally:
            self._show()
        if command.id:
            self._done = dict([*self._done.items()][1 - REMEMBERED :]) | {command.id: result}
        return result

    def lags(self, reading: Reading) -> bool:
        return self._waiting is not None and reading is not self._read

    def catch_up(self, reading: Reading) -> None:
        self._read = reading
        if self._waiting and reading.campaign is not None:
            self._waiting.catch_up(self._as_played_on(reading.campaign, held=reading.held))
            self._show()

    def _as_played_on(self, campaign: Campaign, *, held: bool) -> Campaign:
        """A step keeps a held edit secret before it is saved, and is played on the result."""
        with suppress(LovegraphError):
            if held and (edit := secret_edit(self.file, read_campaign(self.file))):
                return edit.change.campaign
        return campaign

    def _show(self) -> None:
        self.shown = {"talk": self._waiting and self._waiting.to_json(), "labels": LABELS}

    def _result_of(self, command: Command) -> Result:
        action = ACTIONS.get(command.verb)
        if not action or not action.changes or action.no_route:
            raise InputError(f"{excerpt(command.verb)} is nothing that can be played.")
        if handler := self.handler(command.verb):
            return bound(handler, command)(command)
        return _told(self._save(partial(self._begin, command), command.step_options))

    def _save(self, rule: Callable[[Campaign], Change], options: StepOptions) -> Change:
        return update(self.file, rule, **vars(options))

    def _begin(self, command: Command, campaign: Campaign) -> Change:
        rule = partial(played, command, self.file)
        play = WaitingPlay(command.words, rule, command.step_options, campaign)
        if play.result is not None:
            return play.result
        if self._waiting:
            raise RuleError("Another play is waiting for an answer. Finish or cancel it first.")
        self._waiting = play
        raise _Unanswered

    def _move(self, command: Command, text: str = "", *, turn: str) -> Result:
        if not (play := self._waiting) or turn != play.turn:
            raise RuleError(
                "That question has been answered or has changed, so this was not taken."
            )
        if command.verb == "answer":
            play.answer(text, command.step_options)
        elif command.verb == "back":
            play.back(command.step_options)
        elif play.keeps:
            play.stop(command.step_options)
        else:
            self._waiting = None
            return {"events": [Event("stop", "Cancelled. Nothing was changed.").to_json()]}
        return self._finish(play)

    def _finish(self, play: WaitingPlay) -> Result:
        def result(campaign: Campaign) -> Change:
            play.catch_up(campaign)
            if play.result is None:
                raise _Unanswered
            return play.result

        if play.result is None:
            raise _Unanswered
        try:
            change = self._save(result, play.options)
        except (LovegraphError, _Unanswered):
            # The last question is asked again, so a full disk loses no dice.
            if play.result is not None:
                play.conversation.back()
            raise
        self._waiting = None
        return _told(change)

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
