"""A shared table in real browsers and behind real proxies. `make page-checks` installs them."""

from urllib.parse import urlsplit

import httpx
import pytest

import lovegraph
from lovegraph.server import room
from tests.casts import toml
from tests.server import browsers
from tests.server.clients import eventually
from tests.server.programs import LOOPBACK, free_port
from tests.server.proxies import Recorder, Tunnel, caddy

HERE = {"share": True, "address": LOOPBACK}
# Each is too long to turn up in encrypted bytes by chance.
HOST, GUEST, BOND = "Rosalind", "Orlando", "Forest of Arden"


@pytest.fixture(autouse=True)
def lovers(cli):
    player = {"player": True, "influence": 12, "heart": 12, "wits": 9, "hits": 9}
    cli.write(toml(**{HOST: {**player, "love": GUEST}, GUEST: {**player, "love": HOST}}))


@pytest.fixture
def chromium(browser):
    with browsers.chromium(browser) as phone:
        yield phone


@pytest.fixture
def firefox():
    with browsers.firefox() as phone:
        yield phone


@pytest.fixture
def webkit():
    with browsers.webkit() as phone:
        yield phone


@pytest.fixture
def tunnelled(serve):
    with Tunnel() as tunnel:
        table = serve(public_url=tunnel.url)
        tunnel.target = int(table.links.proxy_to.rpartition(":")[2])
        yield tunnel, table


def invite(phone, table):
    phone.tap(f"You and {GUEST}")
    phone.tap("Invite to an embrace")
    phone.find(".play[data-state=waiting]")
    assert table.waiting() == [("allow", None)]


def finish(phone, table):
    """The host plays on the phone, which learns of each move of the others from its stream."""

    def answer(kind, text):
        phone.fill(f".asked[data-kind='{kind}'] input", text)
        phone.tap("Send", ".asked button")

    phone.tap("Intimate", ".asked button")
    answer("dice", "9")
    eventually(lambda: table.questions(GUEST))
    table.say(GUEST, "attitude", "intimate")
    table.say(GUEST, "dice", "10")
    answer("bond name", BOND)
    phone.find(".play[data-state=over]", "all was well")
    assert lovegraph.load("campaign.toml").bond_named(BOND)


def play_an_embrace(phone, table):
    invite(phone, table)
    table.say(None, "allow", "yes")
    finish(phone, table)


def overheard(table, phone, open_link):
    """The secrets of an embrace, and those of them that a recording of the phone's line holds."""
    link = urlsplit(table.link(HOST))
    secrets = {link.path.strip("/"), HOST, GUEST, BOND}
    with Recorder(link.port) as recorder:
        open_link(link._replace(netloc=f"{LOOPBACK}:{recorder.port}").geturl())
        play_an_embrace(phone, table)
    assert sum(map(len, recorder.tapes)) > 100_000
    return secrets, recorder.heard(*secrets)


@pytest.mark.parametrize("name", ["chromium", "firefox"])
def test_a_player_passes_the_warning_and_a_recording_holds_no_key_and_no_name(serve, request, name):
    phone = request.getfixturevalue(name)
    _, heard = overheard(serve(**HERE), phone, phone.open_past_warning)
    assert not heard


def test_a_recording_of_a_plain_line_holds_them_all(serve, chromium):
    secrets, heard = overheard(serve(**HERE, plain=True), chromium, chromium.open)
    assert heard == secrets


def test_an_embrace_is_played_through_caddy(serve, chromium):
    port = free_port()
    table = serve(public_url=f"https://{LOOPBACK}:{port}")
    with caddy(port, table.links.proxy_to):
        chromium.open_past_warning(table.link(HOST).removesuffix("/"))
        play_an_embrace(chromium, table)
        assert "Caddy" in str(table.http.get(table.link(HOST)).headers)


def test_an_embrace_is_played_through_a_tunnel_that_holds_back_streams(tunnelled, chromium):
    _, table = tunnelled
    by_get = table.http.stream("GET", f"{table.links.players}events", timeout=1)
    with pytest.raises(httpx.ReadTimeout), by_get:
        pass
    chromium.open_past_warning(table.link(HOST))
    play_an_embrace(chromium, table)


@pytest.mark.parametrize("status", [404, 502])
def test_a_tunnel_that_goes_away_cancels_no_link(tunnelled, chromium, status):
    tunnel, table = tunnelled
    chromium.open_past_warning(table.link(HOST))
    invite(chromium, table)
    with tunnel.away(status):
        table.say(None, "allow", "yes")
        # By the second try, the page has made up its mind about the first.
        eventually(lambda: tunnel.refused.count("events") >= 2)
        chromium.find("#trouble", "Trying again")
    chromium.find(".asked")
    with tunnel.away(status):
        chromium.tap("Intimate", ".asked button")
        chromium.find("#mishap", "Try again")
    finish(chromium, table)
    assert not chromium.look_for("#trouble", "")


def test_webkit_gets_each_step_with_no_heartbeat_to_push_it(serve, webkit, monkeypatch):
    """A step that WebKit held back would show only once the page had opened another stream."""
    streams, stream = [], room.Room.stream
    monkeypatch.setattr(room, "BEAT_SECONDS", 600)
    monkeypatch.setattr(room.Room, "stream", lambda *given: streams.append(1) or stream(*given))
    table = serve(**HERE)
    webkit.open(table.link(HOST))
    play_an_embrace(webkit, table)
    for press in range(3):
        with webkit.pressing(webkit.find("h1")):
            for step in range(3):
                table.play("apply", statements=[], seen_by=[HOST], tell=f"Bell {press}.{step}")
        webkit.find("#news", f"Bell {press}.{step}")
    assert len(streams) == 1
