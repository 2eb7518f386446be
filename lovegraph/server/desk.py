"""The referee's desk: each change, made once and through the same actions as a command's."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from lovegraph.actions.create import create
from lovegraph.actions.save import update
from lovegraph.actions.set_keys import set_keys
from lovegraph.actions.undo import take_back
from lovegraph.engine.events import Change, Event
from lovegraph.errors import LovegraphError, RuleError
from lovegraph.model.campaign import Campaign
from lovegraph.model.slips import Leak
from lovegraph.server.commands import Command, bound, remark
from lovegraph.server.plays import add_listed
from lovegraph.server.talk import Talk
from lovegraph.server.uploads import Choices, import_upload, kept_portrait
from lovegraph.server.watching import Reading

REMEMBERED = 100
MOST_TOLD = 60
Result = dict[str, Any]


class _Waiting(Exception):
    """A question must be answered before anything can be saved."""


class Desk:
    """It is used by one thread at a time. Others read only `shown`."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.shown: dict[str, Any] = {"talk": None}
        self._talk: Talk | None = None
        self._read: Reading | None = None
        self._done: dict[str, Result] = {}
        # Any other verb is a rule, in `PLAYS`.
        self.own_verbs: dict[str, Callable[..., Result]] = {
            **dict.fromkeys(["answer", "back", "stop"], self._move),
            "undo": self._undo,
            "init": self._init,
            "import": self._import,
            "portrait": self._portrait,
        }

    def carry_out(self, command: Command) -> Result:
        if command.id in self._done:
            return self._done[command.id]
        try:
            result = self._result_of(command)
        except _Waiting:
            result = {}
        finally:
            self._show()
        if command.id:
            self._done = dict([*self._done.items()][1 - REMEMBERED :]) | {command.id: result}
        return result

    def lags(self, reading: Reading) -> bool:
        return self._talk is not None and reading is not self._read

    def catch_up(self, reading: Reading) -> None:
        self._read = reading
        if self._talk and reading.campaign is not None:
            self._talk.catch_up(reading.campaign)
            self._show()

    def _show(self) -> None:
        self.shown = {"talk": self._talk and self._talk.to_json()}

    def _result_of(self, command: Command) -> Result:
        if own := self.own_verbs.get(command.verb):
            return bound(own, command)(command)
        return _told(
            update(self.file, partial(self._begin, command), note=command.note, tell=command.tell)
        )

    def _begin(self, command: Command, campaign: Campaign) -> Change:
        talk = Talk(command, self.file, campaign)
        if talk.conversation.result is not None:
            return talk.conversation.result
        if self._talk:
            raise RuleError("Another play is waiting for an answer. Finish or cancel it first.")
        self._talk = talk
        raise _Waiting

    def _move(self, command: Command, text: str = "", *, turn: str) -> Result:
        if not (talk := self._talk) or turn != talk.turn:
            raise RuleError(
                "That question has been answered or has changed, so this was not taken."
            )
        if command.verb == "stop" and (talk.blocked or not talk.conversation.keeps):
            self._talk = None
            return {"events": [Event("stop", "Cancelled. Nothing was changed.").to_json()]}
        talk.move(command, text)
        return self._finish(talk)

    def _finish(self, talk: Talk) -> Result:
        def result(campaign: Campaign) -> Change:
            talk.catch_up(campaign)
            if talk.blocked or talk.conversation.result is None:
                raise _Waiting
            return talk.conversation.result

        if talk.conversation.result is None:
            raise _Waiting
        try:
            change = update(self.file, result, note=talk.command.note, tell=talk.command.tell)
        except (LovegraphError, _Waiting):
            # The last question is asked again, so a full disk loses no dice.
            if talk.conversation.result is not None and not talk.blocked:
                talk.conversation.back()
            raise
        self._talk = None
        return _told(change)

    def _undo(
        self, command: Command, *, step: int | None = None, redo: bool = False, force: bool = False
    ) -> Result:
        undone = take_back(self.file, step, redo=redo, force=force, note=command.note)
        event = Event("undo", undone.story())
        return {"events": [event.to_json()], **undone.to_json()}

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
        change = update(self.file, cast)
        begun = Event("init", f"{title or 'The campaign'} is begun, and is kept as {self.file}.")
        return _told(replace(change, events=(begun, *change.events)))

    def _import(self, command: Command, *, choices: Choices, force: bool = False) -> Result:
        return _told(import_upload(self.file, command.files, choices, force=force))

    def _portrait(self, command: Command, name: str) -> Result:
        with kept_portrait(self.file, command.files) as path:
            return _told(update(self.file, lambda now: set_keys(now, name, {"portrait": path})))


def _told(change: Change) -> Result:
    """Leaks are left out of the warnings, since the referee has been asked about them."""
    warnings = [remark(each) for each in change.warnings if not isinstance(each, Leak)]
    events = [event.to_json() for event in change.events[:MOST_TOLD]]
    return {"step": change.step, "events": events, "warnings": warnings[:MOST_TOLD]}
