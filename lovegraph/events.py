"""What a rule hands back: the new campaign, and the story of how it came about."""

from dataclasses import dataclass
from typing import Any

from lovegraph.campaign import Campaign


@dataclass(frozen=True)
class Event:
    """One thing that happened. A `minor` one is left out of a short telling."""

    kind: str
    text: str
    who: tuple[str, ...] = ()
    minor: bool = False

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "who": list(self.who)}


@dataclass(frozen=True)
class Roll:
    """A total of 3d6 against a `target`, or a d6 on a table."""

    purpose: str
    total: int
    target: int | None = None


@dataclass(frozen=True)
class Change:
    """The campaign after a rule has been played on it. Nothing has been saved."""

    campaign: Campaign
    events: tuple[Event, ...]
    rolls: tuple[Roll, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "events": [event.to_json() for event in self.events],
            "rolls": [dict(vars(roll)) for roll in self.rolls],
        }
