"""The library says what would mend a refusal. Here that becomes flags and commands to paste."""

import os
from pathlib import Path

from lovegraph.errors import cure_of
from lovegraph.statements.phrasing import shell_word

VARIABLE = "LOVEGRAPH_CAMPAIGN"
DEFAULT_FILE = Path("campaign.toml")
# The library's arguments that the command line calls something else.
FLAGS = {"path": "-c", "words": "--as", "columns": "--column"}


def cured(message: object, file: Path | None = None) -> str:
    """A message or an error, with its cure. A command in it works on `file`."""
    return f"{message}{cure_text(message, file)}"


def cure_text(message: object, file: Path | None = None) -> str:
    added, parts = list[str](), list[str]()
    for argument, value in cure_of(message).items():
        flag = FLAGS.get(argument) or f"--{argument.replace('_', '-')}"
        if argument == "command" and isinstance(value, tuple):
            parts.append(f"\n  {command_line(file, *value)}")
        elif value is ...:
            parts.append(f" Use {flag}{' or --failed' * (argument == 'passed')}.")
        elif value is False:
            parts.append(f" Leave out {flag}.")
        elif value is True:
            added.append(flag)
        else:
            values = value if isinstance(value, list) else [value]
            added += [f"{flag} {shell_word(str(each))}" for each in values]
    if len(added) > 1:
        parts.insert(0, f" For example, add:\n  {' '.join(added)}")
    elif added:
        parts.insert(0, f" Add {added[0]}.")
    return "".join(parts)


def campaign_option(file: Path | None) -> list[str]:
    """The words that name the campaign, unless it would be found anyway."""
    usual = Path(os.environ.get(VARIABLE) or DEFAULT_FILE)
    return [] if file in (None, usual) else ["-c", str(file)]


def command_line(file: Path | None, *words: str) -> str:
    """A command to paste."""
    return " ".join(map(shell_word, ["lovegraph", *words, *campaign_option(file)]))
