"""Every command of the program, by the words that run it."""

import typer

from lovegraph.cli.app import build

_TOP = typer.main.get_command(build()).commands
COMMANDS = _TOP | {
    f"{name} {word}": each
    for name, group in _TOP.items()
    for word, each in getattr(group, "commands", {}).items()
}
