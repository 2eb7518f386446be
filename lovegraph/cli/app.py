"""The `lovegraph` program: its commands, and how a run ends."""

import gc
import io
import os
import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Annotated, NamedTuple, NoReturn

import typer

from lovegraph.cli import help
from lovegraph.cli.cures import cured
from lovegraph.cli.meter import metering
from lovegraph.cli.terminal import OUTPUT_FAILURE, complain, say
from lovegraph.errors import InputError, LovegraphError
from lovegraph.version import VERSION

REFUSED = 2

UNHEARD = 3
INTERRUPTED = 130


class Command(NamedTuple):
    panel: str
    module: str
    example: str


COMMANDS = {
    "check": Command("Ask", "check", "check Romeo Juliet"),
    "show": Command("Ask", "show", "show Juliet"),
    "analyse": Command("Ask", "analyse", "analyse Romeo Paris"),
    "validate": Command("Ask", "validate", "validate"),
    "rules": Command("Ask", "rules", "rules"),
    "hooks": Command("Plan", "hooks", "hooks Romeo"),
    "whatif": Command("Plan", "whatif", 'whatif "Tybalt dies"'),
    "plan": Command("Plan", "plan", "plan Romeo Juliet"),
    "tangle": Command("Plan", "tangle", "tangle --difficulty cruel"),
    "simulate": Command("Plan", "simulate", 'simulate Romeo --if "Tybalt dies"'),
    "prep": Command("Plan", "prep", "prep -o tonight.md"),
    "serve": Command("Play", "serve", "serve --open"),
    "evening": Command("Play", "history", 'evening "The Capulets\' ball"'),
    "embrace": Command("Play", "embrace", 'embrace Romeo Juliet --note "The balcony"'),
    "tragedy": Command("Play", "embrace", 'tragedy --kind outcast --then "Romeo loves nobody"'),
    "romance": Command("Play", "romance", "romance start Kitty Denny"),
    "kiss": Command("Play", "kiss", "kiss Jane Bingley --at Netherfield"),
    "ceremony": Command("Play", "kiss", "ceremony Jane/Bingley --passed"),
    "init": Command("Keep", "init", "init --example verona -c verona.toml"),
    "add": Command("Keep", "cast", "add Sampson Gregory --set faction=Capulet"),
    "set": Command("Keep", "cast", "set Nurse influence=9 location=Orchard"),
    "rename": Command("Keep", "cast", 'rename Paris "Count Paris"'),
    "merge": Command("Keep", "cast", "merge Paris Tybalt --dry-run"),
    "remove": Command("Keep", "cast", "remove Apothecary"),
    "apply": Command("Keep", "apply", 'apply "Tybalt kills Mercutio" "Romeo gains 2 infamy"'),
    "hide": Command("Keep", "hide_reveal", "hide Tybalt love foe"),
    "reveal": Command("Keep", "hide_reveal", "reveal Apothecary"),
    "secrets": Command("Keep", "hide_reveal", "secrets Tybalt"),
    "log": Command("Keep", "history", "log Romeo"),
    "undo": Command("Keep", "history", "undo"),
    "web": Command("Share", "web", "web -o verona.html"),
    "recap": Command("Share", "history", "recap --for Romeo -o romeo.md"),
    "import": Command("Share", "exchange", "import cast.csv --as admires=love --dry-run"),
    "export": Command("Share", "exchange", "export -o verona.gexf"),
}


# What people reach for, and what does it.
MEANT = {
    "redo": "undo --redo",
    "help": "--help",
    "history": "log",
    "delete": "remove",
    "new": "init",
    "kill": 'apply "NAME dies"',
    **dict.fromkeys(["status", "list", "ls"], "show"),
}


SPELLINGS = {"analyze": "analyse"}


def _version(asked: bool) -> None:
    if asked:
        say(f"lovegraph {VERSION}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """A referee's toolkit for the romance rules of the tabletop game AF.

    `lovegraph serve --open` does it all in a browser. In the terminal, start with
    `lovegraph init --example verona`, then `lovegraph check Romeo Juliet`.
    """


def build(names: Iterable[str] = COMMANDS) -> typer.Typer:
    """The program with the named commands. Each costs time to import and declare."""
    app = typer.Typer(
        name="lovegraph",
        cls=help.Group,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_root)
    for name in names:
        panel, module, example = COMMANDS[name]
        command = getattr(import_module(f"lovegraph.cli.commands.{module}"), f"{name}_command")
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, rich_help_panel=panel, epilog=example, cls=help.Group)
        else:
            app.command(name, rich_help_panel=panel, epilog=example, cls=help.Command)(command)
    return app


def run(arguments: Sequence[str]) -> int:
    """Run one command line and return its exit code."""
    arguments = [*(SPELLINGS.get(word, word) for word in arguments[:1]), *arguments[1:]]
    app = build(arguments[:1] if arguments and arguments[0] in COMMANDS else COMMANDS)
    try:
        if arguments and arguments[0] in MEANT:
            raise InputError(f"No such command. Use `lovegraph {MEANT[arguments[0]]}`.")
        command = typer.main.get_command(app)
        with metering():
            words = [*arguments, *["--help"] * (list(arguments) in ([], ["romance"]))]
            return command.main(words, "lovegraph", standalone_mode=False) or 0
    except LovegraphError as error:
        complain(cured(error))
    except typer.TyperException as error:
        path = getattr(getattr(error, "ctx", None), "command_path", "lovegraph")
        complain(f"{error.format_message()}\nSee `{path} --help`.")
    except typer.Abort:
        complain("Stopped. Nothing was changed.")
        return INTERRUPTED
    return REFUSED


def main() -> NoReturn:
    # A run is short and makes few cycles; looking for them took a tenth of its time.
    gc.set_threshold(200_000)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        # Python has None for a stream that the shell has closed.
        setattr(sys, name, stream := getattr(sys, name) or open(os.devnull, mode))  # noqa: SIM115
        if mode == "w" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        code = run(sys.argv[1:])
    except OSError as error:
        complain(f"{error.strerror or error}: {error.filename or 'the input'}.")
        code = REFUSED
    if failure := OUTPUT_FAILURE.get():
        complain(f"The command was carried out, but its output is lost: {failure.strerror}.")
        code = UNHEARD
    gc.freeze()
    sys.exit(code)
