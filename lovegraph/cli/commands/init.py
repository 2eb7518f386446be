"""`init`: start a campaign."""

from typing import Annotated

import typer

from lovegraph.actions.create import create
from lovegraph.cli import options as opt
from lovegraph.cli.cures import command_line, cured
from lovegraph.cli.reports import print_lines
from lovegraph.cli.terminal import print_json, say, verbatim, warn
from lovegraph.editions import edition_of
from lovegraph.editions.caveats import untangled
from lovegraph.storage.starters import example_names
from lovegraph.text.prose import counted, listed


def init_command(
    example: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help=f"Copy an example: {', '.join(example_names())}.",
            autocompletion=example_names,
        ),
    ] = None,
    title: Annotated[str, typer.Option(metavar="TEXT", help="The campaign's title.")] = "",
    edition: Annotated[str, opt.edition("embrace (the default) or kiss.")] = "",
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Start a campaign file, empty or from an example. Never overwrites."""
    created = create(file, example=example or "", title=title, edition=edition)
    campaign = created.campaign
    for warning in created.warnings:
        warn(cured(warning, file))
    if as_json:
        print_json(created.to_json())
        return
    cast = counted(len(campaign.characters), "character")
    say(f"Wrote {file}: {cast}, {campaign.edition} edition. Next:")
    for command in [["show"]] if example else (["add", "Ann", "Bo"], ["import", "cast.csv"]):
        verbatim(command_line(file, *command))
    say("Or go on in a browser:")
    verbatim(command_line(file, "serve", open=True))
    print_lines(untangled(campaign))
    if campaign.denizen_secrets and edition_of(campaign).plays_slots:
        say(
            f"Each denizen's {listed(campaign.denizen_secrets)} are secret until you `reveal` them."
        )
