"""What every format has in common: rows of text under headers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from lovegraph import limits
from lovegraph.errors import FileError
from lovegraph.model.campaign import Campaign

Holds = Literal["people", "links"]
Cells = Mapping[str, str]


@dataclass(frozen=True)
class Row:
    """`cells` leaves out the empty ones. `where` finds the row in its file: `row 12`."""

    where: str
    cells: Cells


@dataclass(frozen=True)
class Listing:
    """One table. A header that begins with @ is a role that the format itself fixes.

    People `typed` its cells, and no program wrote them. In `notes`, each row is what one person's
    own note says, and importing it again takes what has changed.
    """

    file: str
    holds: Holds
    header: list[str]
    rows: list[Row]
    sheet: str = ""
    typed: bool = False
    notes: bool = False

    @property
    def title(self) -> str:
        return f"{self.file} ({self.sheet})" if self.sheet else self.file


@dataclass
class Contents:
    """The tables of a file, and a sentence for each thing about it that they do not show.

    `whole` is the campaign, if the file is one.
    """

    listings: list[Listing] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    whole: Campaign | None = None


def graph_contents(file: str, nodes: Iterable[Cells], edges: Iterable[Cells]) -> Contents:
    return Contents(
        [_listing(file, "people", "node", nodes), _listing(file, "links", "edge", edges)]
    )


def require_few_rows(file: str, count: int) -> None:
    if count > limits.ROWS:
        raise FileError(f"{file} is past the limit of {limits.ROWS:,} rows. Split or trim it.")


def _listing(file: str, holds: Holds, noun: str, items: Iterable[Cells]) -> Listing:
    rows = []
    for number, item in enumerate(items, 1):
        require_few_rows(file, number)
        cells = {header: text.strip() for header, text in item.items() if text.strip()}
        rows.append(Row(f"{noun} {number}", cells))
    header = list(dict.fromkeys(header for row in rows for header in row.cells))
    return Listing(file, holds, header, rows)
