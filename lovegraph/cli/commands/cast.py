"""`add`, `set`, `rename` and `remove`: the cast, without opening the file."""

import re
from typing import Annotated, Any

import typer

from lovegraph.actions.merge import merge
from lovegraph.actions.remove import remove
from lovegraph.actions.rename import rename
from lovegraph.actions.set_keys import add_characters, set_keys
from lovegraph.cli import options as opt
from lovegraph.cli.saving import ASKING, Seen, saved
from lovegraph.engine.events import Change
from lovegraph.engine.table import Table
from lovegraph.errors import InputError
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.cells import value_of
from lovegraph.text.prose import excerpt


@saved()
def add_command(
    campaign: Campaign,
    seen: Seen,
    names: Annotated[list[str], typer.Argument(metavar="NAME", help="The new characters.")],
    player: Annotated[bool, typer.Option("--player", help="They are player characters.")] = False,
    keys: Annotated[
        list[str] | None, opt.text("--set", "KEY=VALUE", "A key for each sheet, as in `set`.")
    ] = None,
) -> Change:
    """Add characters."""
    if stray := [name for name in names if re.match(r"[a-z_]+=", name)]:
        raise InputError(f"{excerpt(stray[0])} looks like a key, not a name. Put --set before it.")
    # As a list is written: Ann, Bo and Cy.
    names = [name.removesuffix(",") for name in names if name not in (",", "and")]
    given = _pairs(keys or []) | ({"player": True} if player else {})
    return add_characters(campaign, names, given, **seen)


@saved()
def set_command(
    campaign: Campaign,
    seen: Seen,
    words: Annotated[
        list[str],
        opt.people("A character, bond or romance, and keys of the file.", "[NAME] KEY=VALUE"),
    ],
) -> Change:
    """Write keys on a sheet, or the campaign's title and house rules.

    An empty value clears a key. A list is separated by commas or written as in the file:
    aliases=Rob,Robert or loyalties="{ Guild = 2 }". No rule is played; `apply` does that.

    Players may read `notes`, and never `referee_notes`.
    """
    name = None if re.match(r"[\w.]+=", words[0]) else words[0]
    pairs = words if name is None else words[1:]
    if len(pairs) == 2 and "=" not in pairs[0] and not re.match(r"\w+=", pairs[1]):
        pairs = ["=".join(pairs)]
    if not pairs:
        raise InputError("Say what to set, such as influence=11.")
    return set_keys(campaign, name, _pairs(pairs), **seen)


@saved()
def rename_command(
    campaign: Campaign,
    old: Annotated[str, opt.people("A character, bond or romance.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The new name.")],
) -> Change:
    """Change a name. Every reference follows."""
    return rename(campaign, old, new)


@saved(ASKING)
def remove_command(
    campaign: Campaign,
    table: Table,
    name: Annotated[str, opt.people("A character, bond, romance or @scenario.")],
    force: Annotated[bool, typer.Option("--force", help="Remove what refers to them too.")] = False,
) -> Change:
    """Take someone out of the file, after saying what refers to them."""
    return remove(campaign, name, force=force, table=table)


def _pairs(words: list[str]) -> dict[str, Any]:
    pairs: dict[str, Any] = {}
    for word in words:
        key, equals, text = word.partition("=")
        if not equals:
            raise InputError(
                f"{excerpt(word)} is not KEY=VALUE. Give one name, and put quotes round a name "
                "or value with spaces in it."
            )
        pairs[key] = value_of(key, text)
    return pairs


@saved()
def merge_command(
    campaign: Campaign,
    name: Annotated[str, opt.people("The character who goes.")],
    into: Annotated[str, opt.people("The character who stays.", "INTO")],
) -> Change:
    """Fold one character into another, who is the same person."""
    return merge(campaign, name, into)
