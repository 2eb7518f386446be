"""Witnesses, announcements and the secrecy form, in a browser."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

import lovegraph
from tests.server.hands import PHONE, drop, in_secret, pick, press, say, settle, type_answers


def view(viewer=None):
    return lovegraph.players_view(lovegraph.load("campaign.toml"), viewer)


def story(viewer):
    return lovegraph.recap("campaign.toml", viewer=viewer).to_markdown()


def saw(page, text):
    expect(page.locator("#message .witnessed")).to_have_text(text)


def test_a_phone_announces_once_through_a_reload_and_a_lost_connection(cli, table, serve, enter):
    table.play("apply", "Paris dies")
    phone = enter(table.links.characters["Romeo"], **PHONE)
    news = phone.locator("#news p")
    table.play("apply", "Nurse dies", secret=True)
    table.play("apply", statements=[], seen_by=["Juliet"], tell="For her.")
    table.play("apply", "Tybalt dies", seen_by=["Romeo"], tell="<b>Steel</b> rings.")
    expect(news).to_have_text(["Tybalt died.", "<b>Steel</b> rings."])
    press(phone, "Story")
    phone.reload()
    expect(news).to_have_text(["Tybalt died.", "<b>Steel</b> rings."])
    press(phone, "Dismiss")
    expect(news).to_have_count(0)

    serve.stop()
    expect(phone.locator("#trouble")).to_be_visible()
    cli("undo")
    cli("apply", "Juliet tells Romeo that Escalus is dead")
    cli("rename", "Paris", "The County")
    serve(port=urlsplit(table.links.referee).port)
    expect(news).to_have_text(["Juliet told Romeo that Escalus died."])
    press(phone, "Dismiss")
    phone.reload()
    press(phone, "Story")
    told = ["The County died.", "Juliet told Romeo that Escalus died."]
    expect(phone.locator("#recaps p")).to_have_text(told)
    expect(news).to_have_count(0)


def test_each_way_to_change_the_story_has_witnesses(cli, table, enter):
    page = enter(table.links.referee)
    page.get_by_label("Say what happened").focus()
    in_secret(page.locator("#say"), "Juliet", tell="A cry.")
    say(page, "Paris dies")
    saw(page, "Only Juliet saw it.")
    say(page, "Mercutio is injured")
    saw(page, "All the players saw it.")

    press(page, "Add characters")
    page.get_by_label("Everyone else").fill("Spy")
    in_secret(page.locator("#screen"), "Romeo")
    press(page, "Add them")
    saw(page, "Only Romeo saw it.")

    pick(page, "Nurse")
    press(page, "Edit")
    page.get_by_label("Location").fill("Padua")
    in_secret(page.locator("#screen"), "Juliet")
    press(page, "Save")
    saw(page, "Only Juliet saw it.")

    drop(page, "more.csv", "Name;Faction\nThief;Guild\n")
    in_secret(page.locator("#screen"), "Romeo", tell="A shadow.")
    press(page, "Bring them in")
    saw(page, "Only Romeo saw it.")

    press(page, "Plan", "Tangle", "Deal")
    in_secret(page.locator("#plan"))
    press(page, "Keep")
    saw(page, "No player saw it.")

    press(page, "Story")
    page.get_by_label("A line for the players").fill("Beware.")
    page.get_by_role("group", name="Only for").get_by_label("Romeo").check()
    press(page, "Tell Romeo")
    expect(page.get_by_role("button", name="Tell everyone")).to_be_visible()

    for viewer, his, hers in (("Romeo", True, False), ("Juliet", False, True), (None, 0, 0)):
        known, told = view(viewer), story(viewer or "Romeo")
        assert ("Spy" in known, "Thief" in known) == (his, his)
        assert (known["Paris"].destroyed, known["Nurse"].location == "Padua") == (hers, hers)
        if viewer:
            assert [x in told for x in ("A shadow.", "Beware.", "A cry.")] == [his, his, hers]


def test_a_word_for_someone_who_has_been_renamed_goes_to_nobody_else(cli, table, enter):
    page = enter(table.links.referee)
    press(page, "Story")
    page.get_by_label("A line for the players").fill("Beware.")
    (ticks := page.get_by_role("group", name="Only for")).get_by_label("Romeo").check()
    cli("rename", "Romeo", "Pilgrim")
    expect(ticks.get_by_label("Pilgrim")).to_be_visible()
    page.get_by_label("A line for the players").press("Enter")
    expect(page.locator("#message")).to_contain_text("Romeo")
    assert "Beware" not in story("Juliet")


def test_the_tragedy_of_a_secret_embrace_stays_secret(table, enter):
    page, before = enter(table.links.referee), view()
    pick(page, "Romeo", "Juliet")
    page.get_by_label("The dice were settled aloud").check()
    in_secret(page.locator("#verdict"))
    press(page, "Play the embrace", "intimate", "intimate")
    while "tragedy now" not in page.inner_text("#question"):
        press(page, "Go on")
    press(page, "no")
    saw(page, "Only Romeo and Juliet saw it.")
    expect(page.locator("#verdict").get_by_label("Secretly")).to_be_checked()
    press(page, "Resolve the tragedy", "ruined")
    type_answers(page, "Rosaline")
    press(page, "refuse")
    while "No more" not in page.inner_text("#talk"):
        page.locator("#talk [role=group] button").first.click()
        settle(page)
    press(page, "No more: finish")
    saw(page, "Only Romeo and Juliet saw it.")
    assert view() == before and not lovegraph.load("campaign.toml").tragedies


def test_a_romance_sheet_is_kept_in_secret(cli, serve, enter):
    cli("init", "--example", "longbourn")
    page, before = enter(serve().links.referee), view()
    pick(page, "Elizabeth", "Darcy")
    in_secret(page.locator("#verdict .tools"))
    page.locator("#verdict").get_by_role("button", name="Strike out").first.click()
    expect(page.locator("#message .witnessed")).to_contain_text("Only Elizabeth")
    assert view() == before != view("Elizabeth")
    expect(page.locator("#verdict .tools").get_by_label("Secretly")).not_to_be_checked()
    pick(page, "Darcy")
    press(page, "Hide or reveal", "Hide: Mourning")
    expect(page.get_by_role("group", name="Mourning")).to_contain_text("Tell Elizabeth")


def test_the_secrecy_form_follows_what_is_known_and_a_rumour_tells_no_old_love(table, enter):
    page, phone = enter(table.links.referee), enter(table.links.characters["Romeo"], **PHONE)
    press(page, "Open the evening")
    pick(page, "Tybalt")
    press(page, "Hide or reveal", "Hide: Whom they love")
    love = page.get_by_role("group", name="Whom they love")
    expect(love.get_by_role("button")).to_have_text(
        ["Reveal", "Tell Romeo", "Tell Juliet", "Tell Mercutio"]
    )
    say(page, "Romeo believes Tybalt loves Rosaline")
    expect(page.locator("#message")).to_contain_text("Romeo saw that Tybalt loves Juliet before")
    expect(love).to_contain_text("Romeo has it wrong: Rosaline.")
    expect(phone.locator("#news p")).to_have_text(["Tybalt loves Rosaline."])
    press(phone, "Story")
    expect(phone.locator("#recaps")).to_contain_text("Tybalt loves Rosaline.")
    assert "not Juliet" not in phone.content() and "stopped loving" not in phone.content()

    press(page, "Put Romeo right: Whom they love")
    expect(love).to_contain_text("Romeo knows.")
    press(page, "Make Romeo forget: Whom they love")
    expect(love).to_contain_text("No player knows.")
    press(page, "Reveal everything…")
    assert "Apothecary" not in view("Juliet")
    page.get_by_role("combobox", name="To").select_option("Juliet")
    press(page, "Yes, reveal everything")
    assert "Apothecary" in view("Juliet") and "Apothecary" not in view("Romeo")
