"""`check` against a command that only imports what `check` cannot do without."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.casts import write_cast, write_kiss_cast
from benchmarks.measure import Figure, alternating, lovegraph, once, python

EMPTY = """
import networkx, rich.console, typer
def main(name: str): pass
typer.run(main)
"""


def figures(folder: Path) -> Iterator[Figure]:
    for edition, write in (("embrace", write_cast), ("kiss", write_kiss_cast)):
        small, middling, large = (
            lovegraph("check", "P0", "P2", "-c", write(folder, size))
            for size in (200, 2000, 10_000)
        )
        empty, few, many = alternating(python(EMPTY, "P0"), small, middling, runs=11)
        what = f"`check` ({edition})"
        yield Figure(f"{what}, 200 characters / empty command", few.seconds, empty.seconds, 1.35)
        yield Figure(f"{what}, 2,000 / empty command", many.seconds, empty.seconds, 1.8)
        yield Figure(f"{what}, 10,000: memory / 200 MB", once(large).megabytes, 200, 1, "MB")
