"""A text in parts, such as a recap, in the terminal."""

from pathlib import Path

from lovegraph.cli.cures import command_line
from lovegraph.cli.terminal import bullet, heading, say, verbatim
from lovegraph.text.handout import Handout


def print_handout(handout: Handout, written: Path | None, file: Path | None = None) -> None:
    if written:
        say(f"Wrote {written}.")
        return
    say((handout.title, "bold"))
    for part in handout.parts:
        heading(part.heading) if part.heading else say()
        for line, words in part.items():
            bullet(line) if part.listed else say(line)
            if words:
                verbatim(command_line(file, *words))
