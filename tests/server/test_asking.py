"""The co-author's cards say what the commands say, and what they offer can be played."""

import json
import re
import shlex
import socket
from base64 import b64encode
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

import lovegraph
from lovegraph.server.asking import QUESTIONS
from tests.server.clients import eventually
from tests.server.hands import press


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
@pytest.mark.slow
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


EITHER = {
    "prep --all": {},
    "hooks --all": {},
    "hooks --tragic --all": {"tragic": True},
    "whatif --all": {},
    "whatif --deaths --all": {"deaths": True},
    "analyse --all": {},
    "secrets --all": {},
    "log --all": {},
    "recap": {},
}
QUESTIONS_OF = {
    "verona": {
        "hooks Romeo --near --all": {"near": True},
        "plan Romeo Juliet --all": {},
        "whatif 'Tybalt dies' --all": {},
        "whatif 'Romeo embraces Juliet' --all": {},
        "analyse Capulet --all": {},
        "analyse Romeo Nurse --all": {},
        "simulate --runs 30 --all": {"runs": 30},
        "simulate --runs 30 --if 'Paris dies' --all": {"runs": 30, "supposing": ["Paris dies"]},
        "tangle --seed 1 --dry-run --all": {"seed": 1},
    },
    "longbourn": {
        "plan Jane Bingley --all": {},
        "plan Kitty Denny --all": {},
        "whatif 'Jane dies' --all": {},
        "analyse Darcy --all": {},
    },
}


def words_in(*texts):
    return Counter(re.findall(r"[\w%]+", " ".join(texts)))


def words_on_the_page(sheet):
    words = words_in(sheet["title"])
    for part in sheet["parts"]:
        assert part["count"] == len(part["cards"])
        words += words_in(part["heading"], *part["columns"])
    for card in cards(sheet):
        figures = [*card["cells"], *(bar["label"] for bar in card["bars"])]
        words += words_in(card["lead"], card["whole"] or card["text"], card["detail"], *figures)
    return words


@pytest.mark.parametrize("example", QUESTIONS_OF)
@pytest.mark.slow
def test_the_page_and_the_command_say_the_same_words(cli, serve, example):
    cli("init", "--example", example)
    cli("evening", "The ball")
    cli("add", "Spy", "--secret", "--note", "Watching.")
    table = serve()
    for line, options in (EITHER | QUESTIONS_OF[example]).items():
        printed = cli(*shlex.split(line)).out
        pasted = re.findall(r"^ +lovegraph (.*)", printed, re.M)
        # Only a terminal has lines to paste, flags to add, and a dry run to own up to.
        said = re.sub(r"^ +lovegraph .*|Add\s+--at\s+PLACE|^Dry run.*", "", printed, flags=re.M)
        sheet = table.ask(*shlex.split(line.partition(" --")[0]), **options)
        drawn, said = words_on_the_page(sheet), words_in(said)
        assert not drawn - said and {*(said - drawn)} <= {"and"}, line
        typed = [" ".join(shlex.split(x)).partition(" --")[0] for x in pasted]
        for card in cards(sheet) if line != "log --all" else ():
            offer = " ".join(card["command"])
            assert not offer or offer in typed, line


def test_every_question_is_held_to_its_command():
    compared = {line.split()[0] for line in EITHER | QUESTIONS_OF["verona"]}
    own = {"import", "knowing", "lenses", "links", "show"}
    assert QUESTIONS.keys() - compared == {*own, "check", "compare"}


def test_the_account_of_an_import_is_that_of_the_command(cli, table):
    rows = "source,target,relation\nRomeo,Juliet,love\nRomoe,Paris,foe\nParis,Nurse,chum\n"
    Path("more.csv").write_text(rows)
    said = re.sub(
        r"Add\s+--\S+(\s+WORD=KIND)?|Dry run.*",
        "",
        cli("import", "more.csv", "--dry-run", "--all").out,
    )
    body = {
        "words": ["import"],
        "options": {"choices": {}},
        "files": {"more.csv": b64encode(rows.encode()).decode()},
    }
    sheet = table.http.post(f"{table.links.referee}ask", json=body).json()
    assert words_on_the_page(sheet) == words_in(said)


def test_no_question_writes_a_file(table):
    for verb in ("prep", "recap"):
        assert "no use for" in table.ask(verb, output="x.md", status=400)["error"]["text"]
    assert not Path("x.md").exists()


def test_the_shape_has_the_factions_and_unfolds_a_list_that_it_cut(table, enter):
    page = enter(table.links.referee)
    press(page, "Plan", "Shape")
    expect(page.get_by_role("row", name="Capulet 3/0 2/3 ·")).to_be_visible()
    between = page.locator("#plan .card", has_text="%")
    expect(between).to_have_count(4)
    press(page, "Show 8 more")
    expect(between).to_have_count(12)


def test_the_tragedies_of_two_futures_may_be_within_the_noise(table):
    rows = cards(table.ask("simulate", runs=30, supposing=["Escalus dies"]))
    assert [x["detail"] for x in rows if x["text"] == "tragedies to expect"] == ["within the noise"]


def test_hooks_and_roads_are_those_of_the_commands(cli, table):
    found, hooks = cli.json("hooks", "--near"), table.ask("hooks", near=True)
    assert [{*x["who"]} for x in cards(hooks) if x["hook"]] == [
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
        card = next(each for each in cards(table.ask("log")) if each["lead"] == "1")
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
    row = next(each for each in cards(chart, "Side by side") if each["who"] == ["Romeo", "Juliet"])
    unions = (each["unions"] for each in (found, found["supposed"]))
    wanted = [next(x for x in each if x["members"] == row["who"]) for each in unions]
    assert [(x["share"], x["margin"]) for x in row["bars"]] == [
        (x["chance"], x["margin"]) for x in wanted
    ]
    assert row["detail"] == "real, up"
    assert cards(table.ask("simulate", runs=50), "jealous")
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
