"""Who was who. An identity outlasts a renaming, and a later namesake does not inherit it.

Nothing but the history knows of them, so someone who writes the file by hand never meets one.
"""

import math
from bisect import bisect_right
from collections.abc import Iterable
from operator import itemgetter

from lovegraph.knowledge.facts import EXISTS, MERGED, Fact
from lovegraph.storage.history import Entry
from lovegraph.storage.steps import Steps

NOW = math.inf
Timeline = list[tuple[float, str | None]]
"""From each step on, a value."""


class Identities:
    """Each question is about the moment just `after` a step."""

    def __init__(self, steps: Steps) -> None:
        self._holders: dict[str, Timeline] = {}
        self._names: dict[str, Timeline] = {}
        self._heirs: dict[str, str] = {}
        # The identities that each step brought in or took out, for when it is taken back.
        self._moved: dict[int, dict[str, str]] = {}
        for entry in steps.entries:
            if entry.may_move_names:
                self._follow(entry, steps.facts_of(entry))

    def holder(self, name: str, after: float = NOW) -> str:
        """Whom a name meant. One that nobody held then means the next to arrive under it."""
        timeline = self._holders.get(name, [])
        since, holder = _at(timeline, after) or (0, None)
        return holder or f"{name}\0{since}"

    def meant(self, name: str, step: int) -> str:
        """Whom a name means in a step's own facts and events, which may be someone who leaves."""
        last = _at(self._holders.get(name, []), step)
        left = last == (step, None)
        return self.holder(name, step - 1 if left else step)

    def name(self, identity: str, after: float = NOW) -> str | None:
        """What they were called, or None if they were not in the campaign."""
        if last := _at(self._names.get(identity, []), after):
            return last[1]
        name = identity.partition("\0")[0]
        return name if self.holder(name, after) == identity else None

    def names(self, identity: str) -> list[str]:
        """All that they have been called."""
        later = (name for _, name in self._names.get(identity, []) if name)
        return [identity.partition("\0")[0], *later]

    def last_name(self, identity: str) -> str:
        return self.names(identity)[-1]

    def last_holder(self, name: str) -> str:
        """Whoever has this name, or had it last."""
        timeline = self._holders.get(name, [])
        if timeline and timeline[-1][1] is None:
            return self.holder(name, timeline[-1][0] - 1)
        return self.holder(name)

    def heir(self, identity: str) -> str:
        """Whom they have been merged into, or else themselves."""
        while identity in self._heirs:
            identity = self._heirs[identity]
        return identity

    def _follow(self, entry: Entry, facts: Iterable[Fact]) -> None:
        step, before = entry.number, entry.number - 1
        moved = self._moved[step] = self._moved.setdefault(entry.target or step, {})
        leaving: list[str] = []
        coming: dict[str, str] = {}
        for subject, key, old, new, _ in facts:
            if subject.kind != "character" or old == new:
                continue
            (name,) = subject.people
            if key == "name":
                leaving.append(old)
                coming[new] = self.holder(old, before)
            elif key == MERGED:
                self._heirs[self.holder(name, before)] = self.holder(new, before)
            elif key == EXISTS and old:
                leaving.append(name)
                moved[name] = self.holder(name, before)
            elif key == EXISTS:
                if name not in moved or self.name(moved[name], before):
                    moved[name] = self.holder(name, before)
                coming[name] = moved[name]
        for name in leaving:
            self._names.setdefault(self.holder(name, before), []).append((step, None))
            self._holders.setdefault(name, []).append((step, None))
        for name, identity in coming.items():
            self._heirs.pop(identity, None)
            self._names.setdefault(identity, []).append((step, name))
            self._holders.setdefault(name, []).append((step, identity))


def _at(timeline: Timeline, step: float) -> tuple[float, str | None] | None:
    place = bisect_right(timeline, step, key=itemgetter(0))
    return timeline[place - 1] if place else None
