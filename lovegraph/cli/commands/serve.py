"""`serve`: the live table."""

import gc
import time
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from lovegraph.cli import options as opt
from lovegraph.cli.cures import cured
from lovegraph.cli.terminal import print_json, say, verbatim, warn
from lovegraph.server.links import Links
from lovegraph.server.serving import PORT, serve

NOT_SHARED = "Only this computer can open them. --share lets the players' phones in."


def serve_command(
    port: Annotated[
        int, opt.text("--port", "N", f"{PORT} unless told; 0 takes a free one.")
    ] = PORT,
    share: Annotated[
        bool, typer.Option("--share", help="Let phones on your home network in, encrypted.")
    ] = False,
    plain: Annotated[
        bool, typer.Option("--plain", help="Share unencrypted, for a phone that will not open it.")
    ] = False,
    address: Annotated[
        str | None, opt.text("--address", "IP", "The address of this computer to share on.")
    ] = None,
    public_url: Annotated[
        str | None, opt.text("--public-url", "URL", "Where your own proxy or tunnel is reached.")
    ] = None,
    show: Annotated[bool, typer.Option("--open", help="Open the table in a browser.")] = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Run the table in a browser, with a live view for each player.

    With no campaign yet, the page starts one. Ctrl-C stops it.
    """
    # Each step leaves a campaign and all its views as old garbage, which only a full sweep frees.
    gc.set_threshold(10_000, 2, 1)
    table = serve(file, port=port, share=share, plain=plain, address=address, public_url=public_url)
    with suppress(KeyboardInterrupt), table as links:
        # What has been loaded by now stays, so a sweep need not look at it.
        gc.collect()
        gc.freeze()
        print_json(links.to_json(), indent=None) if as_json else _print_links(links, share)
        for warning in links.warnings:
            warn(cured(warning))
        if show and not webbrowser.open(links.referee):
            warn("No browser would open. Open the referee's link yourself.")
        while True:
            time.sleep(60)


def _print_links(links: Links, share: bool) -> None:
    say(("The table is open.", "bold"), " Your own link shows every secret:")
    verbatim(links.referee)
    say("\nFor a screen that all the players see:")
    verbatim(links.players)
    if links.shared:
        say("\nEach player's own link is under Players on your page, as a code to scan.")
        say(_about_the_line(links))
    else:
        say("\nOnly this computer can open them." if share else f"\n{NOT_SHARED}")
    say("Every step is saved as it is played. Ctrl-C closes the table.")


def _about_the_line(links: Links) -> str:
    if links.proxy_to:
        return f"Have your proxy or tunnel pass to http://{links.proxy_to}, and to no other port."
    if links.players.startswith("https"):
        return "Each phone warns once of the certificate. Your page says what to tap."
    return "These links are not encrypted: anyone on this network could read and use them."
