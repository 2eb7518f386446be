"""Every screen of the live table, under axe. It comes from npm, so `make page-checks` runs this."""

import pytest
from playwright.sync_api import expect

from tests.page.check_elsewhere import AXE, FAULTS
from tests.server.hands import drop, pick, press, say, type_answers
from tests.server.phones import Phone
from tests.server.test_hands import cast


def assert_sound(page):
    expect(page.get_by_text("Thinking…")).to_have_count(0)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    assert page.evaluate(FAULTS) == []


@pytest.mark.parametrize(("theme", "width"), [("light", 1360), ("dark", 390)])
def test_axe_finds_no_serious_fault(serve, enter, theme, width):
    table = serve()
    page = enter(table.links.referee, width=width, color_scheme=theme)
    assert_sound(page)
    for names in ("Verona", "Plan", "Hooks", "Shape", "Tangle/Deal", "Story", "Players"):
        press(page, *names.split("/"))
        assert_sound(page)
    press(page, "Romeo show the code")
    link = page.inner_text(".link code")
    assert_sound(page)
    pick(page, "Romeo", "Juliet")
    for name in ("Edit", "Draw a line", "Hide or reveal"):
        press(page, name)
        assert_sound(page)
        press(page, "Close")
    press(page, "Play the embrace", "intimate")
    type_answers(page, "40")
    assert_sound(page)
    press(page, "Cancel")
    say(page, "Tybalt dies", "Suppose")
    assert_sound(page)
    drop(page, "cast.csv", "From,To,Type\nAnn,Bo,admires\n")
    expect(page.get_by_label("Take admires as")).to_be_visible()
    assert_sound(page)

    phone = enter(link, width=width, color_scheme=theme)
    for name in ("You", "The web", "Story"):
        press(phone, name)
        assert_sound(phone)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_serious_fault_in_a_phones_questions(cli, serve, enter, theme):
    cli.write(cast(Ed={"love": "Ann", "foe": "Bo"}))
    table = serve()
    ann = Phone(enter, table, "Ann")
    ann.page.emulate_media(color_scheme=theme)
    ann.consider("Bo")
    assert_sound(ann.page)
    table.play("embrace", "Ann", "Bo", secret=False, bond_name="Us")
    ann.asked("attitude")
    assert_sound(ann.page)
    ann.choose("attitude", "Intimate")
    ann.write("dice", "40")
    assert_sound(ann.page)
    table.answer("5", "intimate", "5", "yes", "violence")
    ann.asked("new love")
    assert_sound(ann.page)
