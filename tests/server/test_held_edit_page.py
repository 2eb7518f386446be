"""The bar in the referee's page that asks about an edit made by hand."""

from playwright.sync_api import expect

import lovegraph
from tests.server.hands import press, say


def arrive(cli, name):
    cli.write(cli.file.read_text() + f'\n[[character]]\nname = "{name}"\n')


def test_the_referee_shows_an_edit_or_keeps_it_secret(cli, table, enter):
    page, phone = enter(table.links.referee), enter(table.links.players, width=390)
    bar, cast = page.locator("#held"), phone.locator("aside")
    expect(bar).to_be_hidden()

    arrive(cli, "Shade")
    expect(bar).to_contain_text("You edited campaign.toml")
    press(page, "Keep it secret")
    expect(bar).to_be_hidden()
    expect(page.locator("#message")).to_contain_text("in secret")
    assert lovegraph.load(cli.file)["Shade"].secret

    arrive(cli, "Ghost")
    expect(bar).to_be_visible()
    say(page, "Paris dies")
    expect(page.locator("#message")).to_contain_text("so it is kept secret")
    expect(bar).to_be_hidden()

    arrive(cli, "Quill")
    expect(bar).to_be_visible()
    assert "Quill" not in phone.content() and not phone.locator("#held").count()
    press(page, "Show the players")
    expect(cast).to_contain_text("Quill")
    expect(bar).to_be_hidden()
    assert "Shade" not in phone.content() and "Ghost" not in phone.content()
