"""A shared table, all on loopback: steps while strangers crowd it, and what a phone must fetch."""

import json
import socket
import ssl
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPException, HTTPSConnection
from itertools import count
from pathlib import Path
from secrets import token_urlsafe
from statistics import median
from time import perf_counter, sleep
from typing import Any
from urllib.parse import urlsplit

import httpx
from playwright.sync_api import sync_playwright

from benchmarks.casts import write_cast
from benchmarks.measure import Figure, alternating, lovegraph
from scripts.chromium import launch

SILENT, WRONG, STRANGERS = 500, 5000, 4
PLAYERS, QUIET_STEPS = 5, 15
FETCHED = """() => ["navigation", "resource"]
  .flatMap((type) => performance.getEntriesByType(type))
  .map((each) => [each.transferSize, each.decodedBodySize])"""


@contextmanager
def _shared(file: Path, *words: str) -> Iterator[dict[str, Any]]:
    here = "--share", "--address", "127.0.0.1", "--port", 0
    command = [*map(str, lovegraph("serve", "--json", *here, *words, "-c", file))]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            yield json.loads(server.stdout.readline())
        finally:
            server.kill()


def _knock(port: int, times: int, trust: ssl.SSLContext) -> None:
    """Until that many wrong keys have been refused. A stranger who is hung up on comes back."""
    while times:
        line = HTTPSConnection("127.0.0.1", port, context=trust)
        with closing(line), suppress(ConnectionError, ssl.SSLError, HTTPException):
            for _ in range(min(times, 50)):
                line.request("GET", f"/{token_urlsafe(16)}/")
                response = line.getresponse()
                if response.read() and response.status != 404:
                    raise RuntimeError("A wrong key was not refused.")
                times -= 1


def _crowded(file: Path) -> Iterator[Figure]:
    (check,) = alternating(lovegraph("check", "P0", "P1", "-c", file), runs=3)
    with _shared(file) as links, ExitStack() as stack:
        (certificate,) = file.parent.rglob("*.pem")
        trust, port = (
            ssl.create_default_context(cafile=certificate),
            urlsplit(links["players"]).port,
        )
        http = stack.enter_context(httpx.Client(verify=trust, trust_env=False, timeout=30))
        streams = [
            stack.enter_context(http.stream("POST", f"{link}events")).iter_lines()
            for link in links["for"].values()
        ]
        numbers = count()

        def step() -> float:
            sleep(0.1)
            start, name = perf_counter(), f"Guest{next(numbers):04}"
            body = {"words": ["add"], "options": {"denizens": name}}
            http.post(f"{links['referee']}play", json=body).raise_for_status()
            for stream in streams:
                next(line for line in stream if name in line)
            return perf_counter() - start

        def arrival() -> float:
            start = perf_counter()
            httpx.get(links["players"], verify=trust, trust_env=False).raise_for_status()
            return perf_counter() - start

        step(), arrival()
        quiet = median(step() for _ in range(QUIET_STEPS))
        for _ in range(SILENT):
            stack.enter_context(socket.create_connection(("127.0.0.1", port)))
        pool = stack.enter_context(ThreadPoolExecutor(STRANGERS))
        knocking = [pool.submit(_knock, port, WRONG // STRANGERS, trust) for _ in range(STRANGERS)]
        rounds = [(step(), arrival())]
        while not all(each.done() for each in knocking):
            rounds.append((step(), arrival()))
        for each in knocking:
            each.result()
    steps, arrivals = zip(*rounds, strict=True)
    crowd = f"{SILENT} silent connections and {WRONG:,} wrong keys"
    yield Figure(f"a step amid {crowd} / with none", median(steps), quiet, 5)
    yield Figure("the slowest such step / `check`", max(steps), check.seconds, 1)
    yield Figure("the slowest page amid them / `check`", max(arrivals), check.seconds, 1)


def _loads(file: Path, *words: str) -> list[list[list[int]]]:
    """For a first visit and a second, each file's bytes on the line and its bytes unpacked."""
    with _shared(file, *words) as links, sync_playwright() as playwright:
        phone, loads = launch(playwright).new_context(ignore_https_errors=True), []
        for _ in range(2):
            with phone.new_page() as page:
                page.goto(links["for"]["P0"])
                loads.append(page.evaluate(FETCHED))
        return loads


def figures(folder: Path) -> Iterator[Figure]:
    file = write_cast(folder, 30, players=PLAYERS)
    (first, again), (_, warned) = _loads(file, "--plain"), _loads(file)
    whole = sum(unpacked for _, unpacked in first) / 1000
    for what, load, at_most in (
        ("first load", first, 0.4),
        ("second load", again, 0.02),
        ("second load with an untrusted certificate", warned, 0.4),
    ):
        sent = [size for size, _ in load if size]
        told = f"a phone's {what} ({len(sent)} of {len(load)} files) / all unpacked"
        yield Figure(told, sum(sent) / 1000, whole, at_most, "kB")
    yield from _crowded(file)
