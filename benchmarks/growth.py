"""Shapes of input whose cost could grow with the square, each against a tenth of itself."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.casts import table, write
from benchmarks.measure import Command, Figure, alternating, lovegraph, python

# A command that changes its campaign gets a copy of its own each time.
ON_A_COPY = """
import shutil, sys, tempfile
from lovegraph.cli.app import main
with tempfile.TemporaryDirectory() as folder:
    sys.argv[1:] = [*sys.argv[2:], "-c", shutil.copy(sys.argv[1], folder)]
    main()
"""
STATEMENTS = {
    "loves": "P{0} loves P{1}",
    "ties": "P{0} is cousin to P{1}",
    "bonds": "P{0} bonds with P{1}",
    "deaths": "P{0} dies",
    "arrivals": "New{0} arrives, loves P{1}",
    "secret moves": "P{0} secretly moves to Street {1}",
    "secret ties": "P{0} secretly is cousin to P{1}",
    "rumours": "Q believes P{0} loves P{1}",
}


def figures(folder: Path) -> Iterator[Figure]:
    shapes: dict[str, tuple[Callable[[Path, int], Command], int]] = {
        **{
            f"`apply -f`, {k}": (partial(_statements, form), 2000) for k, form in STATEMENTS.items()
        },
        "`apply`, a tenth of the cast with secrets": (_secretive, 1000),
        "`whatif`, everyone loves one": (_adored, 1000),
        "unnamed bonds among guards": (_guards, 2000),
        "kiss `hooks`, one in every romance": (_rake, 1000),
        "`import`, one name with many ids": (_namesakes, 2000),
        "`remove` below a long comment": (_commented, 10_000),
    }
    for name, (shape, size) in shapes.items():
        few, many = alternating(shape(folder, size), shape(folder, 10 * size), runs=3)
        what = f"{name}, {10 * size:,} / {size:,}"
        yield Figure(what, many.seconds, few.seconds, 12)
        yield Figure(f"{what}: memory", many.megabytes, few.megabytes, 12, "MB")


def _people(size: int, name: str = "P{}", **keys: object) -> list[str]:
    return [table("character", name=name.format(index), **keys) for index in range(size)]


def _statements(form: str, folder: Path, size: int) -> Command:
    lines = write(folder / f"{size}.txt", [form.format(i, (i + 1) % size) for i in range(size)])
    cast = [*_people(size, foe="Q"), table("character", name="Q", player=True)]
    return python(ON_A_COPY, write(folder / f"{size}.toml", cast), "apply", "-f", lines)


def _secretive(folder: Path, size: int) -> Command:
    """Six players, and as many secret characters, hidden loves and wrong memories."""
    cast, beliefs = [], []
    for index in range(size):
        sheet = {
            "name": f"P{index}",
            "love": f"P{(index + 1) % size}",
            "notes": f"Knows P{index - 1}.",
        }
        secret = {10: True, 20: ["love"]}.get(index % 30, False)
        cast.append(table("character", **sheet, player=index < 6, secret=secret))
        if index % 30 == 25:
            beliefs.append(table("belief", about=f"P{index}", who=f"P{index // 30 % 6}"))
            beliefs[-1] += 'keys = { location = "Rome" }\n'
    file = write(folder / f"{size}.toml", cast + beliefs)
    return python(ON_A_COPY, file, "apply", "P0 kills P7", "--secret")


def _adored(folder: Path, size: int) -> Command:
    cast = [*_people(size, love="Q"), table("character", name="Q", love="P0")]
    return lovegraph("whatif", "-c", write(folder / f"{size}.toml", cast))


def _guards(folder: Path, size: int) -> Command:
    bonds = [table("bond", members=[f"Guard {i}", f"Guard {i + 1}"]) for i in range(size - 1)]
    file = write(folder / f"{size}.toml", _people(size, "Guard {}") + bonds)
    return lovegraph("show", "Guard 1", "--players", "-c", file)


def _rake(folder: Path, size: int) -> Command:
    romances = [table("romance", participants=["P0", f"P{i}"]) for i in range(1, size)]
    file = write(folder / f"{size}.toml", ['edition = "kiss"', *_people(size), *romances])
    return lovegraph("hooks", "-c", file)


def _namesakes(folder: Path, size: int) -> Command:
    rows = write(folder / f"{size}.csv", ["Id,Name", *(f"{i},Guard" for i in range(size))])
    return python(ON_A_COPY, write(folder / "empty.toml", []), "import", rows)


def _commented(folder: Path, size: int) -> Command:
    first, second = _people(2)
    file = write(folder / f"{size}.toml", [first, *["# a remark"] * size, "", second])
    return python(ON_A_COPY, file, "remove", "P1")
