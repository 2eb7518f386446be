"""What the referee types at the live table is kept until it is saved, and is saved whole."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import lovegraph
from tests.page.hands import shown
from tests.server.clients import eventually
from tests.server.hands import drop, in_secret, pick, press, say, type_answers


@pytest.fixture
def page(table, enter):
    return enter(table.links.referee)


def steps():
    return len(lovegraph.read_log("campaign.toml").entries)


def edit(page, name):
    pick(page, name)
    press(page, "Edit")
    expect(page.get_by_label("Name", exact=True)).to_be_visible()


def test_one_save_is_one_step_or_none(cli, page):
    before = cli.file.read_bytes()
    edit(page, "Paris")
    page.get_by_label("Name", exact=True).fill("Count")
    page.get_by_label("Influence").fill("lots")
    press(page, "Save")
    expect(page.locator("#message .bad")).to_be_visible()
    assert cli.file.read_bytes() == before
    page.get_by_label("Influence").fill("13")
    press(page, "Save")
    assert cli.sheet("Count")["influence"] == 13 and steps() == 1
    press(page, "Undo")
    assert cli.file.read_bytes() == before


def test_a_secret_save_renames_openly_and_keeps_the_rest(cli, page):
    cli("evening")
    edit(page, "Paris")
    page.get_by_label("Name", exact=True).fill("Count")
    page.get_by_label("Faction").fill("Coven")
    in_secret(page.locator("#screen"))
    press(page, "Save")
    view = lovegraph.players_view(lovegraph.load(cli.file))
    assert "Paris" not in view and view["Count"].faction != cli.sheet("Count")["faction"] == "Coven"
    assert "Coven" not in cli("recap", "--players").text
    cli("apply", "Nurse dies")
    cli("undo", "2")
    assert cli.sheet("Paris")["faction"] != "Coven"


def test_what_was_typed_outlasts_a_tab_a_click_and_a_cancelled_question(cli, page):
    edit(page, "Paris")
    notes = page.get_by_label("Notes, which players can read")
    notes.fill("Pays the Apothecary.")
    press(page, "Story", "Play")
    expect(notes).to_have_value("Pays the Apothecary.")
    edit(page, "Paris")
    expect(notes).to_have_value("Pays the Apothecary.")
    say(page, rumour := "Juliet believes Apothecary loves Nurse")
    press(page, "Cancel")
    expect(page.get_by_label("Say what happened")).to_have_value(rumour)
    press(page, "Make it so", "let them see")
    expect(page.get_by_label("Say what happened")).to_have_value("")
    press(page, "Save")
    assert cli.sheet("Paris")["notes"] == "Pays the Apothecary."


def test_nothing_is_saved_while_the_timeline_shows_the_past(cli, page):
    say(page, "Paris dies")
    for _ in range(2):
        page.get_by_label("Earlier").click()
    say(page, "Nurse dies")
    press(page, "Undo")
    expect(page.locator("#message")).to_contain_text("shows the past")
    assert steps() == 1
    press(page, "Back to now", "Make it so")
    assert cli.sheet("Nurse")["destroyed"]


def test_the_live_page_has_the_lenses_of_the_past_and_the_players_view(cli, page):
    say(page, "Tybalt dies")
    triangle = page.get_by_role("button", name="Romeo, Juliet and Tybalt")
    expect(triangle).to_have_count(0)
    for _ in range(2):
        page.get_by_label("Earlier").click()
    expect(triangle).to_be_visible()
    page.locator("#legend").get_by_role("button", name="secret").click()
    cli("add", "Spy", "--secret")
    cli("add", "Page")
    assert eventually(lambda: "Page" in shown(page))
    assert shown(page) == set(lovegraph.players_view(lovegraph.load(cli.file)))


def test_a_tragedys_buttons_are_in_sight_at_every_question(page):
    pick(page, "Romeo", "Juliet")
    press(page, "Play the embrace", "intimate")
    type_answers(page, "5")
    press(page, "intimate")
    for _ in range(12):
        expect(page.get_by_role("button", name="‹ Back")).to_be_in_viewport(ratio=1)
        if (finish := page.get_by_role("button", name="No more: finish")).count():
            break
        if page.get_by_label("Your dice").count():
            type_answers(page, "3")
        else:
            press(page, page.locator("#talk [role=group] button").first.inner_text())
    expect(finish).to_be_in_viewport(ratio=1)


def test_a_play_is_titled_in_the_words_of_the_game(cli, serve, enter):
    cli("init", "--example", "longbourn")
    table = serve()
    page = enter(table.links.referee)
    table.play("romance start", "Caroline", "Denny", secret=False)
    page.reload()
    expect(page.locator("#talk h2")).to_have_text("A new romance: Caroline and Denny")


def test_no_text_of_the_page_quotes_a_command():
    scripts = Path(lovegraph.__file__).parent.glob("page/assets/**/*.js")
    quoting = re.compile(r"[\w.] \\?`lovegraph \w")
    assert not [each.name for each in scripts if quoting.search(each.read_text("utf-8"))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mr. Hale loves Bo. Bo hates mr. hale", ["Mr. Hale loves Bo", "Bo hates mr. hale"]),
        ("Josef K. loves Bo. Paris dies.", ["Josef K. loves Bo", "Paris dies."]),
        ("Bo hates Josef K. Paris dies", ["Bo hates Josef K.", "Paris dies"]),
        (
            'Dr. No arrives; Bo gains asset "A. B. Sea"',
            ["Dr. No arrives", 'Bo gains asset "A. B. Sea"'],
        ),
    ],
)
def test_a_dot_in_a_name_does_not_join_two_sentences(cli, table, enter, text, expected):
    table.play("add", denizens="Mr. Hale\nJosef K.\nBo")
    page = enter(table.links.referee)
    say(page, text)
    assert steps() == 2, page.inner_text("#message")
    folder = page.locator("script[type=module]").get_attribute("src").rpartition("/")[0]
    script = f"async (text) => (await import('./{folder}/saying.js')).statementsIn(text)"
    assert page.evaluate(script, text) == expected


def test_house_rules_are_changed_in_the_browser(cli, page):
    for typed, expected in (("3", {"bonus": 3}), ("", {})):
        press(page, "Title and house rules")
        page.get_by_label("What a bonus adds").fill(typed)
        press(page, "Save")
        assert lovegraph.load(cli.file).house_rules == expected


def test_an_imports_doubt_is_answered_and_its_columns_changed(cli, page):
    drop(page, "a.csv", "Kuka,Ketä,Miten,Muu\nBo,Ann,loves,hates\nCy,Ann,loves,hates\n")
    expect(page.get_by_role("button", name="Bring them in")).to_have_count(0)
    page.get_by_role("button", name="Ann → loves → Bo").click()
    expect(page.locator("#screen")).to_contain_text("Ann loves Bo.")
    page.get_by_label("Take the column Muu as").select_option(label="relation")
    page.get_by_label("Take the column Miten as").select_option(label="nothing")
    expect(page.locator("#screen")).to_contain_text("Ann hates Bo.")
    press(page, "Bring them in")
    assert cli.sheet("Ann")["foe"] == ["Bo", "Cy"]


def test_an_import_keeps_the_title_and_edition_of_the_start_page(cli, serve, enter):
    page = enter(serve().links.referee)
    page.get_by_label("The campaign's title").fill("The Docks")
    page.get_by_label("Edition").select_option("kiss")
    drop(page, "a.csv", "Name\nAnn\nBo\n")
    press(page, "Bring them in")
    expect(page.locator("#title")).to_have_text("The Docks")
    assert lovegraph.load(cli.file).edition == "kiss"


def test_the_web_says_on_every_tab_that_it_is_only_supposed(page):
    say(page, "Paris dies", "Suppose")
    press(page, "Plan")
    expect(page.locator("#notice")).to_contain_text("Only supposed")
    press(page, "Stop supposing")
    expect(page.locator("#notice")).to_be_hidden()


def test_a_stray_press_does_not_roll_a_players_dice(table, page, enter):
    enter(table.links.characters["Romeo"])
    pick(page, "Romeo", "Juliet")
    press(page, "Play the embrace", "intimate")
    expect(page.locator("#awaited")).to_contain_text("Romeo's phone")
    press(page, "Go on")
    assert [each["kind"] for each in table.questions("Romeo")] == ["dice"]


def test_a_phone_gets_its_camps_when_it_asks_for_them(table, enter):
    phone = enter(table.links.characters["Romeo"])
    press(phone, "The web")
    phone.get_by_label("Colour by").select_option(label="camp")
    expect(phone.locator("#legend")).to_contain_text("Romeo's camp")
    table.play("rename", "Romeo", "Rome")
    expect(phone.locator("#legend")).to_contain_text("Rome's camp")
