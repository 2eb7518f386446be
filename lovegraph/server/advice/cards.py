"""The one shape in which the referee's page gets every answer."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from lovegraph.model.campaign import Campaign
from lovegraph.model.slips import name_finder

MOST_CARDS = 40


@dataclass(frozen=True)
class Bar:
    """A `share` of the chart's width, give or take its `margin`."""

    share: float
    margin: float
    label: str


@dataclass(frozen=True)
class Card:
    """A line that lights up `who`. If they are a `hook`, it opens their verdict.

    It may offer the words of a `command` to play, under a `label` of its own, or a statement to
    `suppose`.
    """

    text: str
    detail: str = ""
    who: Sequence[str] = ()
    hook: bool = False
    command: Sequence[str] = ()
    label: str = ""
    options: Mapping[str, object] = field(default_factory=dict)
    suppose: str = ""
    bars: Sequence[Bar] = ()


Parts = Mapping[str, Iterable[Card | str]]
"""Cards under their headings. A plain sentence will do for a card."""


def sheet(
    campaign: Campaign,
    title: str,
    parts: Parts | Iterable[tuple[str, Iterable[Card | str]]],
    **more: object,
) -> dict[str, Any]:
    """A card that does not say whom it is about lights up everyone whom it names."""
    named = name_finder(campaign, campaign)

    def lit(card: Card) -> Card:
        text = f"{card.text} {card.detail}"
        found = [name for name in dict.fromkeys(named(text)) if name in text]
        return card if card.who else replace(card, who=found)

    filled = []
    for heading, items in parts.items() if isinstance(parts, Mapping) else parts:
        cards = [Card(each) if isinstance(each, str) else each for each in items]
        if rest := cards[MOST_CARDS + 1 :]:
            cards[MOST_CARDS:] = [Card(f"And {len(rest) + 1:,} more.")]
        filled += [{"heading": heading, "cards": [*map(lit, cards)]}] * bool(cards)
    return {"title": title, "parts": filled, **more}
