"""The words in which a pattern for a scene is written, and the facts that each stands for."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

from lovegraph.model.campaign import Campaign
from lovegraph.text.report import Command


class Link(NamedTuple):
    """One fact about a person, or about two.

    Attributes:
        why: The fact as a sentence, unless it goes without saying.
        words: What it gives a pattern's templates.
        strength: What it multiplies a scene's weight by.
        secret: Whether the players may not know of it.
        topic: What it has in common with the same fact as seen from another side.
        reveal: What would bring it to light.
    """

    one: str
    other: str = ""
    why: str = ""
    words: Mapping[str, str] = MappingProxyType({})
    strength: float = 1
    secret: bool = False
    topic: Hashable = None
    reveal: Command | None = None


@dataclass(frozen=True)
class Term:
    """A relation between two `people`, or a condition of one. Its links have these `words`.

    One that would hold of most pairs has no `links` to list, and only a `test`.
    """

    links: Callable[[], Iterable[Link]] = tuple
    words: tuple[str, ...] = ()
    people: int = 2
    test: Callable[[str, str], bool] | None = None


def condition(campaign: Campaign, holds: Callable[[str], object], why: str = "") -> Term:
    """`why` follows the name, if the condition is worth a sentence."""

    def links() -> Iterable[Link]:
        return (Link(name, why=why and f"{name} {why}.") for name in campaign if holds(name))

    return Term(links, people=1)


def flag(campaign: Campaign, key: str, why: str = "") -> Term:
    return condition(campaign, lambda name: getattr(campaign.characters[name], key), why)
