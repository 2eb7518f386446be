"""What players are sent, and whether they are sent anything, rests on their view alone."""

from pathlib import Path
from threading import Timer

import pytest

import lovegraph
from lovegraph.server import room, watching
from tests.server.clients import eventually
from tests.server.test_uploads import picture

SECRET_STEPS = [
    (["apply", "Apothecary loves Juliet"], {}),
    (["apply", "Spy arrives", "Spy hates Romeo", "Spy is cousin to Paris"], {"secret": True}),
    (["apply", "Nurse loves Tybalt"], {}),
    (["apply", "Paris is creditor to Romeo"], {"secret": True}),
    (["set", "Romeo"], {"keys": {"referee_notes": "Doomed."}}),
    (["apply"], {"statements": [], "note": "Remember the poison."}),
    (["rename", "Spy", "Assassin"], {}),
    (["undo"], {}),
    (["apply", "Apothecary dies"], {}),
    (["apply", "Lord Montague dies", "Paris moves to the crypt"], {"secret": True}),
    (["remove", "Spy"], {"force": True}),
]
RUMOUR = "Romeo believes Paris hates Apothecary"


@pytest.fixture
def six(cli, serve, monkeypatch):
    monkeypatch.setattr(room, "BEAT_SECONDS", 600)
    cli("init", "--example", "verona")
    cli("apply", "Benvolio, Rosaline and Escalus are players")
    cli("hide", "Nurse", "love")
    cli("evening", "The ball")
    return serve()


def audience(table):
    links = [table.links.players, *table.links.characters.values()]
    streams = [table.watch(link) for link in links]
    for stream in streams:
        stream.until(bool)
    return links, streams


def told(table, streams, line):
    """A line that all are told. Whatever was sent before it has arrived by then."""
    table.play("apply", statements=[], tell=line)
    return [eventually(lambda s=s: line.encode() in s.read() and s.bytes) for s in streams]


@pytest.mark.slow
def test_a_secret_step_sends_six_players_not_one_byte(cli, six):
    referee, (links, streams) = six.watch(), audience(six)
    assert len(streams) == 7
    pages, before = [six.http.get(link).content for link in links], [s.read() for s in streams]
    for words, options in SECRET_STEPS:
        serial = six.play(*words, **options)["serial"]
        referee.until(lambda parts, serial=serial: parts["table"]["serial"] >= serial)
    six.play("embrace", "Tybalt", "Nurse", secret=True)
    six.answer("intimate")
    six.post("places", {"places": {"Romeo": [900, 900]}})
    cli("apply", "--secret", "--new", "Ghost loves Juliet")
    cli.write(cli.file.read_text() + '\n[[character]]\nname = "Shade"\n')
    referee.until(lambda parts: "person Shade" in parts["scene"])

    # Fetching a page waits for all the work that the steps caused for it.
    assert [six.http.get(link).content for link in links] == pages
    assert [each.read() for each in streams] == before
    for old, new in zip(before, told(six, streams, "Bells."), strict=True):
        assert new[len(old) :].count(b"data: ") == 1 and b'"scene"' not in new[len(old) :]


def test_what_one_player_is_told_reaches_no_other(six):
    _, (screen, romeo, juliet, *_) = audience(six)
    before = screen.read(), juliet.read()
    six.play("reveal", "Apothecary", to=["Romeo"])
    romeo.until(lambda parts: "person Apothecary" in parts["scene"] and parts["recap"]["parts"][1:])
    six.data(six.links.players), six.data(six.links.characters["Juliet"])
    assert (screen.read(), juliet.read()) == before


def test_a_page_that_connects_gets_nothing_from_an_earlier_visit(six):
    link = six.links.characters["Romeo"]
    six.play("apply", statements=[], tell="Tybalt is about.")
    assert "Tybalt" in six.http.get(link).text
    six.play("set", "Tybalt", keys={"notes": ""})
    six.play("hide", "Tybalt")
    (stream := six.watch(link)).until(lambda parts: "lenses" in parts)
    assert b"Tybalt" not in stream.bytes
    assert b"Tybalt" not in six.http.get(f"{link}recap/1").content


@pytest.mark.parametrize(
    ("words", "options"),
    [
        (["apply"], {"statements": [], "tell": "The Apothecary waits."}),
        (["evening", "The Apothecary's hour"], {}),
        (["set", "Paris"], {"keys": {"notes": "Owes the Apothecary."}}),
        (["import"], {"files": {"a.csv": b"Name,Notes\nAl,Owes the Apothecary.\n"}, "choices": {}}),
    ],
)
def test_words_with_a_secret_name_are_held_back_with_no_question(six, words, options):
    (screen := six.watch(six.links.players)).until(bool)
    assert six.play(*words, **options)["step"]
    assert b"Apothecary" not in told(six, [screen], "Bells.")[0]


def test_a_rumour_that_tells_a_secret_name_is_asked_about_first(six):
    before = Path("campaign.lovegraph/log.jsonl").read_bytes()
    six.play("apply", RUMOUR)
    question = six.talk["question"]
    assert "Apothecary" in question["prompt"] and question["default"] is None
    six.play("stop", turn=six.talk["turn"])
    assert Path("campaign.lovegraph/log.jsonl").read_bytes() == before and not six.talk


def test_the_beat_keeps_its_own_time(table, monkeypatch):
    monkeypatch.setattr(room, "BEAT_SECONDS", 0.2)
    (screen := table.watch(table.links.players)).until(bool)

    def beaten():
        table.play("apply", "Apothecary gains 1 scorn")
        return screen.read().count(b":\n\n") >= 3

    assert eventually(beaten)
    assert screen.bytes.count(b"data: {") == 1


def test_a_leak_that_is_mended_meanwhile_needs_no_more_asking(cli, six):
    six.play("apply", RUMOUR)
    assert six.talk["question"] and not cli.json("secrets")["memories"]
    six.play("reveal", "Apothecary")
    eventually(lambda: six.talk is None)
    assert "Paris hates Apothecary" in str(cli.json("secrets")["memories"])


def test_a_press_is_not_played_on_half_a_saved_file(cli, six, monkeypatch):
    monkeypatch.setattr(watching, "SETTLING_SECONDS", 1)
    cli.write(half := cli.file.read_text() + '\n[[character]]\nname = "Shade"\n')
    Timer(0.3, cli.write, [half + 'location = "Mantua"\n']).start()
    six.play("apply", "Paris dies")
    after = lovegraph.load(cli.file)
    assert after["Shade"].location == "Mantua" and after["Paris"].destroyed


def test_a_secret_step_brings_no_news_of_a_changed_picture(cli, six):
    six.play("portrait", "Romeo", files={"a.png": picture()})
    before = six.data(six.links.players)
    Path(cli.sheet("Romeo")["portrait"]).write_bytes(picture("blue"))
    six.play("apply", "Apothecary dies")
    assert six.data(six.links.players) == before


def test_someone_whom_one_player_knows_keeps_their_place_when_renamed(six):
    def place(name):
        nodes = six.data(six.links.characters["Romeo"])["nodes"]
        return next((each["x"], each["y"]) for each in nodes if each["name"] == name)

    place("Romeo"), six.play("reveal", "Apothecary", to=["Romeo"])
    before = place("Apothecary")
    six.play("rename", "Apothecary", "Druggist")
    assert place("Druggist") == before
