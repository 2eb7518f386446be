"""New campaign files: a commented starter, or a copy of an example."""

import json
import os
from importlib.resources import files
from pathlib import Path

from lovegraph.errors import FileError
from lovegraph.names import pick
from lovegraph.prose import printable
from lovegraph.ruleset import Edition
from lovegraph.storage.files import PathLike, write_whole, writing
from lovegraph.version import CAMPAIGN_FORMAT

_STARTER = """\
# A lovegraph campaign. Edit it by hand or by command; your comments are kept.
# `lovegraph validate` checks it. A character looks like this, and only the
# name is required:
#
#   [[character]]
#   name = "Bob"
#   player = true
{sheet}
#   faction = "Dockers"
#   notes = "Anyone may read this."
#   referee_notes = "Only the referee may."
#
# House rules go in a [rules] table; `lovegraph rules` lists the keys.

format = {format}
title = {title}
edition = "{edition}"
denizen_secrets = ["love", "foe"]   # what players may not know of a denizen
"""
_SHEETS = {
    "embrace": '#   love = "Jenny"\n#   foe = "Doug"\n#   influence = 10',
    "kiss": "#   heart = 10\n#   wits = 9",
}


def example_names() -> list[str]:
    found = (entry.name for entry in files("lovegraph.examples").iterdir())
    return sorted(name.removesuffix(".toml") for name in found if name.endswith(".toml"))


def example_text(name: str) -> str:
    chosen = pick(name, example_names(), "an example")
    return files("lovegraph.examples").joinpath(f"{chosen}.toml").read_text("utf-8")


def starter_text(title: str = "", edition: Edition = "embrace") -> str:
    quoted = json.dumps(printable(title), ensure_ascii=False)
    return _STARTER.format(
        sheet=_SHEETS[edition], format=CAMPAIGN_FORMAT, title=quoted, edition=edition
    )


def create(path: PathLike, text: str) -> None:
    """Write a new campaign file. An existing one is never overwritten."""
    file = Path(path)
    if os.path.lexists(file):
        raise FileError(f"{file} exists, and is never overwritten. Name another with -c FILE.")
    with writing(file):
        write_whole(file, text.encode())
