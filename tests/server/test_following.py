"""The file is the one truth: commands, hand edits and mistakes in it all reach the pages."""

import json
import shutil
from pathlib import Path

import lovegraph
from lovegraph.server.watching import Watcher
from lovegraph.storage.history import History
from tests.server.clients import Stream, eventually
from tests.server.test_uploads import picture

MISTAKE = '\n[[character]]\nname = "Quill"\nlove = "Nobdy"\n'


def test_commands_and_hand_edits_reach_open_pages(cli, table):
    referee, screen = table.watch(), table.watch(table.links.players)
    assert referee.person("Apothecary") and not screen.person("Apothecary")
    cli("apply", "Paris dies")
    screen.until(lambda parts: parts["scene"]["person Paris"].get("destroyed"))
    assert referee.until(lambda parts: parts["timeline"])["table"]["undo"]["step"] == 1

    cli.write(cli.file.read_text().replace("Fair Verona", "Foul Verona"))
    referee.until(lambda parts: parts["table"]["undo"]["step"] is None)
    table.show_edit()
    screen.until(lambda parts: parts["title"] == "Foul Verona")
    cli("evening", "The ball", "--tell", "Masks on.")
    assert screen.until(lambda parts: parts["recap"])["recap"]["parts"][0]["lines"] == ["Masks on."]


def test_a_broken_file_shows_the_referee_its_errors_and_players_the_last_good_view(cli, table):
    table.play("apply", "Paris dies")
    referee, screen = table.watch(), table.watch(table.links.players)
    good, seen = cli.file.read_text(), (screen.until(bool), table.data(table.links.players))
    cli.write(good + MISTAKE)
    (problem,) = referee.until(lambda parts: parts["table"]["problems"])["table"]["problems"]
    assert (
        problem.startswith('character "Quill"') and referee.parts["table"]["undo"]["step"] is None
    )
    assert "Nobdy" in problem and "Nobdy" in table.refused("apply", "Tybalt dies")
    assert (screen.parts, table.data(table.links.players)) == seen

    assert table.play("undo", status=400)["error"]["cure"] == {"force": True}
    table.play("undo", force=True)
    assert cli.file.read_text() == good
    referee.until(lambda parts: not parts["table"]["problems"])


def test_a_file_that_was_never_sound_shows_players_nothing_until_it_is_mended(cli, serve):
    cli("init", "--example", "verona")
    link, good = serve().links.characters["Romeo"].split("/")[-2], cli.file.read_text()
    serve.stop()
    shutil.rmtree("campaign.lovegraph/serving")
    cli.write(good + MISTAKE)
    table = serve()
    romeo = table.watch(link := f"{table.links.players.rsplit('/', 2)[0]}/{link}/")
    assert table.data()["table"]["problems"] and not table.data(link)["nodes"]
    assert not romeo.parts
    cli.write(good)
    assert romeo.until(bool)["viewer"] == "Romeo"


def test_a_file_that_is_deleted_is_restored_from_its_history(cli, table):
    table.play("apply", "Paris dies")
    good = cli.file.read_bytes()
    cli.file.unlink()
    assert "is gone" in eventually(lambda: table.data()["table"]["problems"])[0]
    assert not table.data()["table"]["absent"]
    assert "Restored" in table.play("undo")["events"][0]["text"]
    assert cli.file.read_bytes() == good and not table.data()["table"]["problems"]


def test_places_are_kept_for_the_page_on_disk_too(cli, table):
    def romeo(nodes):
        return next([each["x"], each["y"]] for each in nodes if each["name"] == "Romeo")

    referee = table.watch()
    first = romeo(referee.until(bool)["nodes"])
    table.post("places", {"places": {"Romeo": [-900, 7]}})
    referee.until(lambda parts: romeo(parts["nodes"]) == [-900, 7])
    cli("web")
    assert '{"name":"Romeo","x":-900,"y":7}' in Path("campaign.html").read_text()
    assert romeo(table.data(table.links.players)["nodes"]) != [-900, 7]
    table.post("places", {"places": {"Romeo": [10**9, 0]}}, 400)
    table.post("places", {"places": None})
    assert romeo(table.data()["nodes"]) == first
    assert not lovegraph.read_log(cli.file).entries


def test_a_players_recaps_are_those_of_the_command(cli, table):
    link = table.links.characters["Romeo"]
    table.play("apply", "Paris dies", tell="Before the curtain.")
    for title, statement in (("One", "Nurse dies"), ("Two", "Tybalt dies")):
        table.play("evening", title)
        table.play("apply", statement, tell=f"Tybalt is in scene {title}.")
        table.play("rename", "Tybalt", "Tibbald")
        table.data(link)
        table.play("undo")
    data = table.data(link)
    assert data["evenings"] == [1, 2]
    assert data["recap"] == cli.json("recap", "--for", "Romeo")
    earlier = [json.loads(table.http.get(f"{link}recap/{n}").content) for n in (1, 2)]
    assert (
        earlier[0]["parts"][0]["lines"] == ["Before the curtain."] and not earlier[0]["parts"][1:]
    )
    assert earlier[1] == cli.json("recap", "--for", "Romeo", "--evening", "2")
    assert not any(table.opens(f"{link}recap/{each}") for each in ("9", "x", "9" * 5000))


def test_a_reading_never_has_a_history_that_is_newer_than_its_campaign(cli, monkeypatch):
    cli("init", "--example", "verona")
    watcher, entries = Watcher(cli.file), History.entries
    cli("apply", "Paris dies")

    def overtaken(history, last=None):
        if last is None:
            monkeypatch.setattr(History, "entries", entries)
            cli("rename", "Romeo", "Masked")
        return entries(history, last)

    monkeypatch.setattr(History, "entries", overtaken)
    assert watcher.poll().entries == []
    assert len(watcher.poll().entries) == 2 and "Masked" in watcher.reading.campaign


def test_a_file_that_has_not_changed_is_not_read_again(cli, monkeypatch):
    cli("init", "--example", "verona")
    monkeypatch.setattr("lovegraph.server.watching.SETTLING_SECONDS", 0)
    watcher = Watcher(cli.file)
    assert watcher.reading is watcher.poll()


def test_the_referee_is_told_of_a_portrait_that_goes_missing_whatever_the_step(cli, table):
    table.play("portrait", "Romeo", files={"a.png": picture()})
    assert table.data()["troubles"] == []
    Path(cli.sheet("Romeo")["portrait"]).unlink()
    table.play("evening")
    assert "is missing" in table.data()["troubles"][0]


def test_stopping_the_server_ends_every_stream_at_once(table, serve):
    (stream := Stream(table.links.players)).until(bool)
    serve.stop()
    assert stream.ends()
