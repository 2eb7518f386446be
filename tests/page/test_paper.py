"""What leaves the screen: a print, and a PNG."""

from pathlib import Path
from random import Random

import pytest
from PIL import Image

import lovegraph
from tests.casts import toml
from tests.page.hands import choose, click, shown

PRINT = """() => {
  dispatchEvent(new Event("beforeprint"));
  const sheets = [...document.querySelectorAll("#paper > canvas")];
  const key = ({ nextElementSibling: next }) => (next?.matches(".key") ? next : null);
  return sheets.map((sheet) => ({
    says: sheet.ariaLabel,
    labels: sheet.labels.placed.filter((box) => box.owner),
    key: [...(key(sheet)?.children ?? [])].map((item) => item.textContent),
  }));
}"""
PNG = "image().toDataURL()"


def crowd(size):
    random = Random(size)
    names = [f"Lady Wilhelmina{n} Featherstonehaugh of the Marsh" for n in range(size)]
    Image.new("RGB", (40, 40), "teal").save("face.png")
    others = (random.sample([x for x in names if x != name], 2) for name in names)
    sheets = [{"love": love, "foe": foe, "portrait": "face.png"} for love, foe in others]
    return dict(zip(names, sheets, strict=True))


@pytest.mark.parametrize("size", [30, 60, 400])
def test_everyone_on_paper_has_a_name_or_a_number_in_the_key(cli, visit, size):
    cli.write(toml(**(cast := crowd(size))))
    cli("web")
    page, identified = visit(), set()
    for sheet in page.evaluate(PRINT):
        for box in sheet["labels"]:
            assert box["text"] == box["owner"] or f"{box['text']} {box['owner']}" in sheet["key"]
            assert box["size"] >= 11
            identified.add(box["owner"])
    assert identified == set(cast)
    assert set(page.evaluate("image().labels.placed.map((box) => box.owner)")) >= set(cast)


def test_with_secrets_filtered_out_twin_campaigns_give_the_same_picture(cli, visit):
    pictures = []
    for secretive in (False, True):
        file = f"{secretive}.toml"
        cli("init", "--example", "verona", "-c", file)
        for line in [
            ("add", "Spy", "--secret"),
            ("set", "Spy", "faction=Doges", "love=Juliet", "foe=Romeo"),
            ("apply", "Paris dies", "Nurse hates Romeo", "--secret"),
            ("set", "Rosaline", "faction=Coven", "--secret"),
        ] * secretive:
            cli(*line, "-c", file)
        cli("web", "-c", file)
        page = visit(Path(file).with_suffix(".html"))
        click(page, "Romeo", "Juliet")
        assert ("Spy" in page.evaluate("[...web.spot.blamed]")) == secretive
        page.locator("#legend").get_by_role("button", name="secret").click()
        assert shown(page) == set(lovegraph.players_view(lovegraph.load(file)))
        pictures.append((page.evaluate(PNG), page.evaluate(PRINT), page.inner_text("#paper")))
        assert "for players" in pictures[-1][1][0]["says"]
    assert pictures[0] == pictures[1]
    page.get_by_role("button", name="Show secrets").click()
    assert "Spy" in shown(page) and page.evaluate(PNG) != pictures[0][0]


def test_a_print_says_which_step_supposition_and_bonus_it_shows(verona, visit):
    verona("apply", "Paris dies")
    verona("apply", "Nurse dies")
    verona("web")
    page = visit()
    assert "past" not in page.evaluate(PRINT)[0]["says"]
    for _ in range(2):
        page.get_by_label("Earlier").click()
    assert "In the past, after step 1" in page.evaluate(PRINT)[0]["says"]
    page.get_by_role("button", name="Back to now").click()
    click(page, "Tybalt")
    choose(page, "Tybalt", "Benvolio", "hates")
    page.keyboard.press("Escape")
    click(page, "Romeo", "Juliet")
    page.get_by_label("Romeo's modifier").select_option(label="bonus")
    says = page.evaluate(PRINT)[0]["says"]
    assert "Only supposed: Tybalt" in says and "With a bonus: Romeo." in says


def test_the_legend_explains_all_that_is_shown_and_nothing_else(verona, visit):
    verona("add", "Waif")
    verona("web")
    page = visit()
    page.get_by_label("Size by").select_option(label="love")
    click(page, "Romeo", "Juliet")
    for legend in (page.inner_text("#legend"), page.evaluate(PRINT)[0]["says"]):
        assert all(x in legend for x in ("larger: more love", "no faction", "to blame", "Court"))
    page.keyboard.press("Escape")
    page.get_by_label("Show", exact=True).select_option(label="Capulet")
    for legend in (page.inner_text("#legend"), page.evaluate(PRINT)[0]["says"]):
        assert "Capulet" in legend and "Court" not in legend and "no faction" not in legend


def test_a_name_breaks_only_between_words(verona, visit):
    lines = visit().evaluate("wrapped('Lady Featherstonehaugh-Smythe of Ely', 10)")
    assert lines == ["Lady", "Featherstonehaugh-", "Smythe of", "Ely"]
