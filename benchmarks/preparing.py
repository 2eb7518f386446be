"""`simulate`, `tangle` and `prep` against `check` on the same file."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.casts import table, write, write_cast, write_story_cast, write_unpaired_kiss_cast
from benchmarks.measure import Figure, alternating, lovegraph, once


def figures(folder: Path) -> Iterator[Figure]:
    small, usual, large = (write_cast(folder, size) for size in (30, 200, 300))
    check, thousand, more_runs, more_people = alternating(
        lovegraph("check", "P0", "P2", "-c", small),
        lovegraph("simulate", "-c", small),
        lovegraph("simulate", "--runs", 10_000, "-c", small),
        lovegraph("simulate", "-c", large),
        runs=3,
    )
    label = "`simulate`, 1,000 runs of 10 rounds on 30"
    yield Figure(f"{label} / `check`", thousand.seconds, check.seconds, 4)
    yield Figure("`simulate`, 10,000 runs / 1,000", more_runs.seconds, thousand.seconds, 12)
    yield Figure("`simulate`, 300 characters / 30", more_people.seconds, thousand.seconds, 12)
    sheets = ({"name": f"P{i}", "faction": f"F{i % 7}", "player": i < 4} for i in range(200))
    bare = write(folder / "bare.toml", [table("character", **sheet) for sheet in sheets])
    check, tangle = alternating(
        lovegraph("check", "P0", "P2", "-c", usual),
        lovegraph("tangle", "--seed", 1, "--dry-run", "-c", bare),
    )
    yield Figure("`tangle`, 200 characters / `check`", tangle.seconds, check.seconds, 3)
    yield from _kisses(folder)
    yield from sheets_for_tonight(folder)


def sheets_for_tonight(folder: Path) -> Iterator[Figure]:
    for edition in ("embrace", "kiss"):
        file = write_story_cast(folder, 200, edition)
        once(lovegraph("tangle", "--seed", 1, "-c", file))
        once(lovegraph("evening", "-c", file))
        happenings = "P20 kills P21", "P30 is kidnapped", "P1 believes P40 loves P41"
        once(lovegraph("apply", *happenings, "-c", file))
        check, prep = alternating(
            lovegraph("check", "P0", "P2", "-c", file), lovegraph("prep", "-c", file)
        )
        label = f"`prep`, 200 characters in the {edition} edition / `check`"
        yield Figure(label, prep.seconds, check.seconds, 2)


def _kisses(folder: Path) -> Iterator[Figure]:
    """The simulation plays a cruel deal, which has the most romances."""
    small, usual = (write_unpaired_kiss_cast(folder, size) for size in (30, 200))
    once(lovegraph("tangle", "--difficulty", "cruel", "--seed", 1, "-c", small))
    check, simulate, check_usual, tangle = alternating(
        lovegraph("check", "P0", "P2", "-c", small),
        lovegraph("simulate", "-c", small),
        lovegraph("check", "P0", "P2", "-c", usual),
        lovegraph("tangle", "--seed", 1, "--dry-run", "-c", usual),
    )
    label = "`simulate` of kisses, 1,000 runs of 10 rounds on 30"
    yield Figure(f"{label} / `check`", simulate.seconds, check.seconds, 4)
    label = "`tangle` of romances, 200 characters"
    yield Figure(f"{label} / `check`", tangle.seconds, check_usual.seconds, 3)
