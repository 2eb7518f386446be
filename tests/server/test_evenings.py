"""A whole evening in each edition, in the browser, from an empty folder."""

import re
import shlex
import tomllib
from pathlib import Path

from playwright.sync_api import expect

import lovegraph
from tests.server.hands import Keyboard, drop, pick, press, say, settle, type_answers


def recaps(file):
    return [lovegraph.recap(file, viewer=viewer).to_markdown() for viewer in ("Ann", "Bo")]


def assert_commands_make_the_same(cli, lines):
    for line in lines.strip().splitlines():
        cli(*shlex.split(line), "-c", "typed.toml")
    played, typed = (Path(file).read_text("utf-8") for file in (cli.file, "typed.toml"))
    # An embrace with its tragedy is one step here and two there, which can swap two lines.
    assert tomllib.loads(played) == tomllib.loads(typed)
    assert sorted(played.splitlines()) == sorted(typed.splitlines())


def test_an_evening_of_embraces_with_the_keyboard_alone(cli, serve, enter):
    page = enter(serve().links.referee)
    keys = Keyboard(page)
    keys.fill("The campaign's title", "Saltmarsh")
    keys.fill("Player characters", "Ann\nBo")
    keys.fill("Everyone else", "- Cy\n- Di\n\n- Eve\n- Fay")
    keys.press("Start with these", "Deal out loves and foes", "Deal")
    expect(page.locator("#plan")).to_contain_text("Dealt 4 loves")
    keys.press("Deal again")
    expect(page.locator("#plan")).to_contain_text("Dealt 4 loves")
    keys.press("Keep")
    seed = re.search(r"seed (\d+)", page.inner_text("#message"))[1]
    keys.fill("Say what happened", "Ann and Bo love each other; Cy loves Bo, hates Ann\n")
    settle(page)
    keys.pick("Ann")
    keys.press("Edit")
    expect(page.get_by_label("Name", exact=True)).to_be_focused()
    keys.fill("Influence", "12\n")
    expect(page.locator("#sheet")).to_contain_text("influence 12")
    keys.press("Story")
    keys.fill("The next evening's title", "The flood\n")
    expect(page.locator("#screen h2")).to_have_text("Evening 1: The flood")

    keys.pick("Ann", "Bo")
    expect(page.locator("#outcome")).to_have_text("Tragic")
    keys.press("Play the embrace")
    keys.enter("", "4")
    keys.press("‹ Back")
    expect(page.locator("#talk [name=text]")).to_have_value("4")
    keys.enter("2 3 4", "", "11", "5", "Tide", "")
    expect(page.locator("#question")).to_contain_text("Which tragedy?")
    keys.press("outcast")
    keys.fill("Or type it", "Di\n")
    settle(page)
    keys.press("refuse")
    keys.enter("Cy gains 1 infamy")
    keys.press("Add a line")
    keys.fill("To tell those who see it", "The dyke gives way.")
    keys.press("No more")
    expect(page.locator("#message")).to_contain_text("Tragedy strikes Ann and Bo: outcast.")

    keys.fill("Say what happened", "Eve dies\n")
    settle(page)
    keys.press("Undo")
    keys.pick("Cy")
    keys.press("Hide or reveal")
    expect(page.locator(".topic").first).to_be_visible()
    keys.press("Reveal: Whom they hate", "Story")
    expect(page.locator("#recap")).to_contain_text("The dyke gives way.")
    assert_commands_make_the_same(
        cli,
        f"""
        init --title Saltmarsh
        add Ann Bo --player
        add Cy Di Eve Fay
        tangle --seed {seed}
        apply "Ann and Bo love each other" "Cy loves Bo" "Cy hates Ann"
        set Ann influence=12
        evening The flood
        set Bo influence=11
        embrace Ann Bo --rolls 9,5 --name Tide
        tragedy --kind outcast --then "Ann loves Di" --then "Cy gains 1 infamy" {TOLD}
        reveal Cy foe
        """,
    )
    for told in (*recaps(cli.file), *recaps("typed.toml")):
        assert re.search("(?s)ended in tragedy.*struck.*fell for Di.*The dyke.*Cy hates Ann", told)


TOLD = '--tell "The dyke gives way."'
CAST = """\
Name;Player;Heart;Wits;Location
Ann;yes;12;9;Mill
Bo;yes;11;9;Quay
Cy;no;10;9;Mill
"""


def kiss_well(page):
    for total, name in (("5", "Ann"), ("6", "Bo")):
        type_answers(page, total)
        press(page, name)
    press(page, "Ann")


def test_an_evening_of_kisses_from_a_dropped_file(cli, serve, enter):
    page = enter(serve().links.referee)
    drop(page, "cast.csv", CAST)
    expect(page.locator("#screen")).to_contain_text("adds 3 characters")
    page.get_by_label("Edition").select_option("kiss")
    press(page, "Bring them in", "Open the evening")

    pick(page, "Ann", "Bo")
    press(page, "Start a romance")
    type_answers(page, "Millrace", "At the weir")
    press(page, "different world", "Skip", "suspicious past", "cheating heart")
    press(page, "Play the kiss", "Quay", "yes")
    type_answers(page, "In the rain")
    kiss_well(page)
    expect(page.locator("#message")).to_contain_text("passion")
    press(page, "Tick different world, in Millrace", "all")
    press(page, "Strike out cheating heart, in Millrace")
    press(page, "Add an obstacle, in Millrace", "Roll for me")
    while page.locator("#talk").count():
        Keyboard(page).enter()
    press(page, "Undo")
    for _ in range(3):
        press(page, "Play the kiss", "yes", "Skip")
        kiss_well(page)
    say(page, "Cy hates Bo", "Suppose")
    page.locator("#supposed").get_by_role("button", name="Make it so").click()
    expect(page.locator("#supposed")).to_be_hidden()
    press(page, "Hold the ceremony")
    expect(page.locator("#question")).to_contain_text("Who comes to disrupt")
    press(page, "unnamed", "yes", "yes")
    expect(page.locator("#verdict")).to_contain_text("A union rolls no kisses.")

    Path("cast.csv").write_text(CAST)
    obstacles = '--obstacle "different world" --obstacle "suspicious past" --obstacle cheating'
    kiss = "kiss Ann Bo --rolls 5,6 --gift Ann=Ann --gift Bo=Bo --holder Ann"
    assert_commands_make_the_same(
        cli,
        f"""
        import cast.csv --edition kiss
        evening
        romance start Ann Bo --name Millrace --met "At the weir" {obstacles}
        {kiss} --at Quay --circumstances "In the rain"
        romance tick Millrace different all
        romance drop Millrace cheating
        {kiss}
        {kiss}
        {kiss}
        apply "Cy hates Bo"
        ceremony Millrace --passed
        """,
    )
    assert recaps(cli.file) == recaps("typed.toml") and "kissed" in recaps(cli.file)[0]
