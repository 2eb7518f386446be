"""Places kept beside the campaign, so that people stay put. The players' are kept apart."""

import json
from pathlib import Path
from typing import Any

from lovegraph.errors import FileError
from lovegraph.limits import read_bytes
from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import Graph, to_graph
from lovegraph.storage.files import companion, recall, remember

Place = tuple[int, int]
Places = dict[str, Place]

FARTHEST = 10**7


class Placebook:
    """The places of one audience's page, with the links that they were worked out from."""

    def __init__(self, file: Path, *, players: bool) -> None:
        self.campaign_file, self.players = file, players
        self.file = companion(file) / f"places{'-players' * players}.json"
        stored = recall(self.file)
        try:
            self.places = _places(stored["places"])
            self.links = {(str(one), str(other)) for one, other in stored["links"]}
            self.by_hand = bool(stored["by_hand"])
        except (KeyError, TypeError, ValueError):
            self.forget()

    def forget(self) -> None:
        self.places, self.links, self.by_hand = {}, set(), False

    def adopt(self, arrangement: Path) -> None:
        """Take the places from a file that the page saved."""
        try:
            saved = json.loads(read_bytes(arrangement))
            places, audience = _places(saved["places"]), saved["audience"]
        except (KeyError, TypeError, ValueError, RecursionError):
            raise FileError(
                f'{arrangement} is not an arrangement. Make one with the page\'s "Save places".'
            ) from None
        if self.players and audience != "players":
            raise FileError(
                f"{arrangement} is from the referee's page, where secrets shape the layout. "
                "Arrange the players' page itself, and save its places."
            )
        self.places, self.by_hand = places, True

    def offer(self, places: Places, *, insist: bool) -> None:
        """Keep places that came with an import, unless the page has some of its own."""
        if insist or not self.places:
            self.places, self.by_hand = places, True
            self._save()

    def known(self, web: Graph, whole: Campaign) -> Places:
        """The places that still hold for `web`, which is all or part of the campaign `whole`."""
        if self.by_hand:
            return self.places
        if self.players and self._shaped_by_secrets(web, to_graph(whole)):
            return {}
        # Whoever was shelved as a loner, and now knows someone, goes to join them.
        linked = {name for link in self.links for name in link}
        return {
            name: place
            for name, place in self.places.items()
            if name in web and (name in linked or not web.degree(name))
        }

    def keep(self, web: Graph, places: Places) -> None:
        self.places = {name: places[name] for name in web}
        self.links = {(min(pair), max(pair)) for pair in web.edges()}
        self._save()

    def rename(self, old: str, new: str) -> None:
        """The old name keeps its place too, in case the renaming is undone."""
        if old in self.places:
            self.places[new] = self.places[old]
            self.links |= {(new, a if b == old else b) for a, b in self.links if old in (a, b)}
            self._save()

    def _save(self) -> None:
        stored = {"places": self.places, "links": sorted(self.links), "by_hand": self.by_hand}
        remember(self.file, stored, like=self.campaign_file)

    def _shaped_by_secrets(self, public: Graph, whole: Graph) -> bool:
        def joined(graph: Graph, one: str, other: str) -> bool:
            return graph.has_edge(one, other) or graph.has_edge(other, one)

        return any(name in whole and name not in public for name in self.places) or any(
            joined(whole, *link) and not joined(public, *link) for link in self.links
        )


def _places(stored: Any) -> Places:
    if not all(abs(x) < FARTHEST and abs(y) < FARTHEST for x, y in dict(stored).values()):
        raise ValueError("too far")
    return {str(name): (round(x), round(y)) for name, (x, y) in dict(stored).items()}
