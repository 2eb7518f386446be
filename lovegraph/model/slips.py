"""Public text that spells out a secret name. It is pointed out, and never censored."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

from lovegraph.errors import Advice
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.dumping import record_table
from lovegraph.model.document.linking import describe
from lovegraph.model.players_view import players_view
from lovegraph.model.secrets import as_known_to, is_hidden, secret_keys
from lovegraph.text.blend import TITLES
from lovegraph.text.names import unaccented

# Scripts that put no space between words are matched a sign at a time.
_WORD = re.compile(r"[\u0e00-\u0eff\u2e80-\ud7af]|[^\W_\u0e00-\u0eff\u2e80-\ud7af]+")
_TELLS_NOTHING = TITLES | {"and", "der", "del", "van", "von", "man", "woman", "one", "who", "with"}
# Keys that hold only the names of records, or fixed words.
_NOT_TEXT = {"name", "love", "foe", "members", "participants", "from", "to", "stage", "with"}
_NOT_TEXT |= {"who", "holder", "asset_of", "quitters", "kind", "ended"}

Words = tuple[str, ...]


class Leak(Advice):
    """A warning that players will see what may not be meant for them."""


class Hideable(Leak):
    """A leak that its `command` stops, if that is part of the same step."""


def slips(campaign: Campaign) -> list[str]:
    """A sentence for each key that players can read, and that has even a word of a secret name."""
    names = list(secret_names(campaign))
    if not names:
        return []
    view = players_view(campaign)
    named = name_finder(names, view)
    places = [("the campaign", {"title": view.title})]
    places += [(describe(record), record_table(view, record)) for record in view.records()]
    return [
        f"The {key} of {place} can be read, with the secret name {name}."
        for place, table in places
        for key, value in table.items()
        if key not in _NOT_TEXT
        for name in islice((name for text in _texts(value, key) for name in named(text)), 1)
    ]


def name_finder(names: Iterable[str], public: Iterable[str]) -> Callable[[str], Iterator[str]]:
    """Finds which of `names` a text mentions, whole or by a word that no `public` name has."""
    known = {word for name in public for word in _words(name)} | _TELLS_NOTHING
    sought: dict[Words, str] = {}
    for name in names:
        telling = (w for w in _words(name) if len(w) > 2 and not w.isdigit() and w not in known)
        sought |= {(word,): name for word in telling if (word,) not in sought}
        sought[_words(name)] = name
    lengths = sorted({len(words) for words in sought} - {0})

    def named(text: str) -> Iterator[str]:
        words = _words(text)
        spans = (words[start : start + n] for n in lengths for start in range(len(words) - n + 1))
        return (sought[span] for span in spans if span in sought)

    return named


def told_slips(campaign: Campaign, line: str) -> list[str]:
    """The same, for a line that the referee tells the players."""
    names = list(secret_names(campaign)) if line else []
    found = name_finder(names, players_view(campaign))(line) if names else iter(())
    return [Leak(f"The players are told the secret name {name}.") for name in dict.fromkeys(found)]


def secret_names(campaign: Campaign) -> Iterator[str]:
    for sheet in campaign.characters.values():
        keys = secret_keys(campaign, sheet)
        yield from [sheet.name] * ("name" in keys)
        yield from sheet.aliases if "name" in keys or "aliases" in keys else ()
    yield from (bond.name for bond in campaign.bonds if is_hidden(campaign, bond))
    yield from (r.nickname for r in campaign.romances if r.nickname and is_hidden(campaign, r))


def _words(text: str) -> Words:
    return tuple(_WORD.findall(unaccented(text)))


def _texts(value: Any, key: str) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif key == "loyalties":
        yield from value
    elif isinstance(value, dict):
        parts = (x for inner, x in value.items() if inner == "name" or inner not in _NOT_TEXT)
        yield from (text for part in parts for text in _texts(part, key))
    elif isinstance(value, list):
        yield from (text for item in value for text in _texts(item, key))


def told_slips_to(campaign: Campaign, viewer: str, lines: Iterable[str]) -> list[str]:
    """The same, for lines that are about to be sent to one player or, with "", to all."""
    return told_slips(as_known_to(campaign, viewer) if viewer else campaign, "\n".join(lines))
