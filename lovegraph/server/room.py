"""Everyone who is connected, kept in step with the file."""

import asyncio
import gc
import logging
from collections import Counter
from collections.abc import AsyncIterator, Callable, Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

import msgspec

from lovegraph.actions.plays.cards import Card
from lovegraph.page.layout.places import Places
from lovegraph.server import watching
from lovegraph.server.dispatch import Dispatcher
from lovegraph.server.feeds import Feed
from lovegraph.server.keys import Keyring
from lovegraph.server.links import Links, Reach, Viewer, links_of
from lovegraph.server.watching import Reading, Watcher
from lovegraph.statements.scenarios import statements_of
from lovegraph.storage.evenings import evenings_of
from lovegraph.storage.history import BY_HAND, stacks
from lovegraph.storage.starters import example_names

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
MOST_UNSWEPT = 3
POLL_SECONDS = 0.1
# A page takes silence for a lost connection. The beat keeps its own time, and so tells nothing.
BEAT_SECONDS = 4.0
NO_PLAYS: list[Card] = []


class Moment(NamedTuple):
    """`table` is the part of the referee's page that is not about the web.

    `hands` has the plays that each other viewer sees.
    """

    reading: Reading
    holders: dict[str, Viewer]
    table: dict[str, Any]
    hands: Mapping[str, list[Card]]

    def reading_for(self, key: str) -> Reading:
        return self.reading.for_viewer(self.holders[key])


class Room:
    def __init__(self, file: Path, reach: Reach) -> None:
        self.file, self.reach = file, reach
        self.dispatcher = Dispatcher(file)
        self._watcher, self._keyring = Watcher(file), Keyring(file)
        self._feeds: dict[str, Feed] = {}
        # One thread reads the file and makes every feed, so none of that needs a lock.
        self._worker = ThreadPoolExecutor(1)
        self._dressing, self._playing = asyncio.Lock(), asyncio.Lock()
        self._news, self._closed, self._serial = asyncio.Event(), False, count(1)
        self._listeners: Counter[str] = Counter()
        self._connected: list[str] = []
        self._unswept = 0
        self.dispatcher.catch_up(self._watcher.reading)
        self.now = self._moment(self._watcher.reading)

    def close(self) -> None:
        self._worker.shutdown()
        self._watcher.close()

    def links(self) -> Links:
        reading, holders = self.now.reading.shown, self.now.holders
        sure = {key: who for key, who in holders.items() if not who or reading.campaign is not None}
        return links_of(sure, self.reach)

    async def follow(self, until: Callable[[], bool]) -> None:
        """Take in what is changed by hand or by command."""
        while not until():
            try:
                await self._refresh()
                if self.dispatcher.lags(self.now.reading) and not self._playing.locked():
                    await self.change(self.dispatcher.catch_up)
                await self._sweep()
            except Exception:
                logging.getLogger(__name__).exception("The campaign could not be followed.")
            await asyncio.sleep(POLL_SECONDS)
        self._closed = True
        self._announce()

    async def change(self, act: Callable[[Reading, *Ts], T], *arguments: *Ts) -> T:
        """Have the dispatcher do one thing. `now` holds its result once this returns."""
        async with self._playing:
            # A step that was played on half a saved file would lose the other half.
            await self._settled()
            try:
                return await asyncio.to_thread(act, self.now.reading, *arguments)
            finally:
                await self._settled(played=True)

    async def pin(self, key: str, places: Places | None) -> None:
        await self.parts(key)
        await self._work(self._feeds[key].pin, places)
        self._announce()

    async def cancel(self, viewers: Collection[Viewer]) -> None:
        keys = [key for key, viewer in self.now.holders.items() if viewer not in viewers]
        await self._work(self._keyring.keep_only, keys)
        await self._refresh(keys=True)

    async def parts(self, key: str) -> dict[str, Any] | None:
        """All that a page shows now, or None if its key has been cancelled."""
        while key in (now := self.now).holders:
            feed = await self._drawn(key, now)
            if await self._dressed(feed, now, key):
                return self._parts(feed, now, key)
        return None

    async def stream(self, key: str) -> AsyncIterator[bytes]:
        """Server-sent events, each with the parts that differ from what this page was last sent.

        Nothing is queued, so a slow reader costs no memory and just skips to the present.
        """
        self._hear(key, 1)
        try:
            async for message in self._messages(key):
                yield message
        finally:
            self._hear(key, -1)

    async def glance(self, key: str) -> AsyncIterator[bytes]:
        """The first event alone, for a window whose browser has no line to spare for a stream."""
        async for message in self._messages(key):
            yield message
            return

    def _hear(self, key: str, change: int) -> None:
        """The referee is shown whose pages are open."""
        self._listeners[key] += change
        viewers = (self.now.holders.get(each) for each in +self._listeners)
        if (connected := sorted({x for x in viewers if x is not None})) != self._connected:
            self._connected = connected
            self._announce()

    async def _messages(self, key: str) -> AsyncIterator[bytes]:
        sent: dict[str, Any] = {}
        beat = asyncio.get_running_loop().time() + BEAT_SECONDS
        while key in (now := self.now).holders and not self._closed:
            news, feed = self._news, await self._drawn(key, now)
            # Old parts of a feed may show what this page has never seen, and is hidden now.
            whole = feed.dressed is (reading := now.reading_for(key))
            waiting = reading.campaign is None and now.holders[key] is not None
            if (sent or whole) and not waiting and key in self.now.holders:
                parts = self._parts(feed, now, key).items()
                if fresh := {k: x for k, x in parts if k not in sent or sent[k] is not x}:
                    sent |= fresh
                    yield b"data: " + msgspec.json.encode(fresh) + b"\n\n"
            if not whole:
                await self._dressed(feed, now, key)
                continue
            try:
                async with asyncio.timeout_at(beat):
                    await news.wait()
            except TimeoutError:
                beat += BEAT_SECONDS
                yield b":\n\n"

    async def _drawn(self, key: str, now: Moment) -> Feed:
        feed = self._feeds.get(key) or self._feeds.setdefault(key, Feed(self.file))
        if feed.drawn is not (reading := now.reading_for(key)):
            await self._work(feed.draw, reading, now.holders[key])
        return feed

    async def _dressed(self, feed: Feed, now: Moment, key: str) -> bool:
        # One at a time, so that a new step waits for one feed's slow parts and not for all.
        if feed.dressed is not (reading := now.reading_for(key)):
            async with self._dressing:
                async with self._playing:
                    pass  # A step that is under way goes first, and may make this needless.
                if self.now.reading is now.reading:
                    await self._work(feed.dress, reading)
        return feed.dressed is feed.drawn is reading

    async def _sweep(self) -> None:
        """Each step leaves a campaign and all its views as garbage, in cycles.

        It is freed when the table is quiet, or after a run of steps, and so never piles up.
        """
        if self._unswept >= MOST_UNSWEPT or (self._unswept and not self._is_busy):
            self._unswept = 0
            await self._work(gc.collect)

    @property
    def _is_busy(self) -> bool:
        now, feeds = self.now, self._feeds
        behind = (key for key in +self._listeners if key in feeds and key in now.holders)
        return self._playing.locked() or any(
            feeds[x].dressed is not now.reading_for(x) for x in behind
        )

    async def _settled(self, *, played: bool = False) -> None:
        await self._refresh(played=played)
        if self._watcher.settling:
            await asyncio.sleep(watching.SETTLING_SECONDS + POLL_SECONDS)
            await self._refresh()

    async def _refresh(self, *, played: bool = False, keys: bool = False) -> None:
        def look() -> Moment:
            now, reading = self.now, self._watcher.poll()
            if keys or reading is not now.reading or self._keyring.changed:
                self._unswept += reading is not now.reading
                self.now = self._moment(reading)
            elif played:
                self.now = now._replace(table=self._table(reading), hands=self.dispatcher.hands)
            return now

        if await self._work(look) is not self.now:
            self._feeds = {k: feed for k, feed in self._feeds.items() if k in self.now.holders}
            self._announce()

    def _parts(self, feed: Feed, now: Moment, key: str) -> dict[str, Any]:
        if (viewer := now.holders[key]) is None:
            return feed.parts | {"table": now.table, "connected": self._connected}
        return feed.parts | {"plays": now.hands.get(viewer, NO_PLAYS)}

    def _moment(self, reading: Reading) -> Moment:
        holders = self._keyring.holders(reading.shown)
        return Moment(reading, holders, self._table(reading), self.dispatcher.hands)

    def _table(self, reading: Reading) -> dict[str, Any]:
        return {
            "serial": next(self._serial),
            **_standing(self.file, reading),
            **self.dispatcher.shown,
        }

    def _announce(self) -> None:
        news, self._news = self._news, asyncio.Event()
        news.set()

    async def _work(self, job: Callable[[*Ts], T], *arguments: *Ts) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._worker, job, *arguments)


def _standing(file: Path, reading: Reading) -> dict[str, Any]:
    """The state of the file, the evening that is open, and the step that Undo would take back."""
    entries = reading.entries
    done, evening = stacks(entries)[0], evenings_of(entries)[1:][-1:]
    by_hand = bool(entries) and (bool(reading.problems) or entries[-1].after != reading.state)
    undo = {"step": done[-1].number, "told": done[-1].summary} if done else None
    return {
        "file": file.name,
        "absent": reading.absent,
        "examples": example_names() if reading.absent else [],
        "problems": reading.problems,
        "scenarios": [
            {"name": each.name, "statements": statements_of(each)}
            for each in (reading.campaign.scenarios if reading.campaign else ())
        ],
        "edit": reading.state if reading.held else None,
        "undo": {"step": None, "told": BY_HAND.text} if by_hand else undo,
        "evening": next(
            (
                {"number": x.number, "heading": x.heading, "opened": x.entries[0].time}
                for x in evening
            ),
            None,
        ),
    }
