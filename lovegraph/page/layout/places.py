"""Places kept beside the campaign, so that people stay put. Each audience has its own."""

import json
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

from lovegraph.errors import FileError
from lovegraph.knowledge.facts import Fact
from lovegraph.knowledge.view import players_view
from lovegraph.limits import read_bytes
from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import Graph
from lovegraph.model.secrets import is_hidden
from lovegraph.storage.files import companion, load, recall, remember, store, writing
from lovegraph.storage.outputs import PLAYERS, REFEREE, audience_of

Place = tuple[int, int]
Places = dict[str, Place]

FARTHEST = 10**7


class Placebook:
    """The places of one audience's page, with the links that they were worked out from."""

    def __init__(self, file: Path, audience: str) -> None:
        self.campaign_file, self.audience = file, audience
        stem = "places" if audience == REFEREE else f"places-{audience}"
        self.file = companion(file) / f"{stem}.json"
        stored = recall(self.file)
        try:
            self.places = _places(stored["places"])
            self.links = {(str(one), str(other)) for one, other in stored["links"]}
            self.by_hand = bool(stored["by_hand"])
        except (KeyError, TypeError, ValueError):
            self.forget()
        self._saved = self._stored()

    def forget(self) -> None:
        self.places, self.links, self.by_hand = {}, set(), False

    def adopt(self, arrangement: Path, cast: Collection[str], *, force: bool) -> None:
        """Take the places from a file that the page saved. Whoever is not in it stays put."""
        try:
            saved = json.loads(read_bytes(arrangement))
            places, audience = _places(saved["places"]), saved["audience"]
        except (KeyError, TypeError, ValueError, RecursionError):
            raise FileError(
                f'{arrangement} is not an arrangement. Make one with the page\'s "Save places".'
            ) from None
        if self.audience != REFEREE and audience not in (PLAYERS, self.audience):
            raise FileError(
                f"{arrangement} is from another page, where secrets shape the layout. Arrange the "
                "players' page itself, and save its places."
            )
        strangers = sum(name not in cast and name not in self.places for name in places)
        if (audience != self.audience == REFEREE or strangers > len(places) / 2) and not force:
            whose = "another campaign" if strangers > len(places) / 2 else "a player's page"
            raise FileError(
                f"{arrangement} is from {whose}, and would replace this page's own arrangement.",
                force=True,
            )
        self.places, self.by_hand = self.places | places, True

    def offer(self, places: Places, *, insist: bool) -> None:
        """Keep places that came with an import, unless the page has some of its own."""
        if insist or not self.places:
            self.places, self.by_hand = places, True
            self._save()

    def known(self, web: Graph) -> Places:
        """The places that still hold for `web`."""
        if self.by_hand:
            return {name: place for name, place in self.places.items() if name in web}
        # A gap would be the trace of someone who is secret now. It must not matter why they went.
        if self.audience != REFEREE and any(name not in web for name in self.places):
            return {}
        # Whoever was shelved as a loner, and now knows someone, goes to join them.
        linked = {name for link in self.links for name in link}
        return {
            name: place
            for name, place in self.places.items()
            if name in web and (name in linked or not web.degree(name))
        }

    def keep(self, web: Graph, places: Places) -> None:
        # A place that was picked by hand waits for someone who is removed or hidden.
        self.places = (self.places if self.by_hand else {}) | {name: places[name] for name in web}
        self.links = {(min(pair), max(pair)) for pair in web.edges()}
        if self._stored() != self._saved:
            self._save()

    def pin(self, places: Places | None) -> None:
        """Keep places that were picked by hand or, with None, forget them all."""
        if places is None:
            self.forget()
        else:
            self.places, self.by_hand = self.places | places, True
        with writing(self.file):
            store(self.file, self._stored(), like=self.campaign_file)

    def rename(self, old: str, new: str) -> None:
        if old in self.places:
            # For the referee the old name keeps its place too, in case the renaming is undone.
            self.places[new] = (
                self.places[old] if self.audience == REFEREE else self.places.pop(old)
            )
            self.links |= {(new, a if b == old else b) for a, b in self.links if old in (a, b)}
            self._save()

    def _save(self) -> None:
        remember(self.file, self._stored(), like=self.campaign_file)

    def _stored(self) -> dict[str, Any]:
        return {"places": self.places, "links": sorted(self.links), "by_hand": self.by_hand}


def follow_renames(file: Path, facts: Iterable[Fact]) -> None:
    """Someone keeps their place under a new name, on each page that may know of it."""
    for fact in facts:
        if (fact.subject.kind, fact.key) == ("character", "name") and fact.before:
            _follow_rename(file, load(file), fact.before, fact.after)


def _follow_rename(file: Path, campaign: Campaign, old: str, new: str) -> None:
    Placebook(file, REFEREE).rename(old, new)
    if new not in campaign.characters:
        return
    audiences = [x.stem.removeprefix("places-") for x in companion(file).glob("places-*.json")]
    if audiences and is_hidden(campaign, campaign.characters[new]):
        views = (players_view(campaign, x.name) for x in campaign.characters.values() if x.player)
        audiences = [audience_of(view) for view in views if new in view.characters]
    for audience in audiences:
        Placebook(file, audience).rename(old, new)


def _places(stored: Any) -> Places:
    if not all(abs(x) < FARTHEST and abs(y) < FARTHEST for x, y in dict(stored).values()):
        raise ValueError("too far")
    return {str(name): (round(x), round(y)) for name, (x, y) in dict(stored).items()}
