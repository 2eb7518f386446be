"""`analyse` against `check` on the same file, and against itself on a tenth of the cast."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.casts import write_cast
from benchmarks.measure import Figure, alternating, lovegraph


def figures(folder: Path) -> Iterator[Figure]:
    usual, small, large = (write_cast(folder, size) for size in (200, 1000, 10_000))
    check, cost = alternating(
        lovegraph("check", "P0", "P2", "-c", usual), lovegraph("analyse", "-c", usual)
    )
    yield Figure("`analyse`, 200 characters / `check`", cost.seconds, check.seconds, 2)
    few, many = alternating(*(lovegraph("analyse", "-c", f) for f in (small, large)), runs=3)
    yield Figure("`analyse`, 10,000 / 1,000", many.seconds, few.seconds, 12)
    yield Figure("`analyse`, 10,000 / 1,000: memory", many.megabytes, few.megabytes, 12, "MB")
