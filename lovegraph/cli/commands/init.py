"""`init`: start a campaign."""

from typing import Annotated

import typer

from lovegraph.cli import options as opt
from lovegraph.cli.terminal import print_json, say, verbatim
from lovegraph.document.reading import loads
from lovegraph.errors import InputError
from lovegraph.names import pick
from lovegraph.prose import counted, listed
from lovegraph.ruleset import EDITIONS
from lovegraph.storage.starters import create, example_names, example_text, starter_text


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
    if example and (title or edition):
        raise InputError("An example has its own title and edition. Leave those options out.")
    chosen = pick(edition or "embrace", EDITIONS, "an edition")
    text = example_text(example) if example else starter_text(title, chosen)
    campaign = loads(text)
    create(file, text)
    if as_json:
        print_json({"file": str(file), "title": campaign.title, "edition": campaign.edition})
        return
    cast = counted(len(campaign.characters), "character")
    say(f"Wrote {file}: {cast}, {campaign.edition} edition. Next:")
    for command in (
        (["show"], ["web"]) if example else (["add", "Ann", "Bo"], ["import", "cast.csv"])
    ):
        verbatim(opt.command_line(file, *command))
    if campaign.denizen_secrets:
        say(
            f"Each denizen's {listed(campaign.denizen_secrets)} are secret until you `reveal` them."
        )
