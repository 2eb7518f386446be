"""Links last, follow their characters, and can be cancelled."""

import json
import shutil
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

KEYS = Path("campaign.lovegraph/links/keys.json")


def paths(links):
    found = {"referee": links.referee, "players": links.players, **links.characters}
    return {who: urlsplit(link).path for who, link in found.items()}


def viewer_of(table, link):
    return table.data(link)["viewer"] if table.opens(link) else "nobody"


def test_links_last_from_one_evening_to_the_next(table, serve):
    first = paths(table.links)
    assert len({*first.values()}) == 5 and min(map(len, first.values())) > 22
    assert paths(serve().links) == first


def test_keys_are_kept_from_other_users_and_from_git(table):
    assert KEYS.parent.stat().st_mode & 0o077 == 0
    subprocess.run(["git", "init", "-q"], check=True)
    status = subprocess.run(["git", "status", "-suall"], capture_output=True, text=True).stdout
    assert "campaign.toml" in status and "keys" not in status


def test_an_empty_folder_stays_empty_and_its_links_go_on_working(cli, serve):
    table = serve()
    screen = table.watch(table.links.players)
    assert table.data()["table"]["absent"] and table.data(table.links.players)["nodes"] == []
    assert not cli.folder()
    table.play("init", example="verona")
    assert screen.person("Romeo")
    assert paths(table.links).items() < paths(serve().links).items()


def test_a_cancelled_link_is_cut_off_at_once_and_for_good(table, serve):
    old = table.links
    romeo, juliet = (table.watch(old.characters[name]) for name in ("Romeo", "Juliet"))
    assert romeo.person("Romeo") and juliet.person("Romeo")
    fresh = table.post("cancel", {"viewers": ["Romeo"]})["for"]["Romeo"]
    assert romeo.ends() and not table.opens(old.characters["Romeo"])
    assert viewer_of(table, fresh) == "Romeo"
    table.play("apply", "Paris dies")
    juliet.until(lambda parts: parts["scene"]["person Paris"].get("destroyed"))
    assert paths(serve().links) == paths(old) | {"Romeo": urlsplit(fresh).path}


def test_a_link_follows_a_renaming_and_never_passes_to_a_namesake(cli, table, serve):
    romeo, juliet = (table.links.characters[name] for name in ("Romeo", "Juliet"))
    for old, new in (("Romeo", "Spare"), ("Juliet", "Romeo"), ("Spare", "Juliet")):
        table.play("rename", old, new)
    assert [viewer_of(table, link) for link in (romeo, juliet)] == ["Juliet", "Romeo"]
    table.play("undo")
    assert viewer_of(table, romeo) == "Spare"

    table.play("remove", "Spare", force=True)
    table.play("add", players="Spare")
    assert viewer_of(table, romeo) == "nobody"
    namesake = table.ask("links")["views"][-1]["link"]
    assert viewer_of(table, namesake) == "Spare"
    table.play("undo")
    table.play("undo")
    assert [viewer_of(table, link) for link in (romeo, namesake)] == ["Spare", "nobody"]

    serve.stop()
    cli("rename", "Spare", "Masked")
    assert paths(serve().links)["Masked"] == urlsplit(romeo).path


def test_a_link_that_was_made_after_a_renaming_follows_its_undoing(cli, serve):
    cli("init", "--example", "verona")
    cli("rename", "Romeo", "Masked")
    table = serve()
    table.play("undo")
    assert viewer_of(table, table.links.characters["Masked"]) == "Romeo"


def test_what_happened_before_a_link_was_made_does_not_move_it(cli, serve):
    cli("init", "--example", "verona")
    cli("rename", "Romeo", "Masked")
    cli("rename", "Juliet", "Romeo")
    cli("add", "Quill")
    table, written = serve(), KEYS.stat().st_mtime_ns
    table.play("undo")
    assert {name: viewer_of(table, x) for name, x in table.links.characters.items()} == {
        name: name for name in ("Masked", "Romeo", "Mercutio")
    }
    assert KEYS.stat().st_mtime_ns == written


def test_a_link_ends_when_its_character_is_no_players_any_more(table):
    links = table.links.characters
    table.play("apply", "Romeo is a denizen")
    table.play("merge", "Mercutio", "Paris")
    table.play("rename", "Paris", "Mercutio")
    table.play("apply", "Mercutio is a player")
    assert [viewer_of(table, link) for link in links.values()] == ["nobody", "Juliet", "nobody"]


def test_keys_that_are_damaged_or_guessable_are_replaced(table, serve):
    for keys in ("torn", [{"key": "", "viewer": None, "since": 0}]):
        serve.stop()
        KEYS.write_text(json.dumps({"keys": keys}))
        assert min(map(len, paths(serve().links).values())) > 22


def test_a_link_that_was_asleep_when_links_were_cancelled_never_wakes(table):
    table.play("apply", "Romeo is a denizen")
    table.post("cancel", {"viewers": ["", "Juliet", "Mercutio"]})
    table.play("undo")
    assert not table.opens(table.links.characters["Romeo"])


def test_a_characters_link_is_never_given_out_as_the_screens(cli, table, serve):
    screen = urlsplit(table.post("cancel", {"viewers": [""]})["players"]).path
    serve.stop()
    shutil.rmtree("campaign.lovegraph/serving")
    cli.write("= broken")
    assert [*paths(serve().links).values()][1:] == [screen]
