"""`web`: draw the page."""

import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from lovegraph.cli import options as opt
from lovegraph.cli.pages import write_page
from lovegraph.cli.terminal import print_json, say, warn
from lovegraph.cli.views.disclosure import print_disclosure
from lovegraph.disclosure import disclosure
from lovegraph.layout.places import Placebook
from lovegraph.prose import counted
from lovegraph.storage.files import load


def web_command(
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="By default, named after the campaign."
        ),
    ] = None,
    players: opt.Players = False,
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
    campaign, book = load(file), Placebook(file, players=players)
    if fresh:
        book.forget()
    if places:
        book.adopt(places)
    path = output or file.with_name(f"{file.stem}{'-players' * players}.html")
    write_page(file, campaign, path, players=players, force=force, book=book)
    told = disclosure(campaign) if players else {}
    if as_json:
        print_json({"file": str(path), "players": players, **told})
    elif players:
        print_disclosure(f"Wrote {path} for the players.", told)
    else:
        cast = counted(len(campaign.characters), "character")
        say(f"Wrote {path}: {cast}. It shows all secrets; --players writes one to hand out.")
    if show and not webbrowser.open(path.resolve().as_uri()):
        warn(f"No browser would open. Open {path} yourself.")
