"""The server on a thread of its own."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from threading import Event, Thread

from lovegraph.errors import InputError
from lovegraph.server.connections import Connections
from lovegraph.server.doors import Door, Sharing, open_doors
from lovegraph.server.gate import Gate
from lovegraph.server.links import Links
from lovegraph.server.rations import Rationed
from lovegraph.server.room import Room
from lovegraph.server.routes import application
from lovegraph.storage.history import History
from lovegraph.storage.holding import Hold


@contextmanager
def running(file: Path, port: int, sharing: Sharing) -> Iterator[Links]:
    # Each would write over the other's waiting plays.
    if Hold(History(file)).is_served:
        raise InputError(f"{file} is being served already. Use that table, or stop it first.")
    with ExitStack() as stack:
        doors, reach = open_doors(file, port, sharing, stack)
        room, stop = stack.enter_context(closing(Room(file, reach))), Event()
        thread = Thread(target=asyncio.run, args=[_run(room, doors, stop)], daemon=True)
        thread.start()
        try:
            yield room.links()
        finally:
            stop.set()
            thread.join()


async def _run(room: Room, doors: list[Door], stop: Event) -> None:
    app, serving = application(room), []
    for door in doors:
        connections = Connections(door)
        gate = Gate(Rationed(app, connections), door, lambda: room.now.holders)
        serving.append(asyncio.create_task(connections.serve(gate)))
    await room.follow(until=stop.is_set)
    for each in serving:
        each.cancel()
    await asyncio.gather(*serving, return_exceptions=True)
