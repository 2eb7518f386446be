"""The hidden keys that a verdict turns on, in either edition."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from lovegraph.model.campaign import Campaign
from lovegraph.model.document.schema import CHARACTER
from lovegraph.model.records import SLOTS, VERBS
from lovegraph.text.prose import agree, listed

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
_DECIDES = {
    "love": "each member must love someone in the hook",
    "foe": "no member may hate another",
    "destroyed": "the dead take part in nothing",
    "initiated": "nobody invites without it",
    "influence": "it sets the odds",
    "heart": "it sets the odds",
    "troubled_days": "it lowers the odds",
    "interference": "with it, any failed check is a tragedy",
    "wits": "a kiss must be paid for",
    "horde": "a horde rolls to accept, and does not pay",
    "location": "those who kiss must be in one place",
    "mourning": "a mourner declines every kiss",
}


class Blank(NamedTuple):
    """An unknown key, with a reason to ask that the viewer could know."""

    who: str
    slot: str
    why: str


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


def explained(
    unknown: Iterable[Unknown], whys: Mapping[str, str] | None = None
) -> tuple[Blank, ...]:
    """`whys` has the reason to wonder about some people. For the rest, a key says why."""
    return tuple(Blank(name, key, (whys or {}).get(name, _DECIDES[key])) for name, key in unknown)


def by_person(blanks: Iterable[Blank]) -> dict[str, list[Blank]]:
    found: dict[str, list[Blank]] = {}
    for each in blanks:
        found.setdefault(each.who, []).append(each)
    return found


def wondering(blank: Blank) -> str:
    """`whom Bob loves`."""
    if blank.slot in SLOTS:
        return f"whom {blank.who} {VERBS[blank.slot]}"
    if blank.slot not in _QUESTIONS:
        return f"what {blank.slot.capitalize()} {blank.who} has"
    word, verb, _ = _QUESTIONS[blank.slot]
    return f"{word} {blank.who} {verb}"


def turns_on(blanks: Sequence[Blank], opening: str) -> str:
    """A sentence, or nothing if nothing is unknown."""
    firsts = [wondering(each[0]) for each in by_person(blanks).values()]
    rest = [f"what is hidden of {len(firsts) - 2:,} others"] if len(firsts) > 3 else firsts[2:]
    return f"{opening} on {listed(firsts[:2] + rest)}." if blanks else ""
