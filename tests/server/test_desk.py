"""The referee's page, while players answer from their phones."""

import pytest
from playwright.sync_api import expect

import lovegraph
from tests.server.hands import FOCUSED, pick, press, settle, type_answers
from tests.server.test_hands import cast


@pytest.fixture
def table(cli, serve):
    cli.write(cast())
    return serve()


@pytest.fixture
def page(table, enter):
    return enter(table.links.referee)


def connect(table, page, *names):
    for name in names:
        table.watch(table.link(name))
        expect(page.locator("#phones")).to_contain_text(name)


def open_play(page):
    page.locator("#plays").get_by_role("button", name="Open").click()


def test_an_invitation_takes_neither_the_screen_nor_the_keyboard(table, page):
    table.play("apply", "Ed loves Ann", "Ed hates Bo", secret=True)
    pick(page, "Cy", "Di")
    page.get_by_label("Say what happened").press_sequentially("Fay di")
    table.begin("Ann", "embrace", "Ann", "Bo")
    table.begin("Cy", "embrace", "Cy", "Bo")
    invitation = page.get_by_role("group", name="Ann invites Bo to an embrace")
    expect(invitation).to_contain_text("Tragic: Ed loves Ann")
    expect(invitation).to_contain_text("Another play is waiting with Bo in it.")
    page.keyboard.type("es")
    expect(page.get_by_label("Say what happened")).to_have_value("Fay dies")
    expect(page.locator("#verdict")).to_be_visible()

    page.keyboard.press("Enter")
    settle(page)
    press(page, "no")
    assert table.hand("Cy")[0]["ending"] == "It does not happen."
    table.play("apply", "Bo dies", secret=True)
    expect(invitation).to_contain_text("the rules forbid it")


def test_a_question_on_a_phone_takes_no_stray_enter_and_its_end_is_told(table, page):
    connect(table, page, "Ann", "Bo")
    table.begin("Ann", "embrace", "Ann", "Bo")
    press(page, "secretly")
    expect(page.locator("#plays")).to_contain_text("In secret. Waits on Ann.")
    open_play(page)
    expect(page.locator("#awaited")).to_be_focused()
    page.keyboard.press("Shift")
    page.keyboard.press("Enter")
    settle(page)
    assert table.waiting() == [("attitude", "Ann")]

    page.locator("#talk").get_by_text("Add a line").click()
    page.locator("#talk").get_by_label("For your own history").press_sequentially("By the ")
    table.say("Ann", "attitude", "intimate")
    table.say("Ann", "dice", "5")
    expect(page.locator("#awaited")).to_contain_text("Waiting on Bo's phone")
    page.keyboard.type("well")
    press(page, "intimate")
    type_answers(page, "6")
    table.say("Ann", "bond name", "Us")
    expect(page.locator("#message")).to_contain_text("5, typed by Ann")
    expect(page.locator("#message")).to_contain_text("6, typed by you")
    expect(page.locator("#talk")).to_have_count(0)
    assert lovegraph.read_log("campaign.toml").entries[-1].note == "By the well"


def test_the_referee_answers_out_of_turn_and_keeps_what_they_type(table, page):
    connect(table, page, "Bo")
    pick(page, "Ann", "Bo", "Ed", "Cy")
    press(page, "Play the embrace", "intimate")
    type_answers(page, "5", "5", "5")
    page.locator("#others").get_by_role("button", name="For Cy").first.click()
    expect(page.locator("#awaited")).to_have_text("For Cy:")
    press(page, "intimate")
    assert ("attitude", "Cy") not in table.waiting() and ("attitude", "Bo") in table.waiting()
    expect(page.locator("#question")).to_contain_text("Is Ed's answer")
    assert page.evaluate(FOCUSED) == "intimate"
    press(page, "intimate")
    table.say("Bo", "attitude", "intimate")
    expect(page.locator("#question")).to_contain_text("3d6 for Ed's reply")
    page.keyboard.type("1")
    table.say("Bo", "dice", "7")
    expect(page.locator("#talk")).to_contain_text("7, typed by Bo")
    page.keyboard.type("1")
    expect(page.locator("#talk [name=text]")).to_have_value("11")


def test_a_play_is_set_aside_for_another_and_taken_up_again(table, page):
    pick(page, "Ann", "Bo")
    press(page, "Play the embrace", "intimate", "Set aside")
    expect(page.locator("#plays")).to_contain_text("Waits on Ann (not connected).")
    pick(page, "Ed", "Fay")
    press(page, "Play the embrace")
    expect(page.locator("#talk h2")).to_contain_text("Ed and Fay")
    press(page, "Cancel")
    expect(page.locator("#talk")).to_have_count(0)
    open_play(page)
    expect(page.locator("#talk [name=text]")).to_be_focused()


def test_a_tragedy_shows_suggestions_as_text_and_keeps_its_buttons_in_sight(table, page):
    table.play("apply", "Ed loves Ann", "Ed hates Bo")
    table.play("embrace", "Ann", "Bo", passed=True, secret=False)
    table.answer("intimate", "intimate")
    while (question := table.talk["question"])["empty"] != "finish":
        table.answer(question["choices"][0] if question["default"] is None else "")
    table.begin("Ann", "suggest", "<b>A duel</b>", play=table.talk["id"])
    table.begin("Cy", "embrace", "Cy", "Di")
    expect(page.locator("#suggested")).to_contain_text("Ann: <b>A duel</b>")
    expect(page.locator("#plays")).to_contain_text("Cy invites Di")
    for name in ("No more: finish", "‹ Back"):
        expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)


def test_the_referee_sees_the_votes_so_far_and_closes_the_vote(cli, serve, enter):
    cli.write(cast("kiss"))
    page = enter((table := serve()).links.referee)
    connect(table, page, "Cy", "Di")
    table.play("romance start", "Ed", "Fay", secret=False)
    while table.talk["question"]["kind"] != "obstacle":
        table.answer("")
    choice = table.questions("Cy")[0]["choices"][1]
    table.say("Cy", "vote", choice)
    expect(page.locator("#talk")).to_contain_text(f"Votes: 1 for {choice}.")
    expect(page.locator("#awaited")).to_contain_text("Waiting on Di's phone. Your choice closes")
    late = table.questions("Di")[0]["id"]
    press(page, choice)
    assert late not in [each["id"] for each in table.questions("Di")]
