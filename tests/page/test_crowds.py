"""Finding one's way in a big cast, and in the past."""

from itertools import combinations
from random import Random

import pytest

from tests.casts import toml
from tests.page.hands import shown

LIT_LINES = """() => web.lines.filter(({ id }) => web.spot.lit.has(id)).map((line) => {
  const points = Array.from({ length: 99 }, (_, i) => web.along(line, (i + 1) / 100));
  const third = state.path.people.find((name) => ![line.from, line.to].includes(name));
  const at = web.at(third);
  return Math.min(...points.map(({ x, y }) => Math.hypot(x - at.x, y - at.y)));
})"""


def test_every_unstable_triangle_can_be_opened(cli, visit):
    names = [f"P{n}" for n in range(9)]
    cli.write(toml(**{a: {"foe": [b for b in names if b > a]} for a in names}))
    cli("web")
    count, page = len(list(combinations(names, 3))), visit()
    page.locator("#triangles").get_by_role("button", name=f"Show {count - 4} more").click()
    assert page.locator("#triangles .choice").count() == count
    page.locator("#triangles .choice").last.click()
    assert "To settle it" in page.inner_text("#path")


def test_a_lit_triangle_is_three_lines_even_in_a_full_web(cli, visit):
    random, names = Random(1), [f"P{n}" for n in range(100)]
    cast = {x: {"love": random.sample([y for y in names if y != x], 2)} for x in names}
    cli.write(toml(**cast, A={"foe": ["B", "C"]}, B={"foe": "C"}, C={}))
    cli("web")
    page = visit()
    page.evaluate("web.place(['A', 'B', 'C'].map((name, i) => ({ name, x: 300 * i, y: 0 })))")
    page.get_by_role("button", name="A, B and C").click()
    assert page.evaluate("web.lines.length") > 150
    assert [gap > 30 for gap in page.evaluate(LIT_LINES)] == [True] * 3


def test_lenses_are_on_the_first_screen_and_a_hit_shows_its_alias(verona, visit):
    verona("set", "Tybalt", "aliases=Prince of Cats")
    verona("web")
    page = visit(width=1280, height=800)
    assert page.get_by_label("Colour by").bounding_box()["y"] < 400
    page.locator("#search").fill("cats")
    assert "Tybalt also Prince of Cats" in page.inner_text("#found")


@pytest.mark.parametrize("width", [390, 1280])
def test_a_hidden_faction_stays_hidden_and_the_focus_is_never_lost(verona, visit, width):
    verona("apply", "Paris dies")
    verona("web")
    page = visit(width=width)
    page.locator("#legend").get_by_role("button", name="Capulet").click()
    page.get_by_label("Colour by").select_option(label="camp")
    assert "Tybalt" not in shown(page) and "Capulet" in page.inner_text("#legend")
    notice, web = (page.locator(each).bounding_box() for each in ("#notice", "#web"))
    assert width > 390 or notice["y"] >= web["y"] + web["height"]
    for name in ("Show everyone", "Earlier", "Earlier"):
        page.get_by_role("button", name=name).press("Enter")
        assert page.evaluate("document.activeElement.tagName") != "BODY"
    assert "Tybalt" in shown(page) and page.get_by_label("Earlier").is_disabled()


def test_the_lenses_of_a_past_step_are_its_own(cli, visit):
    cli.write(toml(Ann={"love": "Bo"}, Bo={"love": "Cy"}, Cy={}))
    cli("apply", "Ann loves Cy", "Bo loves Ann", "Bo hates Cy")
    cli("web")
    page = visit()
    page.get_by_label("Size by").select_option(label="betweenness")
    sizes = "['Ann', 'Bo'].map((name) => web.lens.sizeOf(name))"
    assert len(set(page.evaluate(sizes))) == 1 and page.locator("#triangles").count()
    for _ in range(2):
        page.get_by_label("Earlier").click()
    ann, bo = page.evaluate(sizes)
    assert bo > ann and not page.locator("#triangles").count()
