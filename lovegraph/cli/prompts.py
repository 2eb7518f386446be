"""A conversation in the terminal: each question put as a prompt, until the rule has returned."""

from dataclasses import replace
from typing import TypeVar

import typer

from lovegraph.cli.terminal import print_event, prompt, say, warn
from lovegraph.engine.conversation import Conversation
from lovegraph.engine.events import Change
from lovegraph.engine.questions import Question
from lovegraph.errors import InputError, LovegraphError
from lovegraph.text.prose import listed

C = TypeVar("C", bound=Change)
T = TypeVar("T")


def converse(talk: Conversation[C]) -> C:
    told, hinted = 0, False
    while True:
        for event in talk.events[told:]:
            print_event(event)
        told = len(talk.events)
        if talk.result is not None:
            return talk.result
        if talk.answers and not hinted:
            say(("(Type back to return to the question before.)", "dim"))
            hinted = True
        try:
            went_back = _take_answer(talk)
        except (EOFError, KeyboardInterrupt):
            say()
            return _break_off(talk, typer.Abort())
        except LovegraphError as error:
            return _break_off(talk, error)
        if went_back:
            undone = " What followed that answer is taken back." if len(talk.events) < told else ""
            say((f"Back.{undone}", "yellow"))
            told = len(talk.events)


def ask(question: Question[T]) -> T:
    """One question that stands by itself."""
    while True:
        try:
            return question.read(
                prompt(question.prompt, {}, question.default).strip() or question.default or ""
            )
        except LovegraphError as refusal:
            say((str(refusal), "yellow"), indent=2)
        except (EOFError, KeyboardInterrupt):
            say()
            raise typer.Abort from None


def ask_consent(question: Question[str] | None) -> str:
    """The leaks, and then what may be done about them. Nothing has been saved yet."""
    assert question is not None
    say((question.asked, "yellow"))
    answers = listed((f'"{word}"' for word in question.words), "or")

    def read(text: str) -> str:
        if not text:
            raise InputError("This question has no default. Give an answer.")
        return question.read(text)

    return ask(replace(question, asked=f"Type {answers}. Ctrl-C saves nothing.", read=read))


def _take_answer(talk: Conversation[C]) -> bool:
    """Ask until the conversation has moved. True if it moved back."""
    question = talk.question
    assert question is not None
    menu = {str(number): item for number, item in enumerate(question.menu, 1)}
    while True:
        choices = {f"{n}) {item}": question.reasons.get(item, "") for n, item in menu.items()}
        typed = prompt(question.prompt, choices, question.default).strip()
        if typed.lower() == "back" and typed not in question.menu:
            if talk.answers:
                talk.back()
                return True
            say(
                ("This is the first question. Ctrl-C stops, and saves nothing.", "yellow"), indent=2
            )
        elif (answer := menu.get(typed, typed) or question.default) is not None:
            try:
                question.read(answer)
            except LovegraphError as refusal:
                say((str(refusal), "yellow"), indent=2)
            else:
                talk.answer(answer)
                return False


def _break_off(talk: Conversation[C], cause: Exception) -> C:
    if (kept := talk.stop()) is None:
        raise cause
    why = cause if isinstance(cause, LovegraphError) else "Stopped."
    warn(f"{why} The embrace stands, and its tragedy stays open.")
    return kept
