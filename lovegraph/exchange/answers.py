"""What the user has said of how to read a source."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lovegraph.errors import InputError
from lovegraph.exchange.columns import ENDS, plain
from lovegraph.exchange.listings import Listing
from lovegraph.text.prose import excerpt, listed

_WHO = {"name", *ENDS}


@dataclass(frozen=True)
class Answers:
    words: dict[str, str] = field(default_factory=dict)
    columns: dict[str, str] = field(default_factory=dict)
    people: list[str] = field(default_factory=list)

    def over(self, earlier: "Answers") -> "Answers":
        """To say anew which column holds the names, or an end, takes back all that said so."""
        anew = _WHO if _WHO & {*self.columns.values()} else set()
        kept = {title: use for title, use in earlier.columns.items() if use not in anew}
        return Answers(
            earlier.words | self.words, kept | self.columns, self.people or earlier.people
        )

    def texts(self) -> list[str]:
        taken = [f"{said} as {use}" for said, use in (self.columns | self.words).items()]
        return taken + [f"{word} as people" for word in self.people]

    def require_columns(self, listings: Sequence[Listing]) -> None:
        headers = {plain(header): header for listing in listings for header in listing.header}
        for title in (each for each in self.columns if plain(each) not in headers):
            shown = (excerpt(each, 20) for each in headers.values() if not each.startswith("@"))
            there = listed(shown, most=12) or "none"
            raise InputError(f"No column is called {excerpt(title)}. There are {there}.")
