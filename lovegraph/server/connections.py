"""The connections at one door. Anyone may open them, so those that do nothing are not kept."""

import asyncio
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

import uvicorn
from starlette.types import ASGIApp, Scope
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.server import ServerState

from lovegraph.server.doors import Door

SILENT_SECONDS = 10.0
# A phone on a poor line may still be reading its page. uvicorn closes one that has finished.
READING_SECONDS = 120.0
# A Mac gives a program 256 open files.
MOST_IDLE = 96


@dataclass(eq=False)
class _Line:
    """It is `busy` while a request with a key is being answered, and `known` once one has been."""

    opening: "asyncio.Task[None] | None" = None
    transport: asyncio.Transport | None = None
    busy: int = 0
    known: bool = False
    since: float = field(default_factory=monotonic)

    def patience(self) -> float:
        return READING_SECONDS if self.known else SILENT_SECONDS

    def hang_up(self) -> None:
        if self.transport:
            self.transport.abort()
        elif self.opening:
            self.opening.cancel()


class Connections:
    """uvicorn speaks HTTP on each. Its own server sets no limit on one that never speaks."""

    def __init__(self, door: Door) -> None:
        self._door, self._state = door, ServerState()
        self._lines: dict[tuple[str, int], _Line] = {}

    async def serve(self, app: ASGIApp) -> None:
        """Until it is cancelled."""
        # A logged path would be a logged key.
        quiet: dict[str, Any] = {"access_log": False, "log_config": None, "log_level": "error"}
        config = uvicorn.Config(app, proxy_headers=False, lifespan="off", ws="none", **quiet)
        loop, sweeping = asyncio.get_running_loop(), asyncio.create_task(self._sweep())
        try:
            while True:
                try:
                    connection, peer = await loop.sock_accept(self._door.listener)
                except OSError:
                    await asyncio.sleep(0.1)
                    continue
                self._lines[peer] = line = _Line()
                line.opening = asyncio.create_task(self._open(connection, peer, line, config))
                # Those that are here already get their turn before more are let in.
                await asyncio.sleep(0)
                self._make_room()
        finally:
            sweeping.cancel()
            for line in [*self._lines.values()]:
                line.hang_up()
            await asyncio.gather(*self._state.tasks, return_exceptions=True)

    @contextmanager
    def answering(self, scope: Scope) -> Iterator[None]:
        line = self._lines.get(scope["client"]) or _Line()
        line.busy, line.known = line.busy + 1, True
        try:
            yield
        finally:
            line.busy, line.since = line.busy - 1, monotonic()

    def hang_up(self, scope: Scope) -> None:
        if line := self._lines.get(scope["client"]):
            line.hang_up()

    async def _open(
        self, connection: socket.socket, peer: tuple[str, int], line: _Line, config: uvicorn.Config
    ) -> None:
        def forget() -> None:
            if self._lines.get(peer) is line:
                del self._lines[peer]

        protocol = _Http(config, self._state, {})
        protocol.forget = forget
        try:
            # Without this, each small answer waits 40 ms for the one before it to be acknowledged.
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            opened = asyncio.get_running_loop().connect_accepted_socket
            tls = self._door.encryption
            closing = READING_SECONDS if tls else None
            line.transport, _ = await opened(
                lambda: protocol, connection, ssl=tls, ssl_shutdown_timeout=closing
            )
        except (OSError, asyncio.CancelledError):
            # A phone hangs up on the certificate until its owner has accepted it.
            forget()

    def _make_room(self) -> None:
        """The oldest of the larger kind goes, since every player is a stranger at first."""
        idle = [(peer, line) for peer, line in self._lines.items() if not line.busy]
        while len(idle) > MOST_IDLE:
            known = 2 * sum(line.known for _, line in idle) > len(idle)
            oldest = min((x for x in idle if x[1].known == known), key=lambda x: x[1].since)
            idle.remove(oldest)
            self._lines.pop(oldest[0]).hang_up()

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(SILENT_SECONDS / 10)
            for line in [*self._lines.values()]:
                if not line.busy and monotonic() - line.since > line.patience():
                    line.hang_up()


class _Http(H11Protocol):
    forget: Callable[[], None]

    def connection_lost(self, exc: Exception | None) -> None:
        self.forget()
        super().connection_lost(exc)
