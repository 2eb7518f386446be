"""CSV and TSV."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from lovegraph import limits
from lovegraph.errors import FileError
from lovegraph.exchange import grids
from lovegraph.exchange.flattening import Flat, Value
from lovegraph.exchange.formats import Upload, companion
from lovegraph.exchange.formats.spreadsheet import Grid, links_grid, people_grid
from lovegraph.exchange.headerless import edge_list, matrix
from lovegraph.exchange.lines import Line, filled
from lovegraph.exchange.listings import Contents

SEPARATORS = ",;\t|"
_OPENING = 64 * 1024
_END = "\x1a"
# A spreadsheet runs a cell that starts like this, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def read(upload: Upload) -> Contents:
    contents, file, reader = Contents(), upload.file, upload.reader
    text = upload.text(contents).rstrip(_END)
    csv.field_size_limit(2 * limits.FILE_BYTES)

    def opening(separator: str) -> list[Line]:
        return filled((row[:100] for row in _rows(text[:_OPENING], separator)), file)

    def fitness(separator: str) -> tuple[int, int]:
        score, index = grids.best_header(lines := opening(separator), reader)
        if matrix(lines, reader, file, "") or (not score and edge_list(lines, reader, file, "")):
            return max(score, 1), max(len(line.cells) for line in lines)
        return score, len(lines[index].cells) if lines else 0

    separator = max(SEPARATORS, key=fitness)
    if not fitness(separator)[0]:
        raise grids.no_header(file, opening(separator))
    # An unclosed quote swallows the rest of a file in silence, and this last line with it.
    lines = filled(_rows(f"{text}\n{_END}", separator), file)
    if (last := lines.pop()).cells != [_END]:
        raise FileError(f'{file}, row {last.number} opens a quote (") that never closes. Close it.')
    if not (found := grids.listings(lines, reader, file)).listings:
        raise grids.no_header(file, lines)
    return Contents(found.listings, contents.notes + found.notes)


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
