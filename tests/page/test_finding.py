import re
from pathlib import Path

import pytest
from PIL import Image

from lovegraph.storage.starters import example_names
from tests.casts import toml
from tests.page.hands import changes, click, fact, find, position, shown


def test_search_knows_aliases_and_the_sheet_has_both_sides(verona, visit):
    page = visit()
    find(page, "of cats")
    assert page.inner_text("#sheet h2") == "Tybalt"
    assert fact(page, "hated by", "#sheet") == "Romeo, Mercutio"
    assert fact(page, "referee", "#sheet") == "Saw Romeo unmask at the feast."
    assert "Guards his cousin's honour" in page.inner_text("#sheet")
    page.keyboard.type("zzz")
    assert page.inner_text("#found") == "Nobody fits that."


def test_the_legend_filters(verona, visit):
    page = visit()
    everyone = shown(page)
    for title in ("hates", "Court", "secret", "dead"):
        page.locator("#legend").get_by_role("button", name=title).click()
    assert everyone - shown(page) == {"Mercutio", "Paris", "Escalus", "Apothecary", "Lady Montague"}
    assert "foe" not in page.evaluate("web.edges.getIds().join()")
    page.get_by_role("button", name="Show everyone").click()
    assert shown(page) == everyone - {"Apothecary"}
    page.get_by_role("button", name="Show secrets").click()
    assert shown(page) == everyone


def test_focus_to_a_chosen_depth(verona, visit):
    page = visit()
    click(page, "Rosaline")
    page.get_by_label("Focus on Rosaline").select_option(label="1 step away")
    assert shown(page) == {"Rosaline", "Benvolio"}
    page.get_by_label("Focus on Rosaline").select_option(label="2 steps away")
    assert shown(page) == {"Rosaline", "Benvolio", "Romeo"}
    find(page, "paris")
    assert "Paris" in shown(page)


def test_a_crowd_of_loners_starts_hidden_and_can_be_found(cli, visit):
    cli.write(toml(**{f"P{n}": {"love": f"P{n + 1}"} if n < 15 else {} for n in range(60)}))
    cli("web")
    page = visit()
    assert page.inner_text("#notice").startswith("44 characters filtered out")
    find(page, "P59")
    assert len(shown(page)) == 17 and "P59" in shown(page)


def test_the_timeline_steps_through_what_stands(verona, visit):
    verona("apply", "Paris loves Nurse", "--note", "A surprise")
    verona("apply", "Tybalt dies")
    verona("undo")
    verona("rename", "Paris", "County")
    verona("remove", "Apothecary")
    verona.write(verona.file.read_text() + '\n[[character]]\nname = "Peter"\n')
    verona("web")
    first = Path("campaign.html").read_bytes()
    verona("web")
    assert Path("campaign.html").read_bytes() == first

    page = visit()
    page.click("#earlier")
    assert page.inner_text("#told") == "The file was edited by hand."
    page.click("#earlier")
    assert "Peter" not in shown(page)
    page.focus("#step")
    page.keyboard.press("Home")
    assert {"Paris", "Apothecary"} <= shown(page) and "County" not in shown(page)
    page.keyboard.press("ArrowRight")
    assert "A surprise: Paris now loves Nurse" in page.inner_text("#told")
    assert changes(page) == {
        ("added", "love", "Paris", "Nurse"),
        ("removed", "love", "Paris", "Juliet"),
    }
    page.click("#later")
    assert "Paris is now called County" in page.inner_text("#told")
    page.keyboard.press("Tab")
    page.keyboard.press("End")
    assert page.inner_text("#told").startswith("Now") and not changes(page)


def test_a_broken_snapshot_is_stepped_over(verona, visit):
    verona("apply", "Paris dies")
    for snapshot in Path("campaign.lovegraph/snapshots").iterdir():
        snapshot.write_bytes(b"")
    verona("web")
    page = visit()
    page.click("#earlier")
    assert "Paris dies" in page.inner_text("#told")


@pytest.mark.parametrize("example", example_names())
@pytest.mark.parametrize("width", [1360, 390])
def test_every_name_in_the_examples_is_drawn_and_none_collide(cli, visit, example, width):
    cli("init", "--example", example)
    cli("web")
    page = visit(width=width)
    boxes = page.evaluate("web.labels.placed")
    missing = shown(page) - {box["text"] for box in boxes}
    # On a phone, a name or two may wait for a closer zoom.
    assert len(missing) <= (2 if width < 400 else 0)
    assert width < 400 or not page.evaluate("web.labels.dropped")
    for index, a in enumerate(boxes):
        for b in boxes[:index]:
            apart = (
                max(a[at], b[at]) >= min(a[at] + a[size], b[at] + b[size])
                for at, size in ("xw", "yh")
            )
            assert any(apart)
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_a_phone_takes_taps(verona, visit):
    page = visit(width=390, height=800, has_touch=True, is_mobile=True)
    for name in ("Romeo", "Juliet"):
        page.touchscreen.tap(*position(page, name))
    assert 0 < page.locator("#outcome").bounding_box()["y"] < 760


def test_light_and_dark(verona, visit):
    page = visit(color_scheme="dark")
    corner = (
        "document.querySelector('#web canvas').getContext('2d').getImageData(1, 1, 1, 1).data[0]"
    )
    assert page.evaluate(corner) < 50
    page.get_by_role("button", name="Light").click()
    assert page.evaluate(corner) > 200


def test_saving_a_png(verona, visit):
    page = visit()
    with page.expect_download() as saved:
        page.click("#png")
    assert saved.value.suggested_filename == "Fair Verona.png"
    image = Image.open(saved.value.path()).convert("RGB")
    colors = {color: count for count, color in image.getcolors(10**6)}
    assert image.width > 2000 and colors[0xD1, 0x2D, 0x5C] > 1000


def test_printing_gives_one_light_page_with_the_web(verona, visit):
    page = visit(color_scheme="dark")
    page.evaluate(
        "addEventListener('beforeprint', () => (window.asked = $('paper').children.length))"
    )
    page.click("#print")
    page.wait_for_function("window.asked === 2")
    page = visit(color_scheme="dark")
    pdf = page.pdf()
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1 and b"/Subtype /Image" in pdf
    assert page.inner_text("#theme") == "Light"


def test_portraits_are_embedded_small_and_bad_ones_warn(cli, visit):
    Image.new("RGB", (2000, 3000), (10, 200, 30)).save("ann.jpg", comment=b"private remark")
    Path("diary.png").write_text("private diary")
    Path("cut.jpg").write_bytes(Path("ann.jpg").read_bytes()[:900])
    paths = {"Ann": "ann.jpg", "Bob": "diary.png", "Cy": "gone.png", "Di": ".", "Eve": "cut.jpg"}
    cli.write(toml(**{name: {"portrait": path} for name, path in paths.items()}))
    warned = cli("web").err
    assert [name for name in paths if f"{name}'s portrait" in warned] == ["Bob", "Cy", "Di", "Eve"]
    html = Path("campaign.html").read_text("utf-8")
    assert html.count("data:image/webp") == 1 and "private diary" not in html
    page = visit()
    page.wait_for_function(
        """() => {
          const { x, y } = web.network.canvasToDOM(web.at("Ann"));
          const [r, g] = web.picture.ctx.getImageData(x, y, 1, 1).data;
          return r < 30 && g > 180;
        }"""
    )
    assert page.evaluate("web.portraits.get('Ann').naturalWidth") == 160


def test_open_hands_the_page_to_a_browser(verona, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    verona("web", "--open")
    assert opened == [Path("campaign.html").resolve().as_uri()]


def test_in_a_crowd_a_sheet_offers_those_nearby_with_nobody_picked(cli, visit):
    crowd = {f"Extra {number}": {} for number in range(3001)}
    cli.write(toml(Ann={"love": "Bo"}, Bo={}, Cy={"foe": "Ann"}, **crowd))
    cli("web")
    # A player's own sheet is drawn in this way.
    offered = "[...sheetOf(world.person('Ann')).querySelector('select')].map(({ text }) => text)"
    assert visit().evaluate(offered) == ["nobody", "Bo", "Cy"]


def test_records_of_another_shape_are_not_taken_from_the_timelines_cache(verona, monkeypatch):
    verona("apply", "Tybalt dies")
    with monkeypatch.context() as older:
        older.setattr("lovegraph.page.timeline.SCENE_FORMAT", 1)
        older.setattr("lovegraph.page.timeline.delta", lambda *_: {"old shape": None})
        verona("web")
    assert "old shape" in Path("campaign.html").read_text("utf-8")
    verona("web")
    assert "old shape" not in Path("campaign.html").read_text("utf-8")
