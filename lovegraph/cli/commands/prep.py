"""`prep`: the referee's sheet for the next evening."""

from lovegraph.cli import options as opt
from lovegraph.cli.cures import command_line
from lovegraph.cli.terminal import print_json, say
from lovegraph.cli.views.handouts import print_handout
from lovegraph.cli.views.listing import tangle_hint
from lovegraph.storage.files import load


def prep_command(
    output: opt.Markdown = None,
    force: opt.Force = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Your sheet for the next evening: threats, secrets and likely moves."""
    from lovegraph.actions.prep import prep  # It imports networkx, which help has no use for.

    found = prep(file, output=output, force=force, spell=lambda words: command_line(file, *words))
    if as_json:
        print_json(found.to_json())
        return
    print_handout(found, output, file)
    if hint := tangle_hint(load(file)):
        say("\n", hint)
