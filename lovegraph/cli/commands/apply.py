"""`apply`: say what happened."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from lovegraph import limits
from lovegraph.actions.apply import apply
from lovegraph.cli import options as opt
from lovegraph.cli.saving import Saving, Seen, with_saving
from lovegraph.cli.terminal import warn
from lovegraph.errors import InputError
from lovegraph.statements.applying import lines_of
from lovegraph.text.decoding import decode


@with_saving()
def apply_command(
    saving: Saving,
    seen: Seen,
    statements: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="STATEMENT", help="Each in quotes. With none, or -, standard input is read."
        ),
    ] = None,
    source: Annotated[
        Path | None,
        typer.Option("--file", "-f", metavar="FILE", help="Read statements, one a line."),
    ] = None,
    new: opt.New = False,
) -> None:
    """Say what happened, in statements. All take effect, or none.

    Feelings: Bob loves Ann; hates Cy; also loves Di; no longer loves Di; forgives Cy; loves
    nobody. Bob and Ann love each other.

    The cast: Ann arrives; dies; kills Cy; moves to Harbour; is a player; is cousin to Di.

    The sheet: Bob has influence 11; gains 2 infamy; spends 1 focus from Ann; loses loyalty to
    Guild; regains the attempt; loses asset Boat; is injured; is no longer injured; faces a duel;
    overcomes a duel.

    Bonds: Bob bonds with Ann and Cy; Benny deepens; Benny dissolves; Benny ends.

    Rumours of any of those: Bob believes Cy loves Di; the players hear that Cy is dead; Di tells
    Bob that Cy moves to Rome; Bob no longer believes Cy loves Di. Secrets: Cy secretly dies.

    The kiss edition: 3 days pass; Bob finds a pointer; takes a respite; is cured; loses
    interference; interferes with Cy; quits Benny; Bob's mood shift ends; Bob's mysterious issue
    ends.

    Several people, or everyone, can be the subject. Commas chain several statements, and double
    quotes protect an awkward name.
    """
    # A note or a told line is a step by itself, so nobody is kept waiting for statements.
    has_line = saving.step.note or saving.step.tell
    alone = has_line and not (statements or source) and (sys.stdin.isatty() or seen["seen_by"])
    lines = [] if alone else _gathered(opt.statements(statements or []), source)
    if not (lines or has_line):
        raise InputError('There is nothing to apply. Try: lovegraph apply "Bob loves Jenny"')
    saving.change(lambda campaign: apply(campaign, lines, new=new, **seen))


def _gathered(arguments: list[str], source: Path | None) -> list[str]:
    lines = _lines(source) if source else []
    for argument in arguments or ([] if source else ["-"]):
        # A statement has a space in it, so a lone word can only be meant as a file.
        is_file = argument == "-" or (" " not in argument and os.path.isfile(argument))
        lines += _lines(Path(argument)) if is_file else [argument]
    return lines


def _lines(source: Path) -> list[str]:
    if str(source) != "-":
        data = limits.read_bytes(source)
    else:
        if sys.stdin.isatty():
            warn("Type or paste statements, one a line, and end with Ctrl-D.")
        data = limits.read_stream(sys.stdin.buffer, "Standard input")
    name = "Standard input" if str(source) == "-" else str(source)
    return list(lines_of(decode(data, name)[0], name))
