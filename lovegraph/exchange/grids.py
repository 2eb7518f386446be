"""Finding the tables in a spreadsheet's cells: under a title, among blank rows, or several."""

import re
from collections.abc import Sequence

from lovegraph.errors import FileError
from lovegraph.exchange.columns import Reader
from lovegraph.exchange.headerless import edge_list, matrix
from lovegraph.exchange.lines import HEADER_WITHIN, Line, titled_rows
from lovegraph.exchange.listings import Contents, Listing
from lovegraph.text.prose import counted, excerpt, listed

# What closes a table without being part of it: a sum, or the fence round pasted Markdown.
_FOOTER = re.compile(r"(?i)(?:grand )?totals?:?|```")


def best_header(lines: Sequence[Line], reader: Reader) -> tuple[int, int]:
    """How many columns the likeliest header names, or 0 without one; and its index."""
    scores = [_score(line.cells, reader) for line in lines[:HEADER_WITHIN]]
    return (max(scores), scores.index(max(scores))) if scores else (0, 0)


def listings(lines: list[Line], reader: Reader, file: str, sheet: str = "") -> Contents:
    score, start = best_header(lines, reader)
    unfenced = [line for line in lines if not line.cells[0].startswith("```")]
    if grid := matrix(unfenced, reader, file, sheet):
        return grid
    if not score:
        return edge_list(unfenced, reader, file, sheet) or Contents()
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
        f"{listed((excerpt(cell, 20) for cell in first), most=5)}. If that is no header, "
        "add a row above it, such as From,To,Type. If it is one, say which column is the name, or "
        "else the source and the target.",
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
    header, rows = titled_rows(lines)
    return Listing(file, reader.holds(titles) or "people", header, rows, sheet, typed=True)
