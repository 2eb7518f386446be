"""The server on a thread of its own."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Thread

import uvicorn

from lovegraph.server.links import Links
from lovegraph.server.listening import listen
from lovegraph.server.room import Room
from lovegraph.server.routes import application


@contextmanager
def running(file: Path, port: int, share: bool) -> Iterator[Links]:
    with (
        listen(port, share) as listener,
        closing(Room(file, listener.getsockname()[1], share)) as room,
    ):
        config = uvicorn.Config(
            application(room),
            # A logged path would be a logged key.
            access_log=False,
            log_config=None,
            log_level="error",
            proxy_headers=False,
            server_header=False,
            date_header=False,
            lifespan="off",
            ws="none",
            timeout_graceful_shutdown=2,
        )
        server = uvicorn.Server(config)
        thread = Thread(target=asyncio.run, args=[_run(server, room, listener)], daemon=True)
        thread.start()
        try:
            yield room.links()
        finally:
            server.should_exit = True
            thread.join()


async def _run(server: uvicorn.Server, room: Room, listener: socket.socket) -> None:
    await asyncio.gather(server.serve([listener]), room.follow(until=lambda: server.should_exit))
