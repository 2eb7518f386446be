"""The live table with 20 viewers, each with a view of their own, against `check`."""

import json
import selectors
import socket
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any
from urllib.parse import urlsplit

import psutil

from benchmarks.casts import write_cast
from benchmarks.measure import Figure, lovegraph, once

VIEWERS, ROUNDS, STEPS = 20, 11, 2000
QUIET_SECONDS = 1.0


class Table:
    def __init__(self, links: dict[str, Any]) -> None:
        self.referee = urlsplit(links["referee"])
        self.line, self.viewers = HTTPConnection(self.referee.netloc), selectors.DefaultSelector()
        for link in (links["referee"], links["players"], *links["for"].values()):
            stream = socket.create_connection(("127.0.0.1", self.referee.port or 0))
            stream.sendall(
                f"GET {urlsplit(link).path}events HTTP/1.0\nHost: localhost\n\n".encode()
            )
            self.viewers.register(stream, selectors.EVENT_READ, bytearray())

    def send(self, route: str, *words: str, **options: object) -> None:
        body = json.dumps({"words": words, "options": options})
        self.line.request("POST", self.referee.path + route, body)

    def reply(self) -> Any:
        response = self.line.getresponse()
        if response.status != 200:
            raise RuntimeError(response.read())
        return json.load(response)

    def hear(self, patience: float) -> bool:
        ready = self.viewers.select(patience)
        for key, _ in ready:
            key.data.extend(key.fileobj.recv(1 << 20))
        return bool(ready)

    @property
    def heard(self) -> list[bytearray]:
        return [key.data for key in self.viewers.get_map().values()]

    def drain(self, quiet: float) -> str:
        """Wait as people do between steps. Returns the turn of the last question."""
        while self.hear(quiet):
            pass
        turn = self.heard[0].rpartition(b'"turn":"')[2].partition(b'"')[0].decode()
        for each in self.heard:
            each.clear()
        self.line.close()
        return turn

    def answered(self, route: str, *words: str, **options: object) -> float:
        start = perf_counter()
        self.send(route, *words, **options)
        self.reply()
        return perf_counter() - start

    def reached(self, act: Callable[[], object]) -> float:
        """Seconds until every viewer has the whole of a new scene."""
        start = perf_counter()
        act()
        while not all(b"\n\n" in each.partition(b'"scene":')[2] for each in self.heard):
            if not self.hear(30):
                raise RuntimeError("The step reached nobody.")
        seconds = perf_counter() - start
        self.drain(QUIET_SECONDS)
        return seconds


def _round(table: Table, file: Path, number: int) -> list[float]:
    pair = f"P{2 * number}", f"P{2 * number + 1}"
    check = once(lovegraph("check", *pair, "-c", file)).seconds
    table.drain(0)
    asked = [table.answered("ask", *words) for words in (("check", *pair), ("hooks",))]
    table.answered("play", "embrace", *pair)
    replies = [table.answered("play", "answer", x, turn=table.drain(0.2)) for x in ("", "18")]
    step = table.reached(partial(table.send, "play", "answer", "yes", turn=table.drain(0.2)))
    feeling = table.reached(
        partial(table.send, "play", "apply", f"P{100 + number} loves P{150 + number}")
    )
    edited = file.read_text() + f'\n[[character]]\nname = "Q{number}"\n'
    by_hand = table.reached(partial(file.write_text, edited))
    return [check, step, feeling, by_hand, *asked, max(replies)]


def seated(folder: Path) -> tuple[Path, list[str]]:
    """A campaign, and the command that serves it."""
    file = write_cast(folder, 200, players=VIEWERS - 2)
    # Each player knows something that the others do not, so no two views are alike.
    file.write_text(file.read_text().replace("player = true", 'player = true\nsecret = ["foe"]'))
    once(lovegraph("evening", "-c", file))
    return file, [*map(str, lovegraph("serve", "--json", "--port", 0, "-c", file))]


def figures(folder: Path) -> Iterator[Figure]:
    file, command = seated(folder)
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            table = Table(json.loads(server.stdout.readline()))
            table.drain(5 * QUIET_SECONDS)
            rounds = [_round(table, file, number) for number in range(ROUNDS)]
            check, step, feeling, by_hand, verdict, hooks, reply = map(
                median, zip(*rounds, strict=True)
            )
            yield Figure("an embrace reaches 20 viewers, 200 / `check`", step, check, 1)
            yield Figure("a new love reaches 20 viewers, 200 / `check`", feeling, check, 1)
            yield Figure("an edit by hand reaches 20 viewers, 200 / 1 s", by_hand, 1, 1)
            yield Figure("a served verdict, 200 / `check`", verdict, check, 0.1)
            yield Figure("served hooks, 200 / `check`", hooks, check, 0.1)
            yield Figure("the next question of a play, 200 / `check`", reply, check, 0.1)

            sizes = []
            for steps in (STEPS // 10, STEPS):
                for number in range(steps):
                    table.answered("play", "apply", f"P{number % 200} gains 1 scorn")
                    table.drain(0)
                table.drain(2 * QUIET_SECONDS)
                sizes.append(psutil.Process(server.pid).memory_info().rss / 2**20)
            check, _, feeling, *_ = map(
                median, zip(*(_round(table, file, ROUNDS + n) for n in range(5)), strict=True)
            )
            yield Figure(
                f"a new love reaches them after {STEPS:,} steps / `check`", feeling, check, 1
            )
            what = f"the server's memory after {STEPS:,} more steps / after {STEPS // 10}"
            yield Figure(what, sizes[1], sizes[0], 1.1, "MB")
        finally:
            server.kill()
