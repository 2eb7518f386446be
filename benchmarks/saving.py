"""A change against `check`, and with a long history against a short one."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path

from benchmarks.casts import write_cast
from benchmarks.measure import Figure, alternating, lovegraph, once
from lovegraph.storage.history import History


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
