"""Portraits and imports that come from the page."""

import io
from pathlib import Path

import pytest
from PIL import Image

import lovegraph
from lovegraph import limits
from lovegraph.server import routes


def picture(colour="red"):
    Image.new("RGB", (40, 40), colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def test_a_portrait_is_kept_beside_the_campaign_and_shown_to_those_who_know_them(cli, table):
    screen = table.watch(table.links.players)
    table.play("portrait", "Apothecary", files={"apothecary.PNG": picture("blue")})
    table.play("portrait", "Romeo", files={"../../the traitor.png": picture()})
    path = cli.sheet("Romeo")["portrait"]
    assert Path(path).read_bytes() == picture()
    assert path.startswith("portraits/") and "traitor" not in path
    assert [*dict(screen.until(lambda parts: parts.get("portraits"))["portraits"])] == ["Romeo"]
    assert len(table.data()["portraits"]) == 2

    Path(path).unlink()
    table.play("apply", "Paris dies")
    assert "is missing" in table.data()["troubles"][0]
    assert "troubles" not in table.data(table.links.players)


@pytest.mark.parametrize(
    ("name", "files", "cause"),
    [
        ("Romeo", {"notes.png": b"<svg/>"}, "is not a PNG"),
        ("Romeo", {}, "one picture"),
        ("Romeo", {"huge.png": picture() + bytes(2000)}, "past the limit"),
        ("Nobdy", {"face.png": picture()}, "Nobdy"),
    ],
    ids=["no picture", "none", "huge", "nobody"],
)
def test_a_portrait_that_cannot_be_used_leaves_nothing(cli, table, monkeypatch, name, files, cause):
    before = cli.file.read_bytes()
    monkeypatch.setattr(limits, "FILE_BYTES", len(before) + 1)
    files = {k: x + bytes(len(before)) * (k == "huge.png") for k, x in files.items()}
    assert cause in table.refused("portrait", name, files=files)
    assert cli.file.read_bytes() == before and not [*Path().glob("portraits/*")]


def test_an_oversize_upload_is_refused_before_it_is_read(table, monkeypatch):
    monkeypatch.setattr(routes, "BODY_BYTES", 1000)
    link = table.links.referee + "play"
    for content in (b" " * 1001, iter([b" " * 600] * 2)):
        assert "past the limit of 64 MB" in table.http.post(link, content=content).text
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 10)
    assert "past the limit" in table.refused("import", choices={}, files={"a.csv": bytes(11)})


VAULT = {
    "Marsh/People/Ann.md": b"---\ntags: [pc]\n---\n![[ann.png]]\nloves:: [[Bo]]\n",
    "Marsh/People/Bo.md": b"---\ntags: [npc]\n---\nadmires:: [[Ann]]\n",
    "Marsh/art/ann.png": picture(),
    "Marsh/art/map.png": picture("green"),
}


def test_a_vault_is_first_accounted_for_and_then_brought_in_with_its_portraits(cli, serve):
    table = serve()
    account = table.ask("import", files=VAULT, choices={})
    assert "The import of Marsh adds 2 characters" in account["title"] and not cli.folder()
    assert {"word": "admires", "kind": "tie", "count": 1} in account["words"]
    assert "portraits/" not in str(account)

    table.play("import", files=VAULT, choices={"words": {"admires": "love"}})
    assert lovegraph.load(cli.file).loves("Bo") == ("Ann",)
    assert [*map(str, Path().glob("portraits/**/*.*"))] == [cli.sheet("Ann")["portrait"]]
    assert [*dict(table.data()["portraits"])] == ["Ann"]
    again = table.ask("import", files=VAULT, choices={"words": {"admires": "love"}})
    assert "nothing new" in again["title"]
    redrawn = table.play("import", files=VAULT | {"Marsh/art/ann.png": picture("blue")}, choices={})
    assert "stays as it is" in redrawn["warnings"][-1]["text"]
    assert Path(cli.sheet("Ann")["portrait"]).read_bytes() == picture()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../cast.csv", "no name for a file"),
        ("/cast.csv", "no name for a file"),
        ("a\\..\\..\\cast.csv", "no name for a file"),
        ("cast.pdf", "cast.pdf"),
        ("empty.csv", "empty.csv"),
    ],
)
def test_an_upload_that_cannot_be_imported_leaves_nothing(cli, serve, name, cause):
    refusal = serve().refused("import", choices={}, files={name: b""})
    assert cause in refusal and "portraits" not in refusal and not cli.folder()


def test_only_pictures_are_kept_whatever_a_sheet_calls_its_portrait(cli, serve):
    files = {"cast.csv": b"Name,Portrait\nAnn,portraits/cast.csv\n"}
    serve().play("import", files=files, choices={})
    assert cli.sheet("Ann")["portrait"] and not Path("portraits/cast.csv").exists()


@pytest.mark.parametrize(
    ("name", "data", "start"),
    [
        ("cast.gexf", b"<gexf", "cast.gexf is not valid XML"),
        ("cast.csv", b"name\n", "Nobody was found in cast.csv."),
        ("Notes/face.png", b"", "Notes holds no Markdown notes."),
    ],
)
def test_a_refusal_calls_an_upload_what_the_referee_does(cli, serve, name, data, start):
    assert serve().refused("import", choices={}, files={name: data}).startswith(start)
