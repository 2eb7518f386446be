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
    page.get_by_role("button", name="Make it so: Or: Eyvind stands aside.").click()
    eventually(lambda: lovegraph.load(cli.file)["Bram"].destroyed)
    press(page, "Plan")
    expect(page.locator("#plan")).to_contain_text("Helka killed Bram")
