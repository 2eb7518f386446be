"""Scenarios and suppositions in the referee's page, and the adviser on a phone."""

import re

from playwright.sync_api import expect

import lovegraph
from tests.server.clients import eventually
from tests.server.hands import PHONE, press, say


def test_a_scenario_is_kept_compared_shown_and_made_so(cli, table, enter):
    page = enter(table.links.referee)
    say(page, "Tybalt forgives Romeo; Romeo embraces Juliet", "Suppose")
    page.get_by_label("To compare it later").fill("wed")
    press(page, "Keep", "Reset", "Plan", "Scenarios")
    expect(page.get_by_role("row", name="@wed Juliet: united")).to_be_visible()
    expect(page.get_by_role("row", name="now Juliet: tragic 2 embraces Tybalt")).to_be_visible()
    shown = lovegraph.suppose(lovegraph.load(cli.file), ["@wed"]).campaign

    press(page, "Show it: @wed")
    expect(page.locator("#supposed")).to_contain_text("Romiet* (Romeo and Juliet)")
    press(page, "Plan", "Make it so: @wed")
    assert lovegraph.load(cli.file) == shown
    expect(page.locator(".scenario .barred")).to_be_visible()
    press(page, "Undo")
    expect(page.locator(".scenario .barred")).to_have_count(0)
    press(page, "Drop: @wed")
    assert not lovegraph.load(cli.file).scenarios


def test_suppositions_outlast_steps_and_a_reload_and_say_when_one_cannot(cli, table, enter):
    page = enter(table.links.referee)
    say(page, "Tybalt forgives Romeo", "Suppose")
    say(page, "Paris kills Benvolio", "Suppose")
    supposed = page.locator("#supposed li")
    expect(supposed).to_have_count(2)
    cli("apply", "Tybalt loves Rosaline")
    expect(page.locator("#undo")).to_have_attribute("title", re.compile("now loves Rosaline"))
    expect(page.locator("#supposed")).to_contain_text("Paris kills Benvolio.")
    page.reload()
    expect(supposed).to_have_text(["Tybalt forgives Romeo", "Paris kills Benvolio"])

    cli("apply", "Paris dies")
    expect(page.locator("#message")).to_contain_text(
        'no longer fits, so it is not supposed: "Paris'
    )
    expect(supposed).to_have_text(["Tybalt forgives Romeo"])
    page.locator("#supposed").get_by_role("button", name="Make it so").click()
    eventually(lambda: not lovegraph.load(cli.file)["Tybalt"].foe)
    expect(page.locator("#supposed")).to_have_count(0)
    page.reload()
    expect(page.locator("#cast")).to_be_visible()
    expect(page.locator("#supposed")).to_have_count(0)


def test_a_simulation_takes_several_statements_and_says_when_it_is_out_of_date(cli, table, enter):
    page = enter(table.links.referee)
    press(page, "Plan", "Simulate")
    page.get_by_label("Compare with a future").fill("Tybalt dies; Paris dies")
    press(page, "Play 1,000 futures")
    plan = page.locator("#plan")
    expect(plan).to_contain_text("If Tybalt dies and Paris dies")
    expect(plan).not_to_contain_text("Out of date")
    cli("apply", "Romeo dies")
    expect(plan).to_contain_text("Out of date")
    press(page, "Play them again")
    expect(plan).to_contain_text("Romeo: Dead.")
    expect(plan).not_to_contain_text("Out of date")


def test_a_phone_is_advised_from_its_own_view_and_leads_to_the_invitation(cli, table, enter):
    page = enter(link := table.links.characters["Romeo"], **PHONE)
    press(page, "Advice")
    expect(page.locator("#advice")).to_contain_text("Win over Tybalt")

    def got():
        routes = ("advice", "advice?with=Rosaline", "advice?with=Apothecary", "lenses", "")
        return [table.http.get(link + route).content for route in routes]

    before = got()
    table.play("apply", "Tybalt forgives Romeo", "Paris hates Romeo", secret=True)
    table.play("keep", "peace", "Paris dies")
    assert got() == before and b"Nobody is called" in before[2]
    assert table.http.get(table.links.players + "advice").status_code == 404

    table.play("apply", "Tybalt dies")
    page.get_by_role("button", name="Verdict: Invite Juliet").click()
    expect(page.get_by_role("button", name="Invite to an embrace")).to_be_visible()
    press(page, "Advice")
    page.get_by_label("With whom").select_option(label="Rosaline")
    expect(page.locator("#advice")).to_contain_text("Romeo and Rosaline are at least 3 embraces")
