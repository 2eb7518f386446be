"""`validate`: is the file sound?"""

from lovegraph.cli import options as opt
from lovegraph.cli.terminal import bullet, print_json, say
from lovegraph.document.remarks import remarks
from lovegraph.prose import counted
from lovegraph.storage.files import load


def validate_command(file: opt.File = opt.DEFAULT_FILE, as_json: opt.Json = False) -> None:
    """Check the campaign file, and list every mistake at once."""
    campaign = load(file)
    notes = list(remarks(campaign))
    counts = {noun: n for noun, n in campaign.census().items() if noun not in ("love", "foe")}
    if as_json:
        print_json({"valid": True, **{f"{k}s": n for k, n in counts.items()}, "notes": notes})
        return
    held = ", ".join(counted(n, noun) for noun, n in counts.items() if n or noun == "character")
    say(("Valid.", "bold green"), f" {file} has {held}.")
    for note in notes:
        bullet(note)
