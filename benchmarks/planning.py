"""Planning against `check` on the same file, and against itself on a tenth of the cast."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.casts import write_cast
from benchmarks.measure import Figure, alternating, lovegraph

COMMANDS = {
    "`hooks`": ["hooks"],
    "`plan`": ["plan", "P0", "P2"],
    "`hooks --tragic`": ["hooks", "--tragic"],
    "`whatif`, levers": ["whatif"],
    "`show --knots`": ["show", "--knots"],
}


def figures(folder: Path) -> Iterator[Figure]:
    small, large = write_cast(folder, 1000), write_cast(folder, 10_000)
    for file, cast in ((large, ""), (write_cast(folder, 10_000, couples=False), ", no couples")):
        asked = (["check", "P0", "P2"], ["hooks"], COMMANDS["`plan`"])
        check, *costs = alternating(*(lovegraph(*words, "-c", file) for words in asked))
        for name, cost in zip(COMMANDS, costs, strict=False):
            yield Figure(f"{name}, 10,000{cast} / `check`", cost.seconds, check.seconds, 1.5)
    for name, words in COMMANDS.items():
        few, many = alternating(*(lovegraph(*words, "-c", f) for f in (small, large)), runs=3)
        yield Figure(f"{name}, 10,000 / 1,000", many.seconds, few.seconds, 12)
        yield Figure(f"{name}, 10,000 / 1,000: memory", many.megabytes, few.megabytes, 12, "MB")
