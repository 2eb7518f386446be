"""`prep`: the referee's sheet for the next evening."""

from collections.abc import Sequence

from lovegraph.cli import options as opt
from lovegraph.cli.cures import command_line
from lovegraph.cli.reports import print_answer
from lovegraph.cli.terminal import say


def prep_command(
    output: opt.Markdown = None,
    force: opt.Force = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Your sheet for the next evening: threats, secrets and likely moves."""
    from lovegraph.actions.prep import prep  # It imports networkx, which help has no use for.

    def spell(words: Sequence[str], **options: object) -> str:
        return command_line(file, *words, **options)

    found = prep(file, output=output, force=force, spell=spell)
    if output and not as_json:
        say(f"Wrote {output}.")
    else:
        print_answer(found, as_json)
