"""A campaign that 0.3.0 stored gives each viewer just what that release gave them.

Each has hidden keys, a hidden death, a secret character, confidences, beliefs of which one is
idle, told lines and evenings. The JSON beside it is what the release printed and wrote.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.casts import toml

STORED = sorted(Path(__file__).with_name("known").glob("*.toml"))
LINES = ("The tide turns.", "A bell rang under the water.")


def got(cli, viewer):
    who = ["--for", viewer] if viewer else ["--players"]
    found = {"show": cli.json("show", *who)}
    for suffix in ("json", "csv", "mmd"):
        files = cli.json("export", "-o", f"out.{suffix}", "--force", *who)["files"]
        found |= {name: Path(name).read_text("utf-8") for name in files}
    recaps = (cli.json("recap", "--evening", number, *who) for number in (1, 2))
    found["told"] = [[x for x in each["parts"][0]["lines"] if x in LINES] for each in recaps]
    return found


@pytest.mark.parametrize("stored", STORED, ids=lambda file: file.stem)
def test_each_viewer_gets_what_they_got_and_still_does_after_another_step(cli, stored):
    shutil.copy(stored, cli.file)
    shutil.copytree(stored.with_suffix(".lovegraph"), "campaign.lovegraph")
    then = json.loads(stored.with_suffix(".json").read_text("utf-8"))
    assert {viewer: got(cli, viewer) for viewer in then} == then
    cli("set", "Di", "referee_notes=Owes everyone.")
    assert {viewer: got(cli, viewer) for viewer in then} == then
    cli("apply", "Di gains 1 scorn")
    cli("apply", "Di loses 1 scorn")
    assert {viewer: got(cli, viewer) for viewer in then} == then


def test_a_secret_union_outlasts_a_step_though_a_slot_still_names_a_secret_love(cli):
    sheets = {"Ann": {"player": True, "love": "Shade"}, "Bo": {}, "Shade": {"secret": True}}
    cli.write(toml(bond=[{"members": ["Ann", "Bo"], "stage": "union", "secret": True}], **sheets))
    before = cli.json("show", "--for", "Ann")
    cli("set", "Bo", "referee_notes=Shy.")
    assert cli.json("show", "--for", "Ann") == before
