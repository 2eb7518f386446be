"""The page's line to the server: many windows, answers that are not ours, and a waking screen."""

import json

import pytest
from playwright.sync_api import expect

from tests.server.clients import eventually
from tests.server.hands import PHONE, press, say

WAKE_LOCK = """{
  window.granted = [];
  navigator.wakeLock.request = async () => {
    granted.push({ released: false, release() { this.released = true; } });
    return granted.at(-1);
  };
  window.show = (shown) => {
    Object.defineProperty(document, "hidden", { value: !shown, configurable: true });
    if (!shown) granted.forEach((each) => each.release());
    document.dispatchEvent(new Event("visibilitychange"));
  };
}"""


def test_eight_windows_all_follow_and_stall_nothing(table, enter):
    first = enter(table.links.players, **PHONE)
    windows = [first]
    for link in [*table.links.characters.values()] * 2 + [table.links.referee]:
        windows.append(first.context.new_page())
        windows[-1].goto(link)
    *players, referee = windows
    held = "async () => (await navigator.locks.query()).held.map(({ name }) => name)"
    eventually(lambda: len(referee.evaluate(held)) == 4)
    assert "the referee's stream" in referee.evaluate(held)
    say(referee, "Tybalt dies")
    expect(referee.locator("#message")).to_contain_text("Tybalt")
    for window in players:
        expect(window.locator("#news")).to_contain_text("Tybalt")
        expect(window.locator("#trouble")).to_be_hidden()
    for window in players[:-1]:
        window.close()
    eventually(lambda: table.data()["connected"] == ["Mercutio"])
    assert len(referee.evaluate(held)) == 2


def test_a_glance_is_one_whole_message_and_no_connection(table):
    text = table.http.post(table.links.characters["Romeo"] + "events?once").text
    assert json.loads(text.removeprefix("data: "))["viewer"] == "Romeo"
    assert table.data()["connected"] == []


@pytest.mark.parametrize("status", [404, 502])
def test_a_proxys_refusal_is_a_lost_connection_and_no_cancelled_link(table, enter, status):
    phone = enter(table.links.characters["Romeo"], **PHONE)
    for route in ("**/events", "**/play"):
        phone.route(route, lambda asked: asked.fulfill(status=status, body="No tunnel."))
    phone.reload()
    expect(phone.locator("#trouble")).to_contain_text("connection is lost")
    invite = """async () => {
      const { src } = document.querySelector("script[type=module]");
      await (await import(new URL("sending.js", src))).invite(["embrace", "Romeo", "Juliet"]);
    }"""
    phone.evaluate(invite)
    expect(phone.locator("#mishap")).to_contain_text("not sent. Try again")
    table.play("apply", "Tybalt dies")
    phone.unroute_all()
    expect(phone.locator("#news")).to_contain_text("Tybalt")
    expect(phone.locator("#trouble")).to_be_hidden()


def test_a_phone_stays_awake_while_it_is_in_view_and_its_link_works(table, enter):
    phone = enter(table.links.characters["Romeo"], **PHONE)
    phone.add_init_script(WAKE_LOCK)
    phone.reload()
    for _ in range(2):
        phone.evaluate("show(false)")
        phone.evaluate("show(true)")
        eventually(lambda: phone.evaluate("granted.some((each) => !each.released)"))
    table.post("cancel", {"viewers": ["Romeo"]})
    eventually(lambda: phone.evaluate("granted.every((each) => each.released)"))


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"share": True, "address": "127.0.0.1"}, "Android: tap Advanced"),
        ({"share": True, "address": "127.0.0.1", "plain": True}, "Nothing is encrypted"),
        ({"public_url": "https://game.example.org/verona"}, "Whoever runs it can read"),
    ],
)
def test_the_links_say_what_they_protect_and_the_referee_looks_from_here(
    cli, serve, enter, options, told
):
    cli("init", "--example", "verona")
    table = serve(**options)
    page = enter(table.links.referee)
    press(page, "Players", "Romeo show the code")
    expect(page.locator("#links")).to_contain_text(told)
    eyes = page.get_by_role("link", name="Look through Romeo's eyes").evaluate("(a) => a.href")
    assert eyes.startswith(table.links.referee.rsplit("/", 2)[0])
    assert table.data(eyes)["viewer"] == "Romeo"
