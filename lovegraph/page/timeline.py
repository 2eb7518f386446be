"""The history as steps for the page, each with what it takes to go back over it."""

from dataclasses import dataclass, field
from typing import Any

from lovegraph.engine import progress
from lovegraph.errors import LovegraphError
from lovegraph.model.campaign import Campaign
from lovegraph.page.scene import SCENE_FORMAT, Delta, Scene, delta, scene
from lovegraph.storage.files import recall, remember
from lovegraph.storage.history import Entry, History, stacks
from lovegraph.version import VERSION

MOST_STEPS = 500
# Each step means reading a whole snapshot, so a bigger cast gets fewer.
MOST_SHEETS = 60_000


@dataclass(frozen=True)
class Timeline:
    """Steps, oldest first; how many `earlier` ones are left out; and (old, new) names."""

    steps: list[dict[str, Any]] = field(default_factory=list)
    earlier: int = 0
    renames: list[tuple[str, ...]] = field(default_factory=list)


def timeline(history: History, entries: list[Entry], campaign: Campaign, state: str) -> Timeline:
    """The steps that stand, of a `campaign` whose file has the hash `state`.

    Those that were undone are not part of the story.
    """
    standing = stacks(entries)[0]
    entries = standing[-min(MOST_STEPS, MOST_SHEETS // (len(campaign.characters) + 1)) :]
    if not entries:
        return Timeline()
    rewinder = _Rewinder(history, state, campaign)
    steps: list[dict[str, Any]] = []
    if by_hand := rewinder.back_to(entries[-1].after):
        steps.append(
            {"told": "The file was edited by hand.", "back": by_hand, "before": entries[-1].after}
        )
    for entry in progress.tracked(entries[::-1], "Reading the history"):
        told = {
            "number": entry.number,
            "day": entry.time[:10],
            "note": entry.note,
            "before": entry.before,
        }
        told["renames"] = any(event.kind == "rename" for event in entry.events)
        steps.append({**told, "told": entry.summary, "back": rewinder.back_to(entry.before)})
    rewinder.save()
    renames = [e.who[:2] for entry in entries for e in entry.events if e.kind == "rename"]
    return Timeline(steps[::-1], len(standing) - len(entries), renames)


class _Rewinder:
    """Walks back through snapshots. Their differences are cached, as snapshots never change."""

    def __init__(self, history: History, now: str, campaign: Campaign) -> None:
        self.history, self.now = history, now
        self.scenes: dict[str, Scene] = {now: scene(campaign)}
        self.cache = history.folder / "timeline.json"
        self.known: dict[str, Delta] = recall(self.cache)
        self.used: dict[str, Delta] = {}

    def back_to(self, state: str) -> Delta:
        key = f"{VERSION} {SCENE_FORMAT} {self.now} {state}"
        if not isinstance(self.known.get(key), dict):
            try:
                newer, older = self._scene(self.now), self._scene(state)
            except LovegraphError:
                # A snapshot that is lost, or was saved with mistakes in it, is stepped over.
                return {}
            self.scenes, self.known[key] = {state: older}, delta(newer, older)
        self.now, self.used[key] = state, self.known[key]
        return self.used[key]

    def save(self) -> None:
        remember(self.cache, self.used, like=self.history.campaign)

    def _scene(self, state: str) -> Scene:
        if state in self.scenes:
            return self.scenes[state]
        return scene(self.history.state(state))
