"""What every request must get past: the host, the origin and the key. Jupyter is the model."""

import re
from collections.abc import Callable, Mapping
from hmac import compare_digest
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lovegraph.server.doors import Door
from lovegraph.server.links import Viewer

PLAYERS_POSTS = ("play", "answer")
HEADERS = {
    # vis-network writes styles of its own into the page.
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
        "img-src data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "referrer-policy": "no-referrer",
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
    # By this a page tells our refusal from that of a proxy whose tunnel is down.
    "x-lovegraph": "1",
}


def nothing() -> PlainTextResponse:
    """Every refusal is the same, so that none tells a stranger what is here."""
    return PlainTextResponse("There is nothing here. Ask the referee for your link.\n", 404)


class Gate:
    """Whatever needs a secret, or changes anything, is a POST. A player has only a few of those.

    No header that a proxy adds is trusted, since some pass on a client's own.
    """

    def __init__(self, app: ASGIApp, door: Door, holders: Callable[[], Mapping[str, Viewer]]):
        self.app, self.door, self.holders = app, door, holders
        self._url = urlsplit(door.url)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        # A proxy may or may not take off the path that it is reached under.
        scope["path"] = "/" + scope["path"].removeprefix(f"{self._url.path}/").removeprefix("/")
        key, slash, route = scope["path"][1:].partition("/")
        # A proxy that is pointed at the wrong door must not open the referee's page to the world.
        forwarded = any(name in Headers(scope=scope) for name in ("forwarded", "x-forwarded-for"))
        admitted = self._has_key(key, route, scope["method"], forwarded=forwarded)
        if not (admitted and self._is_meant_for_us(scope)):
            await nothing()(scope, receive, guarded)
        elif slash:
            await self.app(scope, receive, guarded)
        else:
            # Only the browser knows the address that it asked for.
            await RedirectResponse(f"./{key}/")(scope, receive, guarded)

    def _has_key(self, typed: str, route: str, method: str, *, forwarded: bool) -> bool:
        given = typed.encode(errors="replace")
        for key, viewer in self.holders().items():
            if not compare_digest(key.encode(), given):
                continue
            if viewer is None:
                return self.door.for_referee and not forwarded
            may_post = route == "events" or bool(viewer and route in PLAYERS_POSTS)
            return method == "GET" or (method == "POST" and may_post)
        return False

    def _is_meant_for_us(self, scope: Scope) -> bool:
        """Whether it is from this network, addressed to this machine, and sent by no other site."""
        headers, url = Headers(scope=scope), self._url
        host = headers.get("host", "").lower()
        # A name that a stranger has pointed at this machine is none of these.
        names = ("localhost", scope["server"][0], re.sub(r":\d+$", "", url.netloc))
        own = f"{url.scheme}://{url.netloc if self.door.is_proxied else host}"
        return (
            re.sub(r":\d+$", "", host) in names
            and all(origin == own for origin in headers.getlist("origin"))
            and not ip_address(scope["client"][0]).is_global
        )
