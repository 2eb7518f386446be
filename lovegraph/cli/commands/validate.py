"""`validate`: is the file sound?"""

from lovegraph.actions.validate import validate
from lovegraph.cli import options as opt
from lovegraph.cli.terminal import bullet, print_json, say
from lovegraph.storage.files import load
from lovegraph.text.prose import counted


def validate_command(file: opt.File = opt.DEFAULT_FILE, as_json: opt.Json = False) -> None:
    """Check the campaign file, and list every mistake at once."""
    found = validate(load(file))
    if as_json:
        print_json(found.to_json())
        return
    held = ", ".join(
        counted(n, noun) for noun, n in found.counts.items() if n or noun == "character"
    )
    say(("Valid.", "bold green"), f" {file} has {held}.")
    for note in found.notes:
        bullet(note)
