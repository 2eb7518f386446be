"""An import at a terminal: its doubts are asked, and its reading is shown before it is saved."""

import shlex
from collections.abc import Callable, Mapping
from typing import Any

from lovegraph.cli.prompts import ask
from lovegraph.cli.reports import print_report
from lovegraph.cli.terminal import say
from lovegraph.engine.questions import Question
from lovegraph.errors import DoubtError, InputError
from lovegraph.exchange.answers import Answers
from lovegraph.exchange.report import Imported
from lovegraph.text.prose import excerpt

Options = dict[str, Any]
_CHANGES = "Or change the reading: --column HEADER=USE, --as WORD=KIND, --people WORD or --new."


def agreed(preview: Callable[..., Imported], answers: Options) -> Options:
    """The answers with which the referee is content. `preview` takes them, and saves nothing."""
    sound = None
    while True:
        try:
            print_report(preview(**answers).report())
            sound = answers
        except DoubtError as doubt:
            answers = _joined(answers, _chosen(doubt))
            continue
        except InputError as error:
            if sound is None:
                raise
            say((str(error), "yellow"), indent=2)
            answers = sound
        say()
        if not (change := ask(Question("import", (), f"Enter brings them in. {_CHANGES}", _typed))):
            return answers
        answers = _joined(answers, change)


def pairs(texts: list[str] | None, option: str, example: str) -> dict[str, str]:
    for text in texts or ():
        if "=" not in text:
            raise InputError(f"{option} {excerpt(text)} has no =. Write it like {example}.")
    return {text.rpartition("=")[0]: text.rpartition("=")[2] for text in texts or ()}


def _chosen(doubt: DoubtError) -> Mapping[str, Any]:
    ways = {str(number): way for number, way in enumerate(doubt.ways, 1)}
    say((str(doubt), "yellow"))
    for number, way in ways.items():
        say(f"{number}) {way}", indent=2, hang=5)

    def read(text: str) -> Mapping[str, Any]:
        if not (text in ways or text.startswith("--")):
            raise InputError("Give the number of a reading. Ctrl-C saves nothing.")
        return ways[text].cure if text in ways else _typed(text)

    return ask(Question("import", (), "Which is right?", read))


def _typed(text: str) -> Options:
    """Options, as they would stand on the command line."""
    found: dict[str, list[str]] = {"--column": [], "--as": [], "--people": []}
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise InputError(f"{error}.") from None
    rest = iter(word for word in words if word != "--new")
    for option in rest:
        if option not in found or not (value := next(rest, "")):
            raise InputError(f"Press Enter alone. {_CHANGES} Put quotes round words with spaces.")
        found[option].append(value)
    change = {
        "columns": pairs(found["--column"], "--column", "Nom=name"),
        "words": pairs(found["--as"], "--as", "crush=love"),
        "people": found["--people"],
        "new": "--new" in words,
    }
    return {key: value for key, value in change.items() if value}


def _joined(answers: Options, change: Mapping[str, Any]) -> Options:
    later, earlier = (
        Answers(each.get("words", {}), each.get("columns", {}), each.get("people", []))
        for each in (change, answers)
    )
    return {**answers, **change, **vars(later.over(earlier))}
