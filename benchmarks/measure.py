"""Whole commands, timed in turn so that drift in the machine falls on all alike."""

import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

Command = Sequence[object]

# A child's peak memory starts at its parent's, so a small parent does the measuring.
_STOPWATCH = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(time.perf_counter() - start, peak / (2**20 if sys.platform == "darwin" else 2**10))
"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


@dataclass(frozen=True)
class Figure:
    what: str
    measured: float
    baseline: float
    at_most: float
    unit: str = "s"

    @property
    def met(self) -> bool:
        return self.measured / self.baseline <= self.at_most

    def row(self) -> str:
        digits = (3 if self.measured < 0.1 else 2) if self.unit == "s" else int(self.unit == "kB")
        amounts = [f"{amount:.{digits}f} {self.unit}" for amount in (self.measured, self.baseline)]
        ratio = f"{self.measured / self.baseline:.2f}"
        cells = [self.what, *amounts, ratio, f"≤ {self.at_most}", "met" if self.met else "MISSED"]
        return f"| {' | '.join(cells)} |"


def lovegraph(*words: object) -> Command:
    return [sys.executable, "-m", "lovegraph", *words]


def python(code: str, *arguments: object) -> Command:
    return [sys.executable, "-c", code, *arguments]


def once(command: Command) -> Cost:
    words = [str(word) for word in python(_STOPWATCH, *command)]
    done = subprocess.run(words, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(done.stderr)
    return Cost(*map(float, done.stdout.split()))


def alternating(*commands: Command, runs: int = 7) -> list[Cost]:
    """Each command's median cost."""
    rounds = [[once(command) for command in commands] for _ in range(runs)]
    return [
        Cost(median(cost.seconds for cost in costs), median(cost.megabytes for cost in costs))
        for costs in zip(*rounds, strict=True)
    ]
