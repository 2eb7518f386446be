"""Tonight's scenes in the live page."""

from playwright.sync_api import expect

import lovegraph
from tests.server.clients import eventually
from tests.server.hands import press
from tests.settings import commands


def test_a_scenes_button_plays_it_and_the_sheet_moves_on(cli, serve, enter):
    for words in commands("fjord", "kiss"):
        cli(*words)
    page = enter(serve().links.referee)
    press(page, "Plan")
    expect(page.locator("#plan")).to_contain_text("Helka will want revenge")
    card = page.locator(".card", has_text="Or: Eyvind stands aside.")
    expect(card).to_contain_text("It saves: Helka kills Bram")
    card.get_by_role("button", name="Make it so").click()
    eventually(lambda: lovegraph.load(cli.file)["Bram"].destroyed)
    press(page, "Plan")
    expect(page.locator("#plan")).to_contain_text("Helka killed Bram")


def test_a_deal_is_still_offered_to_a_cast_that_came_with_a_love_or_two(cli, serve, enter):
    cli("init")
    cli("add", "Ann", "Bo", "Cy", "Di")
    cli("apply", "Ann loves Bo")
    page = enter(serve().links.referee)
    deal = page.get_by_role("button", name="Deal out loves and foes")
    expect(deal).to_be_visible()
    press(page, "Open the evening")
    expect(deal).to_have_count(0)
