"""What every request must get past: the host, the origin and the key. Jupyter is the model."""

import re
from collections.abc import Callable, Mapping
from hmac import compare_digest
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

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
}


def nothing() -> PlainTextResponse:
    """Every refusal is the same, so that none tells a stranger what is here."""
    return PlainTextResponse("There is nothing here. Ask the referee for your link.\n", 404)


class Gate:
    """Whatever needs a secret, or changes anything, is a POST. A player has only two of those."""

    def __init__(self, app: ASGIApp, holders: Callable[[], Mapping[str, Viewer]]) -> None:
        self.app, self.holders = app, holders

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        admitted = _is_local(scope) and self._has_key(scope)
        await (self.app if admitted else nothing())(scope, receive, guarded)

    def _has_key(self, scope: Scope) -> bool:
        typed, _, route = scope["path"].removeprefix("/").partition("/")
        given, is_theirs = typed.encode(errors="replace"), route in PLAYERS_POSTS
        fits = [who for key, who in self.holders().items() if compare_digest(key.encode(), given)]
        return any(x is None or scope["method"] == "GET" or (x and is_theirs) for x in fits)


def _is_local(scope: Scope) -> bool:
    """Whether it is from this network, addressed to this machine, and sent by no other site."""
    headers = Headers(scope=scope)
    host = headers.get("host", "")
    # A name that a stranger has pointed at this machine is neither of these.
    addressed = re.sub(r":\d+$", "", host) in ("localhost", scope["server"][0])
    own = all(origin == f"http://{host}" for origin in headers.getlist("origin"))
    return addressed and own and not ip_address(scope["client"][0]).is_global
