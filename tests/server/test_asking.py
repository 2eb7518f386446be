"""The co-author's cards say what the commands say, and what they offer can be played."""

import json
import socket
from urllib.parse import urlsplit

import psutil
import pytest

import lovegraph
from tests.server.clients import eventually


def cards(sheet, heading=None):
    parts = (part for part in sheet["parts"] if heading in (None, part["heading"]))
    return [card for part in parts for card in part["cards"]]


@pytest.mark.parametrize(
    ("example", "pair", "statement"),
    [
        ("verona", ["Romeo", "Juliet"], "Tybalt dies"),
        ("longbourn", ["Kitty", "Denny"], "Jane dies"),
    ],
)
def test_every_card_names_real_people_and_every_offer_is_taken(
    cli, serve, example, pair, statement
):
    cli("init", "--example", example)
    table, cast = serve(), {*lovegraph.load(cli.file)}
    asked = [["prep"], ["hooks"], ["whatif"], ["whatif", statement], ["analyse"], ["plan", *pair]]
    before = cli.file.read_bytes()
    found = [cards(table.ask(*words)) for words in asked]
    assert cli.file.read_bytes() == before and not lovegraph.read_log(cli.file).entries
    assert all(any(card["who"] for card in each) for each in found)
    offers = 0
    for card in (card for each in found for card in each):
        assert {*card["who"]} <= cast
        if card["suppose"]:
            assert table.ask("whatif", card["suppose"])["supposed"]["forward"]
        if card["command"]:
            offers += 1
            saved = table.play(*card["command"], **card["options"]).get("step")
            table.play("undo") if saved else table.play("stop", turn=table.talk["turn"])
    assert offers > 2


def test_hooks_and_roads_are_those_of_the_commands(cli, table):
    found, hooks = cli.json("hooks", "--near"), table.ask("hooks")
    assert [{*x["who"]} for x in cards(hooks)] == [
        {*x["hook"]} for x in found["details"] + found["near"]
    ]
    assert cards(table.ask("hooks", tragic=True))[0]["who"] == ["Romeo", "Juliet"]
    road = cards(table.ask("plan", "Romeo", "Juliet"), "The road")
    assert [x["who"] for x in road] == [
        x["hook"] for x in cli.json("plan", "Romeo", "Juliet")["steps"]
    ]
    assert [x["command"] for x in road] == [["embrace", "Tybalt", "Juliet"], []]
    assert table.ask("check", "Romeo", "Juliet") == cli.json("check", "Romeo", "Juliet")
    assert "nothing that can be asked" in table.ask("apply", status=400)["error"]["text"]


def test_the_deal_that_is_shown_is_the_one_that_is_kept(table):
    shown = table.ask("tangle", difficulty="cruel")
    table.play("tangle", difficulty="cruel", seed=shown["seed"])
    data = table.data()
    assert (
        shown["supposed"]["forward"]
        and shown["supposed"]["forward"].items() <= data["scene"].items()
    )
    assert shown["supposed"]["nodes"] == data["nodes"]


def test_the_latest_steps_can_be_taken_back_and_brought_back(cli, table):
    table.play("apply", "Paris dies")
    table.play("apply", "Nurse dies")
    for living in (["Paris"], []):
        card = next(each for each in cards(table.ask("log")) if each["text"].startswith("1. "))
        table.play(*card["command"], **card["options"])
        assert lovegraph.load(cli.file).living(["Paris", "Nurse"]) == living


def test_a_recap_for_a_player_is_what_the_command_would_write(cli, table):
    table.play("evening")
    table.play("apply", "Paris dies")
    table.play("apply", "Apothecary dies", note="Poison.")
    for viewer, keys in ((None, {}), ("", {"players": True}), ("Romeo", {"viewer": "Romeo"})):
        markdown = table.ask("recap", viewer=viewer)["markdown"]
        assert markdown == lovegraph.recap(cli.file, **keys).to_markdown()
        assert ("Poison" in markdown) == ("Apothecary" in markdown) == (viewer is None)


def test_the_chart_has_the_figures_of_the_command(cli, table):
    chart = table.ask("simulate", runs=200, supposing=["Tybalt dies"])
    found = cli.json("simulate", "--runs", "200", "--if", "Tybalt dies")
    row = next(each for each in cards(chart) if each["who"] == ["Romeo", "Juliet"])
    unions = (each["unions"] for each in (found, found["supposed"]))
    wanted = [next(x for x in each if x["members"] == row["who"]) for each in unions]
    assert [(x["share"], x["margin"]) for x in row["bars"]] == [
        (x["chance"], x["margin"]) for x in wanted
    ]
    assert not row["detail"]
    assert cards(table.ask("simulate", runs=50), "Share of the tragedies, by whose jealousy")
    assert "past the limit" in table.ask("simulate", runs=10**9, status=400)["error"]["text"]


def test_a_long_simulation_stalls_nobody_and_ends_when_it_is_dropped(table):
    def simulators():
        children = (x for x in psutil.Process().children() if x.status() != psutil.STATUS_ZOMBIE)
        return [each for each in children if "simulator" in " ".join(each.cmdline())]

    address = urlsplit(table.links.referee)
    body = json.dumps({"words": ["simulate"], "options": {"runs": 600_000}})
    head = f"POST {address.path}ask HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}"
    with socket.create_connection((address.hostname, address.port)) as line:
        line.sendall(f"{head}\r\n\r\n{body}".encode())
        eventually(simulators)
        screen = table.watch(table.links.players)
        table.play("apply", "Paris dies")
        assert screen.until(lambda parts: parts["scene"]["person Paris"].get("destroyed"))
        assert table.ask("hooks")["parts"] and simulators()
    assert eventually(lambda: not simulators())
