"""A change against `check`, with a long history against a short one; and `undo STEP`."""

import json
import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.casts import write_cast
from benchmarks.measure import Figure, alternating, lovegraph, once, python
from lovegraph import add_characters, apply, rename, update
from lovegraph.storage.history import History

STEPS = 2000
_REFUSED = """
import sys
from lovegraph.cli.app import main
try:
    main()
except SystemExit as end:
    sys.exit(end.code != 2)
"""


def figures(folder: Path) -> Iterator[Figure]:
    young = write_cast(folder, 200)
    old = Path(shutil.copy(young, folder / "old.toml"))
    changes = [lovegraph("apply", "P0 gains 1 scorn", "-c", file) for file in (young, old)]
    once(changes[1])
    history = History(old)
    entry = history.entries()[0].to_json()
    history.log.write_text(
        "".join(json.dumps({**entry, "number": n + 1}) + "\n" for n in range(5000))
    )

    check, short, long = alternating(lovegraph("check", "P0", "P2", "-c", young), *changes, runs=11)
    yield Figure("`apply`, 200 characters / `check`", short.seconds, check.seconds, 1.6)
    yield Figure("`apply` after 5,000 steps / after a few", long.seconds, short.seconds, 1.1)
    yield from _undoing(folder)


def _undoing(folder: Path) -> Iterator[Figure]:
    """Step 1 has nothing to do with the rest, and only step 3 stands in the way of step 2."""
    file = Path(shutil.copy(write_cast(folder, 200), folder / "played.toml"))
    opening = ["P199 gains 1 infamy", "P198 gains 1 infamy", "P198 gains 1 infamy"]
    later = [f"P{n % 150} gains 1 scorn" for n in range(STEPS)]
    for number, statement in enumerate([*opening, *later]):
        if number % 100 == 99:
            update(file, partial(add_characters, names=[f"Q{number}"]))
            update(file, partial(rename, old=f"Q{number}", new=f"R{number}"))
        update(file, partial(apply, statements=[statement]))
    check, done, _, refused = alternating(
        lovegraph("check", "P0", "P2", "-c", file),
        lovegraph("undo", 1, "-c", file),
        lovegraph("undo", "-c", file),
        python(_REFUSED, "undo", 2, "-c", file),
    )
    yield Figure(f"`undo STEP` after {STEPS:,} steps / `check`", done.seconds, check.seconds, 3)
    yield Figure("the same, refused / `check`", refused.seconds, check.seconds, 3)
