"""`web`: draw the page."""

import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from lovegraph.cli import options as opt
from lovegraph.cli.pages import draw
from lovegraph.cli.reports import print_answer
from lovegraph.cli.terminal import warn


def web_command(
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="By default, named after the campaign."
        ),
    ] = None,
    players: opt.Players = False,
    viewer: opt.For = None,
    places: Annotated[
        Path | None, opt.text("--places", "FILE", "Keep the places that the page saved.")
    ] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Lay everyone out anew.")] = False,
    show: Annotated[bool, typer.Option("--open", help="Open the page in a browser.")] = False,
    force: opt.Force = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Draw the web as one HTML page that works offline."""
    written = draw(
        file, output, players=players, viewer=viewer, places=places, fresh=fresh, force=force
    )
    path = written.file
    print_answer(written, as_json)
    if show and not webbrowser.open(path.resolve().as_uri()):
        warn(f"No browser would open. Open {path} yourself.")
