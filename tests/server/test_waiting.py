"""Plays that wait through kills, damage, and changes to the campaign beneath them."""

import json
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

import lovegraph
from lovegraph.actions.plays.scripts import Shelf
from lovegraph.errors import FileError
from lovegraph.server.links import Links
from tests.server.clients import Client, command, eventually
from tests.server.test_hands import SCORES, cast, now

SHELF = Path("campaign.lovegraph/plays/plays.json")


@pytest.fixture
def table(cli, serve):
    cli.write(cast())
    return serve()


def steps():
    return lovegraph.read_log("campaign.toml").entries


def invited(table, guest="Bo", allow="secretly"):
    """Ann's invitation has passed, and waits on her guest."""
    table.begin("Ann", "embrace", "Ann", guest)
    table.say(None, "allow", allow)
    table.say("Ann", "attitude", "intimate")
    table.say("Ann", "dice", "5")


def changed(table, *words, **options):
    """The plays have followed the change once a later request is answered."""
    table.play(*words, **options)
    table.play("annotate", play="")


@contextmanager
def killed_afterwards():
    with command("--port", "0") as (_, told):
        links = Links(told["referee"], told["players"], told["for"], shared=False)
        with closing(Client(links)) as table:
            yield table


@pytest.mark.slow
def test_the_installed_command_is_killed_in_a_play_which_is_then_saved_once(cli):
    cli.write(cast())
    with killed_afterwards() as table:
        invited(table)
        table.say("Bo", "attitude", "intimate")
        (asked,) = table.questions("Bo")
    with killed_afterwards() as table:
        assert table.questions("Bo") == [asked]
        table.say("Bo", "dice", "6")
        before_the_end = SHELF.read_bytes()
        table.say("Ann", "bond name", "Us")
    # As if the kill had come between saving the play and striking it off.
    SHELF.write_bytes(before_the_end)
    with killed_afterwards() as table:
        assert not table.questions()
        assert table.send("Bo", "answer", {"id": asked["id"], "answer": "7"}).status_code == 200
    assert [[roll.total for roll in each.rolls] for each in steps()] == [[5, 6]]


def test_a_play_that_is_saved_and_cannot_be_struck_off_is_not_saved_again(table, monkeypatch):
    write = Shelf.write

    def full_at_the_end(shelf, kept):
        if not kept.scripts:
            raise FileError("No space left on device.")
        write(shelf, kept)

    monkeypatch.setattr(Shelf, "write", full_at_the_end)
    invited(table)
    table.say("Bo", "attitude", "refuse")
    changed(table, "apply", "Ann regains the attempt")
    assert len(steps()) == 2 and not table.talk and table.hand("Bo")[0]["ending"] == ""


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:40],
        lambda text: "[" * 100_000,
        lambda text: '{"scripts": 3}',
        lambda text: text.replace('"embrace"', '"export"'),
        lambda text: text.replace('"embrace"', '"undo"'),
        lambda text: text.replace('["embrace", "Ann", "Bo"]', "[]"),
    ],
)
def test_a_damaged_file_of_plays_is_set_aside_and_the_campaign_opens(table, serve, spoil):
    invited(table)
    serve.stop()
    SHELF.write_text(spoiled := spoil(SHELF.read_text()))
    table = serve()
    assert "are lost" in table.data()["table"]["damage"] and not table.questions()
    assert SHELF.with_name("damaged.json").read_text() == spoiled
    invited(table)


def test_a_play_with_nonsense_in_it_can_be_cancelled(table, serve):
    invited(table)
    serve.stop()
    kept = json.loads(SHELF.read_text())
    kept["scripts"][0] |= {"fallen": {}, "options": {"bonus": [3]}, "who": [], "since": -4}
    SHELF.write_text(json.dumps(kept))
    table = serve()
    table.play("stop", turn=table.talk["turn"])
    assert not table.talk and not steps()


def test_a_secret_death_does_not_show_on_a_phone_after_a_restart(table, serve):
    invited(table, allow="yes")
    hands = [table.hand(who) for who in ("Ann", "Bo", "Cy", "")]
    changed(table, "apply", "Ann secretly dies")
    table = serve()
    assert [table.hand(who) for who in ("Bo", "Cy", "")] == hands[1:]
    assert "cannot go on" in table.talk["notice"]


def test_a_phone_does_not_show_when_a_rumour_comes_true(table):
    invited(table, "Ed")
    changed(table, "apply", "Ann believes Ed dies")
    hand = table.hand("Ann")
    changed(table, "apply", "Ed secretly dies")
    assert table.hand("Ann") == hand and "Ed dead" in hand[0]["problem"]


@pytest.mark.parametrize("leaving", [("remove", "Ann"), ("remove", "Bo"), ("merge", "Bo", "Di")])
def test_a_namesake_takes_over_no_play_and_an_undo_brings_it_back(table, leaving):
    invited(table)
    name = leaving[1]
    changed(table, *leaving, **({"force": True} if leaving[0] == "remove" else {}))
    assert f"no longer has {name}" in table.talk["notice"]
    if leaving[0] == "remove":
        changed(table, "add", players=name)
        link = next(x["link"] for x in table.ask("links")["views"] if x["viewer"] == name)
        assert table.data(link)["plays"] == []
        changed(table, "undo")
    changed(table, "undo")
    assert table.waiting() == [("attitude", "Bo")] and table.talk["dice"][0]["total"] == 5


def test_a_players_play_follows_their_renaming(table):
    invited(table)
    changed(table, "rename", "Bo", "Beau")
    changed(table, "rename", "Cy", "Bo")
    assert table.hand("Cy") == [] and table.waiting() == [("attitude", "Beau")]
    table.say("Bo", "attitude", "refuse")
    assert "Beau refuses" in str(steps()[-1].events)


def test_the_questions_of_a_player_who_is_made_a_denizen_go_to_the_referee(table):
    invited(table)
    (asked,) = table.questions("Bo")
    changed(table, "set", "Bo", keys={"player": "no"})
    assert table.waiting() == [("attitude", None)]
    assert table.send("Bo", "answer", {"id": asked["id"], "answer": "refuse"}).status_code == 404
    changed(table, "undo")
    assert table.questions("Bo") == [asked]


def test_a_play_that_is_undone_does_not_come_back(table, serve):
    invited(table)
    table.say("Bo", "attitude", "refuse")
    changed(table, "undo")
    assert not serve().questions() and len(steps()) == 2


def test_a_held_edit_reaches_no_question_and_stays_secret_when_a_player_finishes(cli, table):
    table.play("evening")
    table.begin("Ann", "embrace", "Ann", "Bo")
    table.say(None, "allow", "yes")
    hand = table.hand("Ann")
    cli.write(cli.file.read_text() + '\n[[character]]\nname = "Quill"\n')
    table.held()
    table.play("annotate", play="")
    assert table.hand("Ann") == hand
    assert "Quill" not in str(table.begin("Cy", "embrace", "Cy", "Quil", status=400))
    table.say("Ann", "attitude", "intimate")
    table.say("Ann", "dice", "18")
    eventually(lambda: not table.data()["table"]["edit"])
    assert "Quill" in now() and "Quill" not in str(table.data(table.link("Ann")))


def test_a_secret_bonds_embrace_and_its_tragedy_stay_off_other_phones(cli, serve):
    jealous = {"love": "Ann", "foe": "Bo", **SCORES}
    cli.write(cast(Ed=jealous, bond=[{"name": "Us", "members": ["Ann", "Bo"], "secret": True}]))
    table = serve()
    table.begin("Ann", "embrace", "Ann", "Bo")
    assert "Their bond Us is secret." in table.talk["verdict"]
    table.say(None, "allow", "secretly")
    while talk := table.talk:
        assert table.hand("Cy") == table.hand("") == [], talk["question"]
        asked = talk["question"]
        usual = asked["choices"][0] if asked["default"] is None and not asked["empty"] else ""
        table.answer("5" if asked["dice"] else usual)
    assert table.hand("Cy") == []


def test_a_secret_consequence_of_an_open_tragedy_stays_off_other_phones(table):
    table.play("apply", "Ed loves Ann", "Ed hates Bo")
    table.play("embrace", "Ann", "Bo", passed=True, secret=False)
    while (asked := table.talk["question"])["empty"] != "finish":
        table.answer(asked["choices"][0] if asked["default"] is None else "")
    hands = [table.hand(who) for who in ("Cy", "")]
    table.answer("Ed secretly kills Fay", "Ann believes Di dies")
    assert [table.hand(who) for who in ("Cy", "")] == hands
