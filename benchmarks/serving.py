"""The live table with 20 viewers, each with a view of their own, against `check`."""

import json
import selectors
import socket
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from http.client import HTTPConnection
from itertools import count, islice
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any, TypeVar
from urllib.parse import urlsplit

import psutil

from benchmarks.casts import story, write_cast
from benchmarks.measure import Figure, lovegraph, once
from lovegraph import Campaign, Change, apply, update
from lovegraph.storage.files import digest

VIEWERS, ROUNDS, STEPS = 20, 11, 2000
QUIET_SECONDS = 1.0
T = TypeVar("T", bound="Table")
Statements = Iterator[tuple[str, list[str] | None]]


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

    def reached(self, act: Callable[[], object], viewers: slice = slice(None)) -> float:
        """Seconds until the `viewers` have the whole of a new scene. The referee is first."""
        start = perf_counter()
        act()
        while not all(b"\n\n" in each.partition(b'"scene":')[2] for each in self.heard[viewers]):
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
    by_hand = table.reached(partial(file.write_text, edited), slice(1))
    show = partial(table.send, "play", "show edit", state=digest(file.read_bytes()))
    shown = table.reached(show, slice(1, None))
    return [check, step, feeling, by_hand, shown, *asked, max(replies)]


def _witnesses(seen_by: list[str] | None) -> dict[str, Any]:
    return {} if seen_by is None else {"secret": True, "seen_by": seen_by}


def _memories(folder: Path, size: int, players: int, steps: int) -> float:
    """The kilobytes that a file grows by for having a third of these steps played in secret."""

    def played(campaign: Campaign, *, secrets: bool) -> Change:
        for said, seen_by in islice(story(2), steps):
            change = apply(campaign, [said], **_witnesses(seen_by if secrets else None))
            campaign = change.campaign
        return change

    sizes = []
    for secrets in (False, True):
        update(file := write_cast(folder, size, players=players), partial(played, secrets=secrets))
        sizes.append(file.stat().st_size / 1000)
    return sizes[1] - sizes[0]


def figures(folder: Path) -> Iterator[Figure]:
    for measure in (_young, _lasting, _weights):
        (own := folder / measure.__name__).mkdir()
        yield from measure(own)


def _weights(folder: Path) -> Iterator[Figure]:
    few, wide = _memories(folder, 200, 2, 150), _memories(folder, 1000, 18, 150)
    what = "what 50 secret steps add to the file, 18 players of 1,000 / 2 of 200"
    yield Figure(what, wide, few, 1.1, "kB")
    what = "what 500 secret steps add to the file / 50"
    yield Figure(what, _memories(folder, 200, 2, 1500), few, 12, "kB")


def seated(folder: Path) -> tuple[Path, list[str]]:
    """A campaign, and the command that serves it."""
    file = write_cast(folder, 200, players=VIEWERS - 2)
    # Each player knows something that the others do not, so no two views are alike.
    file.write_text(file.read_text().replace("player = true", 'player = true\nsecret = ["foe"]'))
    once(lovegraph("evening", "-c", file))
    return file, [*map(str, lovegraph("serve", "--json", "--port", 0, "-c", file))]


@contextmanager
def serving(command: list[str], kind: type[T]) -> Iterator[tuple[T, psutil.Process]]:
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            table = kind(json.loads(server.stdout.readline()))
            # Not by silence alone: a long history delays the lenses, and heartbeats never stop.
            while not all(b'"lenses"' in each for each in table.heard):
                table.hear(QUIET_SECONDS)
            table.drain(2 * QUIET_SECONDS)
            yield table, psutil.Process(server.pid)
        finally:
            server.kill()


def _young(folder: Path) -> Iterator[Figure]:
    file, command = seated(folder)
    scores = ((f"P{number % 200} gains 1 scorn", None) for number in count())
    with serving(command, Table) as (table, server):
        rounds = [_round(table, file, number) for number in range(ROUNDS)]
        early, late = _memory(table, server, scores)
    check, step, feeling, by_hand, shown, verdict, hooks, reply = map(
        median, zip(*rounds, strict=True)
    )
    yield Figure("an embrace reaches 20 viewers, 200 / `check`", step, check, 1)
    yield Figure("a new love reaches 20 viewers, 200 / `check`", feeling, check, 1)
    yield Figure("an edit by hand reaches the referee, 200 / 1 s", by_hand, 1, 1)
    yield Figure("it reaches the players once it is shown / `check`", shown, check, 1)
    yield Figure("a served verdict, 200 / `check`", verdict, check, 0.1)
    yield Figure("served hooks, 200 / `check`", hooks, check, 0.1)
    yield Figure("the next question of a play, 200 / `check`", reply, check, 0.1)
    what = f"the server's memory after {STEPS:,} more steps / after {STEPS // 10}"
    yield Figure(what, late, early, 1.1, "MB")


def _memory(table: Table, server: psutil.Process, statements: Statements) -> list[float]:
    sizes = []
    for steps in (STEPS // 10, STEPS):
        for said, seen_by in islice(statements, steps):
            table.answered("play", "apply", said, **_witnesses(seen_by))
            table.drain(0)
        table.drain(2 * QUIET_SECONDS)
        sizes.append(server.memory_info().rss / 2**20)
    return sizes


def _lasting(folder: Path) -> Iterator[Figure]:
    """Here the campaign itself grows, and the 20 views grow apart."""
    file, command = seated(folder)
    with serving(command, Table) as (table, server):
        early, late = _memory(table, server, story(VIEWERS - 2))
    yield Figure("the same, in a story of which a third is secret", late, early, 1.3, "MB")
    yield from _old(file, command)


def _old(file: Path, command: list[str]) -> Iterator[Figure]:
    """A server that is started on a long history."""
    with serving(command, Table) as (table, _):
        rounds = [_round(table, file, ROUNDS + number) for number in range(5)]
    check, step, feeling, *_ = map(median, zip(*rounds, strict=True))
    later = "reaches them after those steps, a third secret / `check`"
    yield Figure(f"an embrace {later}", step, check, 1)
    yield Figure(f"a new love {later}", feeling, check, 1)
