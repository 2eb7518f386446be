"""The socket, and the address by which phones can reach it."""

import errno
import os
import re
import socket
from ipaddress import ip_address

import ifaddr

from lovegraph.errors import InputError

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
# Containers, virtual machines and tunnels have private addresses too, which no phone can reach.
_VIRTUAL = re.compile(r"(?i)^(br-|bridge|veth|vir|vm|vbox|u?tun|tap|wg|zt|tail)|docker|virtual|vpn")


def listen(port: int, share: bool) -> socket.socket:
    if not 0 <= port < 2**16:
        raise InputError("A port is a number up to 65535.")
    try:
        listener = socket.create_server((EVERYWHERE if share else LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = "is in use, perhaps by another lovegraph. Stop that, or take another port."
        else:
            cause = f"cannot be used: {os.strerror(error.errno or 0)}. Take another."
        raise InputError(f"Port {port} {cause}", port=str(max(1024, port % 65535) + 1)) from None
    # Without this, each small answer waits 40 ms for the one before it to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def home_address() -> str | None:
    """This machine on its local network. The interfaces are listed, and nothing is contacted."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
        and not ((ip := ip_address(each.ip)).is_global or ip.is_loopback or ip.is_link_local)
    ]
    return min(found)[-1] if found else None
