"""Two characters who are likely one: Orla and Orlla."""

import re
from collections.abc import Container, Iterator

from lovegraph.errors import Advice
from lovegraph.model.acquaintance import PERSONAL, closeness
from lovegraph.model.campaign import Campaign
from lovegraph.text.names import unaccented

# Shorter names differ by a letter all the time, and longer ones would cost more than they find.
SHORTEST, LONG, LONGEST = 4, 9, 40
_NUMBER = re.compile(r"\d+|\b[IVX]+\b")


def twin_warnings(campaign: Campaign, known: Container[str] = ()) -> Iterator[Advice]:
    """For each likely pair, unless both are `known` already."""
    for pair in likely_twins(campaign):
        if not all(name in known for name in pair):
            text = f'"{pair[0]}" and "{pair[1]}" may be one person. If so, merge them.'
            yield Advice(text, command=("merge", *pair))


def likely_twins(campaign: Campaign) -> Iterator[tuple[str, str]]:
    """Names that differ in punctuation, or by a slip of the fingers. The later is first."""
    spellings: dict[tuple[str, ...], str] = {}
    pairs: dict[frozenset[str], None] = {}
    keys = {name: re.sub(r"\W", "", unaccented(name)) or name for name in campaign}
    for name, key in keys.items():
        pairs[frozenset((name, spellings.setdefault((key, *_NUMBER.findall(name)), name)))] = None
    for name, key in keys.items():
        numbers = _NUMBER.findall(name)
        for slip in _slips(key) if SHORTEST <= len(key) <= LONGEST else ():
            if len(slip) >= SHORTEST and (other := spellings.get((slip, *numbers))):
                pairs[frozenset((name, other))] = None
    for pair in (each for each in pairs if len(each) > 1):
        earlier, later = sorted(pair, key=campaign.order.__getitem__)
        # People with something between them are two.
        if closeness(campaign, earlier, later) < PERSONAL:
            yield later, earlier


def _slips(key: str) -> Iterator[str]:
    for i in range(1, len(key)):
        # Bain and Balin are two. A letter is doubled in any name, but dropped only in a long one.
        if key[i] == key[i - 1] or (len(key) >= LONG and i < len(key) - 2):
            yield key[:i] + key[i + 1 :]
        if len(key) > SHORTEST:
            yield key[:i] + key[i : i + 2][::-1] + key[i + 2 :]
