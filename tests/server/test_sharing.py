"""Who gets in at which door, and what strangers can hold. Everything is on loopback."""

import gzip
import re
import socket
import ssl
import stat
import subprocess
from contextlib import ExitStack, closing
from datetime import timedelta
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec

import lovegraph
from lovegraph.server import addresses, connections, rations, routes
from lovegraph.storage import files
from tests.server.clients import eventually

HERE = {"share": True, "address": "127.0.0.1"}
PUBLIC = "https://game.example.org"
DISGUISES = [
    {},
    {"host": "localhost"},
    {"host": "game.example.org", "origin": PUBLIC},
    {"x-forwarded-for": "127.0.0.1", "x-forwarded-proto": "https", "x-real-ip": "127.0.0.1"},
    {"forwarded": "for=127.0.0.1;proto=https;host=localhost", "x-forwarded-host": "localhost"},
]


@pytest.fixture(autouse=True)
def verona(cli):
    cli("init", "--example", "verona")


def key_of(link):
    return link.split("/")[-2]


def place_of(link):
    return urlsplit(link).hostname, urlsplit(link).port


def certificate_at(link):
    return x509.load_pem_x509_certificate(ssl.get_server_certificate(place_of(link)).encode())


def test_a_shared_table_is_encrypted_with_a_certificate_that_is_kept(serve):
    table = serve(**HERE)
    players, referee = table.links.players, table.links.referee
    assert players.startswith("https://127.0.0.1:") and referee.startswith("http://127.0.0.1:")
    assert table.opens(players) and table.opens(players.replace(key_of(players), key_of(referee)))
    assert "strict-transport-security" not in table.http.get(players).headers
    made = certificate_at(players)
    assert isinstance(made.public_key().curve, ec.SECP256R1)
    assert made.not_valid_after_utc - made.not_valid_before_utc <= timedelta(days=825)
    names = made.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    assert [str(each.value) for each in names] == ["127.0.0.1"]
    assert certificate_at(serve(**HERE).links.players) == made

    (file,) = Path("campaign.lovegraph").rglob("*.pem")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    subprocess.run(["git", "init", "-q"], check=True)
    assert subprocess.run(["git", "check-ignore", "-q", file]).returncode == 0
    file.write_text("torn")
    assert certificate_at(serve(**HERE).links.players) != made


@pytest.mark.parametrize("options", [{**HERE, "plain": True}, {"public_url": PUBLIC}])
def test_the_referees_key_opens_nothing_where_the_line_is_open_or_proxied(serve, options):
    table = serve(**options)
    links = table.links
    door = f"http://{links.proxy_to}" if links.proxy_to else links.players.rsplit("/", 2)[0]
    refusal = table.http.get(f"{door}/nobody/")
    assert table.http.get(f"{door}/{key_of(links.players)}/").status_code == 200
    for headers in DISGUISES:
        for route in ("", "/", "/events", "/questions", "/play", "/ask", "/answer", "/cancel"):
            for method in ("GET", "POST"):
                url = f"{door}/{key_of(links.referee)}{route}"
                got = table.http.request(method, url, headers=headers, json={"words": ["undo"]})
                assert (got.status_code, got.text) == (404, refusal.text)
    assert table.opens(links.referee)


def test_a_proxy_keeps_its_port_and_its_host_and_no_other_site_gets_in(serve):
    first = serve(public_url="Game.Example.org:443/verona/").links
    assert first.players.startswith(f"{PUBLIC}/verona/") and first.shared
    table = serve(public_url=f"{PUBLIC}/verona")
    assert table.links.to_json()["proxy_to"] == first.proxy_to
    key, own = key_of(table.links.characters["Romeo"]), {"host": "game.example.org"}
    for path in (f"/{key}", f"/verona/{key}"):
        url, body = f"http://{first.proxy_to}{path}", {"words": ["embrace", "Romeo", "Juliet"]}
        assert table.http.get(url, headers=own).headers["location"] == f"./{key}/"
        for headers, status in [
            (own | {"origin": PUBLIC}, 200),
            (own | {"origin": "https://other.example.org"}, 404),
            ({"host": "other.example.org"}, 404),
        ]:
            assert table.http.post(f"{url}/play", json=body, headers=headers).status_code == status
    serve.stop()
    with pytest.raises(lovegraph.InputError, match="kept for the proxy"):
        serve(port=int(first.proxy_to.partition(":")[2]), public_url=PUBLIC)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--port", 6666], "Browsers refuse"),
        (["--plain"], "Add --share"),
        (["--address", "127.0.0.1"], "Add --share"),
        (["--share", "--address", "0.0.0.0"], "this computer's own"),
        (["--share", "--address", "home"], "this computer's own"),
        (["--public-url", "http://game.example.org"], "Only https"),
        (["--public-url", PUBLIC, "--share"], "Leave out --share"),
    ],
)
def test_what_cannot_work_is_refused(cli, words, cause):
    assert cause in cli.refused("serve", *words)


@pytest.mark.parametrize(
    ("adapters", "best", "doubts"),
    [
        ({"docker0": "172.17.0.1", "cni-podman0": "10.88.0.1", "wlp3s0": "172.20.10.2"}, 2, 0),
        ({"NordLynx": "192.168.5.2", "Intel(R) Wi-Fi 6": "10.42.0.7"}, 1, 0),
        ({"Ethernet 2": "192.168.56.1", "Microsoft Wi-Fi Direct Virtual": "192.168.137.1"}, 1, 0),
        ({"eth0": "192.168.1.4", "wlan0": "10.0.0.7", "lo": "127.0.0.1"}, 1, 1),
        ({"tun0": "10.8.0.2", "tailscale0": "100.70.1.2"}, None, 1),
        ({"lo": "127.0.0.1"}, None, 1),
    ],
)
def test_the_address_is_one_that_phones_can_reach(monkeypatch, adapters, best, doubts):
    listed = [
        SimpleNamespace(nice_name=k, ips=[SimpleNamespace(ip=x)]) for k, x in adapters.items()
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: listed)
    chosen, warnings = addresses.shared_address(None)
    assert (chosen, len(warnings)) == (best and [*adapters.values()][best], doubts)


def is_closed(connection):
    connection.setblocking(False)
    try:
        return not connection.recv(1 << 16)
    except BlockingIOError:
        return False
    except OSError:
        return True


@pytest.mark.parametrize("plain", [True, False])
@pytest.mark.slow
def test_silent_connections_are_not_kept_and_crowd_nobody_out(serve, monkeypatch, plain):
    table = serve(**HERE, plain=plain)
    link, listening = table.links.players, table.watch()
    silent = [socket.create_connection(place_of(link)) for _ in range(connections.MOST_IDLE + 40)]
    eventually(lambda: sum(map(is_closed, silent)) >= 40)
    assert table.opens(link) and not all(map(is_closed, silent))
    if plain:
        silent[-1].send(f"GET {urlsplit(link).path} HTTP/1.1\r\nHost: loc".encode())
    monkeypatch.setattr(connections, "SILENT_SECONDS", 0.2)
    eventually(lambda: all(map(is_closed, silent)))
    table.play("apply", "Paris dies")
    listening.until(lambda parts: parts["scene"]["person Paris"].get("destroyed"))
    for each in silent:
        each.close()


def test_idle_connections_of_one_player_do_not_shut_out_a_newcomer(serve, monkeypatch):
    monkeypatch.setattr(connections, "MOST_IDLE", 6)
    link = serve().links.players
    with ExitStack() as stack:
        for _ in range(10):
            line = stack.enter_context(closing(HTTPConnection(*place_of(link))))
            line.request("GET", f"{urlsplit(link).path}questions")
            assert line.getresponse().read() == b"[]"


@pytest.mark.parametrize("plain", [True, False])
@pytest.mark.slow
def test_a_slow_phone_is_given_time_to_read_its_page(serve, monkeypatch, plain):
    link, size = serve(**HERE, plain=plain).links.players, 30_000_000
    monkeypatch.setattr(routes, "served", lambda *_: "x" * size)
    if plain:
        line = HTTPConnection(*place_of(link))
    else:
        trust = ssl.create_default_context(cafile=next(Path().rglob("*.pem")))
        line = HTTPSConnection(*place_of(link), context=trust)
    line.request("GET", urlsplit(link).path, headers={"connection": "close"})
    with line.getresponse() as response, socket.create_connection(place_of(link)) as silent:
        monkeypatch.setattr(connections, "SILENT_SECONDS", 0.2)
        eventually(lambda: is_closed(silent))
        assert len(response.read()) == size


@pytest.mark.slow
def test_one_key_cannot_use_up_the_streams_or_the_requests_of_others(serve, monkeypatch):
    table = serve()
    romeo, juliet = (table.links.characters[name] for name in ("Romeo", "Juliet"))
    hers, his = table.watch(juliet), []
    for _ in range(rations.STREAMS + 2):
        his.append(table.watch(romeo))
        his[-1].until(bool)
    assert his[0].ends() and his[1].ends()

    monkeypatch.setattr(rations, "WAITING", 8)
    monkeypatch.setattr(rations, "STALLED_SECONDS", 3)
    head = (
        f"POST {urlsplit(romeo).path}play HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n"
    )
    stalled = [socket.create_connection(place_of(romeo)) for _ in range(8)]
    for each in stalled:
        each.send(head.encode())
    assert table.opens(juliet) and table.http.get(romeo).status_code == 429
    table.play("apply", "Paris dies")
    for stream in (hers, his[-1]):
        stream.until(lambda parts: parts["scene"]["person Paris"].get("destroyed"))
    eventually(lambda: all(map(is_closed, stalled)))
    for each in stalled:
        each.close()


def test_the_script_is_compressed_and_may_be_kept_but_no_view_is(serve):
    table = serve()
    page = table.http.get(link := table.links.players)
    assert (page.headers["content-encoding"], page.headers["cache-control"]) == ("gzip", "no-store")
    (path,) = re.findall(r'"(assets/\w{12}/vis\.js)"', page.text)
    script = table.http.get(link + path)
    assert "immutable" in script.headers["cache-control"]
    assert (
        script.num_bytes_downloaded == len(gzip.compress(script.content)) < len(script.content) / 3
    )
    assert table.http.get(f"{link}assets/{'0' * 12}/vis.js").status_code == 404
    with table.http.stream("POST", f"{link}events") as stream:
        assert next(stream.iter_lines()).startswith("data: ")


def test_a_save_waits_for_a_reader_that_holds_the_file_as_on_windows(cli, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(13, "in use")] * 3

    def held_open(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    cli("apply", "Nurse dies")
    monkeypatch.setattr(Path, "replace", held_open)
    monkeypatch.setattr(files, "REPLACING_PAUSES", (0,) * 3)
    cli("apply", "Paris dies")
    assert not refusals and cli.sheet("Paris")["destroyed"]


def test_the_watcher_leaves_a_file_closed_that_has_not_changed(cli, monkeypatch):
    from lovegraph.server import watching

    watcher, reads = watching.Watcher(cli.file), []
    monkeypatch.setattr(watching, "COARSEST_STAMP_SECONDS", 0)
    monkeypatch.setattr(watching, "read_campaign", lambda x: reads.append(x) or x.read_bytes())
    watcher.poll()
    assert not reads
    cli("apply", "Paris dies")
    assert watcher.poll().campaign["Paris"].destroyed
    watcher.close()


@pytest.mark.parametrize(
    ("name", "encoding", "cause"),
    [
        ("a/" * 1500 + "cast.csv", None, "folders deep"),
        ("cast.csv", "utf\0-8", "is no encoding"),
        ("cast.csv", "unicode_escape", "is not text"),
    ],
    ids=["deep", "NUL", "surrogate"],
)
def test_an_odd_upload_is_refused_with_its_cause(serve, name, encoding, cause):
    sent = {name: b"Name,Love\nAnn\\ud800,Bo\n"}
    assert cause in serve().refused("import", files=sent, choices={"encoding": encoding})


def test_a_proxy_at_the_wrong_port_does_not_get_the_referees_page(serve):
    table = serve()
    assert table.opens(table.links.referee)
    for headers in DISGUISES[-2:]:
        assert table.http.get(table.links.referee, headers=headers).status_code == 404


def test_a_campaign_is_served_once_at_a_time(serve):
    serve()
    second = lovegraph.serve("campaign.toml", port=0)
    with pytest.raises(lovegraph.InputError, match="served already"), second:
        pass
    assert (table := serve()).opens(table.links.referee)
