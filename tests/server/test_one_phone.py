"""A player's page, one concern at a time."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.page.hands import find
from tests.server.hands import PHONE, settle
from tests.server.phones import Phone
from tests.server.test_hands import SCORES, cast, now

ROMANCES = [
    {"participants": ["Ann", "Bo"], "nickname": "Anbo", "obstacles": ["cheating heart"]},
    {"participants": ["Cy"], "nickname": "Cold", "passion": 2, "quitters": ["Ann"]},
    {"participants": ["Ed", "Fay"], "nickname": "Wed", "union": True},
]


@pytest.fixture
def table(cli, serve):
    cli.write(cast())
    return serve()


@pytest.fixture
def kissing(cli, serve):
    cli.write(cast("kiss", romance=ROMANCES))
    return serve()


def unfold(phone, romance):
    phone.page.locator("summary:visible", has_text=romance).tap()
    return phone.page.locator("details[open]:visible", has_text=romance)


def test_a_question_tops_every_tab_and_buzzes_once(table, enter):
    ann = Phone(enter, table, "Ann")
    ann.tap("Story")
    table.play("embrace", "Ann", "Bo", secret=False)
    ann.asked("attitude")
    table.play("apply", "Fay dies")
    expect(ann.page.locator("#news")).to_contain_text("Fay died")
    ann.page.reload()
    ann.asked("attitude")
    assert ann.buzzes == 1
    ann.choose("attitude", "Intimate")
    ann.asked("dice")
    assert ann.buzzes == 2

    ann.write("dice", "40")
    expect(ann.page.locator("#mishap")).to_contain_text("3 to 18")
    ann.assert_fits_a_finger()
    ann.choose("dice", "Roll")
    expect(ann.cards.locator(".dice b")).to_have_count(1)
    if talk := table.talk:  # A roll that fails has ended it already.
        table.play("stop", turn=talk["turn"])
    ann.tap("Put this away")
    ann.page.reload()
    expect(ann.page.locator("#yours")).to_be_visible()
    expect(ann.cards).to_have_count(0)


def test_a_lost_reply_or_a_double_tap_does_no_harm(table, enter):
    ann, sent = Phone(enter, table, "Ann"), []

    def lose_the_first_reply(route):
        sent.append(json.loads(route.request.post_data)["id"])
        reply = route.fetch()
        return route.abort() if sent.count(sent[-1]) == 1 else route.fulfill(response=reply)

    ann.page.route("**/{play,answer}", lose_the_first_reply)
    ann.consider("Bo")
    ann.page.get_by_role("button", name="Invite to an embrace").dblclick(delay=80)
    settle(ann.page)
    assert sent == sent[:1] * 2 and table.waiting() == [("allow", None)]
    table.say(None, "allow", "yes")
    ann.asked("attitude").get_by_role("button", name="Intimate").dblclick(delay=80)
    settle(ann.page)
    assert len(sent) == 4 and table.waiting() == [("dice", "Ann")]
    expect(ann.page.locator("#mishap")).to_be_empty()


def test_a_cancelled_link_goes_blank(table, enter):
    ann = Phone(enter, table, "Ann")
    table.play("embrace", "Ann", "Bo", secret=True)
    ann.asked("attitude")
    table.post("cancel", {"viewers": ["Ann"]})
    expect(ann.page.locator("body")).to_contain_text("Ask the referee for a new one.")
    ann.page.keyboard.press("Escape")
    ann.page.set_viewport_size({"width": 800, "height": 390})
    assert not [word for word in ("Ann", '"Bo', "Fay", "<canvas") if word in ann.page.content()]


def test_a_page_comes_back_when_its_character_is_a_players_again(table, enter):
    ann = Phone(enter, table, "Ann")
    table.play("set", "Ann", keys={"player": "no"})
    expect(ann.page.locator("body")).to_contain_text("does not work")
    table.play("undo")
    expect(ann.page.locator("#screen #sheet h2")).to_have_text("Ann")
    table.play("apply", "Fay dies")
    expect(ann.page.locator("#news")).to_contain_text("Fay died")


def test_a_supposition_is_marked_and_goes_at_a_real_step(table, enter):
    ann = Phone(enter, table, "Ann")
    ann.page.get_by_label("Someone for Ann").last.select_option(label="Bo")
    ann.tap("Suppose Ann hates them")
    ann.consider("Bo")
    verdict, mark = ann.page.locator("#verdict"), ann.page.locator("#supposing")
    expect(verdict).to_contain_text("Only supposed")
    assert "what you know" not in verdict.inner_text() and "Invite" not in verdict.inner_text()
    ann.tap("Story")
    expect(mark).to_be_in_viewport(ratio=0.99)
    table.play("apply", "Fay dies")
    expect(mark).to_be_empty()
    expect(ann.page.locator("#message")).to_contain_text("what you supposed is put away")
    ann.tap("The web")
    expect(ann.page.locator("#outcome")).to_have_text("Safe")


def test_a_romance_sheet_stays_open_and_has_room(kissing, enter):
    ann = Phone(enter, kissing, "Ann")
    sheet = unfold(ann, "Anbo")
    expect(sheet.get_by_role("img", name="Not yet:").first).to_be_visible()
    kissing.play("romance tick", "Anbo", "1", "1")
    expect(sheet.locator(".conditions li").first).to_contain_text(re.compile(r"✓|1 of"))
    sheet.scroll_into_view_if_needed()
    assert "[" not in sheet.inner_text() and sheet.bounding_box()["width"] > 340


def test_a_romance_offers_each_player_only_what_is_theirs(kissing, enter):
    def offers(phone, member, romance):
        phone.page.keyboard.press("Escape")
        find(phone.page, member)
        return unfold(phone, romance).locator(".answers button")

    def allowed(phone, offer):
        phone.tap(offer)
        kissing.say(None, "allow", "yes")
        for kind, to in kissing.waiting():
            kissing.say(to, kind, "yes")

    ann, di = (Phone(enter, kissing, name) for name in ("Ann", "Di"))
    expect(offers(di, "Ed", "Wed")).to_have_count(0)
    expect(offers(di, "Bo", "Anbo")).to_have_text(["Ask to join"])
    allowed(di, "Ask to join")
    expect(offers(ann, "Ann", "Anbo")).to_have_text(
        ["Hand the sheet to Bo", "Hand the sheet to Di", "Quit this romance"]
    )
    allowed(ann, "Hand the sheet to Di")
    offers(ann, "Cy", "Cold")
    allowed(ann, "Spend 1 passion to interfere with Ann")
    ann.tap("You")
    allowed(ann, "Quit this romance")
    anbo, cold, _ = now().romances
    assert (anbo.participants, anbo.holder, cold.passion) == (("Bo", "Di"), "Di", 1)


@pytest.mark.parametrize("edition", ["embrace", "kiss"])
def test_no_verdict_is_offered_for_the_dead_or_the_married(cli, serve, enter, edition):
    unions = {
        "embrace": {"bond": [{"members": ["Ed", "Fay"], "name": "Wed", "stage": "union"}]},
        "kiss": {"romance": ROMANCES[2:]},
    }
    married = {"player": True, "love": "Wed" if edition == "embrace" else "Ann"}
    ann = {"player": True, "love": ["Bo", "Cy", "Ed"], **SCORES}
    cli.write(
        cast(edition, Ann=ann, Cy={"destroyed": True}, Ed=married, Fay=married, **unions[edition])
    )
    table = serve()
    ann, ed = (Phone(enter, table, name).page for name in ("Ann", "Ed"))
    expect(ann.locator("#yours .choice span")).to_have_text(["You and Bo"])
    expect(ann.locator("#yours option")).to_have_text(["Di"])
    expect(ed.locator("#screen .heading h2")).to_have_text("Ed")
    expect(ed.locator("#yours")).to_have_count(0)


@pytest.mark.parametrize(
    ("example", "name", "other"),
    [("verona", "Romeo", "Juliet"), ("longbourn", "Elizabeth", "Darcy")],
)
def test_every_target_fits_a_finger(cli, serve, enter, example, name, other):
    cli("init", "--example", example)
    phone = Phone(enter, table := serve(), name)
    for evening in ("The ball", "The morning"):
        table.play("evening", evening)
        table.play("apply", statements=[], tell="A bell rings.")
    expect(phone.page.locator("#news p")).to_have_count(2)
    for summary in phone.page.locator("#screen summary").all():
        summary.tap()
    for tab in ("You", "Story", "The web"):
        phone.tap(tab)
        phone.assert_fits_a_finger()
    phone.page.locator("#search").fill("a")
    phone.assert_fits_a_finger()
    phone.page.locator("#search").fill("")
    find(phone.page, other)
    phone.tap(f"Suppose {other} dies")
    phone.page.get_by_label(f"Focus on {other}").select_option(index=1)
    phone.assert_fits_a_finger()
    phone.tap("Stop supposing", f"You and {other}")
    phone.assert_fits_a_finger()


def test_a_silent_stall_shows_within_ten_seconds(table, enter):
    page = enter(table.link("Ann"), **PHONE)
    page.clock.install()
    page.reload()
    table.play("apply", "Fay dies")
    expect(page.locator("#news")).to_contain_text("Fay died")
    expect(page.locator("#trouble")).to_be_hidden()
    # The line stays open, and no beat comes in the time that the page's clock skips.
    page.route("**/events", lambda route: route.abort())
    page.clock.fast_forward(10_000)
    expect(page.locator("#trouble")).to_be_visible()
