"""Three evenings of each edition, from an empty folder, with a referee and three phones."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.server.hands import drop, pick, press, say, settle
from tests.server.phones import Phone

CAST = """\
Name,Player,Loves,House,Influence,Heart,Wits,Notes
Isolde,yes,Corvin,Netters,14,14,12,Hush: she sank the ferry
Corvin,yes,Isolde,Watch,14,14,12,
Tam,yes,Marguerite,Netters,14,14,12,
Marguerite,no,,Watch,10,10,9,
Pell,no,,Watch,10,10,9,
Dunna,no,,Netters,10,10,9,
Hask,no,,Netters,10,10,9,
"""
OFFERS = {"embrace": "Invite to an embrace", "kiss": "Offer a kiss"}


def play_out(table, page, phones):
    """Each question is answered where the rules put it, with the first thing that is offered."""
    while asked := table.questions():
        question = next((each for each in asked if each["to"]), asked[0])
        if phone := phones.get(question["to"]):
            box = phone.asked(question["kind"])
            if question["kind"] == "dice":
                phone.write("dice", "3" if question["dice"]["count"] == 3 else "1")
            else:
                box.get_by_role("button").first.tap()
                settle(phone.page)
            continue
        if (opener := page.locator("#plays").get_by_role("button", name="Open")).count():
            opener.click()
        expect(page.locator("#question")).to_have_text(question["asked"])
        ways = (page.locator(f"#talk {x}") for x in (".empty", ".primary", "[role=group] button"))
        next(each for each in ways if each.count()).first.click()
        settle(page)


@pytest.mark.parametrize("edition", OFFERS)
def test_a_season(cli, serve, enter, edition):
    page = enter((table := serve()).links.referee)
    page.get_by_label("Edition").select_option(edition)
    drop(page, "cast.csv", CAST)
    press(page, "Bring them in", "Plan", "Tangle", "Deal", "Keep")
    table = serve(urlsplit(table.links.referee).port)
    phones = {name: Phone(enter, table, name) for name in ("Isolde", "Corvin", "Tam")}
    for evening in (1, 2, 3):
        press(page, "Story", "Open it", "Plan", "Prep")
        expect(page.locator("#plan")).to_contain_text("Tam")
        say(page, "Pell dies", "Suppose")
        page.get_by_label("To compare it later").fill(f"Plague {evening}")
        press(page, "Keep", "Stop supposing")
        say(page, f"Dunna tells Tam that Hask moves to Quay {evening}")
        if edition == "embrace" and evening > 1:
            say(page, "everyone regains the attempt")
        pick(page)
        phones["Isolde"].consider("Corvin")
        phones["Isolde"].tap(OFFERS[edition])
        page.locator("#plays").get_by_role("button", name="secretly", exact=True).click()
        settle(page)
        if evening == 2:
            table = serve(urlsplit(table.links.referee).port)
            for each in (page, *(phone.page for phone in phones.values())):
                each.reload()
        play_out(table, page, phones)
        expect(phones["Corvin"].ended).to_be_visible()
        expect(phones["Tam"].cards).to_have_count(0)
        press(page, "Story")
        page.get_by_label("Recap for").select_option(label="Tam")
        expect(page.locator("#recap")).to_contain_text(f"Quay {evening}")
    for phone in phones.values():
        assert "Hush" not in str(table.data(table.link(phone.name)))
    assert not cli("validate").err
    told = {
        name: cli("recap", "--evening", "1", "--for", name).text.partition("Where")[0]
        for name in phones
    }
    assert "Corvin" in told["Isolde"] and "Corvin" not in told["Tam"]
