"""`serve`: the live table."""

import gc
import time
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from lovegraph.cli import options as opt
from lovegraph.cli.terminal import print_json, say, verbatim, warn
from lovegraph.server.links import Links
from lovegraph.server.serving import PORT, serve


def serve_command(
    port: Annotated[
        int, opt.text("--port", "N", f"{PORT} unless told; 0 takes a free one.")
    ] = PORT,
    share: Annotated[
        bool, typer.Option("--share", help="Let phones on your home network in, unencrypted.")
    ] = False,
    show: Annotated[bool, typer.Option("--open", help="Open the table in a browser.")] = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Run the table in a browser, with a live view for each player.

    With no campaign yet, the page starts one. Ctrl-C stops it.
    """
    # Unlike other commands, this one lives long enough for its garbage to matter.
    gc.set_threshold(10_000)
    with suppress(KeyboardInterrupt), serve(file, port=port, share=share) as links:
        print_json(links.to_json(), indent=None) if as_json else _print_links(links, share)
        if share and not links.shared:
            warn("This computer is on no home network just now, so phones cannot reach it.")
        if show and not webbrowser.open(links.referee):
            warn("No browser would open. Open the referee's link yourself.")
        while True:
            time.sleep(60)


def _print_links(links: Links, share: bool) -> None:
    say(("The table is open.", "bold"), " Your own link shows every secret:")
    verbatim(links.referee)
    say("\nFor a screen that all the players see:")
    verbatim(links.players)
    if share:
        say("\nEach player's own link is under Players on your page, as a code to scan.")
        say("Links are not encrypted, so share them on a home network only.")
    else:
        say("\nOnly this computer can open them. --share lets the players' phones in.")
    say("Every step is saved as it is played. Ctrl-C closes the table.")
