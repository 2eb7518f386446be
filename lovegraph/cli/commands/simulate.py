"""`simulate`: what the coming evenings may bring."""

from typing import Annotated

import typer

from lovegraph.actions.simulate import simulate
from lovegraph.cli import options as opt
from lovegraph.cli.reports import print_answer
from lovegraph.cli.terminal import say
from lovegraph.storage.files import load


def simulate_command(
    names: Annotated[
        list[str] | None, opt.people("Follow these people, and count only what befalls them.")
    ] = None,
    rounds: Annotated[int, opt.text("--rounds", "N", "Turns for everyone, in each run.")] = 10,
    runs: Annotated[int, opt.text("--runs", "N", "How many futures to play.")] = 1000,
    seed: Annotated[int, opt.text("--seed", "N", "Play other futures.")] = 0,
    statements: Annotated[
        list[str] | None,
        opt.text("--if", "STATEMENT", "Compare with a future in which this is so."),
    ] = None,
    story: Annotated[bool, typer.Option("--story", help="Tell one run as a story.")] = False,
    full: opt.All = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """What may come, if everyone follows their heart?"""
    runs, statements = 1 if story and not as_json else runs, statements or []
    found = simulate(
        load(file), names or [], rounds=rounds, runs=runs, seed=seed, supposing=statements
    )
    if story and not as_json:
        say(("One way that it could go", "bold"))
        for paragraph in found.story or ["Nothing happens."]:
            say("\n", paragraph)
        say("\nAnother --seed tells another.")
    else:
        print_answer(found, as_json)
