"""The news on a player's page, and what the referee is told of who saw a step."""

from pathlib import Path

import pytest

import lovegraph
from lovegraph.server import story
from lovegraph.server.story import Story
from lovegraph.storage.annals import Annals


@pytest.fixture
def verona(cli):
    cli("init", "--example", "verona")
    return cli


def tell(line):
    lovegraph.update("campaign.toml", lovegraph.apply, tell=line)


def parts(teller, viewer="Romeo"):
    annals = Annals.of_file(Path("campaign.toml"))
    return teller.parts(annals, lovegraph.players_view(annals.campaign, viewer))


def news(teller, viewer="Romeo"):
    return [(each["number"], each["text"]) for each in parts(teller, viewer)["news"]]


def test_numbers_count_no_secret_step_and_none_is_used_twice(verona):
    teller = Story()
    verona("apply", "Paris dies")
    verona("apply", "Nurse dies", "--secret")
    verona("apply", "--tell", "Hush.", "--seen-by", "Juliet")
    verona("apply", "Tybalt dies")
    assert news(teller) == [(1, "Paris died."), (2, "Tybalt died.")]
    verona("undo")
    tell("A bell.")
    assert news(teller) == news(Story()) == [(1, "Paris died."), (3, "A bell.")]
    assert news(Story(), "Juliet") == [(1, "Paris died."), (2, "Hush."), (4, "A bell.")]
    verona("rename", "Juliet", "Giulietta")
    assert news(teller, "Giulietta") == [(1, "Paris died."), (2, "Hush."), (4, "A bell.")]


def test_a_long_story_is_read_only_at_its_end_and_keeps_its_title(verona, monkeypatch):
    monkeypatch.setattr(story, "STEPS_IN_A_RECAP", 2)
    monkeypatch.setattr(story, "STEPS_OF_NEWS", 1)
    tell("Paris sends word.")
    verona("evening", "The ball")
    for number in range(6):
        tell(f"Line {number}.")
    teller, read, logged = Story(), set(), Annals.logged
    assert parts(teller)["evenings"] == [1]
    monkeypatch.setattr(Annals, "logged", lambda *all: read.add(all[1].number) or logged(*all))
    found = parts(teller)
    assert read == {1, 2, 7, 8} and [x["text"] for x in found["news"]] == ["Line 5."]
    assert found["recap"]["title"].startswith("Evening 2: The ball")
    assert found["recap"]["parts"][0]["lines"] == ["Line 4.", "Line 5."]
    verona("hide", "Paris")
    for number in range(3):
        tell(f"More {number}.")
    assert parts(teller)["evenings"] == []


def test_the_referee_is_told_who_saw_each_step(table):
    def witnessed(*words, **options):
        return table.play(*words, **options)["witnessed"]

    assert witnessed("apply", "Paris dies") == "All the players saw it."
    assert witnessed("apply", "Nurse dies", secret=True) == "No player saw it."
    assert witnessed("apply", "Apothecary moves to Rome") == "No player saw it."
    assert "nobody to tell" in table.refused("apply", "Apothecary dies", tell="He falls.")
    assert witnessed("add", denizens="Spy", seen_by=["Juliet"]) == "Only Juliet saw it."
    assert witnessed("set", "Romeo", keys={"scorn": "2"}, secret=True) == "Only Romeo saw it."
    assert witnessed("apply", "Romeo secretly hates Escalus", "Tybalt dies") == (
        "Only Romeo saw what was secret. All saw the rest."
    )
    assert witnessed("rename", "Paris", "The County") == witnessed("hide", "Escalus") == ""


def test_the_referee_is_told_when_an_open_step_changed_only_what_is_hidden(table):
    table.play("hide", "Tybalt", "foe")
    table.play("hide", "Juliet", "foe")
    assert table.play("apply", "Tybalt hates Paris")["witnessed"] == "It was news to no player."
    assert table.play("apply", "Juliet hates Paris")["witnessed"] == "It was news only to Juliet."


@pytest.mark.parametrize("love", ["Apothecary", "nobody"])
def test_a_love_for_a_secret_character_is_told_just_as_no_love_is(verona, love):
    verona("hide", "Tybalt", "love")
    verona("apply", "Tybalt loves Paris")
    verona("apply", f"Tybalt loves {love}")
    verona("reveal", "Tybalt", "love", "--to", "Romeo")
    assert news(Story())[-1][1] == "Tybalt loves nobody you know of."


def test_both_lists_of_newcomers_are_news(table):
    table.play("add", players="Ann", denizens="Bo")
    assert table.data(table.links.players)["news"][-1]["text"] == "Ann and Bo came into the story."


def test_a_play_asks_who_sees_it_only_if_the_page_has_not_said(table):
    table.play("embrace", "Romeo", "Juliet")
    table.answer("intimate", "18")
    assert table.talk["question"]["kind"] == "seen"
    table.play("stop", turn=table.talk["turn"])
    table.play("embrace", "Romeo", "Juliet", secret=False)
    assert table.answer("intimate", "18")["witnessed"] == "All the players saw it."
    assert "fell flat" in table.data(table.links.players)["news"][-1]["text"]
