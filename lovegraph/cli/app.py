"""The `lovegraph` program: its commands, and how a run ends."""

import gc
import io
import os
import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Annotated, NamedTuple, NoReturn

import typer

from lovegraph.actions.catalogue import ACTIONS
from lovegraph.cli import help
from lovegraph.cli.cures import NAMED_FILE, cured
from lovegraph.cli.meter import metering
from lovegraph.cli.terminal import OUTPUT_FAILURE, complain, say
from lovegraph.errors import InputError, LovegraphError
from lovegraph.version import VERSION

REFUSED = 2

UNHEARD = 3
INTERRUPTED = 130


class Listing(NamedTuple):
    """Where a command is declared, and how the help lists it."""

    panel: str
    module: str
    example: str


_LISTINGS = {
    "check": Listing("Ask", "check", "check Romeo Juliet"),
    "show": Listing("Ask", "show", "show Juliet"),
    "analyse": Listing("Ask", "analyse", "analyse Romeo Paris"),
    "validate": Listing("Ask", "validate", "validate"),
    "rules": Listing("Ask", "rules", "rules"),
    "hooks": Listing("Plan", "hooks", "hooks Romeo"),
    "whatif": Listing("Plan", "whatif", 'whatif "Tybalt dies"'),
    "plan": Listing("Plan", "plan", "plan Romeo Juliet"),
    "tangle": Listing("Plan", "tangle", "tangle --difficulty cruel"),
    "simulate": Listing("Plan", "simulate", 'simulate Romeo --if "Tybalt dies"'),
    "prep": Listing("Plan", "prep", "prep -o tonight.md"),
    "serve": Listing("Play", "serve", "serve --open"),
    "evening": Listing("Play", "history", 'evening "The Capulets\' ball"'),
    "embrace": Listing("Play", "embrace", 'embrace Romeo Juliet --note "The balcony"'),
    "tragedy": Listing("Play", "embrace", 'tragedy --kind outcast --then "Romeo loves nobody"'),
    "romance": Listing("Play", "romance", "romance start Kitty Denny"),
    "kiss": Listing("Play", "kiss", "kiss Jane Bingley --at Netherfield"),
    "ceremony": Listing("Play", "kiss", "ceremony Jane/Bingley --passed"),
    "init": Listing("Keep", "init", "init --example verona -c verona.toml"),
    "add": Listing("Keep", "cast", "add Sampson Gregory --set faction=Capulet"),
    "set": Listing("Keep", "cast", "set Nurse influence=9 location=Orchard"),
    "rename": Listing("Keep", "cast", 'rename Paris "Count Paris"'),
    "merge": Listing("Keep", "cast", "merge Paris Tybalt --dry-run"),
    "remove": Listing("Keep", "cast", "remove Apothecary"),
    "apply": Listing("Keep", "apply", 'apply "Tybalt kills Mercutio" "Romeo gains 2 infamy"'),
    "hide": Listing("Keep", "hide_reveal", "hide Tybalt love foe"),
    "reveal": Listing("Keep", "hide_reveal", "reveal Apothecary"),
    "secrets": Listing("Keep", "hide_reveal", "secrets Tybalt"),
    "log": Listing("Keep", "history", "log Romeo"),
    "undo": Listing("Keep", "history", "undo"),
    "web": Listing("Share", "web", "web -o verona.html"),
    "recap": Listing("Share", "history", "recap --for Romeo -o romeo.md"),
    "import": Listing("Share", "exchange", "import cast.csv --as admires=love --dry-run"),
    "export": Listing("Share", "exchange", "export -o verona.gexf"),
}
COMMANDS = {
    name: _LISTINGS[name]
    for name in (verb.split()[0] for verb, action in ACTIONS.items() if not action.no_command)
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
    NAMED_FILE.set(None)
    try:
        if arguments and arguments[0] in MEANT:
            raise InputError(f"No such command. Use `lovegraph {MEANT[arguments[0]]}`.")
        command = typer.main.get_command(app)
        with metering():
            words = [*arguments, "--help"] if arguments in ([], ["romance"]) else arguments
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
