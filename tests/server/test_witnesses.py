"""Every story action that the page can send takes `secret`, `seen_by` and a line to tell."""

from inspect import signature

import pytest
import tomlkit

import lovegraph
from lovegraph.actions.catalogue import ACTIONS
from lovegraph.server import room

SHEETS = [
    *({"name": name, "player": True} for name in ("Ann", "Bo")),
    {"name": "Cy", "love": "Di"},
    {"name": "Di", "love": "Cy"},
    *({"name": name} for name in ("Ed", "Flo", "Gus", "Hal")),
]
CAST = [{**sheet, "influence": 18, "heart": 18, "wits": 12} for sheet in SHEETS]
EMBRACE = {"character": CAST, "tragedy": [{"members": ["Ed", "Flo"]}]}
KISS = {
    "edition": "kiss",
    "character": CAST,
    "romance": [
        {"participants": ["Cy", "Di"], "passion": 3, "obstacles": ["cheating heart"]},
        {"participants": ["Ed", "Flo"], "passion": 12, "dedication": 12},
        {"participants": ["Ed", "Gus"], "passion": 3, "quitters": ["Hal"]},
    ],
}
STORIES = [
    (EMBRACE, ["apply", "Cy dies"], {}),
    (EMBRACE, ["add"], {"denizens": "Ivy"}),
    (EMBRACE, ["set", "Cy"], {"keys": {"location": "Rome"}}),
    (EMBRACE, ["import"], {"files": {"a.csv": b"Name,Love\nIvy,Cy\n"}}),
    (EMBRACE, ["tangle", "Ed", "Flo", "Gus", "Hal"], {"seed": 1}),
    (EMBRACE, ["embrace", "Cy", "Di"], {"passed": True}),
    (EMBRACE, ["tragedy", "Ed", "Flo"], {"kind": "custom"}),
    (KISS, ["romance start", "Gus", "Hal"], {}),
    (KISS, ["romance join", "Cy/Di", "Hal"], {}),
    (KISS, ["romance quit", "Cy/Di", "Cy"], {}),
    (KISS, ["romance hand", "Cy/Di", "Di"], {}),
    (KISS, ["romance obstacle", "Cy/Di", "different world"], {}),
    (KISS, ["romance tick", "Cy/Di", "1", "all"], {}),
    (KISS, ["romance drop", "Cy/Di", "1"], {}),
    (KISS, ["romance favor", "Ed/Gus"], {}),
    (KISS, ["kiss", "Cy", "Di"], {}),
    (KISS, ["ceremony", "Ed/Flo"], {"passed": True}),
]


def finished(table, words, options, tell="", **seen):
    seen = {"choices": seen} if words == ["import"] else seen
    result = table.play(*words, tell=tell, **options, **seen)
    while talk := table.talk:
        question = talk["question"]
        assert question["kind"] != "seen"
        usual = "" if question["default"] is not None else [*question["choices"], ""][0]
        result = table.play(
            "answer", "3" if question["dice"] else usual, turn=talk["turn"], tell=tell
        )
    return result


def test_these_are_all_the_story_actions():
    actions = {verb: x for verb, x in ACTIONS.items() if x.changes and x.home}
    stories = {verb for verb, x in actions.items() if "seen_by" in signature(x.function).parameters}
    assert stories == {words[0] for _, words, _ in STORIES}


@pytest.mark.parametrize(("data", "words", "options"), STORIES, ids=[x[1][0] for x in STORIES])
@pytest.mark.slow
def test_a_step_and_its_line_reach_its_witnesses_alone(
    cli, serve, monkeypatch, data, words, options
):
    monkeypatch.setattr(room, "BEAT_SECONDS", 600)
    cli.write(tomlkit.dumps(data))
    lovegraph.open_evening(cli.file)
    table = serve()
    ann, others = table.links.characters["Ann"], [table.links.players, table.links.characters["Bo"]]
    before = {link: table.data(link) for link in (ann, *others)}

    assert finished(table, words, options, secret=True)["step"]
    assert {link: table.data(link) for link in before} == before
    table.play("undo")

    assert finished(table, words, options, "Look.", seen_by=["Ann"])["step"]
    seen = table.data(ann)
    assert "Look." in str(seen["recap"]) and seen["scene"] != before[ann]["scene"]
    assert all(table.data(link) == before[link] for link in others)

    table.play("undo", tell="Forget it.")
    assert "Forget it." in str(table.data(ann)["recap"])
    assert all(table.data(link) == before[link] for link in others)


def test_a_line_that_nobody_would_hear_is_refused(cli, table):
    before = cli.file.read_bytes()
    upload = {"files": {"a.csv": b"Name\nIvy\n"}, "choices": {"secret": True}}
    assert "nobody to tell" in table.refused("import", tell="Look.", **upload)
    assert "nobody to tell" in table.refused("apply", "Paris dies", secret=True, tell="Look.")
    assert cli.file.read_bytes() == before
