"""Who knows what: confidences, beliefs, and the recap that each reader gets."""

import io
import shlex
from pathlib import Path
from random import Random

import pytest

import lovegraph


@pytest.fixture
def verona(cli):
    cli("init", "--example", "verona")
    cli("hide", "Tybalt", "love", "foe")
    return cli


def loves(viewer, name="Tybalt"):
    sheet = lovegraph.players_view(lovegraph.load("campaign.toml"), viewer)[name]
    return "unknown" if "love" in sheet.unknown else list(sheet.love)


def test_a_confidence_goes_stale_and_the_latest_word_wins(verona):
    verona("reveal", "Tybalt", "love", "--to", "Romeo")
    assert not verona("apply", "Tybalt loves Nurse").err
    assert [loves(x) for x in ("Romeo", "Juliet", None)] == [["Juliet"], "unknown", "unknown"]
    verona("apply", "the players believe Tybalt loves nobody")
    assert [loves(x) for x in ("Romeo", "Juliet", None)] == [[], [], []]
    verona("apply", "Romeo believes Tybalt loves Juliet")
    assert [loves(x) for x in ("Romeo", "Juliet", None)] == [["Juliet"], [], []]
    verona("apply", "Romeo no longer believes Tybalt loves Juliet")
    assert loves("Romeo") == []
    verona("apply", "the players no longer believe Tybalt loves nobody")
    assert loves("Romeo") == "unknown" and "belief" not in verona.data()


def test_a_rumour_replaces_what_was_known(verona):
    verona("apply", "Romeo believes Paris loves Nurse")
    assert (loves("Romeo", "Paris"), loves("Juliet", "Paris")) == (["Nurse"], ["Juliet"])


def test_beliefs_follow_renames_and_removals(verona):
    verona("apply", "Romeo believes Tybalt loves Paris")
    for old, new in [("Romeo", "Ro"), ("Tybalt", "Ty"), ("Paris", "Count")]:
        verona("rename", old, new)
    assert loves("Ro", "Ty") == ["Count"]
    verona("remove", "Count", "--force")
    assert loves("Ro", "Ty") == "unknown"
    verona("apply", "Ro believes Ty loves Nurse")
    verona("remove", "Ty", "--force")
    assert "belief" not in verona.data()


def test_a_secret_person_is_told_to_one_and_taken_back(verona):
    def knowers():
        campaign = lovegraph.load(verona.file)
        return [
            x for x in ("Romeo", "Juliet") if "Apothecary" in lovegraph.players_view(campaign, x)
        ]

    verona("reveal", "Apothecary", "--to", "Romeo")
    assert knowers() == ["Romeo"]
    verona("hide", "Apothecary", "--from", "Romeo")
    assert knowers() == []
    assert "denizen" in verona.refused("show", "--for", "Tybalt")


def test_a_recap_tells_one_evening_and_nothing_that_is_hidden_now(verona):
    verona("evening", "The ball")
    verona("apply", "Ghost arrives", "Paris dies", "--tell", "Ghost walks.", "--note", "Mine.")
    verona("apply", "Page arrives", "Page dies")
    verona("evening", "The tomb")
    verona("reveal", "Tybalt", "love")
    first, last = (
        verona("recap", "--evening", 1, "--players").text,
        verona("recap", "--players").text,
    )
    assert "Ghost came into the story. Paris died. Ghost walks. Page came into" in first
    assert "Mine." not in first and "Mine." in verona("recap", "--evening", 1).text
    assert "Tybalt loves Juliet." in last and "Paris died" not in last
    verona("hide", "Ghost")
    verona("recap", "--evening", 1, "--players", "-o", "recap.md")
    assert "Paris died" in (sent := Path("recap.md").read_text()) and "Ghost" not in sent
    assert "Evening 2: The tomb" in verona("log").out
    assert "The last is 2" in verona.refused("recap", "--evening", 9)


PLAY = {
    "verona": (
        ("Romeo", "Juliet"),
        [
            "evening Next",
            "apply 'Benvolio hates Paris' --tell Sneers.",
            "apply 'Nurse dies'",
            "apply 'Guest{n} arrives' 'Guest{n} is cousin to Romeo'",
            "rename Rosaline Rosa",
            "apply 'Paris bonds with Juliet'",
            "web --for Romeo",
        ],
        [
            "apply 'Spy{n} loves Juliet, hates Romeo' --new --secret",
            "apply 'Abram{n} arrives' 'Abram{n} dies' --secret",
            "apply 'Tybalt loves Paris' --note Hush",
            "apply 'Benvolio loves Paris' --secret",
            "apply 'Paris is spy to Romeo' --secret",
            "apply 'Paris bonds with Tybalt' --secret",
            "apply 'Mercutio believes Tybalt loves Paris'",
            "reveal Apothecary --to Mercutio",
            "apply --note Later",
            "web",
        ],
    ),
    "longbourn": (
        ("Elizabeth",),
        [
            "evening Next",
            "apply 'Kitty dies' --tell Alas.",
            "kiss Jane Bingley --at Ball --seed 1 --auto",
        ],
        [
            "apply 'Spy{n} arrives' --secret",
            "romance start Denny Darcy --starting --secret --seed 1",
            "apply --note Later",
        ],
    ),
}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("example", PLAY)
@pytest.mark.slow
def test_secret_steps_leave_no_mark_on_any_viewers_page_or_recap(cli, monkeypatch, example, seed):
    random, (viewers, open_steps, secret_steps) = Random(seed), PLAY[example]
    steps = [(line, True) for line in open_steps + open_steps[:1]]
    steps += [(line, False) for line in secret_steps]
    random.shuffle(steps)
    home, sent = Path.cwd(), []
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
    for sly in (False, True):
        (folder := home / str(sly)).mkdir()
        monkeypatch.chdir(folder)
        cli("init", "--example", example)
        cli.write(
            cli.file.read_text().replace('"Tybalt"\nlove', '"Tybalt"\nsecret = ["love"]\nlove')
        )
        for n, (line, seen) in enumerate(steps):
            if seen or sly:
                cli(*shlex.split(line.format(n=n)))
        sent.append([])
        for audience in [["--players"], *(["--for", name] for name in viewers)]:
            cli("web", *audience, "-o", page := Path(f"{audience[-1].strip('-')}.html"))
            sent[-1] += [page.read_bytes(), cli("recap", *audience).out]
            sent[-1] += [cli(command, *audience, "--json").out for command in ("show", "analyse")]
    assert [a == b for a, b in zip(*sent, strict=True)] == [True] * len(sent[0])
