"""The sockets by which the table is reached, and whom each of them lets in."""

import errno
import os
import socket
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from ssl import SSLContext
from urllib.parse import urlsplit

from lovegraph.errors import InputError
from lovegraph.server.addresses import LOOPBACK, shared_address
from lovegraph.server.keys import private_folder
from lovegraph.server.links import Reach
from lovegraph.storage.files import recall, store, writing

# The Fetch standard's bad ports, above those that only the system may listen on.
BAD_PORTS = {1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6679, 6697, 10080}
BAD_PORTS |= {*range(6665, 6670), *range(1, 1024)} - {80, 443}


@dataclass(frozen=True)
class Door:
    """A listening socket.

    Attributes:
        url: Where its links begin.
        for_referee: Whether the referee's key works here.
        is_proxied: Whether a proxy stands before it, so that it may be addressed as `url` is.
    """

    listener: socket.socket
    url: str
    for_referee: bool
    encryption: SSLContext | None = None
    is_proxied: bool = False


@dataclass(frozen=True)
class Sharing:
    """The arguments of `serve` that say who can reach it."""

    share: bool = False
    plain: bool = False
    address: str | None = None
    public_url: str | None = None


def open_doors(
    file: Path, port: int, sharing: Sharing, stack: ExitStack
) -> tuple[list[Door], Reach]:
    """The referee's own comes first, and is always on plain loopback."""
    if (sharing.plain or sharing.address is not None) and not sharing.share:
        raise InputError("That is for a table that is shared on the home network.", share=True)
    if sharing.share and sharing.public_url is not None:
        raise InputError("Players come either by the home network or by a proxy.", share=False)
    public = None if sharing.public_url is None else _public(sharing.public_url)
    address, notes = shared_address(sharing.address) if sharing.share else (None, [])
    listener = stack.enter_context(_listen(LOOPBACK, port))
    own = Door(listener, f"http://{LOOPBACK}:{_port(listener)}", for_referee=True)
    if public:
        listener = stack.enter_context(_proxy_listener(file, port, _port(listener)))
        door = Door(listener, public, for_referee=False, is_proxied=True)
        return [own, door], Reach(own.url, public, f"{LOOPBACK}:{_port(listener)}")
    if not address:
        return [own], Reach(own.url, own.url, warnings=tuple(notes))
    listener = stack.enter_context(_listen(address, _beside(port) if address == LOOPBACK else port))
    if sharing.plain:
        door = Door(listener, f"http://{address}:{_port(listener)}", for_referee=False)
    else:
        from lovegraph.server.certificates import encryption  # It is slow to import.

        door = Door(
            listener, f"https://{address}:{_port(listener)}", True, encryption(file, address)
        )
    return [own, door], Reach(own.url, door.url, warnings=tuple(notes))


def _public(url: str) -> str:
    """As a browser writes it in `Origin`, with any path after that."""
    with suppress(ValueError):
        parts = urlsplit(url.strip() if "://" in url else f"https://{url.strip()}")
        is_bare = not (parts.query or parts.fragment or parts.username)
        if parts.scheme == "https" and parts.hostname and is_bare and " " not in parts.geturl():
            host = parts.hostname.encode("idna").decode()
            port = "" if parts.port in (None, 443) else f":{parts.port}"
            return f"https://{f'[{host}]' if ':' in host else host}{port}{parts.path.rstrip('/')}"
    raise InputError(
        "The public address is the one that your proxy or tunnel gives, such as "
        "https://game.example.org. Only https will do, since every link holds a key."
    )


def _proxy_listener(file: Path, asked: int, own: int) -> socket.socket:
    """A proxy is set up once, so its port is kept. It must never become the referee's own."""
    with writing(file):
        kept = private_folder(file) / "proxy.json"
        port = recall(kept).get("port")
        if port == own:
            raise InputError(f"Port {own} is kept for the proxy.", port=str(_beside(own)))
        listener = _listen(LOOPBACK, port if isinstance(port, int) else _beside(asked), kept)
        store(kept, {"port": _port(listener)}, like=kept)
    return listener


def _beside(port: int) -> int:
    return port and next(x for x in (*range(port + 1, 2**16), 1024) if x not in BAD_PORTS)


def _port(listener: socket.socket) -> int:
    return int(listener.getsockname()[1])


def _listen(address: str, port: int, kept_in: Path | None = None) -> socket.socket:
    if not 0 <= port < 2**16:
        raise InputError("A port is a number up to 65535.")
    another = {"port": str(_beside(_beside(max(1024, port))))}
    if port in BAD_PORTS:
        raise InputError(f"Browsers refuse to open port {port}. Take another.", **another)
    try:
        listener = socket.create_server((address, port), backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise InputError(
                f"{address} is not an address of this computer.", address=False
            ) from None
        if error.errno != errno.EADDRINUSE:
            cause = f"cannot be used: {os.strerror(error.errno or 0)}. Take another."
            raise InputError(f"Port {port} {cause}", **another) from None
        cause = f"Port {port} is in use, perhaps by another lovegraph. Stop that, or"
        if kept_in and kept_in.exists():
            raise InputError(f"{cause} delete {kept_in} to give the proxy another.") from None
        raise InputError(f"{cause} take another port.", **another) from None
    listener.setblocking(False)
    return listener
