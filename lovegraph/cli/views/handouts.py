"""A text in parts, such as a recap, in the terminal."""

from pathlib import Path

from lovegraph.cli.cures import command_line
from lovegraph.cli.terminal import bullet, heading, say, verbatim
from lovegraph.text.report import Report


def print_handout(handout: Report, written: Path | None, file: Path | None = None) -> None:
    if written:
        say(f"Wrote {written}.")
        return
    say((handout.title, "bold"))
    for part in handout.parts:
        heading(part.heading) if part.heading else say()
        for line in part.items:
            say(str(line)) if part.layout == "prose" else bullet(str(line))
            for command in line.commands:
                verbatim(command_line(file, *command.words))
