"""`serve` as a process: what it prints, how it stops, and what a kill leaves behind."""

import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random
from urllib.parse import urlsplit

import httpx
import pexpect
import pytest
from playwright.sync_api import expect

import lovegraph
from tests.server.clients import Stream, command

SHARED = "--port", "0", "--share", "--address", "127.0.0.1"
TYPIST = """
import itertools, sys
from lovegraph.cli.app import run
for n in itertools.count():
    if run(["apply", "Nurse gains 1 scorn", "--note", f"typed {n}"]) == 0:
        print(f"confirmed typed {n}", flush=True)
"""


def test_it_prints_one_line_and_no_key_in_a_log_and_stops_at_an_interrupt(cli):
    cli("init", "--example", "verona")
    with command("--port", "0") as (process, links):
        assert [*links] == ["referee", "players", "for"]
        assert [*links["for"]] == ["Romeo", "Juliet", "Mercutio"]
        assert (stream := Stream(links["for"]["Romeo"])).person("Juliet")
        assert httpx.get(links["referee"] + "nowhere", trust_env=False).status_code == 404
        process.send_signal(signal.SIGINT)
        assert (*process.communicate(timeout=20), process.returncode) == (b"", b"", 0)
        assert stream.ends()


@pytest.mark.parametrize("stalled", ["upload", "handshake"])
@pytest.mark.slow
def test_an_interrupt_waits_for_nobody_who_has_stalled(cli, stalled):
    cli("init", "--example", "verona")
    with command(*SHARED) as (process, links):
        link = links["referee" if stalled == "upload" else "players"]
        place = urlsplit(link)
        head = f"POST {place.path}play HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n"
        # Each is the start of more: of a body, and of a TLS record.
        start = head.encode() + b"{" if stalled == "upload" else b"\x16\x03\x01\x02\x00\x01"
        with socket.create_connection((place.hostname, place.port)) as line:
            line.sendall(start)
            assert httpx.get(link + "questions", trust_env=False, verify=False).is_success
            process.send_signal(signal.SIGINT)
            # Sooner than the server would hang up on either by itself.
            assert (*process.communicate(timeout=8), process.returncode) == (b"", b"", 0)


def test_a_shared_link_that_lost_its_last_slash_opens_in_a_browser(cli, browser):
    cli("init", "--example", "verona")
    with command(*SHARED) as (_, links), browser.new_context(ignore_https_errors=True) as context:
        page = context.new_page()
        page.goto(links["for"]["Romeo"][:-1])
        expect(page.locator("#screen #sheet h2")).to_have_text("Romeo")
        assert page.url == links["for"]["Romeo"]


def test_in_a_terminal_it_says_which_link_is_whose_and_opens_the_referees(cli, monkeypatch):
    monkeypatch.setenv("BROWSER", "echo opening %s")
    terminal = pexpect.spawn(sys.executable, ["-m", "lovegraph", "serve", "--port", "0", "--open"])
    terminal.expect(r"every secret:.*?(http://127.0.0.1:\d+/[\w-]+/)")
    terminal.expect_exact(b"opening " + terminal.match[1])
    assert b"Only this computer" in terminal.before
    terminal.sendintr()
    terminal.expect(pexpect.EOF)
    assert terminal.wait() == 0


def test_a_port_that_cannot_be_had_is_told_with_its_cure(cli):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        refusal = cli.refused("serve", "--port", port)
    assert f"Port {port} is in use" in refusal and f"--port {port + 2}" in refusal
    assert "up to 65535" in cli.refused("serve", "--port", "70000")


def test_only_serve_imports_a_web_server(cli):
    script = """if True:
        import sys, lovegraph
        from lovegraph.cli.app import run
        lovegraph.serve, run(["--help"])
        sys.exit(any(name in sys.modules for name in ("starlette", "uvicorn", "cryptography")))
    """
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


@pytest.mark.slow
def test_a_kill_at_any_moment_loses_no_step_that_was_confirmed(cli):
    cli("init", "--example", "verona")
    random, numbers, confirmed = Random(18), count(), []

    def press_until_it_dies(link):
        with httpx.Client(trust_env=False, timeout=60) as client:
            for note in (f"pressed {n}" for n in numbers):
                body = {"words": ["apply", "Paris gains 1 scorn"], "note": note}
                try:
                    client.post(link + "play", json=body).raise_for_status()
                except httpx.TransportError:
                    return
                confirmed.append(note)

    with open("typed.txt", "w") as typed, ThreadPoolExecutor(2) as pool:
        typist = subprocess.Popen([sys.executable, "-c", TYPIST], stdout=typed)
        try:
            for _ in range(6):
                with command("--port", "0") as (server, links):
                    had = len(confirmed)
                    hands = [pool.submit(press_until_it_dies, links["referee"]) for _ in range(2)]
                    while len(confirmed) == had and not hands[0].done():
                        time.sleep(0.01)
                    time.sleep(random.uniform(0, 0.4))
                    server.kill()
                for hand in hands:
                    hand.result()
        finally:
            typist.kill()
            typist.wait()
    with open("typed.txt") as typed:
        by_command = [line[10:-1] for line in typed if line.startswith("confirmed ")]

    entries, campaign = lovegraph.read_log(cli.file).entries, lovegraph.load(cli.file)
    notes = [entry.note for entry in entries]
    assert len(confirmed) >= 6 and by_command
    assert {*confirmed, *by_command} <= {*notes} and len({*notes}) == len(notes)
    assert {entry.kind for entry in entries} == {"change"}
    for name, how in (("Paris", "pressed"), ("Nurse", "typed")):
        assert campaign[name].scorn == sum(note.startswith(how) for note in notes)
