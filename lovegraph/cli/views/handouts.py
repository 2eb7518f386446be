"""A text in parts, such as a recap, in the terminal."""

from pathlib import Path

from lovegraph.cli.terminal import bullet, heading, say
from lovegraph.text.handout import Handout


def print_handout(handout: Handout, written: Path | None) -> None:
    if written:
        say(f"Wrote {written}.")
        return
    say((handout.title, "bold"))
    for part in handout.parts:
        heading(part.heading) if part.heading else say()
        for line in part.lines:
            bullet(line) if part.listed else say(line)
