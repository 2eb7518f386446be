"""Options that several commands share, so that each is spelled and explained once."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from lovegraph.cli.cures import DEFAULT_FILE as DEFAULT_FILE
from lovegraph.cli.cures import NAMED_FILE, VARIABLE
from lovegraph.cli.terminal import UNABRIDGED
from lovegraph.errors import LovegraphError
from lovegraph.model.campaign import Campaign
from lovegraph.model.ruleset import EDITIONS
from lovegraph.storage.files import load
from lovegraph.text.prose import printable


def complete_name(ctx: typer.Context, incomplete: str) -> list[str]:
    return _begun(_campaign(ctx).characters, incomplete)


def complete_romance(ctx: typer.Context, incomplete: str) -> list[str]:
    return _begun((each.name for each in _campaign(ctx).romances), incomplete)


def _campaign(ctx: typer.Context) -> Campaign:
    try:
        return load(ctx.params.get("file") or os.environ.get(VARIABLE) or DEFAULT_FILE)
    except LovegraphError:
        return Campaign()


def _begun(names: Iterable[str], incomplete: str) -> list[str]:
    return [printable(name) for name in names if name.startswith(incomplete)]


def person(flag: str, text: str) -> Any:
    """An option that takes a character's name."""
    return typer.Option(flag, metavar="NAME", help=text, autocompletion=complete_name)


def text(flag: str, metavar: str, meaning: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=meaning)


def people(text: str, metavar: str = "NAME") -> Any:
    """An argument that takes characters' names."""
    return typer.Argument(metavar=metavar, help=text, autocompletion=complete_name)


def romance(text: str) -> Any:
    """An argument that takes a romance."""
    return typer.Argument(metavar="ROMANCE", help=text, autocompletion=complete_romance)


def _romance_option(flag: str, text: str) -> Any:
    return typer.Option(flag, metavar="ROMANCE", help=text, autocompletion=complete_romance)


def _unabridging(ctx: typer.Context, full: bool) -> bool:
    token = UNABRIDGED.set(full)
    ctx.call_on_close(lambda: UNABRIDGED.reset(token))
    return full


def _naming(file: Path) -> Path:
    NAMED_FILE.set(file)
    return file


def everything(text: str) -> Any:
    return typer.Option("--all", help=text, callback=_unabridging)


def edition(text: str) -> Any:
    return typer.Option("--edition", metavar="NAME", help=text, autocompletion=lambda: EDITIONS)


def statements(arguments: list[str]) -> list[str]:
    """A statement has a space in it, so lone words are one that was typed without quotes."""
    unquoted = all(
        " " not in word and word != "-" and word[:1] != "@" and not os.path.isfile(word)
        for word in arguments
    )
    return [" ".join(arguments)] if arguments and unquoted else arguments


File = Annotated[
    Path,
    typer.Option(
        "--campaign",
        "-c",
        envvar=VARIABLE,
        metavar="FILE",
        help=f"The campaign; else ${VARIABLE}, else campaign.toml.",
        show_default=False,
        show_envvar=False,
        callback=_naming,
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
Force = Annotated[bool, typer.Option("--force", help="Overwrite a file that would be refused.")]
Frivolous = Annotated[list[str] | None, person("--frivolous", "A member who is not intimate.")]
Bonus = Annotated[list[str] | None, person("--bonus", "Has a bonus this once.")]
Penalty = Annotated[list[str] | None, person("--penalty", "Has a penalty this once.")]
Romance = Annotated[str | None, _romance_option("--romance", "Which, if they share several.")]
Grudge = Annotated[list[str] | None, _romance_option("--grudge", "Its Grudge buys interference.")]
All = Annotated[bool, everything("Leave nothing out for brevity.")]
At = Annotated[str | None, text("--at", "PLACE", "For a kiss: bring them all here first.")]
Holder = Annotated[str | None, person("--holder", "Who holds the sheet afterwards.")]
Secret = Annotated[bool, typer.Option("--secret", help="Only those who act in it witness it.")]
SeenBy = Annotated[list[str] | None, person("--seen-by", "It is secret, and they witness it too.")]
New = Annotated[bool, typer.Option("--new", help="Unknown names become new characters.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Say what would change, and save nothing.")]
Note = Annotated[str, text("--note", "TEXT", "A line for your own history.")]
Tell = Annotated[str, text("--tell", "TEXT", "A line for those who witness it.")]
Rolls = Annotated[str | None, text("--rolls", "9,12,7", "The dice totals, in order.")]
Seed = Annotated[int | None, text("--seed", "N", "Roll the same dice every time.")]
Auto = Annotated[bool, typer.Option("--auto", help="Ask nothing: take defaults, roll any dice.")]
Then = Annotated[list[str] | None, text("--then", "STATEMENT", "An agreed consequence.")]
Players = Annotated[bool, typer.Option("--players", help="Use only what players may know.")]

If = Annotated[list[str] | None, text("--if", "STATEMENT", "Ask as if this were so.")]
For = Annotated[str | None, person("--for", "Use only what this player character knows.")]
Web = Annotated[Path | None, text("--web", "FILE", "Also write a page that shows it.")]

Markdown = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write it as Markdown.")
]
