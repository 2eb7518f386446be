"""A new faction, place or loyalty that is spelled almost like one that the campaign has."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from lovegraph.errors import Advice
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Character
from lovegraph.text.names import fold, lookalike

MOST_COMPARED = 50
LABELS: dict[str, Callable[[Character], Iterable[str]]] = {
    "faction": lambda sheet: [sheet.faction],
    "place": lambda sheet: [sheet.location],
    "loyalty": lambda sheet: sheet.loyalties,
}


def lookalikes(before: Campaign, after: Campaign) -> Iterator[str]:
    for what, labels in LABELS.items():
        had, has = (
            dict.fromkeys(filter(None, chain.from_iterable(map(labels, each.characters.values()))))
            for each in (before, after)
        )
        known = [label for label in has if label in had]
        for label in islice((label for label in has if label not in had), MOST_COMPARED):
            # The rules compare places and loyalties in any letter case.
            twin = what != "faction" and fold(label) in map(fold, known)
            if not twin and (meant := lookalike(label, known)):
                yield Advice(
                    f'"{label}" is a new {what}. Did you mean "{meant}"?', command=("undo",)
                )
            known.append(label)
