"""While a server runs, an edit made by hand reaches players only when the referee says so."""

import errno
import tomllib
from pathlib import Path
from urllib.parse import urlsplit

import pytest

import lovegraph
from lovegraph.server import room, watching
from lovegraph.storage.held_edits import KEPT_MEANWHILE
from lovegraph.storage.history import History
from tests.server.clients import command, eventually

PLOT = '\n# Act two.\n[[character]]\nname = "Shade"\nlove = "Juliet"\n'
MISTAKE = '\n[[character]]\nname = "Shade"\nlove = "Nobdy"\n'


@pytest.fixture(params=["no history", "a history"])
def verona(request, cli, monkeypatch):
    monkeypatch.setattr(room, "BEAT_SECONDS", 600)
    cli("init", "--example", "verona")
    if request.param == "a history":
        cli("evening", "The ball")
    return cli


def plot(cli, text=PLOT):
    cli.write(cli.file.read_text().replace('"Paris"\n', '"Paris"\ndestroyed = true\n', 1) + text)


def got(table):
    """By their own keys, so that it can be compared with what another server gives."""
    links = table.links.players, table.links.characters["Romeo"]
    pages = ((link, route) for link in links for route in ("", "recap/1"))
    return [(urlsplit(link).path, table.http.get(link + route).content) for link, route in pages]


def seen(file="campaign.toml"):
    return lovegraph.players_view(lovegraph.load(file))


@pytest.mark.slow
def test_an_edit_is_the_referees_alone_until_it_is_shown(verona, serve):
    table = serve()
    (screen := table.watch(table.links.players)).until(bool)
    before, sent = got(table), screen.read()
    plot(verona)
    stale = table.held()
    verona.write(verona.file.read_text() + "player = true\n")
    table.held()
    assert "person Shade" in table.data()["scene"]
    assert (got(table), screen.read()) == (before, sent)
    assert "Shade" not in str([table.ask("links"), table.ask("recap", viewer="")])

    assert "saved again" in table.refused("show edit", state=stale)
    assert got(table) == before
    edited = verona.file.read_bytes()
    assert table.show_edit()["step"] == len(lovegraph.read_log(verona.file).entries)
    screen.until(lambda parts: "person Shade" in parts["scene"])
    assert "Shade" in str(table.ask("links")) and not table.data()["table"]["edit"]
    assert verona.file.read_bytes() == edited


@pytest.mark.parametrize("reader", [["--players"], ["--for", "Romeo"]])
@pytest.mark.slow
def test_commands_for_players_leave_a_held_edit_out(verona, serve, reader):
    def handed_out():
        verona("web", "-o", "page.html", *reader)
        verona("export", "-o", "cast.json", *reader)
        asked = [["show"], ["analyse"], ["recap"], ["check", "Romeo", "Juliet"]]
        files = [Path(name).read_text() for name in ("page.html", "cast.json")]
        return [*files, *(verona.json(*words, *reader) for words in asked)]

    table = serve()
    before = handed_out()
    plot(verona)
    table.held()
    assert handed_out() == before
    table.show_edit()
    assert "Shade" in handed_out()[0]


def test_a_link_works_until_the_edit_that_ends_it_is_shown(verona, serve):
    table = serve()
    verona.write(verona.file.read_text().replace("Romeo", "Roderigo"))
    table.held()
    assert table.data(table.links.characters["Romeo"])["viewer"] == "Romeo"
    table.show_edit()
    assert not table.opens(table.links.characters["Romeo"])


@pytest.mark.slow
def test_a_secret_edit_is_one_step_that_no_undo_or_redo_shows(verona, serve):
    table, text = serve(), verona.file.read_text()
    (screen := table.watch(table.links.players)).until(bool)
    before, sent = got(table), screen.read()
    steps = len(lovegraph.read_log(verona.file).entries)
    plot(verona)
    assert table.play("keep edit")["step"] == steps + 1
    kept, truth = verona.file.read_text(), lovegraph.load(verona.file)
    assert truth["Paris"].destroyed and truth["Shade"].secret and "# Act two." in kept
    assert got(table) == before and not table.data()["table"]["edit"]
    assert "No edit is waiting" in table.refused("keep edit")

    table.play("undo", force=True)
    assert (verona.file.read_text(), got(table)) == (text, before)
    table.play("undo", redo=True)
    assert (verona.file.read_text(), got(table), screen.read()) == (kept, before, sent)


@pytest.mark.parametrize("text", [PLOT, MISTAKE])
@pytest.mark.slow
def test_an_edit_that_is_undone_unseen_is_not_shown_by_a_redo(cli, table, text):
    table.play("evening")
    before = got(table)
    plot(cli, text)
    for options in ({"force": True}, {"redo": True}):
        table.play("undo", **options)
        assert got(table) == before
    cli.write(cli.file.read_text().replace("Nobdy", "Juliet"))
    table.play("apply", "Apothecary dies")
    assert got(table) == before and lovegraph.load(cli.file)["Paris"].destroyed


@pytest.mark.parametrize("where", ["page", "terminal", "library", "undo"])
@pytest.mark.slow
def test_a_step_that_is_played_meanwhile_keeps_it_secret_and_says_so(verona, serve, where):
    table = serve()
    step = table.play("apply", "Nurse dies")["step"] if where == "undo" else None
    (screen := table.watch(table.links.players)).until(bool)
    plot(verona)
    if where == "page":
        warnings = [each["text"] for each in table.play("apply", "Tybalt dies")["warnings"]]
    elif where == "terminal":
        warnings = verona.json("apply", "Tybalt dies")["warnings"]
    elif where == "library":
        warnings = lovegraph.update(
            verona.file, lambda x: lovegraph.apply(x, "Tybalt dies")
        ).warnings
    else:
        warnings = verona.json("undo", str(step))["warnings"]
    assert [*warnings] == [KEPT_MEANWHILE]
    table.play("apply", statements=[], tell="Bells.")
    eventually(lambda: b"Bells." in screen.read())
    dead = [name for name in ("Nurse", "Paris", "Tybalt") if screen.person(name).get("destroyed")]
    assert dead == ([] if step else ["Tybalt"])
    assert b"Shade" not in screen.bytes and "Shade" not in seen()
    assert lovegraph.load(verona.file)["Paris"].destroyed


def test_a_step_that_is_refused_or_only_tried_leaves_the_edit_waiting(cli, table):
    plot(cli)
    edited = cli.file.read_bytes()
    table.refused("apply", "Pariss dies")
    cli("apply", "Tybalt dies", "--dry-run")
    assert cli.file.read_bytes() == edited and table.held()


def test_a_play_that_begins_on_a_held_edit_goes_on_undisturbed(cli, table):
    plot(cli)
    table.held()
    table.play("embrace", "Benvolio", "Rosaline")
    result = table.answer("intimate", "5", "intimate", "6", "yes")
    assert result["warnings"][0]["text"] == KEPT_MEANWHILE
    assert seen().bond_of(["Benvolio", "Rosaline"]) and not seen()["Paris"].destroyed


@pytest.mark.parametrize("text", [PLOT, MISTAKE])
@pytest.mark.slow
def test_an_edit_that_was_held_is_held_after_a_restart(verona, serve, monkeypatch, text):
    monkeypatch.setattr(watching, "SETTLING_SECONDS", 600)
    before = got(serve())
    plot(verona, text)
    serve.stop()
    assert got(serve()) == before
    serve.stop()
    verona.write(verona.file.read_text().replace("Nobdy", "Juliet"))
    assert got(table := serve()) == before and table.held()
    serve.stop()
    assert verona.json("apply", "Tybalt dies")["warnings"] == [KEPT_MEANWHILE]


@pytest.mark.slow
def test_an_edit_made_while_no_server_ran_is_shown_and_a_later_one_is_not(verona, serve):
    serve()
    verona.write(verona.file.read_text() + "\n# A remark.\n")
    serve.stop()
    plot(verona)
    table = serve()
    assert "person Shade" in table.data(table.links.players)["scene"]
    assert not table.data()["table"]["edit"]
    before = got(table)
    verona.write(verona.file.read_text() + "destroyed = true\n")
    table.held()
    assert got(table) == before
    table.play("keep edit")
    assert seen()["Paris"].destroyed and not seen()["Shade"].destroyed
    assert got(table) == before


@pytest.mark.parametrize("held", [False, True])
@pytest.mark.slow
def test_a_server_that_is_killed_holds_only_what_it_was_holding(verona, held):
    with command("--port", "0") as (process, _):
        if held:
            plot(verona)
            eventually(lambda: "true" in Path("campaign.lovegraph/serving/note.json").read_text())
        process.kill()
        process.wait()
    if not held:
        plot(verona)
    assert bool(verona.json("apply", "Tybalt dies")["warnings"]) is held
    assert ("Shade" not in seen()) is held
    verona.write(verona.file.read_text() + '\n[[character]]\nname = "Quill"\n')
    assert not verona.json("apply", "Nurse dies")["warnings"] and "Quill" in seen()


def test_an_edit_that_changes_no_view_needs_no_question(verona, serve):
    table = serve()
    verona.write(text := verona.file.read_text() + PLOT + "secret = true\n")
    eventually(lambda: "person Shade" in table.data()["scene"])
    assert not table.data()["table"]["edit"]
    assert table.play("apply", statements=[], note="On.")["warnings"] == []
    assert verona.file.read_text() == text


def test_what_cannot_change_in_secret_is_set_aside_and_not_lost(cli, table):
    before, text = got(table), cli.file.read_text()
    rumour = '\n# Why not?\n[[belief]]\nabout = "Nurse"\nkeys = {focus = 4}\n'
    cli.write(
        text.replace("Fair Verona", "Tybalt's End") + "\n[rules]\nromance_cost = 7\n" + rumour
    )
    (warning,) = table.play("keep edit")["warnings"]
    assert "comments at the end of campaign.toml" in warning["text"] and got(table) == before
    kept = cli.file.read_text()
    assert "# Why not?" in kept
    assert tomllib.loads(kept.partition("would see it:")[2].replace("\n# ", "\n")) == {
        "title": "Tybalt's End",
        "rules": {"romance_cost": 7},
        "belief": [{"about": "Nurse", "keys": {"focus": 4}}],
    }


def test_an_editor_that_saves_its_old_text_again_gives_nothing_away(cli, table):
    before = got(table)
    plot(cli)
    typed = cli.file.read_text()
    for _ in range(2):
        table.play("keep edit")
        assert got(table) == before and lovegraph.load(cli.file)["Shade"].secret
        cli.write(typed)


def test_a_campaign_that_is_started_while_it_is_served_is_no_edit(cli, serve):
    table = serve()
    for example in ("verona", "illyria"):
        cli.file.unlink(missing_ok=True)
        cli("init", "--example", example)
        title = lovegraph.load(cli.file).title
        eventually(lambda title=title: table.data(table.links.players)["title"] == title)
    cli.write(cli.file.read_text() + '\n[[character]]\nname = "Shade"\n')
    assert table.held() and "person Shade" not in table.data(table.links.players)["scene"]


def test_an_edit_is_held_where_nothing_can_be_written(cli, serve, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    cli("init", "--example", "verona")
    monkeypatch.setattr("lovegraph.storage.files.sync", full)
    before = got(table := serve())
    plot(cli)
    assert table.held() and got(table) == before and not History(cli.file).entries()
