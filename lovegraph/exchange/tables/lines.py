"""The lines of a spreadsheet, before it is known what tables they hold."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lovegraph.errors import FileError
from lovegraph.exchange.listings import Row, require_few_rows

HEADER_WITHIN = 30
MOST_COLUMNS = 1_000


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


def numbered(index: int) -> str:
    """What a column is called in a table with no header."""
    return f"column {index + 1}"


def titled_rows(lines: Sequence[Line]) -> tuple[list[str], list[Row]]:
    """A header of distinct titles from the first line, and the other lines as rows under it."""
    titles, seen, header = lines[0].cells, Counter[str](), []
    for index in range(max(len(line.cells) for line in lines)):
        title = "".join(titles[index : index + 1]) or f"(column {index + 1})"
        seen[title] += 1
        header.append(f"{title} ({seen[title]})" if seen[title] > 1 else title)
    rows = [
        Row(f"row {number}", {t: cell for t, cell in zip(header, cells, strict=False) if cell})
        for number, cells, _ in lines[1:]
        if cells != titles
    ]
    return header, rows
