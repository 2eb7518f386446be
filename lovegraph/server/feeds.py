"""What one key's page is to show. A player's is made from their view, and from nothing else."""

from pathlib import Path
from typing import Any

from lovegraph.knowledge.view import players_view, view_for
from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import to_graph
from lovegraph.page.layout.arranging import arrange
from lovegraph.page.layout.places import Placebook, Places
from lovegraph.page.lenses import lenses, quick_lenses
from lovegraph.page.portraits import portraits
from lovegraph.page.publishing import as_seen, places_of_the_past, players_places
from lovegraph.page.render import heading_of, nodes_of
from lovegraph.page.scene import scene
from lovegraph.page.timeline import Timeline, timeline
from lovegraph.server.links import Viewer
from lovegraph.server.story import Story
from lovegraph.server.watching import Reading
from lovegraph.storage.files import real
from lovegraph.storage.history import History
from lovegraph.storage.outputs import audience_of


def view_of(reading: Reading, viewer: Viewer) -> Campaign:
    if reading.campaign is None:
        return Campaign(viewer=viewer)
    return view_for(reading.campaign, viewer is not None, viewer or None)


class Feed:
    """The `parts` of a page's data. A part that has not changed stays the very same object.

    Players are waiting, so `draw` makes the web alone, and `dress` the slower parts after it.
    """

    def __init__(self, file: Path) -> None:
        self.file, self.history = file, History(file)
        self.parts: dict[str, Any] = {}
        self.drawn: Reading | None = None
        self.dressed: Reading | None = None
        self._shown = Campaign()
        self._analysed: Campaign | None = None
        self._seen: Campaign | None = None
        self._past = Timeline()
        self._story = Story()

    def draw(self, reading: Reading, viewer: Viewer) -> None:
        if self.drawn is reading:
            return
        before, shown = self._shown, view_of(reading, viewer)
        self._shown = shown
        self._set(**heading_of(shown), scene=scene(shown, (before, self.parts.get("scene", {}))))
        if viewer is None:
            self._past = timeline(self.history, reading.entries, shown, reading.state)
            self._set(timeline=self._past.steps, earlier=self._past.earlier)
        if viewer is None or shown.characters.keys() != before.characters.keys():
            self.place()
        # An old reading holds every viewer's view of its time.
        self.drawn, self.dressed = reading, None

    def dress(self, reading: Reading) -> None:
        if self.dressed is reading or self.drawn is not reading:
            return
        shown, troubles = self._shown, list[str]()
        # Pictures and places can change on disk. A secret step must not be what brings that news.
        if shown.viewer is None or shown != self._analysed:
            self.place()
            found = portraits(shown, real(self.file).parent, troubles.append)
            analysed = lenses(shown) if shown.viewer is None else quick_lenses(shown)
            self._set(portraits=[*found.items()], lenses=analysed)
            self._analysed = shown
        if shown.viewer is None:
            self._set(troubles=troubles)
            if (view := players_view(shown)) != self._seen:
                self._set(seen=as_seen(shown, view, self._places_seen(view)))
                self._seen = view
        else:
            self._set(**self._story.parts(reading.annals, shown))
        self.dressed = reading

    def place(self) -> None:
        shown = self._shown
        book, web = Placebook(self.file, audience_of(shown)), to_graph(shown)
        places = arrange(web, book.known(web))
        if places:
            book.keep(web, places)
        self._set(nodes=nodes_of(places | places_of_the_past(self._past, book, places)))

    def _places_seen(self, view: Campaign) -> Places:
        """Until the players' page has been opened, they stay where this one put them."""
        nodes = self.parts["seen"]["nodes"] if "seen" in self.parts else ()
        return players_places(self.file, view) or {x["name"]: (x["x"], x["y"]) for x in nodes}

    def pin(self, places: Places | None) -> None:
        Placebook(self.file, audience_of(self._shown)).pin(places)
        self.place()

    def _set(self, **parts: Any) -> None:
        old = self.parts
        # The event loop reads `parts` from another thread, so it is replaced and never changed.
        self.parts = old | {key: x for key, x in parts.items() if key not in old or old[key] != x}
