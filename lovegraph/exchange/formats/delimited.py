"""CSV and TSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from lovegraph import limits
from lovegraph.errors import FileError
from lovegraph.exchange.flattening import Flat, Value
from lovegraph.exchange.formats import Upload, companion
from lovegraph.exchange.formats.spreadsheet import Grid, links_grid, people_grid, tables_of
from lovegraph.exchange.listings import Contents
from lovegraph.exchange.tables.lines import filled

SEPARATORS = "\t;,|"
_OPENING = 64 * 1024
_END = "\x1a"
# A spreadsheet runs a cell that starts like this, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def read(upload: Upload) -> Contents:
    file, text = upload.file, upload.text().rstrip(_END)
    csv.field_size_limit(2 * limits.FILE_BYTES)

    def fitness(separator: str) -> tuple[int, int, int]:
        """How many rows it parts, how many of them alike, and into how many cells."""
        widths = Counter(len(row) for row in _rows(text[:_OPENING], separator) if len(row) > 1)
        ((width, alike),) = widths.most_common(1) or [(0, 0)]
        return widths.total(), alike, width

    # An unclosed quote swallows the rest of a file in silence, and this last line with it.
    lines = filled(_rows(f"{text}\n{_END}", max(SEPARATORS, key=fitness)), file)
    if (last := lines.pop()).cells != [_END]:
        raise FileError(f'{file}, row {last.number} opens a quote (") that never closes. Close it.')
    found = tables_of(lines, upload.reader, file)
    if not found.listings:
        raise FileError(f"{file} is empty.")
    return found


def write(flat: Flat, path: Path) -> dict[Path, bytes]:
    separator = "\t" if path.suffix.lower() == ".tsv" else ","
    return {
        path: _encoded(links_grid(flat), separator),
        companion(path): _encoded(people_grid(flat), separator),
    }


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    for row in csv.reader(
        io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True
    ):
        yield [c[1:] if c[:1] == "'" and _FORMULA.match(c) else c for c in row] if any(row) else []


def _encoded(grid: Grid, separator: str) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(map(_cell, row) for row in grid)
    # Without the mark, Excel reads UTF-8 as its own code page.
    return text.getvalue().encode("utf-8-sig")


def _cell(value: Value) -> Value:
    if isinstance(value, str):
        return f"'{value}" if _FORMULA.match(value) else value
    return str(value).lower()
