"""`import` of an edge list against one a tenth as long."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import openpyxl

from benchmarks.measure import Figure, alternating, python

# Each run needs a campaign of its own, or all but the first would find nothing to do.
FRESH_IMPORT = """
import sys, tempfile
from lovegraph.cli.app import main
with tempfile.TemporaryDirectory() as folder:
    sys.argv[1:] = ["import", sys.argv[1], "-c", f"{folder}/campaign.toml"]
    main()
"""


def figures(folder: Path) -> Iterator[Figure]:
    for kind in ("csv", "xlsx"):
        files = (_edge_list(folder / f"{rows}.{kind}", rows) for rows in (2000, 20_000))
        few, many = alternating(*(python(FRESH_IMPORT, file) for file in files), runs=3)
        yield Figure(f"`import` ({kind}), 20,000 rows / 2,000", many.seconds, few.seconds, 12)


def _edge_list(path: Path, count: int) -> Path:
    random, people = Random(count), [f"P{index}" for index in range(count // 2)]
    words = random.choices(["loves", "hates", "cousin", "married"], [9, 6, 4, 1], k=count)
    rows = [["From", "To", "Type"], *([*random.sample(people, 2), word] for word in words)]
    if path.suffix == ".csv":
        path.write_text("".join(",".join(row) + "\n" for row in rows))
    else:
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    return path
