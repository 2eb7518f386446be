"""Finding the tables in a spreadsheet's cells: under a title, among blank rows, or several."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lovegraph.errors import FileError
from lovegraph.exchange.columns import Reader
from lovegraph.exchange.listings import Contents, Listing, Row, require_few_rows
from lovegraph.text.prose import counted, excerpt, listed

HEADER_WITHIN = 30
MOST_COLUMNS = 1_000
# What closes a table without being part of it: a sum, or the fence round pasted Markdown.
_FOOTER = re.compile(r"(?i)(?:grand )?totals?:?|```")


class Line(NamedTuple):
    """A row without its stray spaces or the empty cells at its end, which `width` still counts."""

    number: int
    cells: list[str]
    width: int


def filled(rows: Iterable[Sequence[str]], file: str) -> list[Line]:
    lines: list[Line] = []
    for number, row in enumerate(rows, 1):
        if not any(row):
            continue
        cells = [cell.strip() for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MOST_COLUMNS:
            raise FileError(f"{file}, row {number} is past the limit of {MOST_COLUMNS:,} columns.")
        if cells:
            lines.append(Line(number, cells, len(row)))
            require_few_rows(file, len(lines))
    return lines


def best_header(lines: Sequence[Line], reader: Reader) -> tuple[int, int]:
    """How many columns the likeliest header names, or 0 without one; and its index."""
    scores = [_score(line.cells, reader) for line in lines[:HEADER_WITHIN]]
    return (max(scores), scores.index(max(scores))) if scores else (0, 0)


def listings(lines: list[Line], reader: Reader, file: str, sheet: str = "") -> Contents:
    score, start = best_header(lines, reader)
    if not score:
        return Contents()
    # Kumu allows several tables in a sheet, with two blank rows between them.
    starts = [
        index
        for index, (number, cells, _) in enumerate(lines)
        if index == start
        or ((not index or number - lines[index - 1].number > 2) and _score(cells, reader) > 1)
    ]
    contents = Contents()
    for first, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        last = lines[end - 1]
        if end > first + 1 and _FOOTER.fullmatch(word := next(filter(None, last.cells))):
            end -= 1
            contents.notes.append(f"{file}: row {last.number}, {word}, is left out as a footer.")
        contents.listings.append(_listing(lines[first:end], reader, file, sheet))
    if starts[0]:
        above = f"{counted(starts[0], 'row')} above the header"
        contents.notes.append(f"{contents.listings[0].title}: {above} left out as a title.")
    return contents


def no_header(file: str, lines: Sequence[Line]) -> FileError:
    if not lines:
        return FileError(f"{file} is empty.")
    first = max((line.cells for line in lines[:5]), key=len)
    return FileError(
        f"{file} has no header with a name column, or with source and target columns. It begins "
        f"{listed((excerpt(cell, 20) for cell in first), most=5)}. Add a header row, or say what "
        "its columns are: the name, or else the source and the target.",
        columns="HEADER=name",
    )


def _score(cells: list[str], reader: Reader) -> int:
    holds = reader.holds(cells)
    return reader.columns(cells, holds).recognised if holds else 0


def _listing(lines: list[Line], reader: Reader, file: str, sheet: str) -> Listing:
    (_, titles, width), *body = lines
    # In a text file that is a separator inside a cell, which has shifted the rest of its row.
    if not sheet and (wide := [line.number for line in body if len(line.cells) > width]):
        raise FileError(
            f"{file}, row {wide[0]} has more cells than the header. Put double quotes round any "
            "text that holds the separator, or give every column a header."
        )
    seen: Counter[str] = Counter()
    header = []
    for index in range(max(len(line.cells) for line in lines)):
        title = "".join(titles[index : index + 1]) or f"(column {index + 1})"
        seen[title] += 1
        header.append(title + f" ({seen[title]})" * (seen[title] > 1))
    rows = [
        Row(
            f"row {number}",
            {title: cell for title, cell in zip(header, cells, strict=False) if cell},
        )
        for number, cells, _ in body
        if cells != titles
    ]
    return Listing(file, reader.holds(titles) or "people", header, rows, sheet)
