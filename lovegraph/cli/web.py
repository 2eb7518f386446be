"""`web`: draw the page."""

from pathlib import Path
from typing import Annotated

import typer

from lovegraph.cli import options as opt
from lovegraph.cli.terminal import print_json, say
from lovegraph.prose import counted
from lovegraph.storage.files import load
from lovegraph.storage.outputs import write_outputs


def web_command(
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="By default, named after the campaign."
        ),
    ] = None,
    force: opt.Force = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Draw the web as one HTML page that works offline."""
    from lovegraph.page.render import to_html

    campaign = load(file)
    path = output or file.with_suffix(".html")
    write_outputs(file, {path: to_html(campaign).encode()}, players=False, force=force)
    if as_json:
        print_json({"file": str(path), "characters": len(campaign.characters)})
    else:
        say(f"Wrote {path}: {counted(len(campaign.characters), 'character')}.")
