"""`hide` and `reveal`: what players may know."""

from typing import Annotated

import typer

from lovegraph.actions.hide_reveal import hide, reveal
from lovegraph.actions.secrets import find_secrets
from lovegraph.cli import options as opt
from lovegraph.cli.reports import print_answer
from lovegraph.cli.saving import saved
from lovegraph.engine.events import Change
from lovegraph.model.campaign import Campaign
from lovegraph.storage.files import load

Name = Annotated[str, opt.people("A character, bond or romance.")]
Keys = Annotated[
    list[str] | None,
    typer.Argument(metavar="KEY", help="Only these keys of a sheet, such as love."),
]
Tie = Annotated[str | None, opt.person("--tie", "Only their ties to this character.")]
Label = Annotated[str | None, opt.text("--label", "WORD", "Of those ties, only this one.")]


@saved()
def hide_command(
    campaign: Campaign,
    name: Name,
    keys: Keys = None,
    tie: Tie = None,
    label: Label = None,
    only_from: Annotated[
        list[str] | None, opt.person("--from", "Only take back what they were told, or believe.")
    ] = None,
) -> Change:
    """Make something secret from the players."""
    return hide(campaign, name, keys or (), tie=tie, label=label, only_from=only_from or ())


@saved()
def reveal_command(
    campaign: Campaign,
    name: Annotated[str | None, opt.people("A character, bond or romance.")] = None,
    keys: Keys = None,
    tie: Tie = None,
    label: Label = None,
    to: Annotated[
        list[str] | None, opt.person("--to", "Only this player character learns it, as it is now.")
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Everything but referee notes.")
    ] = False,
) -> Change:
    """Let the players know the truth.

    A secret character who is revealed keeps their secret keys. Reveal them again for those.
    """
    return reveal(
        campaign, name, keys or (), tie=tie, label=label, to=to or (), everything=everything
    )


def secrets_command(
    name: Annotated[
        str | None, opt.people("Only those about this character, or known to them.")
    ] = None,
    full: opt.All = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """What is secret, who knows it, and whose memory is wrong."""
    print_answer(find_secrets(load(file), name), as_json)
