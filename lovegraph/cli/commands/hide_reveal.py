"""`hide` and `reveal`: what players may know."""

from typing import Annotated

import typer

from lovegraph.actions.hide_reveal import hide, reveal
from lovegraph.cli import options as opt
from lovegraph.cli.saving import Saving

Name = Annotated[str, opt.people("A character, bond or romance.")]
Keys = Annotated[
    list[str] | None,
    typer.Argument(metavar="KEY", help="Only these keys of a sheet, such as love."),
]
Tie = Annotated[str | None, opt.person("--tie", "Only their ties to this character.")]
Label = Annotated[str | None, opt.text("--label", "WORD", "Of those ties, only this one.")]


def hide_command(
    name: Name,
    keys: Keys = None,
    tie: Tie = None,
    label: Label = None,
    dry_run: opt.DryRun = False,
    note: opt.Note = "",
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Make something secret from the players."""
    Saving(file, dry_run, note, as_json).change(
        lambda now: hide(now, name, keys or (), tie=tie, label=label)
    )


def reveal_command(
    name: Name,
    keys: Keys = None,
    tie: Tie = None,
    label: Label = None,
    dry_run: opt.DryRun = False,
    note: opt.Note = "",
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Let the players know something.

    A secret character who is revealed keeps their secret keys. Reveal them again for those.
    """
    Saving(file, dry_run, note, as_json).change(
        lambda now: reveal(now, name, keys or (), tie=tie, label=label)
    )
