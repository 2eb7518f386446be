"""What the reader has done survives a slip, a step in time and a new scene."""

import base64
import io
import json
import re
from pathlib import Path

import pytest
from PIL import Image

from lovegraph.page.portraits import portraits
from tests.casts import cast, toml
from tests.page.hands import changes, choose, click, command, fact, find, places, position, shown

PHONE = {"width": 390, "height": 800, "has_touch": True, "is_mobile": True}


def label(page, text):
    web = page.locator("#web").bounding_box()
    (box,) = (each for each in page.evaluate("web.labels.placed") if each["text"] == text)
    return web["x"] + box["x"] + box["w"] / 2, web["y"] + box["y"] + box["h"] / 2


def in_sight(page, selector):
    box, panel = page.locator(selector).first.bounding_box(), page.locator("#panel").bounding_box()
    return panel["y"] - 1 <= box["y"] < panel["y"] + panel["height"] - 15


def test_a_name_picks_its_owner_and_a_finger_may_miss(verona, visit):
    page = visit()
    page.mouse.click(*label(page, "Romeo"))
    page.mouse.click(*label(page, "Juliet"))
    assert page.inner_text("#outcome") == "Tragic"
    page.mouse.click(*label(page, "Bosaline"))
    assert page.inner_text("#outcome") == "Safe"
    page = visit(**PHONE)
    x, y = position(page, "Nurse")
    page.touchscreen.tap(x + 21, y)
    assert page.evaluate("state.picked") == ["Nurse"]


def test_a_romances_label_opens_its_sheet(cli, visit):
    cli("init", "--example", "longbourn")
    cli("web")
    page = visit()
    page.mouse.click(*label(page, "Elarcy"))
    assert page.inner_text(".romance h2") == "Elarcy"


def test_typing_in_the_menu_supposes_nothing_until_a_button_is_pressed(verona, visit):
    page = visit()
    click(page, "Paris")
    page.get_by_label("Someone for Paris").focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.type("Rosaline")
    assert not changes(page)
    page.get_by_label("Suppose Paris also loves them").press("Enter")
    assert command(page, "#supposed") == ["apply", "Paris also loves Rosaline"]
    assert changes(page) == {("added", "love", "Paris", "Rosaline")}


def test_suppositions_wait_for_the_timeline_and_reset_brings_back_the_dead(verona, visit):
    verona("apply", "Paris dies")
    verona("web")
    page = visit()
    click(page, "Romeo", "Juliet")
    page.get_by_label("Suppose Juliet dies").click()
    for button in ("#earlier", "#earlier", "#later", "#later"):
        page.click(button)
    page.get_by_role("button", name="Reset").press("Enter")
    assert page.evaluate("state.picked") == ["Romeo", "Juliet"]
    assert page.evaluate("$('panel').contains(document.activeElement)")


def test_an_arrangement_outlasts_other_files_and_absences(verona, visit):
    arrangement = {n: [round(p.real) + 7, round(p.imag)] for n, p in places(visit()).items()}
    files = {
        "mine": ("referee", arrangement | {"Paris": [2000, 9]}),
        "theirs": ("players", {"Paris": [0, 0]}),
        "other": ("referee", {"Ann": [0, 0], "Bo": [5, 5]}),
    }
    for name, (audience, where) in files.items():
        Path(name).write_text(json.dumps({"audience": audience, "places": where}))
    verona("web", "--places", "mine")
    assert "a player's page" in verona.refused("web", "--places", "theirs")
    assert "another campaign" in verona.refused("web", "--places", "other")
    for line in ("remove Paris --force", "web", "undo", "web"):
        verona(*line.split())
    assert places(visit())["Paris"] == 2000 + 9j
    Path("theirs").write_text(json.dumps({"audience": "players", "places": {"Paris": [1500, 9]}}))
    for line in ("web --players --places theirs", "hide Paris", "web --players", "reveal Paris"):
        verona(*line.split())
    verona("web", "--players")
    assert places(visit("campaign-players.html"))["Paris"] == 1500 + 9j


def test_deep_grey_and_huge_portraits(cli):
    Image.new("I;16", (300, 300), 128 * 257).save("grey.png")
    Image.new("L", (12_000, 9_000), 128).save("huge.jpg")
    sheets = cast(Ann={"portrait": "grey.png"}, Bo={"portrait": "huge.jpg"})
    for address in portraits(sheets, Path(), pytest.fail).values():
        picture = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))
        assert abs(picture.convert("L").getpixel((80, 80)) - 128) < 4


def test_every_faction_is_in_the_legend_and_can_be_shown_alone(cli, visit):
    cli.write(toml(**{f"P{i}": {"faction": f"F{i % 14}", "love": f"P{i ^ 1}"} for i in range(28)}))
    cli("web")
    page = visit()
    assert len(set(page.evaluate("[...web.lens.colors.values()]"))) == 14
    page.get_by_label("Show", exact=True).select_option(label="F13")
    assert shown(page) == {"P13", "P27"}
    page.get_by_role("button", name="Show everyone").click()
    find(page, "P13")
    page.get_by_label("Focus on P13").select_option(label="1 step away")
    page.locator("#legend").get_by_role("button", name="F13").click()
    assert shown(page) == {"P12", "P13"}


@pytest.mark.parametrize("size", [{"height": 600}, PHONE], ids=["desk", "phone"])
def test_the_result_of_an_action_is_in_sight(verona, visit, size):
    page = visit(**size)
    find(page, "romeo")
    find(page, "juliet")
    assert in_sight(page, ".outcome .name") and fact(page, "safe if") == "Tybalt forgives Romeo"
    page.click(".outcome .name")
    assert page.inner_text("#sheet h2") == "Tybalt" and in_sight(page, "#sheet h2")
    choose(page, "Tybalt", "nobody", "hates")
    assert page.inner_text("#outcome") == "Safe" and in_sight(page, "#outcome")
    find(page, "lady capulet")
    assert in_sight(page, ".barred")


def test_no_label_of_a_kiss_breaks_in_mid_word(cli, visit):
    cli("init", "--example", "longbourn")
    cli("check", "Elizabeth", "Darcy", "--web", "campaign.html")
    assert (
        visit(**PHONE)
        .get_by_text("interruption", exact=True)
        .first.evaluate(
            "(dt) => { const all = new Range(); all.selectNodeContents(dt); "
            "return all.getClientRects().length }"
        )
        == 1
    )


def test_search_tabs_theme_and_a_turned_phone(cli, visit):
    cli.write(
        toml(**{f"Guard {i}": {"love": "Łukasz"} for i in range(11)}, Łukasz={"faction": "Z"})
    )
    cli("web")
    page = visit()
    page.locator("#legend").get_by_role("button", name="Z").click()
    find(page, "lukasz")
    assert "Łukasz" in shown(page) and page.evaluate("state.filtered") == ["faction Z"]
    page.keyboard.type("guard")
    assert "And 3 more" in page.inner_text("#found")
    for key in ("Enter", "Tab"):
        page.keyboard.press(key)
    assert page.evaluate("$('verdict').contains(document.activeElement)")
    page.click("#theme")
    page.reload()
    assert page.inner_text("#theme") == "Light"
    page = visit(**PHONE)
    page.set_viewport_size({"width": 800, "height": 390})
    page.wait_for_function("innerWidth > 700 && web.people.every(({ name }) => web.inSight(name))")


def test_a_new_scene_keeps_the_readers_place(verona, visit):
    verona("evening")
    verona("web")
    page = visit()
    click(page, "Romeo", "Juliet", "Paris", "Paris")
    choose(page, "Juliet", "Nurse", "hates")
    page.mouse.move(300, 300)
    page.mouse.wheel(0, -200)
    page.wait_for_function("web.moved")
    where = position(page, "Nurse")
    verona("apply", "Tybalt dies", "Peter arrives")
    verona("web", "-o", "next.html")
    data = re.search(r'(?s)id="data">(.*?)</script>', Path("next.html").read_text("utf-8"))[1]
    page.evaluate("(text) => takeScene(JSON.parse(text).page)", data)
    assert page.inner_text("#outcome") == "Safe" and "Peter" in shown(page)
    assert position(page, "Nurse") == where and "2 steps" in page.inner_text("#told")
    assert command(page, "#supposed") == ["apply", "Juliet hates Nurse"]
