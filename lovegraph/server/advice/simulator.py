"""The process that plays one simulation: arguments on standard input, the answer on output."""

import os
import pickle
import sys
from threading import Thread

from lovegraph.editions.embrace.futures.simulate import simulate
from lovegraph.errors import LovegraphError


def _end_with_the_input() -> None:
    """The server closes it when the answer is not wanted any more, and so does its death."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    campaign, options = pickle.load(sys.stdin.buffer)
    Thread(target=_end_with_the_input, daemon=True).start()
    try:
        found: object = simulate(campaign, **options)
    except LovegraphError as error:
        found = error
    pickle.dump(found, sys.stdout.buffer)
