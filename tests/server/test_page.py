"""The live page in a browser, beyond the two evenings."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import lovegraph
from tests.page.hands import choose, click, position, shown
from tests.server.clients import eventually
from tests.server.hands import PHONE, in_secret, pick, press, say, settle, type_answers
from tests.server.test_uploads import VAULT, picture


@pytest.fixture
def page(table, enter):
    return enter(table.links.referee)


def steps():
    return [entry.summary for entry in lovegraph.read_log("campaign.toml").entries]


def test_a_double_press_plays_once_and_a_reload_resumes(page):
    say(page, "Paris gains 1 scorn")
    say(page, "Nurse gains 1 scorn")
    page.locator("#undo").dblclick(delay=150)
    settle(page)
    assert len(steps()) == 3
    say(page, "Nurse gains 2 scorn")
    page.locator("#undo").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Shift+Tab")
    for _ in range(2):
        page.keyboard.press("Enter")
    settle(page)
    assert len(steps()) == 5
    pick(page, "Romeo", "Juliet")
    press(page, "Play the embrace", "intimate")
    type_answers(page, "2 2 1")
    page.reload()
    expect(page.locator("#talk")).to_contain_text("5 against 11, passes")
    page.get_by_role("button", name="intimate").dblclick(delay=150)
    expect(page.locator("#question")).to_contain_text("3d6 for Juliet's reply")
    type_answers(page, "99")
    expect(page.locator("#message")).to_contain_text("3 to 18")
    page.locator("#talk [name=text]").fill("1")
    pick(page, "Tybalt")
    expect(page.locator("#screen #sheet")).to_contain_text("Tybalt")
    expect(page.locator("#talk [name=text]")).to_have_value("1")


def test_a_lost_connection_shows_and_mends_itself(cli, table, serve, page):
    serve.stop()
    expect(page.locator("#trouble")).to_contain_text("connection is lost")
    say(page, "Nurse dies")
    expect(page.locator("#message")).to_contain_text("did not answer")
    cli("add", "Quill")
    serve(port=urlsplit(table.links.referee).port)
    expect(page.locator("#cast")).to_contain_text("Quill")
    expect(page.locator("#trouble")).to_be_hidden()
    press(page, "Try again")
    assert steps()[-1].startswith("Nurse")


def test_a_broken_file_is_shown_and_what_was_typed_outlasts_it(cli, page):
    pick(page, "Paris")
    press(page, "Edit")
    page.get_by_label("Faction").fill("Exiles")
    good = cli.file.read_text()
    cli.write(good + "love = = 3\n")
    expect(page.locator("#broken")).to_contain_text("not valid TOML")
    cli.write(good.replace('name = "Paris"', 'name = "Paris"\nlocation = "Mantua"'))
    expect(page.get_by_label("Faction")).to_have_value("Exiles")
    page.get_by_label("Name", exact=True).fill("The County")
    press(page, "Save")
    expect(page.locator("#sheet h2")).to_have_text("The County")
    assert cli.sheet("The County").items() >= {"faction": "Exiles", "location": "Mantua"}.items()


def test_lines_are_drawn_and_places_are_saved_by_dragging(cli, table, page):
    def drag(start, end):
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=4)
        page.mouse.up()

    page.keyboard.down("Shift")
    drag(position(page, "Paris"), position(page, "Romeo"))
    page.keyboard.up("Shift")
    page.get_by_label("Feeling or tie").select_option("hates")
    press(page, "Draw it")
    assert cli.sheet("Paris")["foe"] == "Romeo"

    click(page, "Nurse")
    press(page, "Draw a line")
    click(page, "Escalus")
    page.get_by_label("Feeling or tie").select_option("tie")
    page.get_by_label("The tie's word").fill("aunt and heir")
    in_secret(page.locator("#screen"))
    press(page, "Draw it")
    tie = {"from": "Nurse", "to": "Escalus", "label": "aunt and heir", "secret": True}
    assert cli.data()["tie"][-1] == tie

    before, (x, y) = page.evaluate("web.placeOf('Nurse')"), position(page, "Nurse")
    drag((x, y), (x + 90, y - 20))
    after = page.evaluate("web.placeOf('Nurse')")
    place = {"name": "Nurse", "x": after[0], "y": after[1]}
    assert after != before and eventually(lambda: place in table.data()["nodes"])


def test_a_supposition_is_made_real(cli, page):
    pick(page, "Tybalt")
    choose(page, "Tybalt", "Rosaline", "loves")
    say(page, "Quill arrives; Quill hates Tybalt", "Suppose")
    expect(page.locator("#supposed li")).to_have_count(3)
    expect(page.locator("#supposed")).to_contain_text("Romeo and Juliet")
    assert "Quill" in shown(page) and not steps()
    page.locator("#supposed").get_by_role("button", name="Make it so").click()
    expect(page.locator("#supposed")).to_be_hidden()
    assert len(steps()) == 1 and cli.sheet("Tybalt")["love"] == "Rosaline" and cli.sheet("Quill")


def test_what_was_supposed_in_secret_is_made_real_in_secret(cli, page):
    page.get_by_label("Say what happened").focus()
    in_secret(page.locator("#say"))
    say(page, "Spy arrives", "Suppose")
    expect(page.locator("#supposed li")).to_have_count(1)
    say(page, "Spy loves Romeo", "Suppose")
    expect(page.locator("#supposed li")).to_have_count(2)
    page.locator("#supposed").get_by_role("button", name="Make it so").click()
    expect(page.locator("#supposed")).to_be_hidden()
    assert cli.sheet("Spy")["secret"]


def test_the_box_takes_what_people_type(cli, page):
    say(page, "Paris secretly loves Nurse. Nurse hates Paris.")
    known = lovegraph.players_view(lovegraph.load(cli.file))
    assert cli.sheet("Paris")["love"] == "Nurse" and known["Paris"].love == ("Juliet",)
    assert known["Nurse"].foe == ("Paris",)
    say(page, "Apothecary is aunt to Paris")
    say(page, "reveal apothecary")
    press(page, "Reveal: That they exist", "hide it too")
    assert "Apothecary" in cli("show", "--players").text and cli.data()["tie"][-1]["secret"]
    press(page, "Close")
    pick(page)
    press(page, "Title and house rules")
    expect(page.get_by_label("The campaign's title")).to_be_focused()
    page.keyboard.type("Foul Verona\n")
    expect(page.locator("#title")).to_have_text("Foul Verona")


def test_a_kiss_campaign_is_dealt_and_simulated(cli, page):
    cli("set", "edition=kiss")
    press(page, "Plan", "Tangle")
    expect(page.get_by_label("What each player character gets")).to_be_visible()
    press(page, "Deal")
    expect(page.locator("#plan")).to_contain_text("Obstacles: jealous lover")
    press(page, "Keep")
    eventually(lambda: lovegraph.load(cli.file).romances_of("Romeo"))
    press(page, "Plan", "Simulate", "Play 1,000 futures")
    expect(page.locator("#plan")).to_contain_text("in their way", timeout=30_000)


def test_the_co_author_lights_up_whom_it_names(page):
    press(page, "Plan")
    for view in ("Prep", "Hooks", "Tragic", "Levers", "Shape", "Simulate"):
        press(page, view)
        if view == "Simulate":
            page.get_by_label("Rounds").fill("2")
            press(page, "Play 1,000 futures")
        card = page.locator("#plan button.lights").first
        card.click()
        lit = page.evaluate("web.people.map((x) => x.name).filter((x) => web.spot.lit.has(x))")
        assert 0 < len(lit) < 6 and any(name in card.inner_text() for name in lit), view
    assert page.locator(".chart i").first.bounding_box()["width"] > 0


def test_every_example_can_be_said(cli, page):
    pick(page, "Tybalt", "Romeo")
    page.get_by_label("Say what happened").focus()
    press(page, "Examples")
    examples = page.locator("#screen .cast button").all_inner_texts()
    assert len(examples) > 15
    assert "Romeo tells Juliet that Tybalt moves to the harbour" in examples
    for example in examples:
        cli("whatif", example)


def test_a_portrait_and_a_vault_come_in_from_the_page(cli, page):
    for name, data in VAULT.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(data)
    page.locator("[webkitdirectory]").set_input_files("Marsh")
    page.get_by_label("Take admires as").select_option(label="foe")
    expect(page.locator("#screen .headline")).to_contain_text("1 foe")
    press(page, "Bring them in")
    assert cli.sheet("Bo")["foe"] == "Ann"

    pick(page, "Bo")
    press(page, "Edit")
    upload = {"name": "bo.png", "mimeType": "image/png"}
    page.get_by_label("Portrait").set_input_files({**upload, "buffer": bytes(17 << 20)})
    expect(page.locator("#message")).to_contain_text("bo.png is past the limit of 16 MB")
    page.get_by_label("Portrait").set_input_files({**upload, "buffer": picture("blue")})
    assert eventually(lambda: page.evaluate("web.portraits.size") == 2)


def test_a_player_follows_on_a_phone_until_the_link_is_cancelled(table, page, enter):
    press(page, "Players", "Romeo show the code")
    assert page.locator(".link img").evaluate("(code) => code.naturalWidth") > 150
    link = page.get_by_role("link", name="Look through Romeo's eyes").evaluate("(a) => a.href")
    assert link == table.links.characters["Romeo"]
    phone = enter(link, **PHONE)
    expect(phone.locator("#screen #sheet h2")).to_have_text("Romeo")
    assert phone.locator("#undo, #say, .primary").count() == 0
    assert phone.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    press(phone, "You and Juliet verdict")
    expect(phone.locator("#outcome")).to_have_text("Tragic")

    table.play("evening", "The ball")
    table.play("apply", "Tybalt dies", tell="<b>Steel</b> rings out.")
    expect(phone.locator("#outcome")).to_have_text("Safe")
    expect(phone.locator("#news")).to_contain_text("<b>Steel</b> rings out.")
    table.play("evening", "The tomb")
    press(phone, "Story")
    phone.get_by_text("Evening 1").click()
    expect(phone.locator("#recaps details")).to_contain_text("Tybalt died.")

    press(page, "Cancel this link", "No, keep it")
    assert table.opens(phone.url)
    press(page, "Cancel this link", "Yes, cancel it")
    expect(phone.locator(".cancelled")).to_contain_text("does not work any more")
    press(page, "Change my own link", "Yes, cancel it")
    page.wait_for_url(lambda url: url != table.links.referee)
    expect(page.locator("#cast")).to_contain_text("Apothecary")
    assert not table.opens(table.links.referee)


def test_a_long_question_stays_in_sight_on_a_phone(cli, serve, enter):
    cli("init", "--edition", "kiss")
    cli("add", "Ann", "Bo", "--player")
    cli("set", "Ann", "wits=9")
    page = enter(serve().links.referee, **PHONE)
    pick(page, "Ann", "Bo")
    press(page, "Start a romance")
    type_answers(page, "Millrace", "At the weir")
    expect(page.locator("#question")).to_have_text("Which obstacle?")
    expect(page.locator("#question")).to_be_in_viewport(ratio=0.9)
    assert len({line.bounding_box()["x"] for line in page.locator("#talk .event").all()}) == 1


def test_a_line_from_someone_who_has_gone_meanwhile_is_refused(cli, page):
    click(page, "Nurse")
    press(page, "Draw a line")
    click(page, "Escalus")
    cli("remove", "Nurse", "--force")
    assert eventually(lambda: "Nurse" not in shown(page))
    press(page, "Draw it")
    expect(page.locator("#message [role=alert]")).to_contain_text("Nurse")


def test_a_cure_is_a_button_a_tab_or_nothing(page):
    say(page, "Romeo kisses Juliet")
    expect(page.locator("#message .bad p")).to_contain_text("It must be played.")
    expect(page.locator("#message button")).to_have_count(1)
    say(page, "Romeo no longer believes Paris loves Nurse")
    press(page, "Open Players")
    expect(page.locator("#tabs [aria-pressed=true]")).to_have_text("Players")
    say(page, "Romeo embraces Juliet")
    page.locator("#message").get_by_role("button", name="Play the embrace").click()
    press(page, "intimate")
    expect(page.locator("#question")).to_have_text(
        "3d6 for Romeo's invitation to Juliet, needing 11 or less"
    )


def test_a_slip_is_taken_back_whatever_has_followed_it(cli, page):
    cli("apply", "Nurse moves to Mantua")
    say(page, "Romeo moves to Mantuua")
    cli("apply", "Paris gains 1 scorn")
    press(page, "Take it back")
    campaign = lovegraph.load("campaign.toml")
    assert campaign["Romeo"].location != "Mantuua" and campaign["Paris"].scorn == 1
