"""What a rule hands back: the new campaign, and the story of how it came about."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from lovegraph.knowledge.facts import Fact
from lovegraph.knowledge.news import News
from lovegraph.model.campaign import Campaign


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened.

    Attributes:
        kind: A word for it, such as `love`, `death` or `roll`.
        text: The sentence that tells it.
        who: The characters involved, its subject first.
        minor: Whether a short telling leaves it out.
        data: What else it means, such as a roll's `total` or an evening's `number`.
    """

    kind: str
    text: str
    who: tuple[str, ...] = ()
    minor: bool = False
    data: Mapping[str, Any] = field(default_factory=dict, hash=False)

    def to_json(self) -> dict[str, Any]:
        told = {"kind": self.kind, "text": self.text, "who": list(self.who), "minor": self.minor}
        return {**told, "data": dict(self.data)} if self.data else told


@dataclass(frozen=True)
class Roll:
    """A total of 3d6 against a `target`, or a d6 on a table."""

    purpose: str
    total: int
    target: int | None = None


@dataclass(frozen=True)
class Change:
    """The campaign after a rule has been played on it. Only `update` saves one.

    Attributes:
        campaign: The new campaign. The one that the rule was given stays as it was.
        events: What happened, in order.
        rolls: The dice, each with its `purpose`, `total` and `target`.
        spare_rolls: Totals that the table was given and did not need.
        warnings: What the referee should know, such as a secret name that a rumour tells.
        step: Its number in the history, once it has been saved.
        facts: What it changed, once `update` has played it. Each is a `key` of one `subject`, with
            its value `before` and `after`. One with neither was said, and was so already.
        news: What each viewer took away from it. Its `witnesses` are None if all saw it.
    """

    campaign: Campaign
    events: tuple[Event, ...]
    rolls: tuple[Roll, ...]
    spare_rolls: tuple[int, ...] = field(default=(), kw_only=True, compare=False)
    warnings: tuple[str, ...] = field(default=(), kw_only=True, compare=False)
    step: int | None = field(default=None, kw_only=True, compare=False)
    facts: tuple[Fact, ...] = field(default=(), kw_only=True, compare=False, repr=False)
    news: News | None = field(default=None, kw_only=True, compare=False, repr=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "events": [event.to_json() for event in self.events],
            "rolls": [dict(vars(roll)) for roll in self.rolls],
            "step": self.step,
            "facts": [fact.to_json() for fact in self.facts],
            "witnesses": self.news.to_json()["witnesses"] if self.news else None,
            "spare_rolls": list(self.spare_rolls),
            "warnings": list(self.warnings),
        }
