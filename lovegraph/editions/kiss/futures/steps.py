"""What happens in a run, fully enough to be told or to be played again by the engine."""

from dataclasses import dataclass
from typing import Literal

from lovegraph.editions.kiss.futures.sheets import Hurdle


@dataclass(slots=True)
class Offer:
    """A kiss that is offered on a `sheet`. Its `rolls` are a horde's wits, and the excite checks.

    `grudge` is the sheet whose passion was spent on it. Of a tragedy, `worst` is the quitter,
    betrayer or mourner, and `outsider` the rival or victim.
    """

    sheet: int
    people: tuple[str, str]
    ended: Literal["declined", "unable", "passion", "interruption", "tragedy"] = "declined"
    rolls: tuple[int, ...] = ()
    grudge: int | None = None
    interruption: str | None = None
    tragedy: str | None = None
    worst: str | None = None
    outsider: str | None = None


@dataclass(slots=True)
class Progress:
    """A condition that the referee ticks is met."""

    sheet: int
    people: tuple[str, ...]
    hurdle: Hurdle
    cleared: bool


@dataclass(slots=True)
class Wedding:
    """A ceremony. Among those who are `coming`, None is someone with no name."""

    sheet: int
    people: tuple[str, ...]
    coming: list[str | None]
    united: bool
    spoiler: str | None


@dataclass(slots=True)
class Relief:
    """Something that lingered is eased."""

    who: str
    what: Literal["pointer", "waiver", "respite", "cure", "interference", "wits"]


Step = Offer | Progress | Wedding | Relief
