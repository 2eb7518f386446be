"""A play that is waiting for an answer, while the campaign may change beneath it."""

from collections.abc import Callable, Sequence
from functools import partial
from secrets import token_hex
from typing import Any

from lovegraph.actions.save import StepOptions
from lovegraph.engine.conversation import Conversation
from lovegraph.engine.events import Change
from lovegraph.engine.questions import one_of
from lovegraph.engine.table import Table
from lovegraph.errors import LovegraphError, RuleError
from lovegraph.model.campaign import Campaign

CHANGED = "The campaign has changed. Answers and dice are kept: look it over, and go on."
BLOCKED = "The campaign changed, and this cannot go on. {} Undo that change, and it can."


class WaitingPlay:
    """Each move may bring new `options`, since a note is often written while the play goes on.

    Attributes:
        words: The action's verb and its words.
        turn: Names the question, so that an answer which comes twice is not taken for the next.
        blocked: Whether the campaign has changed so that the rules forbid the play.
    """

    def __init__(
        self,
        words: Sequence[str],
        rule: Callable[[Campaign, Table, StepOptions], Change],
        options: StepOptions,
        campaign: Campaign,
    ) -> None:
        self.words, self.options = list(words), options
        self._rule, self._campaign = rule, campaign
        self.conversation = Conversation(partial(self._play, campaign, False))
        self.turn, self.notice, self.blocked = token_hex(8), "", False

    @property
    def result(self) -> Change | None:
        return None if self.blocked else self.conversation.result

    @property
    def keeps(self) -> bool:
        """Whether stopping would keep something of what has happened."""
        return self.conversation.keeps and not self.blocked

    def answer(self, text: str, options: StepOptions) -> None:
        self._move(partial(self.conversation.answer, text), options)

    def back(self, options: StepOptions) -> None:
        self._move(self.conversation.back, options)

    def stop(self, options: StepOptions) -> None:
        self._move(self.conversation.stop, options)

    def catch_up(self, campaign: Campaign) -> None:
        """Go on in the campaign as it is now, if the rules still allow it."""
        if campaign == self._campaign:
            return
        self._campaign, self.turn = campaign, token_hex(8)
        try:
            self._resume()
            self.notice, self.blocked = CHANGED, False
        except LovegraphError as error:
            self.notice, self.blocked = BLOCKED.format(error), True

    def _move(self, move: Callable[[], object], options: StepOptions) -> None:
        if self.blocked:
            raise RuleError(self.notice)
        self.options = options
        move()
        self.turn, self.notice = token_hex(8), ""

    def _resume(self) -> None:
        for confirm in (False, True):
            self.conversation.resume(partial(self._play, self._campaign, confirm))
            if self.conversation.question:
                return

    def _play(self, campaign: Campaign, confirm: bool, table: Table) -> Change:
        change = self._rule(campaign, table, self.options)
        if confirm:
            table.choose(one_of("confirm", (), "Nothing is left to ask. Now", ["save it"]))
        return change

    def to_json(self) -> dict[str, Any]:
        question = None if self.blocked else self.conversation.question
        return {
            "turn": self.turn,
            "words": self.words,
            **vars(self.options),
            "events": [event.to_json() for event in self.conversation.events],
            "question": question.to_json() if question else None,
            "answered": len(self.conversation.answers),
            "keeps": self.keeps,
            "notice": self.notice,
        }
