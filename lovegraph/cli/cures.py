"""The library says what would mend a refusal. Here that becomes flags and commands to paste."""

import os
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from lovegraph.actions.catalogue import ACTIONS
from lovegraph.cli.shell import shell_word
from lovegraph.errors import DoubtError, cure_of

VARIABLE = "LOVEGRAPH_CAMPAIGN"
DEFAULT_FILE = Path("campaign.toml")
# The library's arguments that the command line calls something else.
FLAGS = {"path": "-c", "words": "--as", "columns": "--column", "everything": "--all"}
NAMED_FILE: ContextVar[Path | None] = ContextVar("named file", default=None)
"""The campaign of the command that is running."""


def cured(message: object, file: Path | None = None) -> str:
    """A message or an error, with its cure. A command in it works on `file`, or this campaign."""
    return f"{message}{cure_text(message, file)}"


def cure_text(message: object, file: Path | None = None) -> str:
    if isinstance(message, DoubtError):
        ways = (f"\n{way} Add:\n  {' '.join(_options(way.cure))}" for way in message.ways)
        return " Say which is right." + "".join(ways)
    cure = cure_of(message)
    if isinstance(command := cure.pop("command", None), tuple):
        return _other_command(file or NAMED_FILE.get(), command, cure)
    text = "".join(f" Leave out {_flag(key)}." for key, value in cure.items() if value is False)
    for argument in (key for key, value in cure.items() if value is ...):
        text += " Use --passed or --failed." if argument == "passed" else f" Use {_flag(argument)}."
    if len(added := list(_options(cure))) > 1:
        return f"{text} For example, add:\n  {' '.join(added)}"
    return text + "".join(f" Add {option}." for option in added)


def _other_command(file: Path | None, command: tuple[Any, ...], options: dict[str, object]) -> str:
    verb, *words = command
    if ... in words:
        return f" Use `{' '.join(['lovegraph', verb, *_options(options)])}`."
    action = ACTIONS[verb]
    lead = "" if action.changes or not action.label else f" {action.label}:"
    return f"{lead}\n  {command_line(file, verb, *words, **options)}"


def _flag(argument: str) -> str:
    return FLAGS.get(argument) or f"--{argument.replace('_', '-')}"


def _options(arguments: Mapping[str, object]) -> Iterator[str]:
    for argument, value in arguments.items():
        if isinstance(value, dict):
            value = [f"{key}={meaning}" for key, meaning in value.items()]
        for each in value if isinstance(value, list) else [value]:
            if each is True or isinstance(each, str):
                yield _flag(argument) + ("" if each is True else f" {shell_word(each)}")


def campaign_option(file: Path | None) -> list[str]:
    """The words that name the campaign, unless it would be found anyway."""
    usual = Path(os.environ.get(VARIABLE) or DEFAULT_FILE)
    return [] if file in (None, usual) else ["-c", str(file)]


def command_line(file: Path | None, command: str, /, *names: str, **options: object) -> str:
    """A command to paste."""
    flags = list(_options(options | {"path": campaign_option(file)[1:]}))
    words = [shell_word(name) for name in names]
    # After two dashes, a name that starts with one is no option.
    dashed = any(name.startswith("-") for name in names)
    return " ".join(["lovegraph", command, *([*flags, "--", *words] if dashed else words + flags)])
