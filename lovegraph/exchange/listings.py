"""What every format has in common: rows of text under headers."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from lovegraph import limits
from lovegraph.errors import FileError
from lovegraph.exchange.report import Remark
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

    What it `holds` is None until its values are read. People `typed` its cells, and no program
    wrote them. It is `exact` if lovegraph made it, so that nothing is to be guessed. In `notes`,
    each row is what one person's own note says, and importing it again takes what has changed.
    An `owned` relation is written on its source's own sheet, where `Uncle: Bo` makes Bo the uncle.
    """

    file: str
    holds: Holds | None
    header: list[str]
    rows: list[Row]
    sheet: str = ""
    typed: bool = False
    headed: bool = True
    exact: bool = False
    notes: bool = False
    owned: bool = False

    @property
    def title(self) -> str:
        return f"{self.file} ({self.sheet})" if self.sheet else self.file


@dataclass
class Contents:
    """The tables of a file, and a sentence for each thing about it that they do not show.

    `left` is what was found and not taken. `whole` is the campaign, if the file is one.
    """

    listings: list[Listing] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    whole: Campaign | None = None
    left: list[Remark] = field(default_factory=list)


def graph_contents(
    file: str, nodes: Iterable[Cells], edges: Iterable[Cells], unnamed: Container[str] = ()
) -> Contents:
    """An edge of a group or of a mere junction, whose ids are `unnamed`, is listed and left out."""
    people, links = (
        listing_of(file, "people", "node", nodes),
        listing_of(file, "links", "edge", edges),
    )
    contents, rows = Contents(), []
    for row in links.rows:
        ends = [row.cells.get(end, "") for end in ("@source", "@target")]
        if any(end in unnamed for end in ends):
            reason = "one end is a group or a junction, and no person"
            contents.left.append(
                Remark(file, row.where, "line", "skipped", reason, " → ".join(ends))
            )
        else:
            rows.append(row)
    contents.listings += [people, replace(links, rows=rows)]
    return contents


def require_few_rows(file: str, count: int) -> None:
    if count > limits.ROWS:
        raise FileError(f"{file} is past the limit of {limits.ROWS:,} rows. Split or trim it.")


def listing_of(file: str, holds: Holds | None, noun: str, items: Iterable[Cells]) -> Listing:
    rows = []
    for number, item in enumerate(items, 1):
        require_few_rows(file, number)
        cells = {header: text.strip() for header, text in item.items() if text.strip()}
        rows.append(Row(f"{noun} {number}", cells))
    header = list(dict.fromkeys(header for row in rows for header in row.cells))
    return Listing(file, holds, header, rows)
