"""What players are sent, and whether they are sent anything, rests on their view alone."""

import time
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
    (["remove", "Spy"], {"force": True}),
]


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


def test_a_secret_step_sends_six_players_not_one_byte(cli, six):
    referee, (links, streams) = six.watch(), audience(six)
    assert len(streams) == 7
    pages, before = [six.http.get(link).content for link in links], [s.read() for s in streams]
    for words, options in SECRET_STEPS:
        serial = six.play(*words, **options)["serial"]
        referee.until(lambda parts, serial=serial: parts["table"]["serial"] >= serial)
    six.play("embrace", "Romeo", "Juliet")
    six.answer("intimate", "9")
    six.post("places", {"places": {"Romeo": [900, 900]}})
    cli("apply", "--secret", "--new", "Ghost loves Juliet")
    cli.write(cli.file.read_text() + '\n[[character]]\nname = "Shade"\nsecret = true\n')
    referee.until(lambda parts: "person Shade" in parts["scene"])

    # Fetching a page waits for all the work that the steps caused for it.
    assert [six.http.get(link).content for link in links] == pages
    assert [each.read() for each in streams] == before
    for old, new in zip(before, told(six, streams, "Bells."), strict=True):
        assert new[len(old) :].count(b"data: ") == 1 and b'"scene"' not in new[len(old) :]


def test_twin_campaigns_send_a_player_the_same_bytes(cli, serve, tmp_path, monkeypatch):
    monkeypatch.setattr(room, "BEAT_SECONDS", 600)
    public = ["Tybalt dies", "Quill arrives", "Quill loves Juliet", "Paris moves to Mantua"]
    heard = []
    for name, secrets in (("plain", []), ("twin", SECRET_STEPS)):
        (tmp_path / name).mkdir()
        monkeypatch.chdir(tmp_path / name)
        cli("init", "--example", "verona")
        cli("hide", "Nurse", "love")
        table = serve()
        link = table.links.characters["Romeo"]
        (stream := table.watch(link)).until(bool)
        table.play("evening", "The ball")
        for index, statement in enumerate(public):
            table.data(link)
            for words, options in secrets[3 * index : 3 * index + 3]:
                table.play(*words, **options)
            table.play("apply", statement)
        table.data(link)
        heard.append([told(table, [stream], "Bells."), table.http.get(link).content])
        heard[-1].append(table.http.get(f"{link}recap/1").content)
        serve.stop()
    assert heard[0] == heard[1]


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


def test_half_a_saved_file_is_never_shown(cli, six, monkeypatch):
    monkeypatch.setattr(watching, "SETTLING_SECONDS", 2)
    referee, (_, streams) = six.watch(), audience(six)
    half = cli.file.read_text() + '\n[[character]]\nname = "Shade"\n'
    cli.write(half)
    time.sleep(3 * room.POLL_SECONDS)
    cli.write(half + "secret = true\n")
    referee.until(lambda parts: "person Shade" in parts["scene"])
    assert not any(b"Shade" in sent for sent in told(six, streams, "Bells."))


def test_a_leak_is_asked_about_before_anyone_sees_it(six):
    screen, steps = six.watch(six.links.players), len(lovegraph.read_log("campaign.toml").entries)
    assert "step" not in six.play("apply", "Paris moves to the crypt", secret=True)
    question = six.talk["question"]
    assert (question["choices"], question["default"]) == (["hide it too", "let them see"], None)
    assert six.answer("hide it too") | {"events": 0, "serial": 0} == {
        "step": steps + 1, "events": 0, "warnings": [], "serial": 0
    }  # fmt: skip
    assert lovegraph.load("campaign.toml")["Paris"].location == "the crypt"
    assert b"crypt" not in told(six, [screen], "Bells.")[0]

    six.play("apply", "Tybalt moves to the square", secret=True)
    six.answer("let them see")
    screen.until(lambda parts: parts["scene"]["person Tybalt"].get("place") == "the square")


@pytest.mark.parametrize(
    ("words", "options"),
    [
        (["apply"], {"statements": [], "tell": "The Apothecary waits."}),
        (["evening", "The Apothecary's hour"], {}),
        (["set", "Paris"], {"keys": {"notes": "Owes the Apothecary."}}),
    ],
)
def test_a_secret_name_in_public_words_is_asked_about(six, words, options):
    before = Path("campaign.lovegraph/log.jsonl").read_bytes()
    six.play(*words, **options)
    assert "secret name Apothecary" in six.talk["question"]["prompt"]
    assert six.talk["question"]["choices"] == ["let them see"]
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


def test_consent_is_to_the_words_that_were_shown(six):
    steps = len(lovegraph.read_log("campaign.toml").entries)
    six.play("apply", "Paris moves to the crypt", secret=True)
    six.play("answer", "let them see", turn=six.talk["turn"], tell="The Apothecary waits.")
    assert "secret name Apothecary" in six.talk["question"]["prompt"]
    assert len(lovegraph.read_log("campaign.toml").entries) == steps


def test_a_leak_that_is_mended_meanwhile_only_needs_confirming(six):
    six.play("set", "Paris", keys={"notes": "Owes the Apothecary."})
    six.play("reveal", "Apothecary")
    eventually(lambda: six.talk["question"]["choices"] == ["save it"])
    six.answer("save it")
    assert lovegraph.load("campaign.toml")["Paris"].notes == "Owes the Apothecary."


def test_an_import_that_would_leak_takes_force(cli, six):
    upload = {"files": {"a.csv": b"Name,Notes\nQuill,Owes the Apothecary.\n"}, "choices": {}}
    refusal = six.play("import", status=400, **upload)["error"]
    assert "secret name" in refusal["text"] and refusal["cure"] == {"force": True}
    assert "Quill" not in lovegraph.load(cli.file)
    assert six.play("import", force=True, **upload)["step"]


def test_a_press_is_not_played_on_half_a_saved_file(cli, six, monkeypatch):
    monkeypatch.setattr(watching, "SETTLING_SECONDS", 1)
    (screen := six.watch(six.links.players)).until(bool)
    cli.write(half := cli.file.read_text() + '\n[[character]]\nname = "Shade"\n')
    Timer(0.3, cli.write, [half + "secret = true\n"]).start()
    six.play("apply", "Paris dies")
    assert b"Shade" not in told(six, [screen], "Bells.")[0]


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
