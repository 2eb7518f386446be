"""A player's answer on its way to the next phone, with 20 viewers, against `check`."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any
from urllib.parse import urlsplit

from benchmarks.measure import Figure, lovegraph, once
from benchmarks.serving import Table, seated, serving

ROUNDS = 7
PAUSE_SECONDS = 0.3


class Phones(Table):
    def __init__(self, links: dict[str, Any]) -> None:
        super().__init__(links)
        self.paths = {name: urlsplit(link).path for name, link in links["for"].items()}
        self.streams = dict(zip(self.paths, self.heard[2:], strict=True))

    def question(self) -> dict[str, Any]:
        self.drain(PAUSE_SECONDS)
        self.line.request("GET", self.referee.path + "questions")
        return dict(self.reply()[0])

    def say(self, text: str, then: str, kind: str) -> float:
        """Seconds from an answer until the phone of `then` has its question of that `kind`."""
        asked = self.question()
        path = self.paths.get(asked["to"], self.referee.path)
        start = perf_counter()
        self.line.request("POST", path + "answer", json.dumps({"id": asked["id"], "answer": text}))
        while b"\n\n" not in self.streams[then].partition(f'"kind":"{kind}"'.encode())[2]:
            if not self.hear(30):
                raise RuntimeError("The question reached nobody.")
        seconds = perf_counter() - start
        self.reply()
        return seconds


def _round(table: Phones, file: Path, first: str, second: str) -> tuple[float, float]:
    """An open embrace, which every viewer follows. Its slowest answer counts."""
    check = once(lovegraph("check", first, second, "-c", file)).seconds
    table.drain(0)
    invitation = json.dumps({"words": ["embrace", first, second]})
    table.line.request("POST", table.paths[first] + "play", invitation)
    table.reply()
    seconds = [
        table.say("yes", first, "attitude"),
        table.say("intimate", first, "dice"),
        table.say("3", second, "attitude"),
        table.say("intimate", second, "dice"),
    ]
    # The last roll fails, so that each round follows a step that was saved.
    table.answered("play", "answer", "18", turn=table.drain(PAUSE_SECONDS))
    table.drain(1)
    return check, max(seconds)


def figures(folder: Path) -> Iterator[Figure]:
    file, command = seated(folder)
    with serving(command, Phones) as (table, _):
        players = [*table.paths]
        rounds = [_round(table, file, *players[2 * n : 2 * n + 2]) for n in range(ROUNDS)]
    check, answer = map(median, zip(*rounds, strict=True))
    yield Figure("an answer reaches the next phone, 200 / `check`", answer, check, 0.25)
