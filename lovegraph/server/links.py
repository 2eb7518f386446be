"""The address of each view."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

Viewer = str | None
"""As in `Campaign.viewer`: None is the referee, "" is all the players, and a name is one."""


@dataclass(frozen=True)
class Links:
    """The answer to `serve`. Each link has its own key, and whoever has the link has the view.

    Attributes:
        referee: The referee's table, with every secret.
        players: What every player knows, for a screen on the table.
        characters: Each player character's own view, by name.
        shared: Whether other devices can reach them.
    """

    referee: str
    players: str
    characters: dict[str, str]
    shared: bool

    def to_json(self) -> dict[str, Any]:
        return {"referee": self.referee, "players": self.players, "for": self.characters}


def links_of(holders: Mapping[str, Viewer], port: int, address: str | None) -> Links:
    """Players get the `address` on the local network, if there is one."""

    def link(key: str, viewer: Viewer) -> str:
        return f"http://{(viewer is not None and address) or '127.0.0.1'}:{port}/{key}/"

    found = {viewer: link(key, viewer) for key, viewer in reversed([*holders.items()])}
    named = {viewer: found[viewer] for viewer in holders.values() if viewer}
    return Links(found[None], found[""], named, address is not None)
