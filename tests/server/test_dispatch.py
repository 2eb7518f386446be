"""Plays, one answer at a time, with bad luck and bad input."""

import errno
from concurrent.futures import ThreadPoolExecutor

import pytest

import lovegraph
from lovegraph.server.plays import add_listed
from lovegraph.storage import commit
from tests.server.clients import eventually

FILE = "campaign.toml"
PAIR = ("embrace", "Benvolio", "Rosaline")


def rolls():
    return [[roll.total for roll in entry.rolls] for entry in lovegraph.read_log(FILE).entries]


def test_a_change_that_is_sent_twice_is_made_once(table):
    with ThreadPoolExecutor(4) as pool:
        sent = pool.map(lambda _: table.play("apply", "Paris gains 1 scorn", id="a"), range(4))
    assert {result["step"] for result in sent} == {1}
    assert table.play("apply", "Paris gains 1 scorn", id="b")["step"] == 2
    assert table.play("apply", "Paris gains 1 scorn", id="a")["step"] == 1
    table.play("undo", step=2)
    assert "undone already" in table.refused("undo", step=2)
    assert lovegraph.load(FILE)["Paris"].scorn == 1


def test_an_answer_that_comes_twice_is_not_taken_for_the_next(table):
    table.play(*PAIR)
    turn = table.talk["turn"]
    table.play("answer", "intimate", turn=turn)
    assert "has been answered" in table.refused("answer", "5", turn=turn)
    assert table.talk["answered"] == 1


def test_a_wrong_answer_leaves_the_question_standing(table):
    table.play(*PAIR)
    table.answer("intimate")
    before = table.talk
    assert "3 to 18" in table.refused("answer", "40", turn=before["turn"])
    assert table.talk == before


def test_several_plays_wait_at_once_and_other_changes_go_by(table):
    table.play(*PAIR)
    table.answer("intimate", "5")
    table.play("embrace", "Romeo", "Juliet")
    assert table.play("apply", "Paris dies")["step"] == 1
    first, second = table.data()["table"]["plays"]
    assert first["words"] == [*PAIR] and table.talk == second
    table.play("stop", turn=second["turn"])
    table.answer("intimate", "6", "yes")
    assert rolls() == [[], [5, 6]] and not table.talk


def test_a_question_that_is_named_is_answered_once_and_in_any_order(table):
    table.play("embrace", "Benvolio", "Rosaline", "Paris", passed=True)
    table.answer("intimate")
    turn, (first, second) = table.talk["turn"], table.questions()
    table.play("answer", "frivolous", turn=turn, question=second["id"])
    assert "has been answered" in table.refused("answer", "", turn=turn, question=second["id"])
    table.play("answer", "refuse", turn=turn, question=first["id"])
    assert "Rosaline refuses" in str(table.talk["events"])


def test_stopping_keeps_an_embrace_whose_tragedy_has_begun_and_nothing_else(table):
    table.play("embrace", "Romeo", "Juliet")
    table.answer("intimate", "5")
    assert not table.talk["keeps"]
    table.play("stop", turn=table.talk["turn"])
    assert not table.talk and not rolls()

    table.play("embrace", "Romeo", "Juliet")
    table.answer("intimate", "5", "intimate", "6", "yes", "yes", "violence")
    assert table.talk["keeps"]
    table.play("stop", turn=table.talk["turn"], note="Cliffhanger", tell="To be continued.")
    (entry,) = lovegraph.read_log(FILE).entries
    assert entry.note == "Cliffhanger" and entry.events[-1].text.endswith("To be continued.")
    assert rolls() == [[5, 6]] and lovegraph.load(FILE).tragedies


def test_a_play_goes_on_with_its_dice_through_a_harmless_change(cli, table):
    table.play(*PAIR)
    table.answer("intimate", "roll")
    rolled = next(each for each in table.talk["events"] if each["kind"] == "roll")["text"]
    cli("set", "Benvolio", "influence=18")
    talk = eventually(lambda: "against 18" in str(talk := table.talk) and talk)
    assert not talk["notice"] and talk["answered"] == 2
    assert rolled.partition(" against")[0] + " against 18" in str(talk["events"])
    table.answer("intimate", "4", "yes")
    assert rolls()[-1] == [int(rolled.split()[4]), 4]
    assert lovegraph.load(FILE)["Benvolio"].influence == 18


def test_a_change_just_before_the_last_answer_is_not_written_over(cli, table):
    table.play(*PAIR)
    table.answer("intimate", "5", "intimate", "6")
    turn = table.talk["turn"]
    # An edit by hand takes a moment to reach the pages.
    cli.write(cli.file.read_text() + '\n[[character]]\nname = "Quill"\n')
    table.play("answer", "yes", turn=turn)
    assert rolls() == [[], [5, 6]] and "Quill" in lovegraph.load(FILE)


def test_a_play_that_the_rules_now_forbid_waits_with_its_dice(cli, table):
    table.play(*PAIR)
    table.answer("intimate", "5")
    table.play("apply", "Rosaline dies")
    talk = eventually(lambda: (talk := table.talk)["notice"] and talk)
    assert "cannot go on" in talk["notice"] and not talk["question"]
    assert "5 against" in str(talk["events"])
    assert "cannot go on" in table.refused("answer", "intimate", turn=talk["turn"])
    table.play("undo")
    eventually(lambda: table.talk["question"])
    table.answer("intimate", "6", "yes")
    assert rolls()[-1] == [5, 6]


def test_back_returns_to_the_question_before_with_its_die(table):
    table.play(*PAIR)
    table.answer("intimate", "5")
    table.play("back", turn=table.talk["turn"])
    assert (table.talk["answered"], table.talk["question"]["default"]) == (1, "5")


def test_a_play_that_cannot_go_on_can_be_cancelled_even_in_its_tragedy(table):
    table.play("embrace", "Romeo", "Juliet", passed=True)
    table.answer("intimate", "intimate", "yes", "yes")
    table.play("apply", "Juliet dies")
    assert not eventually(lambda: (talk := table.talk)["notice"] and talk)["keeps"]
    table.play("stop", turn=table.talk["turn"])
    assert not table.talk and len(rolls()) == 1


def test_a_cure_that_needs_a_value_has_none(table):
    refusal = table.play(
        "import", files={"a.csv": b"\x81\x8d,\xff\n"}, choices={"encoding": "ascii"}, status=400
    )
    assert refusal["error"]["cure"] == {"encoding": None}


def test_a_full_disk_loses_neither_the_campaign_nor_the_dice(cli, table, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    table.play(*PAIR)
    table.answer("intimate", "5", "intimate", "6")
    before = cli.file.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(commit, "sync", full)
        patch.setattr("lovegraph.storage.files.sync", full)
        assert "No space left" in table.refused("answer", "yes", turn=table.talk["turn"])
        for route, body in (("places", {"places": {}}), ("cancel", {"viewers": [""]})):
            assert "No space left" in table.post(route, body, 400)["error"]["text"]
    assert cli.file.read_bytes() == before and not rolls() and table.opens(table.links.players)
    table.answer("yes")
    assert rolls() == [[5, 6]]


def test_a_play_that_could_not_be_saved_keeps_its_last_die_and_is_tried_again(table, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    table.play(*PAIR, secret=False)
    table.answer("intimate", "5", "intimate")
    with monkeypatch.context() as patch:
        patch.setattr(commit, "sync", full)
        assert "could not be saved" in table.refused("answer", "18", turn=table.talk["turn"])
        talk = table.talk
    assert talk["unsaved"] and "No space left" in talk["notice"] and not rolls()
    assert [each["total"] for each in talk["dice"]] == [5, 18]
    table.answer("")
    assert rolls() == [[5, 18]] and not table.talk


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"words": []}, "cannot be read"),
        ({"words": ["apply", "Paris dies"], "note": 5}, "cannot be read"),
        ({"words": ["apply", "Paris dies"], "notes": "x"}, "cannot be read"),
        ({"words": ["explode"]}, "nothing that can be played"),
        ({"words": ["rename", "Paris"]}, "needs its new"),
        ({"words": ["rename", "Paris", "A", "B"]}, 'no use for "B"'),
        ({"words": ["apply", "Paris dies"], "options": {"secret": "no"}}, "secret cannot be used"),
        ({"words": ["apply"], "options": {"statements": [1]}}, "statements cannot be used"),
        ({"words": ["evening"], "options": {"file": "other.toml"}}, 'no use for "file"'),
        ({"words": ["remove", "Paris"], "options": {"table": None}}, 'no use for "table"'),
        ({"words": ["answer", "yes"], "options": {"turn": "x"}}, "has been answered"),
        ({"words": ["apply", "Pariss dies"]}, "Did you mean"),
        ({"words": ["init"], "options": {"example": "verona"}}, "never overwritten"),
    ],
)
def test_a_bad_request_says_why_and_changes_nothing(cli, table, body, cause):
    before = cli.folder()
    assert cause in table.post("play", body, 400)["error"]["text"]
    assert cli.folder() == before


@pytest.mark.parametrize("body", [b"", b"\xff", b"[" * 100_000, b'{"words": ["\\ud800"]}'])
def test_what_is_no_json_is_refused(table, body):
    assert table.http.post(table.links.referee + "play", content=body).status_code == 400


@pytest.mark.parametrize(
    "text",
    [
        "Ann\nBo\nCy Long",
        "\r\n  Ann \r\n\r\nBo,\r\nCy Long\r\n",
        "- Ann\n* Bo\n• Cy Long",
        "1. Ann\n2) Bo\n- [ ] Cy Long",
        "Ann, Bo and Cy Long",
        "- [[Folk/Ann|Nan]]\n- **Bo**\n- _Cy Long_\x00",
        "Ann, Bo, and Cy Long",
        "Ann; Bo; Cy Long;",
        "Ann\tBo\tCy Long",
        "Ann, Bo,\nCy Long",
        "# The marsh\nDenizens:\nAnn\nBo\nCy Long",
    ],
)
def test_a_list_of_names_is_read_however_it_was_typed(text):
    added = add_listed(lovegraph.Campaign(), players="Zed", denizens=text).campaign
    assert {name: added[name].player for name in added} == {
        "Zed": True, "Ann": False, "Bo": False, "Cy Long": False
    }  # fmt: skip


def test_a_list_with_a_mistake_starts_nothing(cli, serve):
    table = serve()
    assert "ann" in table.refused("init", players="Ann", denizens="Bo\nann")
    assert "one name or several" in table.refused("init", denizens="Bo, the miller\nCy")
    assert not cli.folder()


def test_a_question_says_as_data_what_it_asks(table):
    table.play("embrace", "Romeo", "Juliet")
    assert table.talk["question"]["closed"]
    table.answer("intimate")
    dice = table.talk["question"]
    assert (dice["dice"]["count"], dice["dice"]["target"]) == (3, 11)
    assert dice["prompt"] == f"3d6 for {dice['dice']['purpose']}, needing 11 or less:"
    table.answer("3")
    asked = {}
    while table.talk:
        question = table.talk["question"]
        asked[question["kind"]] = question
        usual = question["choices"][0] if question["default"] is None else ""
        table.answer("3" if question["dice"] or question["default"] == "roll" else usual)
    love = asked["new love"]
    assert love["asked"].endswith("Whom now?") and love["hint"].startswith("Any name")
    assert love["person"] and not love["closed"]
    assert (
        asked["consequence"]["empty"] == "finish" and "Enter" not in asked["consequence"]["asked"]
    )
