"""Long answers cut to a screenful, and a word where a search was cut short."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from lovegraph.cli.terminal import UNABRIDGED, row, say
from lovegraph.editions import edition_of
from lovegraph.editions.embrace.planning.budget import STEPS
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import listed

T = TypeVar("T")


def screenful(
    items: Sequence[T], show: Callable[[T], None], most: int, total: int | None = None
) -> None:
    most = len(items) if UNABRIDGED.get() else most
    for item in items[:most]:
        show(item)
    if more := (len(items) if total is None else total) - len(items[:most]):
        there = "them" if total in (None, len(items)) else len(items)
        cure = f"; --all lists {there}" * (len(items) > most)
        say(f"And {more:,} more{cure}.", indent=2)


def labelled(label: str, lines: Sequence[str], most: int = 4, width: int = 12) -> None:
    """Lines under one label, if there are any."""
    if len(lines) > most + 1 and not UNABRIDGED.get():
        lines = [*lines[:most], f"And {len(lines) - most:,} more; --all lists them."]
    if lines:
        row(label, "\n".join(lines), width=width)


def say_assumed(campaign: Campaign, key: str, names: Iterable[str]) -> None:
    if who := listed(dict.fromkeys(names), most=3):
        say(f"{key.capitalize()} {campaign.rules.default_score} is assumed for {who}.")


def assumption(campaign: Campaign, key: str, names: Sequence[str]) -> str:
    text = f"{key.capitalize()} {campaign.rules.default_score} for {listed(names, most=5)}."
    unknown = [name for name in names if key in campaign[name].unknown]
    return text + f" You do not know the true score of {listed(unknown, 'or', most=5)}." * bool(
        unknown
    )


def say_if_partial(partial: bool, meaning: str) -> None:
    if partial:
        say(
            "\n",
            ("Partial: ", "bold yellow"),
            f"a search stops after about {STEPS:,} steps, so {meaning}.",
        )


def tangle_hint(campaign: Campaign) -> str:
    """For a referee whose cast has no feelings yet, where those are what the rules play."""
    felt = any(sheet.love or sheet.foe for sheet in campaign.characters.values())
    if felt or campaign.viewer is not None or not edition_of(campaign).plays_slots:
        return ""
    lead = "Nobody loves or hates anyone yet." if campaign.characters else "Once there is a cast,"
    return f"{lead} `lovegraph tangle` deals out loves and foes."
