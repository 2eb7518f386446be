"""The hidden keys that a verdict turns on, in either edition."""

from collections.abc import Iterable, Iterator

from lovegraph.model.campaign import Campaign
from lovegraph.model.document.schema import CHARACTER
from lovegraph.text.prose import agree

Unknown = tuple[str, str]
"""A character's name, and a key of their sheet."""

# Each asks, and none suggests an answer. Slots and scores are told beside what they decide.
_QUESTIONS = {
    "destroyed": ("whether", "is alive", "are alive"),
    "initiated": ("whether", "has their attempt", "have their attempts"),
    "location": ("where", "is", "are"),
    "mourning": ("whether", "is mourning", "are mourning"),
    "horde": ("whether", "is a horde", "are hordes"),
    "interference": ("whether", "has interference", "have interference"),
    "troubled_days": ("whether", "has a Heart penalty", "have a Heart penalty"),
}


def hidden(view: Campaign, key: str, names: Iterable[str]) -> list[Unknown]:
    """Where this key is unknown, and has not been supposed either."""
    sheets = (view.characters[name] for name in names)
    unknown = (sheet for sheet in sheets if key in sheet.unknown)
    return [(x.name, key) for x in unknown if getattr(x, key) == CHARACTER.defaults[key]]


def in_words(unknown: Iterable[Unknown]) -> Iterator[str]:
    whose: dict[str, list[str]] = {}
    for name, key in unknown:
        whose.setdefault(key, []).append(name)
    for key, (word, one, several) in _QUESTIONS.items():
        if key in whose:
            yield f"You do not know {word} {agree(whose[key], one, several)}."


def as_json(unknown: Iterable[Unknown]) -> list[dict[str, str]]:
    return [{"who": name, "slot": key} for name, key in unknown]
