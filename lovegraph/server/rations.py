"""What one key may hold at a time, so that none can use up what the others need."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field

from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lovegraph.server.connections import Connections

STREAMS = 8
AT_ONCE = 6
# Through a proxy a page asks for all its script at once.
WAITING = 100
STALLED_SECONDS = 30.0


@dataclass
class _Ration:
    streams: list[Scope] = field(default_factory=list)
    turns: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(AT_ONCE))
    requests: int = 0


class Rationed:
    """It stands behind the gate, so every path begins with a real key."""

    def __init__(self, app: ASGIApp, connections: Connections) -> None:
        self.app, self.connections = app, connections
        self._rations: defaultdict[str, _Ration] = defaultdict(_Ration)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        _, key, route = scope["path"].split("/", 2)
        ration = self._rations[key]
        if route != "events" and ration.requests >= WAITING:
            await PlainTextResponse("Too much at once. Try again.\n", 429)(scope, receive, send)
            return
        with self.connections.answering(scope):
            respond = self._stream if route == "events" else self._request
            await respond(ration, scope, receive, send)

    async def _stream(self, ration: _Ration, scope: Scope, receive: Receive, send: Send) -> None:
        """The oldest makes way, since a phone that changes network leaves a dead one behind."""
        ration.streams.append(scope)
        for oldest in ration.streams[:-STREAMS]:
            self.connections.hang_up(oldest)
        try:
            await self.app(scope, receive, send)
        finally:
            ration.streams = [each for each in ration.streams if each is not scope]

    async def _request(self, ration: _Ration, scope: Scope, receive: Receive, send: Send) -> None:
        has_come = False

        async def unless_stalled() -> Message:
            nonlocal has_come
            try:
                async with asyncio.timeout(None if has_come else STALLED_SECONDS):
                    message = await receive()
            except TimeoutError:
                self.connections.hang_up(scope)
                return {"type": "http.disconnect"}
            has_come = not message.get("more_body")
            return message

        ration.requests += 1
        try:
            async with ration.turns:
                await self.app(scope, unless_stalled, send)
        finally:
            ration.requests -= 1
