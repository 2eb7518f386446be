"""Three small settings, each playable in either edition, with one evening behind them.

In a file, a line is a command. One that begins with an edition and a colon is for that alone.
"""

import shlex
from pathlib import Path

SETTINGS = sorted(file.stem for file in Path(__file__).parent.glob("*.txt"))


def commands(name, edition):
    for line in (Path(__file__).parent / f"{name}.txt").read_text("utf-8").splitlines():
        first, *rest = words = shlex.split(line.replace("EDITION", edition), comments=True) or [":"]
        if not first.endswith(":"):
            yield words
        elif first == f"{edition}:":
            yield rest
