"""A step is a run of beats, such as its statements, and each may have other witnesses."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from lovegraph.errors import LovegraphError
from lovegraph.knowledge.addresses import address_of
from lovegraph.knowledge.news import Tiding
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Record, Romance, Tragedy
from lovegraph.model.scenario import Scenario

if TYPE_CHECKING:
    from lovegraph.engine.draft import Draft
    from lovegraph.engine.minds import Mind

EVERYONE = ("",)
"""The hearers of what is told to all the players."""

Scene = Callable[[Campaign], Iterable[Tiding]]
"""How something went, for someone who knew the campaign as it is given."""


class Swap(NamedTuple):
    """A record as it was and as it is, and the keys that were `stated`, changed or not."""

    old: Any
    new: Any
    stated: tuple[str, ...] = ()


@dataclass(eq=False)
class Beat:
    """Part of a step.

    Attributes:
        actors: Those who act in it, and so see it even if it is `secret`.
        about: The records that it concerns. Only those who know of them see it.
        hearers: Those whom it reaches, in place of the step's witnesses.
        replay: Plays it on a witness's view, so that all they learn follows from what they knew.
            If there is none, or it is refused there, they learn the changes in `swaps`.
        assigns: Whether witnesses learn what it `stated` outright, and not only as a change.
        teach: Works on each hearer's memory. Nothing need be true of it.
        source: The character who tells it.
        quiet: Whether it corrects the record, and so is no news.
        refusal: Raised if it is news to nobody.
        appearing: Those who are seen in its `scenes`, besides the actors of the whole step.
    """

    actors: tuple[str, ...] = ()
    about: list[Record] = field(default_factory=list)
    secret: bool = False
    hearers: tuple[str, ...] | None = None
    replay: Callable[[Draft], object] | None = None
    assigns: bool = False
    teach: Callable[[Mind], object] | None = None
    source: str = ""
    quiet: bool = False
    refusal: LovegraphError | None = None
    swaps: list[Swap] = field(default_factory=list)
    scenes: list[Scene] = field(default_factory=list)
    true_scenes: list[Tiding] = field(default_factory=list)
    appearing: list[str] = field(default_factory=list)
    killers: dict[str, str] = field(default_factory=dict)

    @property
    def is_empty(self) -> bool:
        return not (self.swaps or self.scenes or self.replay or self.teach)


def identity_of(record: Any) -> Hashable:
    """What the changed copies of a record share."""
    return record.identity if isinstance(record, Romance) else address_of(record)


def net(swaps: Iterable[Swap]) -> list[Swap]:
    """One for each record that players could know of, from its first state to its last."""
    found: dict[Hashable, Swap] = {}
    for swap in swaps:
        if not isinstance(record := swap.new or swap.old, Tragedy | Scenario):
            first = found.get(key := identity_of(record), Swap(swap.old, None))
            found[key] = Swap(first.old, swap.new, (*first.stated, *swap.stated))
    return [swap for swap in found.values() if swap.old or swap.new]
