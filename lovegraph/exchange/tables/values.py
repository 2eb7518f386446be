"""What the values in one column look like, whatever it is called."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Container
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from lovegraph.exchange.listings import Listing
from lovegraph.exchange.non_names import is_id, is_placeholder, why_no_name
from lovegraph.exchange.words import Words
from lovegraph.text.names import fold

SAMPLED = 300
CATEGORY_ROWS = 4
_NUMBER = re.compile(r"[-+−]?[\d.,:/ -]+(?:[eE][-+]?\d+)?%?")


@dataclass(eq=False)
class Values:
    """`cells` has the text in each row that says something, by the row's index."""

    title: str
    words: Words
    cells: dict[int, str] = field(default_factory=dict)

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(map(fold, self.cells.values()))

    @cached_property
    def sample(self) -> list[str]:
        return list(islice(dict.fromkeys(self.cells.values()), SAMPLED))

    @cached_property
    def ids(self) -> bool:
        return self._mostly(is_id)

    @cached_property
    def numbers(self) -> bool:
        return self._mostly(_NUMBER.fullmatch)

    @cached_property
    def names(self) -> bool:
        """Whether they could be names: short text that is neither an id nor a relation's word."""
        fitting = self._mostly(lambda text: not why_no_name(text) and "://" not in text)
        return fitting and not (self.ids or self.numbers or self.relating)

    @cached_property
    def proper(self) -> bool:
        """Names with capitals, in a script that has them."""
        return self.names and self._mostly(lambda text: not text.islower())

    @cached_property
    def relating(self) -> bool:
        """Whether a good share of the rows hold a word that is known for a relation."""
        common = self.counts.most_common(SAMPLED)
        known = sum(n for text, n in common if self.words.relates(re.split("[|,;/]", text)[0]))
        return 3 * known > len(self.cells)

    @property
    def few(self) -> bool:
        """A few values shared by many rows: a category, or a relation's words."""
        return len(self.cells) >= CATEGORY_ROWS and 2 * len(self.counts) <= len(self.cells)

    @property
    def distinct(self) -> bool:
        return len(self.counts) > 0.8 * len(self.cells)

    def mostly_in(self, known: Container[str]) -> bool:
        return self._mostly(lambda text: fold(text) in known)

    def overlap(self, other: "Values") -> float:
        """The share of the smaller one's values that both have."""
        both = len(self.counts.keys() & other.counts.keys())
        return both / max(1, min(len(self.counts), len(other.counts)))

    def agreement(self, other: "Values") -> float:
        """The share of rows in which the two say the same."""
        same = sum(other.cells.get(row) == text for row, text in self.cells.items())
        return same / max(1, len(self.cells))

    def determines(self, other: "Values") -> bool:
        """Whether the other only says more about this one, as a house does about a name."""
        pairs = {(fold(x), other.cells[row]) for row, x in self.cells.items() if row in other.cells}
        return len(pairs) == len({text for text, _ in pairs})

    def _mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(text)) for text in self.sample) > len(self.sample)


def values_of(listing: Listing, words: Words) -> Collection[Values]:
    columns = {title: Values(title, words) for title in listing.header}
    blank: dict[str, bool] = {}
    for index, row in enumerate(listing.rows):
        for title, text in row.cells.items():
            if text not in blank:
                blank[text] = is_placeholder(text) and not words.known(text)
            if not blank[text]:
                columns[title].cells[index] = text
    return columns.values()
