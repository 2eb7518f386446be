"""`validate`: is the file sound?"""

from lovegraph.actions.validate import validate
from lovegraph.cli import options as opt
from lovegraph.cli.reports import print_answer
from lovegraph.storage.files import load


def validate_command(file: opt.File = opt.DEFAULT_FILE, as_json: opt.Json = False) -> None:
    """Check the campaign file, and list every mistake at once."""
    print_answer(validate(load(file)), as_json)
