"""Play as a conversation: the table, when people are sitting at it."""

import re
from typing import TypeVar

import typer

from lovegraph.cli.terminal import Piece, prompt, say
from lovegraph.errors import InputError, LovegraphError
from lovegraph.events import Event
from lovegraph.table import Question, Table, possible

T = TypeVar("T")
STYLES = {"culmination": "bold", "ended": "bold", "tragedy": "bold red", "union": "bold green"}


def print_event(event: Event) -> None:
    piece: Piece = (event.text, "" if event.minor else STYLES.get(event.kind, ""))
    say(piece, indent=2 * event.minor)


class Conversation(Table):
    attended = True

    def hear(self, event: Event) -> None:
        print_event(event)

    def roll(self, purpose: str, dice: int, target: int | None = None) -> int:
        if self._rolls:
            return super().roll(purpose, dice, target)

        def read(text: str) -> int:
            if text == "roll":
                return self._throw(dice)
            if not re.fullmatch(r"\d{1,2}([ ,+]+\d)*", text):
                raise InputError("Type the total, or each die, or press Enter to have them rolled.")
            faces = [int(face) for face in re.findall(r"\d+", text)]
            if len(faces) > 1 and (len(faces) != dice or not all(1 <= face <= 6 for face in faces)):
                raise InputError(f"That is not {dice}d6.")
            return possible(sum(faces), dice, purpose)

        need = "" if target is None else f", needing {target} or less"
        return self.choose(Question(f"{dice}d6 for {purpose}{need}:", read, "roll"))

    def choose(self, question: Question[T]) -> T:
        menu = {str(number): item for number, item in enumerate(question.menu, 1)}
        while True:
            choices = [f"{number}) {item}" for number, item in menu.items()]
            try:
                answer = prompt(question.prompt, choices, question.default).strip()
            except (EOFError, KeyboardInterrupt):
                say()
                raise typer.Abort from None
            if answer or question.default is not None:
                try:
                    return question.read(menu.get(answer, answer) or question.default or "")
                except LovegraphError as error:
                    say((str(error), "yellow"), indent=2)
