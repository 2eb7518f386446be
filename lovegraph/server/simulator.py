"""Questions that simulate, answered in a process of their own so that they stall nobody."""

import asyncio
import os
import pickle
import sys
from collections.abc import Mapping
from dataclasses import replace
from subprocess import PIPE
from threading import Thread
from typing import Any

from lovegraph.actions.catalogue import ACTIONS
from lovegraph.errors import FileError, LovegraphError
from lovegraph.model.campaign import Campaign

SLOW = ("simulate", "compare")


async def simulated(verb: str, campaign: Campaign, options: Mapping[str, Any]) -> object:
    """The process ends with the task, if that is cancelled."""
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", "lovegraph.server.simulator",
        stdin=PIPE, stdout=PIPE, start_new_session=True,
    )  # fmt: skip
    assert process.stdin and process.stdout
    try:
        # `replace` leaves behind the indexes that the campaign has built.
        process.stdin.write(pickle.dumps((verb, replace(campaign), options)))
        reply = await process.stdout.read()
    finally:
        process.stdin.close()
        await process.wait()
    found = pickle.loads(reply) if reply else FileError("The simulation broke off. Try again.")
    if isinstance(found, LovegraphError):
        raise found
    return found


def _end_with_the_input() -> None:
    """The server closes it when the answer is not wanted any more, and so does its death."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    verb, campaign, options = pickle.load(sys.stdin.buffer)
    Thread(target=_end_with_the_input, daemon=True).start()
    try:
        found: object = ACTIONS[verb].function(campaign, **options)
    except LovegraphError as error:
        found = error
    pickle.dump(found, sys.stdout.buffer)
