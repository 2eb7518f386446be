"""A player's page: its doubts, its recaps, and no commands."""

import json
from random import Random

import lovegraph
from lovegraph.model.document.reading import from_data
from lovegraph.page.scene import scene
from tests.casts import half_hidden
from tests.oracle import Oracle


def test_the_page_doubts_as_brute_force_does(verona, visit):
    cases = [half_hidden(Random(seed)) for seed in range(400)]
    views = [[scene(lovegraph.players_view(from_data(plain))), hook] for plain, hook in cases]
    script = "(views) => views.map(([scene, hook]) => doubtsOf(new World(scene), hook))"
    answers = visit().evaluate(script, json.loads(json.dumps(views)))
    for (plain, hook), answer in zip(cases, answers, strict=True):
        python = lovegraph.check(from_data(plain), hook, players=True).to_json()
        assert answer["possible"] == Oracle(plain).possible(hook)
        assert answer == {key: python[key] for key in ("possible", "unknown", "conditions")}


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
