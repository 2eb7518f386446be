"""A campaign and its history, as each released format stored them, open whole."""

import gzip
import json
import shutil
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

import lovegraph
from tests.server.clients import Client, command

STORED = sorted(Path(__file__).parent.glob("format-*/*.toml"))


@pytest.fixture(params=STORED, ids=lambda file: f"{file.parent.name}/{file.stem}")
def stored(request, cli):
    shutil.copy(request.param, cli.file)
    shutil.copytree(request.param.with_suffix(".lovegraph"), "campaign.lovegraph")
    return request.param


def logged(stored):
    lines = (stored.with_suffix(".lovegraph") / "log.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def test_the_present_format_is_among_them(cli):
    cli("init")
    assert f"format-{cli.data()['format']}" in {file.parent.name for file in STORED}


def test_every_record_is_read(cli, stored):
    written, campaign = tomllib.loads(stored.read_text("utf-8")), lovegraph.load(cli.file)
    assert list(campaign.characters) == [sheet["name"] for sheet in written["character"]]
    for sheet in written["character"]:
        for key, value in sheet.items():
            read = getattr(campaign[sheet["name"]], key)
            if isinstance(value, list):
                assert len(read) == len(value), key
            elif key in ("love", "foe"):
                assert read == (value.rstrip("*"),)
            else:
                assert read == value, key
    for kind in ("bond", "tie", "romance", "belief"):
        assert len(getattr(campaign, f"{kind}s")) == len(written.get(kind, []))


def test_every_step_is_told(cli, stored):
    told = cli.json("log", "--all")
    assert not told["edited_by_hand"]
    for then, now in zip(logged(stored), told["entries"], strict=True):
        assert then.items() <= now.items()


def test_undo_leads_back_to_the_first_state(cli, stored):
    while cli.json("log", "--all")["entries"][-1]["target"] != 1:
        cli("undo", "--force")
    first = stored.with_suffix(".lovegraph") / f"snapshots/{logged(stored)[0]['before']}.toml.gz"
    assert cli.file.read_bytes() == gzip.decompress(first.read_bytes())


def test_play_goes_on(cli, stored):
    assert cli.json("add", "Newcomer")["step"] == len(logged(stored)) + 1
    cli("web")
    assert "Newcomer" in Path("campaign.html").read_text("utf-8")


def test_the_players_page_tells_nothing_from_before_there_were_evenings(cli, stored):
    cli("web", "--players")
    silent = '"recaps":[]' in Path("campaign-players.html").read_text("utf-8")
    assert silent == ("evenings" not in stored.stem)


with_links = pytest.mark.parametrize(
    "stored", [x for x in STORED if "evenings" in x.stem], indirect=True, ids=lambda x: x.stem
)


@with_links
@pytest.mark.slow
def test_players_keys_open_over_https(cli, stored):
    keys = json.loads(Path("campaign.lovegraph/links/keys.json").read_text())["keys"]
    with command("--port", "0", "--share", "--address", "127.0.0.1") as (_, links):
        door = links["players"].rsplit("/", 2)[0]
        assert door.startswith("https://")
        with closing(Client(None)) as client:
            viewers = [client.data(f"{door}/{each['key']}/")["viewer"] for each in keys[1:]]
    assert viewers == ["", "Ann", "Bo"]


@with_links
def test_links_places_evenings_and_knowledge_are_kept(cli, stored):
    """Ann's link was made while she was called Anne. Only she has been told of the Shade."""
    keys = json.loads(Path("campaign.lovegraph/links/keys.json").read_text())["keys"]
    with lovegraph.serve(cli.file, port=0) as links:
        opened = [links.referee, links.players, *links.characters.values()]
        assert [link.split("/")[-2] for link in opened] == [each["key"] for each in keys]
        referee, screen, ann, bo = map(Client(links).data, opened)
    assert {"name": "Cy", "x": -300, "y": 40} in referee["nodes"]
    assert ["person Shade" in each["scene"] for each in (screen, ann, bo)] == [False, True, False]
    assert [each["scene"]["person Cy"].get("love") for each in (referee, ann, bo)] == [
        ["Di"],
        None,
        ["Bo"],
    ]
    assert (ann["evenings"], ann["news"][-1]["text"]) == ([1], "The tide turns.")
    assert ann["recap"]["title"] == "Evening 2: The ebb, as Ann knows it"
