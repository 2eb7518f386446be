"""Every route, with every kind of key."""

import socket

import pytest

from lovegraph.server import assets, doors
from lovegraph.server.gate import Gate
from lovegraph.server.routes import ROUTES

BODIES = {
    "ask": {"words": ["secrets"]},
    "play": {"words": ["apply", "Paris gains 1 scorn"]},
    "answer": {"id": "0-0", "answer": "yes"},
    "places": {"places": {"Romeo": [1, 2]}},
    "cancel": {"viewers": ["Mercutio"]},
}
METHODS = ("GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS")
SCRIPT = f"{assets.folder()}/main.js"
# Each route's path after its key, and the method that it is for.
PATHS = {
    route.path_format.format(key="", name=SCRIPT.partition("/")[2], evening=1)[2:]: min(
        route.methods
    )
    for route in ROUTES
}
NOTHING = (404, b"There is nothing here. Ask the referee for your link.\n")


def key_of(link):
    return link.split("/")[-2]


def knock(table, method, key, path, **headers):
    address = f"{table.links.referee.rsplit('/', 2)[0]}/{key}/{path}"
    with table.http.stream(method, address, json=BODIES.get(path), headers=headers) as response:
        body = next(response.iter_bytes(), b"") if path == "events" else response.read()
        return response.status_code, body


def test_every_route_with_every_kind_of_key(cli, table):
    links = table.links
    referee, romeo, juliet = map(key_of, (links.referee, *[*links.characters.values()][:2]))
    table.post("cancel", {"viewers": ["Juliet"]})
    strangers = ["", "x", juliet, romeo[:-1], romeo + "x", referee.swapcase(), "é", f"x/{referee}"]
    strangers += [f"{romeo}%2F..%2F{referee[1:]}", "%00", "None"]
    reads = ("events", "questions", "advice", "lenses", "recap/1")
    assert set(PATHS) == {"", SCRIPT, *reads, *BODIES}
    for link in (links.players, links.characters["Romeo"]):
        table.data(link)

    before = cli.folder()
    for path, own in PATHS.items():
        for method in METHODS:
            refusal = (404, b"") if method == "HEAD" else NOTHING
            for key in strangers:
                assert knock(table, method, key, path) == refusal, (method, key, path)
            for key in (key_of(links.players), romeo):
                status, body = knock(table, method, key, path)
                if (key, path) == (key_of(links.players), "advice"):
                    assert (status, body) == refusal
                elif method == own == "GET" or (method, path) == ("POST", "events"):
                    assert status == 200 and body
                    assert b"Apothecary" not in body and referee.encode() not in body
                elif (key, method, path) == (romeo, "POST", "play"):
                    assert status == 400 and b"for the referee to do" in body
                else:
                    assert (status, body) == refusal, (method, path)
            if method not in (own, "HEAD") and (method, path) != ("POST", "events"):
                assert knock(table, method, referee, path) == NOTHING
    assert cli.folder() == before
    for path, method in PATHS.items():
        assert knock(table, method, referee, path)[0] == (
            404 if path in ("answer", "advice") else 200
        )


def test_a_question_is_seen_and_answered_only_with_its_own_key_or_the_referees(table):
    table.play("embrace", "Romeo", "Juliet", secret=True)
    (asked,) = table.questions("Romeo")
    body = {"id": asked["id"], "answer": "intimate"}
    for who in ("Juliet", "Mercutio", ""):
        assert table.questions(who) == []
        response = table.send(who, "answer", body)
        assert (response.status_code, response.content) == NOTHING
    old = table.link("Romeo")
    table.post("cancel", {"viewers": ["Romeo"]})
    for response in (table.http.get(old + "questions"), table.http.post(old + "answer", json=body)):
        assert (response.status_code, response.content) == NOTHING
    assert table.waiting() == [("attitude", "Romeo")]
    table.post("answer", body)
    assert table.waiting() == [("dice", "Romeo")]


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "rebound.example"},
        {"host": "localhost.rebound.example"},
        {"host": "127.0.0.1.rebound.example:80"},
        {"origin": "http://other.example"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
    ],
)
def test_a_wrong_host_or_a_foreign_origin_gets_nothing(cli, table, headers):
    before = cli.folder()
    for path, method in PATHS.items():
        assert knock(table, method, key_of(table.links.referee), path, **headers) == NOTHING
    assert cli.folder() == before


def test_localhost_is_this_machine_too(table):
    own = {"host": "localhost:9", "origin": "http://localhost:9"}
    assert knock(table, "POST", key_of(table.links.referee), "ask", **own)[0] == 200


@pytest.mark.parametrize(("client", "admitted"), [("192.168.1.9", True), ("93.184.216.34", False)])
def test_only_the_local_network_is_let_in(client, admitted):
    scope = {"headers": [(b"host", b"192.168.1.2:80")], "server": ("192.168.1.2", 80)}
    gate = Gate(None, doors.Door(None, "https://192.168.1.2:80", for_referee=True), dict)
    scope["headers"].append((b"origin", b"https://192.168.1.2:80"))
    assert gate._is_meant_for_us({**scope, "client": (client, 1)}) == admitted


def test_no_answer_can_carry_a_key_away_or_run_a_strangers_script(table):
    for link in (table.links.referee, table.links.players + "nowhere", table.links.players[:-3]):
        headers = table.http.get(link).headers
        assert (headers["referrer-policy"], headers["cache-control"]) == ("no-referrer", "no-store")
        assert "default-src 'none'; script-src 'self';" in headers["content-security-policy"]


def test_only_the_pages_own_files_are_served(table):
    for name in (
        "page.html",
        "__init__.py",
        "..%2Frender.py",
        "%2Fetc%2Fpasswd",
        "../campaign.toml",
    ):
        path = f"{assets.folder()}/{name}"
        assert knock(table, "GET", key_of(table.links.players), path) == NOTHING


@pytest.mark.parametrize("share", [False, True])
def test_only_sharing_asks_to_listen_beyond_loopback(cli, serve, monkeypatch, share):
    asked, create = [], socket.create_server

    def on_loopback(place, **options):
        asked.append(place[0])
        return create(("127.0.0.1", 0), **options)

    monkeypatch.setattr(doors, "shared_address", lambda _: ("10.0.0.7", []))
    monkeypatch.setattr(socket, "create_server", on_loopback)
    cli("init", "--example", "verona")
    table = serve(share=share)
    assert asked == (["127.0.0.1", "10.0.0.7"] if share else ["127.0.0.1"])
    assert table.links.referee.startswith("http://127.0.0.1:")
    start = "https://10.0.0.7:" if share else "http://127.0.0.1:"
    offers = table.ask("links")
    assert all(each["link"].startswith(start) for each in offers["views"])
    assert offers["way"] == ("https" if share else "none")
