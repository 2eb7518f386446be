"""Excel workbooks."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.xml.functions import tostring

from lovegraph.engine import progress
from lovegraph.errors import FileError, LovegraphError
from lovegraph.exchange import grids
from lovegraph.exchange.flattening import Flat, Value
from lovegraph.exchange.formats import Upload
from lovegraph.exchange.formats.markup import legal
from lovegraph.exchange.formats.spreadsheet import links_grid, people_grid
from lovegraph.exchange.listings import Contents

UNPACKED_BYTES = 64 * 1024 * 1024
MOST_CELLS = 5_000_000
# Real workbooks shrink about tenfold.
MOST_SHRUNK = 100
_EPOCH = datetime(2000, 1, 1)


def read(upload: Upload) -> Contents:
    file, contents = upload.file, Contents()
    try:
        with warnings.catch_warnings(action="ignore"):
            sheets = _sheets(upload)
    except LovegraphError:
        raise
    except Exception as error:  # openpyxl has no error family for a damaged file.
        raise FileError(
            f"{file} is not a workbook that can be read. Open it in a spreadsheet program and "
            "save it as xlsx with no password, or as CSV."
        ) from error
    for title, lines in sheets.items():
        ignored = "(ignore)" in title.lower()
        found = Contents() if ignored else grids.listings(lines, upload.reader, file, title)
        contents.listings += found.listings
        contents.notes += found.notes
        if lines and not found.listings:
            why = "its name says so" if ignored else "it has no name, or source and target, column"
            contents.notes.append(f'{file}: the sheet "{title}" is left out, as {why}.')
    if not contents.listings:
        raise grids.no_header(file, next(filter(None, sheets.values()), []))
    return contents


def write(flat: Flat, path: Path) -> dict[Path, bytes]:
    book = openpyxl.Workbook(write_only=True)
    for title, grid in (("Elements", people_grid(flat)), ("Connections", links_grid(flat))):
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for letter in "ABCDEFGH":
            sheet.column_dimensions[letter].width = 20
        for row in grid:
            sheet.append([_cell(sheet, value) for value in row])
    book.save(saved := io.BytesIO())
    return {path: _undated(saved, book)}


def _sheets(upload: Upload) -> dict[str, list[grids.Line]]:
    with zipfile.ZipFile(io.BytesIO(upload.data)) as archive:
        size = sum(part.file_size for part in archive.infolist())
    if size > min(UNPACKED_BYTES, 2**20 + MOST_SHRUNK * len(upload.data)):
        raise FileError(
            f"{upload.file} unpacks past the limit of 64 MB, or {MOST_SHRUNK} times its size. "
            "Save the sheets that you need as CSV."
        )
    sheets = _cells(upload, formulas=True)
    if any(c[:1] == "=" for lines in sheets.values() for line in lines for c in line.cells):
        # A formula stands for its saved result, and for its own text if it has none.
        for title, lines in _cells(upload, formulas=False).items():
            typed = {line.number: line.cells for line in sheets[title]}
            for number, cells, _ in lines:
                for index, cell in enumerate(cells):
                    typed[number][index] = cell or typed[number][index]
    return sheets


def _cells(upload: Upload, *, formulas: bool) -> dict[str, list[grids.Line]]:
    source = io.BytesIO(upload.data)
    book = openpyxl.load_workbook(source, read_only=True, data_only=not formulas, keep_links=False)
    seen = 0

    def rows(sheet: Any) -> Iterator[list[str]]:
        nonlocal seen
        expected = sheet.max_row or 1
        # The size that a sheet claims is often wrong.
        sheet.reset_dimensions()
        for number, row in enumerate(sheet.iter_rows(values_only=True)):
            if (seen := seen + len(row) + 1) > MOST_CELLS:
                raise FileError(f"{upload.file} is past the limit of {MOST_CELLS:,} cells.")
            if number % 500 == 0:
                progress.report("Opening the workbook", number, max(number, expected))
            yield [_text(value) for value in row]

    return {sheet.title: grids.filled(rows(sheet), upload.file) for sheet in book.worksheets}


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    return "" if value is None else str(getattr(value, "text", value)).replace("_x000D_", "")


def _cell(sheet: Any, value: Value) -> Any:
    if not isinstance(value, str) or not value:
        return None if value == "" else value
    cell = WriteOnlyCell(sheet, legal(value))
    cell.data_type = "s"
    if value[0] in "=+-@":
        # Without this, editing the cell would turn it into a formula.
        cell.quotePrefix = True
    return cell


def _undated(saved: io.BytesIO, book: openpyxl.Workbook) -> bytes:
    """The same campaign gives the same bytes, whenever it is exported."""
    book.properties.created = book.properties.modified = _EPOCH
    properties = tostring(book.properties.to_tree())
    packed = io.BytesIO()
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(packed, "w") as new:
        for name in old.namelist():
            data = properties if name == "docProps/core.xml" else old.read(name)
            new.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
