"""The addresses by which phones could reach this computer. Nothing is contacted to find them."""

import re
from ipaddress import ip_address, ip_network
from typing import NamedTuple

import ifaddr

from lovegraph.errors import Advice, InputError

LOOPBACK = "127.0.0.1"
# Containers, virtual machines and tunnels have private addresses too, which no phone can reach.
_VIRTUAL = re.compile(
    r"(?i)^(br-|bridge|veth|vir|vm|vbox|u?tun|tap|wg|zt|tail|cni|lx[cd]|incus|ppp|ipsec|gpd|flannel)"
    r"|docker|podman|virtual|hyper-v|vpn|wireguard|tunnel|wintun|nordlynx|proton|mullvad|anyconnect"
    r"|zerotier|warp|wsl|fortinet|pangp"
)
_WIRELESS = re.compile(r"(?i)^(wl|ap\d|en0$)|wi-?fi|wireless|802\.11")
_WIRED = re.compile(r"(?i)^(en|eth|usb|rndis)|ethernet")
# What Docker, podman, libvirt, VirtualBox and Tailscale hand out, whatever the adapter is called.
_THEIR_NETWORKS = [
    *map(ip_network, ["172.17.0.0/16", "10.88.0.0/15", "192.168.122.0/24", "192.168.56.0/24"]),
    ip_network("100.64.0.0/10"),
]


class Address(NamedTuple):
    """They sort with the likeliest first."""

    is_virtual: bool
    unlikeliness: int
    ip: str
    adapter: str


def local_addresses() -> list[Address]:
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name
        for ip in (ip_address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if ip.is_global or ip.is_loopback or ip.is_link_local:
                continue
            # A Windows hotspot is on a "Wi-Fi Direct Virtual Adapter".
            wireless = bool(_WIRELESS.search(name))
            virtual = _VIRTUAL.search(name) or any(ip in each for each in _THEIR_NETWORKS)
            rank = 0 if wireless else 1 if _WIRED.search(name) else 2
            found.append(Address(bool(virtual) and not wireless, rank, str(ip), name))
    return sorted(found)


def shared_address(chosen: str | None) -> tuple[str | None, list[str]]:
    """The one to listen on, if there is one, and what the referee should know of the choice."""
    if chosen is not None:
        return _checked(chosen), []
    if not (found := local_addresses()):
        return None, ["This computer is on no home network just now, so phones cannot reach it."]
    best, *others = found
    if best.is_virtual:
        text = (
            f"The only addresses here, such as {best.ip} on {best.adapter}, belong to a VPN, a "
            "container or a virtual machine, which phones can seldom reach. Join their network, "
            "or choose an address yourself."
        )
        return None, [Advice(text, address=best.ip)]
    doubts = (
        Advice(
            f"The links use {best.ip} ({best.adapter}). If the phones are on the network of "
            f"{each.adapter}, start again with its address.",
            address=each.ip,
        )
        for each in others
        if not each.is_virtual
    )
    return best.ip, [*doubts]


def _checked(text: str) -> str:
    try:
        ip = ip_address(text.strip())
    except ValueError:
        ip = None
    if not ip or ip.version != 4 or ip.is_unspecified or ip.is_global:
        raise InputError(
            "The address is one of this computer's own on a home network, such as 192.168.1.20. "
            "To play over the internet, go through a proxy or a tunnel.",
        )
    return str(ip)
