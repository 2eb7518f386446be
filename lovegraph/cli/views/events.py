"""What happened, as the referee reads it."""

from lovegraph.cli.terminal import Piece, say
from lovegraph.engine.events import Event

STYLES = {"culmination": "bold", "ended": "bold", "tragedy": "bold red", "union": "bold green"}


def print_event(event: Event) -> None:
    piece: Piece = (event.text, "" if event.minor else STYLES.get(event.kind, ""))
    say(piece, indent=2 * event.minor)
