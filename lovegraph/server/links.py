"""The address of each view."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

Viewer = str | None
"""As in `Campaign.viewer`: None is the referee, "" is all the players, and a name is one."""


class Reach(NamedTuple):
    """Where the referee's link begins, and where the players' do."""

    referee: str
    players: str
    proxy_to: str | None = None
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Links:
    """The answer to `serve`. Each link has its own key, and whoever has the link has the view.

    Attributes:
        referee: The referee's table, with every secret.
        players: What every player knows, for a screen on the table.
        characters: Each player character's own view, by name.
        shared: Whether other devices can reach them.
        proxy_to: With a `public_url`, the address and port to which the proxy is to pass requests.
        warnings: Any doubt as to whether phones can reach the address in the links.
    """

    referee: str
    players: str
    characters: dict[str, str]
    shared: bool
    proxy_to: str | None = None
    warnings: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        found = {"referee": self.referee, "players": self.players, "for": self.characters}
        return {**found, "proxy_to": self.proxy_to} if self.proxy_to else found


def links_of(holders: Mapping[str, Viewer], reach: Reach) -> Links:
    def link(key: str, viewer: Viewer) -> str:
        return f"{reach.referee if viewer is None else reach.players}/{key}/"

    found = {viewer: link(key, viewer) for key, viewer in reversed([*holders.items()])}
    named = {viewer: found[viewer] for viewer in holders.values() if viewer}
    shared = reach.players != reach.referee
    return Links(found[None], found[""], named, shared, reach.proxy_to, reach.warnings)
