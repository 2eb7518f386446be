"""A player's page: its doubts, its recaps, and no commands."""

import json
from random import Random

import pytest

import lovegraph
from lovegraph.editions.unknowns import in_words
from lovegraph.knowledge.censor import UNKNOWABLE
from lovegraph.model.document.reading import from_data
from lovegraph.page.scene import scene
from tests.casts import NAMES, data, half_hidden, with_boundaries
from tests.oracle import Oracle
from tests.page.hands import click, fact


def without_whys(unknown):
    return [{"who": each["who"], "slot": each["slot"]} for each in unknown]


def with_clues(random):
    plain, hook = half_hidden(random)
    ties = with_boundaries(random, plain)["tie"]
    for sheet in plain["character"]:
        sheet |= {"faction": random.choice(["", "Red", "red"]), "location": random.choice("PQ")}
    for tie in ties[::2]:
        tie["label"] = random.choice(["betrothed", "rival", "friend", "owes"])
    return plain | {"tie": ties}, hook


def test_the_page_doubts_as_brute_force_does(verona, visit):
    cases = [with_clues(Random(seed)) for seed in range(400)]
    views = [[scene(lovegraph.players_view(from_data(plain))), hook] for plain, hook in cases]
    script = "(views) => views.map(([scene, hook]) => doubtsOf(new World(scene), hook))"
    answers = visit().evaluate(script, json.loads(json.dumps(views)))
    for (plain, hook), answer in zip(cases, answers, strict=True):
        python = lovegraph.check(from_data(plain), hook, players=True).to_json()
        assert answer["possible"] == Oracle(plain).possible(hook)
        assert answer.pop("hindered") is False
        python["unknown"] = without_whys(python["unknown"])
        assert answer == {key: python[key] for key in ("possible", "unknown", "conditions")}


DOUBTS = """(cases) => cases.map(([scene, people, marks]) => {
  const world = new World(scene);
  const doubts = world.romances.length
    ? kissDoubts(world, people, world.romances[0], marks)
    : doubtsOf(world, people);
  return { ...doubts, words: inWords(doubts.unknown) };
})"""


def with_any_key_hidden(random, edition):
    names, rare = NAMES[:4], ("mourning", "horde", "interference", "initiated")
    sheets = {
        name: {
            **{key: random.sample([x for x in names if x != name], 1) for key in ("love", "foe")},
            **{key: True for key in rare if random.random() < 0.1},
            **{key: random.choice([0, 9, 18]) for key in ("heart", "wits", "influence")},
            "location": random.choice(["", "Quay", "Quay", "Mill"]),
            "secret": random.sample(UNKNOWABLE, random.choice([0, 1, 2, 6])) or False,
        }
        for name in names
    }
    romance = {"participants": names[:3], "union": random.random() < 0.2}
    more = {"romance": [romance]} if edition == "kiss" else {}
    return lovegraph.players_view(from_data(data(edition=edition, **more, **sheets)))


@pytest.mark.parametrize("edition", ["embrace", "kiss"])
def test_the_page_doubts_any_hidden_key_as_python_does(verona, visit, edition):
    random, cases, expected = Random(3), [], []
    for _ in range(500):
        view, people = with_any_key_hidden(random, edition), NAMES[: random.choice([2, 2, 3])]
        marks = {"penalty": random.choice([[], people[:1]])}
        doubts = lovegraph.check(view, people, **marks).doubts
        cases.append([scene(view), people, marks])
        words = "\n".join(in_words(doubts.unknown))
        told = {**vars(doubts), **doubts.to_json(), "words": words}
        told.pop("suspects", None)
        expected.append(told | {"unknown": without_whys(told["unknown"])})
    assert visit().evaluate(DOUBTS, json.loads(json.dumps(cases))) == expected


def test_a_kiss_with_someone_whose_place_is_hidden_is_uncertain(cli, visit):
    cli("init", "--example", "longbourn")
    cli("hide", "Darcy", "location")
    cli("web", "--for", "Elizabeth", "-o", "hers.html")
    click(page := visit("hers.html"), "Darcy")
    assert fact(page, "location", "#sheet") == "unknown"
    click(page, "Elizabeth")
    assert page.inner_text("#outcome") == "Uncertain"
    assert fact(page, "unknown") == "You do not know where Darcy is."


def test_a_players_page_is_uncertain_and_carries_their_recap(verona, visit):
    verona("hide", "Tybalt", "love", "foe")
    verona("evening")
    verona("apply", "Paris dies", "--tell", "A bell tolls.", "--note", "Poison.")
    verona("check", "Romeo", "Juliet", "--for", "Romeo", "--web", "his.html")
    page = visit("his.html")
    assert "uncertain" in page.inner_text("#verdict").lower()
    assert not page.locator("code").count()
    verona("web", "--for", "Romeo", "-o", "his.html")
    shown = visit("his.html").text_content("aside")
    assert "A bell tolls." in shown and "Paris died" in shown and "Poison" not in shown
