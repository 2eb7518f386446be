"""`prep`: the referee's sheet for the next evening."""

from collections.abc import Sequence
from typing import Annotated

from lovegraph.cli import options as opt
from lovegraph.cli.cures import command_line
from lovegraph.cli.reports import print_answer
from lovegraph.cli.terminal import say


def prep_command(
    statements: Annotated[
        list[str] | None, opt.text("--if", "STATEMENT", "Prepare as if this had just happened.")
    ] = None,
    output: opt.Markdown = None,
    force: opt.Force = False,
    full: opt.All = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Scenes for the next evening, with the commands that play them."""
    from lovegraph.actions.prep import prep  # It imports networkx, which help has no use for.

    def spell(words: Sequence[str], **options: object) -> str:
        return command_line(file, *words, **options)

    found = prep(file, supposing=statements or (), output=output, force=force, spell=spell)
    if output and not as_json:
        say(f"Wrote {output}.")
    else:
        print_answer(found, as_json)
