"""The page offers only what would work, and draws and prints only what is so."""

import math
import re
from fractions import Fraction
from random import Random

import pytest

from lovegraph.engine.dice import percent
from tests.casts import toml
from tests.page.hands import changes, click, command, fact, find, shown

FACES = "web.people.map(({ name }) => [name, web.network.canvasToDOM(web.at(name))])"
PRINTING = """addEventListener("beforeprint", () => {
  const canvas = $("paper").querySelector("canvas");
  window.printed = { text: $("paper").textContent, boxes: canvas.labels.placed };
})"""
WORDS = ["Ottoline", "von", "Harrowgate", "the", "Younger", "of", "Saltmarket", "Bo", "Ferryman"]


@pytest.fixture
def longbourn(cli):
    cli("init", "--example", "longbourn")
    return cli


def crowd(size, seed, words):
    random = Random(seed)
    names = [
        f"{' '.join(random.choices(WORDS, k=random.randint(1, words)))} {i}" for i in range(size)
    ]
    others = (random.sample(names[:i] + names[i + 1 :], 2) for i in range(size))
    return toml(**{n: {"love": a, "foe": b} for n, (a, b) in zip(names, others, strict=True)})


def printed(page):
    page.evaluate(PRINTING)
    return page.pdf(format="A4", prefer_css_page_size=True), page.evaluate("printed")


def test_the_past_says_so_and_offers_no_command(verona, visit):
    verona("embrace", "Romeo", "Juliet", "--passed")
    verona("web")
    page = visit()
    click(page, "Romeo", "Juliet")
    assert command(page, "#verdict") == ["tragedy", "Romeo", "Juliet"]
    page.focus("#step")
    page.keyboard.press("Home")
    assert page.is_visible("#past") and not page.locator("code").count()
    verona("tragedy", "--kind", "custom", "--then", "Juliet loves Paris")
    verona("check", "Romeo", "Rosaline", "--web", "campaign.html")
    verona(*command(visit(), "#verdict"))
    assert "initiated" not in verona.sheet("Romeo") or not verona.sheet("Romeo")["initiated"]


def test_a_kiss_opens_as_it_was_checked_and_a_forbidden_one_has_no_command(longbourn, visit):
    words = ["Elizabeth", "Wickham", "--grudge", "Ramsgate"]
    longbourn("apply", "Wickham loses interference")
    odds = longbourn.json("check", *words, "--web", "campaign.html")["odds"]["tragedy"]
    page = visit()
    assert (
        fact(page, "tragedy").startswith(percent(Fraction(odds)))
        and command(page, "#verdict")[1:] == words
    )
    page.get_by_label("Ramsgate buys interference").click()
    assert "0.9%" in fact(page, "tragedy")
    page.get_by_role("button", name="Clear").click()
    click(page, "Jane", "Bingley")
    assert "First they must meet." in page.inner_text("#verdict")
    assert command(page, "#verdict") == ["kiss", "Jane", "Bingley"]
    page.get_by_role("button", name="Clear").click()
    click(page, "Collins", "Charlotte")
    assert page.inner_text("#outcome") == "Not allowed" and not page.locator("code").count()
    pair = {"participants": ["Ann", "Bo"]}
    longbourn.write(
        toml(edition="kiss", Ann={}, Bo={}, romance=[pair | {"nickname": x} for x in "XY"])
    )
    longbourn("check", "Ann", "Bo", "--romance", "y", "--web", "campaign.html")
    assert visit().inner_text(".romance h2") == "Y"


def test_a_supposed_death_leaves_no_stale_sheet(longbourn, visit):
    longbourn("web")
    page = visit()
    find(page, "lady cath")
    page.get_by_label("Suppose Lady Catherine dies").click()
    assert fact(page, "state", "#sheet") == "destroyed"
    click(page, "Elizabeth", "Darcy")
    assert "supposed death changes it" in page.inner_text(".romance")
    assert "Lady Catherine" not in page.inner_text(".romance")


@pytest.mark.parametrize("width", [1360, 390])
@pytest.mark.parametrize("seed", [None, 1, 2, 3])
def test_every_name_is_nearer_its_owner_than_anyone_else(verona, visit, width, seed):
    if seed:
        verona.write(crowd(10 * seed, seed, 7))
    verona("web", "--fresh")
    page = visit(width=width)
    faces = {name: (at["x"], at["y"]) for name, at in page.evaluate(FACES)}
    boxes = [box for box in page.evaluate("web.labels.placed") if box["owner"]]
    assert len(boxes) >= (0.8 * len(faces) if width > 400 else 3)
    for box in boxes:
        middle = (box["x"] + box["w"] / 2, box["y"] + box["h"] / 2)
        assert min(faces, key=lambda name: math.dist(faces[name], middle)) == box["text"]


def test_long_names_are_whole_and_love_for_the_dead_is_no_living_heart(cli, visit):
    ann, bo = (f"The Most Honourable Keeper of the Eastern Gate, {x}" for x in ("Ann", "Bo"))
    cli.write(toml(**{ann: {"love": bo}, bo: {"love": ann, "destroyed": True}}))
    cli("web")
    page = visit()
    assert page.evaluate("(name) => wrapped(name, 26).join(' ')", ann) == ann
    assert {box["text"] for box in page.evaluate("web.labels.placed")} == {ann, bo}
    assert page.evaluate("web.lines.map((x) => [x.kind, x.spent])") == [["love", True]] * 2


def test_print_keeps_to_the_filter_and_says_whose_it_is(longbourn, visit):
    longbourn("set", "Elarcy", "referee_notes=Hush")
    longbourn("web")
    page = visit()
    page.evaluate(
        """() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.written = new Set();
      CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        written.add(text);
        fillText.call(this, text, ...rest);
      };
    }""".replace("written", "painted")
    )
    with page.expect_download():
        page.click("#png")
    assert page.evaluate("painted.has('referee only')")
    whole = printed(page)[1]["text"]
    page.locator("#legend").get_by_role("button", name="secret").click()
    filtered = printed(page)[1]["text"]
    assert "Brighton" in whole and "Hush" in whole and "for players" in filtered
    assert "Brighton" not in filtered and "Hush" not in filtered and "Elarcy" in filtered


@pytest.mark.parametrize("size", [None, 40])
def test_on_paper_everyone_is_named_at_eight_points_or_more(verona, visit, size):
    if size:
        verona.write(crowd(size, 4, 2))
    verona("web", "--fresh")
    page = visit()
    pdf, sheet = printed(page)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
    assert {box["owner"] for box in sheet["boxes"]} >= shown(page)
    assert min(box["size"] for box in sheet["boxes"]) * 72 / 96 >= 8


def test_a_renaming_marks_nothing_and_the_removed_are_in_sight(verona, visit):
    verona("remove", "Paris", "--force")
    verona("rename", "Romeo", "Ro")
    verona("web")
    page = visit()
    page.click("#earlier")
    assert "now called" in page.inner_text("#told") and not changes(page)
    page.click("#earlier")
    assert "Paris" in shown(page) and page.evaluate("web.inSight('Paris')")
