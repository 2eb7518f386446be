import json
from itertools import combinations
from pathlib import Path

import pytest
import tomlkit

from tests.casts import AWKWARD, data, toml
from tests.page.hands import click, position


def test_names_come_out_as_typed(cli, visit):
    sheets = {name: {"love": AWKWARD[i - 1], "notes": name} for i, name in enumerate(AWKWARD)}
    cli.write(tomlkit.dumps({"title": AWKWARD[0], **data(**sheets)}))
    cli("web")
    page = visit()
    assert page.title() == page.inner_text("h1") == AWKWARD[0]
    assert set(page.evaluate("web.labels.placed.map((box) => box.text)")) == set(AWKWARD)
    assert page.locator("img").count() == 0


def test_parallel_lines_all_show_and_differ(cli, visit):
    tie = {"from": "Ann", "to": "Bob", "label": "cousin"}
    cli.write(toml(Ann={"love": "Bob", "foe": "Bob"}, Bob={"foe": "Ann"}, tie=[tie, tie]))
    cli("web")
    page = visit()
    middles = page.evaluate("web.lines.map((line) => web.along(line, 0.5))")
    assert len(middles) == 5
    for one, other in combinations(middles, 2):
        assert abs(complex(one["x"] - other["x"], one["y"] - other["y"])) > 10
    edges = page.evaluate("web.edges.get()")
    assert len({edge["color"]["color"] for edge in edges}) == 3
    assert len({str(edge["dashes"]) for edge in edges}) == 3
    assert sum(edge["arrows"]["to"]["enabled"] for edge in edges) == 5
    assert page.locator("#legend button").all_inner_texts() == ["loves", "hates", "tie", "secret"]


GAP = """(name) => Math.min(...web.lines.flatMap((line) => Array.from({ length: 99 }, (_, n) => {
  const { x, y } = web.along(line, n / 99);
  return Math.hypot(x - web.at(name).x, y - web.at(name).y);
})))"""


def visit_placed(cli, visit, **places):
    Path("mine.json").write_text(json.dumps({"audience": "referee", "places": places}))
    cli("web", "--places", "mine.json")
    return visit()


@pytest.mark.parametrize("aside", [-12, 12])
@pytest.mark.parametrize("ann", [{"love": "Bob", "foe": "Bob"}, {}])
def test_lines_go_round_whoever_stands_between(cli, visit, ann, aside):
    cli.write(toml(Ann=ann, Bob={"love": "Ann"}, Cy={}))
    page = visit_placed(cli, visit, Ann=[0, 0], Bob=[400, 200], Cy=[200, 100 + aside])
    assert page.evaluate(GAP, "Cy") > page.evaluate("RADIUS")


def test_a_line_gives_way_to_someone_who_is_dragged_onto_it(cli, visit):
    cli.write(toml(Ann={"love": "Bob"}, Bob={}, Cy={}))
    page = visit_placed(cli, visit, Ann=[0, 0], Bob=[400, 0], Cy=[200, 200])
    assert page.evaluate("web.lines[0].bend") == 0
    page.mouse.move(*position(page, "Cy"))
    page.mouse.down()
    page.mouse.move(position(page, "Cy")[0], position(page, "Ann")[1], steps=8)
    page.mouse.up()
    assert abs(page.evaluate("web.at('Cy').y - web.at('Ann').y")) < page.evaluate("RADIUS")
    assert page.evaluate(GAP, "Cy") > page.evaluate("RADIUS")


def test_an_empty_campaign_has_a_page(cli, visit):
    cli("init", "--title", "Nothing yet")
    cli("web")
    assert visit().inner_text("h1") == "Nothing yet"


def test_secrets_are_marked_for_the_referee_and_the_players_page_says_what_it_rests_on(
    verona, visit
):
    verona("hide", "Tybalt", "foe")
    verona("web")
    page = visit()
    marked = page.evaluate("web.lines.filter((x) => x.secret).map((x) => [x.kind, x.from])")
    assert marked == [["foe", "Tybalt"], ["foe", "Apothecary"]]
    verona("web", "--players")
    page = visit("campaign-players.html")
    click(page, "Romeo", "Juliet")
    assert page.inner_text("#outcome") == "Uncertain"
    assert "rests on what you know" in page.inner_text("#verdict")
    assert page.is_hidden("#timeline") and "secret" not in page.inner_text("#legend")
