"""A play that is waiting for an answer. It is all that the server knows and the file does not."""

from functools import partial
from pathlib import Path
from secrets import token_hex
from typing import Any

from lovegraph.engine.conversation import Conversation
from lovegraph.errors import LovegraphError, RuleError
from lovegraph.model.campaign import Campaign
from lovegraph.server.commands import Command
from lovegraph.server.plays import played

CHANGED = "The campaign changed while you played. Your dice are kept: look it over, and go on."


class Talk:
    """`turn` names the question, so that an answer which comes twice is not taken for the next."""

    def __init__(self, command: Command, file: Path, campaign: Campaign) -> None:
        self.command, self.file, self.campaign = command, file, campaign
        self.conversation = Conversation(partial(played, command, file, campaign))
        self.turn, self.notice, self.blocked = token_hex(8), "", False

    def move(self, verb: str, text: str) -> None:
        if self.blocked:
            raise RuleError(self.notice)
        if verb == "answer":
            self.conversation.answer(text)
        else:
            self.conversation.back() if verb == "back" else self.conversation.stop()
        self.turn, self.notice = token_hex(8), ""

    def catch_up(self, campaign: Campaign) -> None:
        """Go on in the campaign as it is now, if the rules still allow it."""
        if campaign == self.campaign:
            return
        self.campaign, self.turn = campaign, token_hex(8)
        try:
            self.conversation.resume(partial(played, self.command, self.file, campaign))
            cause = "" if self.conversation.question else "Nothing is left to ask."
        except LovegraphError as error:
            cause = str(error)
        self.blocked = bool(cause)
        self.notice = f"The campaign changed, and this cannot go on. {cause}" if cause else CHANGED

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
