"""The text of a new campaign file: a commented starter, or a copy of an example."""

import json
from importlib.resources import files

from lovegraph.editions import edition_of
from lovegraph.model.campaign import Campaign
from lovegraph.model.ruleset import EditionName
from lovegraph.text.names import pick
from lovegraph.text.prose import printable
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


def example_names() -> list[str]:
    found = (entry.name for entry in files("lovegraph.examples").iterdir())
    return sorted(name.removesuffix(".toml") for name in found if name.endswith(".toml"))


def example_text(name: str) -> str:
    chosen = pick(name, example_names(), "an example")
    return files("lovegraph.examples").joinpath(f"{chosen}.toml").read_text("utf-8")


def starter_text(title: str = "", edition: EditionName = "embrace") -> str:
    quoted = json.dumps(printable(title), ensure_ascii=False)
    sample = edition_of(Campaign(edition=edition)).sample_sheet
    sheet = "\n".join(f"#   {key} = {json.dumps(value)}" for key, value in sample.items())
    return _STARTER.format(sheet=sheet, format=CAMPAIGN_FORMAT, title=quoted, edition=edition)
