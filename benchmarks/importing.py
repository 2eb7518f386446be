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
    vaults = (_vault(folder / f"vault{notes}", notes) for notes in (500, 5000))
    few, many = alternating(*(python(FRESH_IMPORT, vault) for vault in vaults), runs=3)
    yield Figure("`import` (vault), 5,000 notes / 500", many.seconds, few.seconds, 12)


def _vault(root: Path, count: int) -> Path:
    random = Random(count)
    for index in range(count):
        love, foe, mentor = (f"[[P{other}]]" for other in random.sample(range(count), 3))
        (note := root / f"Quarter {index % 20}" / f"P{index}.md").parent.mkdir(
            parents=True, exist_ok=True
        )
        front = f'---\ntags: [npc]\nfaction: F{index % 9}\nenemy: "{foe}"\n---\n'
        prose = f"{'Keeps a stall by the quay. ' * 12}\n%% Owes money. %%\n\nmentor:: {mentor}\n"
        note.write_text(f"{front}{prose}\n## Relationships\n- {love}, crush\n")
    return root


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
