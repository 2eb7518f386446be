"""A play that is waiting for an answer. It is all that the server knows and the file does not."""

from functools import partial
from pathlib import Path
from secrets import token_hex
from typing import Any

from lovegraph.engine.conversation import Conversation
from lovegraph.engine.events import Change
from lovegraph.engine.questions import one_of
from lovegraph.engine.table import Table
from lovegraph.errors import LovegraphError, RuleError
from lovegraph.model.campaign import Campaign
from lovegraph.server.commands import Command
from lovegraph.server.plays import played

CHANGED = "The campaign has changed. Answers and dice are kept: look it over, and go on."
BLOCKED = "The campaign changed, and this cannot go on. {} Undo that change, and it can."


class Talk:
    """`turn` names the question, so that an answer which comes twice is not taken for the next."""

    def __init__(self, command: Command, file: Path, campaign: Campaign) -> None:
        self.command, self.file, self.campaign = command, file, campaign
        self.conversation = Conversation(partial(self._play, campaign, False))
        self.turn, self.notice, self.blocked = token_hex(8), "", False

    def move(self, command: Command, text: str) -> None:
        if self.blocked:
            raise RuleError(self.notice)
        talk, retold = self.conversation, command.tell != self.command.tell
        self.command.note, self.command.tell = command.note, command.tell
        if command.verb != "answer":
            talk.back() if command.verb == "back" else talk.stop()
        elif retold and talk.question and talk.question.kind == "leak":
            # That answer was to other words than are now to be told.
            self._resume()
        else:
            talk.answer(text)
        self.turn, self.notice = token_hex(8), ""

    def catch_up(self, campaign: Campaign) -> None:
        """Go on in the campaign as it is now, if the rules still allow it."""
        if campaign == self.campaign:
            return
        self.campaign, self.turn = campaign, token_hex(8)
        try:
            self._resume()
            self.notice, self.blocked = CHANGED, False
        except LovegraphError as error:
            self.notice, self.blocked = BLOCKED.format(error), True

    def _resume(self) -> None:
        for confirm in (False, True):
            self.conversation.resume(partial(self._play, self.campaign, confirm))
            if self.conversation.question:
                return

    def _play(self, campaign: Campaign, confirm: bool, table: Table) -> Change:
        change = played(self.command, self.file, campaign, table)
        if confirm:
            table.choose(one_of("confirm", (), "Nothing is left to ask. Now", ["save it"]))
        return change

    def to_json(self) -> dict[str, Any]:
        talk, command = self.conversation, self.command
        return {
            "turn": self.turn,
            "words": command.words,
            "note": command.note,
            "tell": command.tell,
            "events": [event.to_json() for event in talk.events],
            "question": talk.question.to_json() if talk.question and not self.blocked else None,
            "answered": len(talk.answers),
            "keeps": talk.keeps and not self.blocked,
            "notice": self.notice,
        }
