"""`python -m benchmarks [GROUP...]` prints a Markdown table, and exits 1 if a target is missed."""

import compileall
import os
import platform
import sys
import tempfile
from importlib import import_module
from pathlib import Path

GROUPS = [
    "asking",
    "saving",
    "planning",
    "advising",
    "preparing",
    "analysing",
    "drawing",
    "serving",
    "answering",
    "sharing",
    "importing",
    "growth",
]


def main() -> int:
    # An installed package has its bytecode, and so does the baseline.
    compileall.compile_dir(Path(__file__).parent.parent / "lovegraph", quiet=1)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| what | measured | baseline | ratio | target | |\n|---|---|---|---|---|---|")
    missed = False
    for group in sys.argv[1:] or GROUPS:
        with tempfile.TemporaryDirectory() as folder:
            for figure in import_module(f"benchmarks.{group}").figures(Path(folder)):
                print(figure.row(), flush=True)
                missed |= not figure.met
    return int(missed)


sys.exit(main())
