"""Excel workbooks."""

import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, time
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils import range_boundaries
from openpyxl.xml.functions import tostring

from lovegraph.engine import progress
from lovegraph.errors import FileError, LovegraphError
from lovegraph.exchange.flattening import Flat, Value
from lovegraph.exchange.formats import Upload
from lovegraph.exchange.formats.markup import legal
from lovegraph.exchange.formats.spreadsheet import links_grid, people_grid, tables_of
from lovegraph.exchange.listings import Contents
from lovegraph.exchange.tables.lines import MOST_COLUMNS, Line, filled
from lovegraph.text.prose import counted

UNPACKED_BYTES = 64 * 1024 * 1024
MOST_CELLS = 5_000_000
# Real workbooks shrink about tenfold.
MOST_SHRUNK = 100
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_UNSAVED = re.compile(rb'<c (?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
_EPOCH = datetime(2000, 1, 1)


def read(upload: Upload) -> Contents:
    file, contents = upload.file, Contents()
    try:
        with warnings.catch_warnings(action="ignore"):
            sheets = _sheets(upload, contents.notes)
    except LovegraphError:
        raise
    except Exception as error:  # openpyxl has no error family for a damaged file.
        raise FileError(
            f"{file} is not a workbook that can be read. Open it in a spreadsheet program and "
            "save it as xlsx with no password, or as CSV."
        ) from error
    for title, lines in sheets.items():
        if "(ignore)" in title.lower():
            contents.notes.append(f'{file}: the sheet "{title}" is left out, as its name says so.')
        else:
            found = tables_of(lines, upload.reader, file, title)
            contents.listings += found.listings
            contents.notes += found.notes
    if not contents.listings:
        raise FileError(f"{file} is empty.")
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


def _sheets(upload: Upload, notes: list[str]) -> dict[str, list[Line]]:
    archive, file = zipfile.ZipFile(io.BytesIO(upload.data)), upload.file
    size = sum(part.file_size for part in archive.infolist())
    if size > min(UNPACKED_BYTES, 2**20 + MOST_SHRUNK * len(upload.data)):
        raise FileError(
            f"{file} unpacks past the limit of 64 MB, or {MOST_SHRUNK} times its size. "
            "Save the sheets that you need as CSV."
        )
    source = io.BytesIO(upload.data)
    book: Any = openpyxl.load_workbook(source, read_only=True, data_only=True, keep_links=False)
    seen, sheets = 0, {}

    def spend(cells: int) -> None:
        nonlocal seen
        if (seen := seen + cells) > MOST_CELLS:
            raise FileError(f"{file} is past the limit of {MOST_CELLS:,} cells.")

    def rows(sheet: Any) -> Iterator[list[str]]:
        expected = sheet.max_row or 1
        # The size that a sheet claims is often wrong.
        sheet.reset_dimensions()
        for number, row in enumerate(sheet.iter_rows(values_only=True)):
            spend(len(row) + 1)
            if number % 500 == 0:
                progress.report("Opening the workbook", number, max(number, expected))
            yield [_text(value) for value in row]

    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            notes.append(f'{file}: the sheet "{sheet.title}" is left out, as it is hidden.')
            continue
        sheets[sheet.title] = lines = filled(rows(sheet), file)
        # Row by row, openpyxl tells neither of merged cells nor of formulas never worked out.
        xml = archive.read(sheet._worksheet_path)
        _fill_merged(lines, (ref.decode() for ref in _MERGED.findall(xml)), spend)
        if unsaved := len(_UNSAVED.findall(xml)):
            notes.append(
                f"{file} ({sheet.title}): {counted(unsaved, 'formula')} with no saved result, "
                "taken as empty. Open it in a spreadsheet program and save it again."
            )
    return sheets


def _fill_merged(lines: list[Line], ranges: Iterable[str], spend: Callable[[int], None]) -> None:
    """A merged cell stands in each of its rows and columns, unless it is a title by itself."""
    numbers = [line.number for line in lines]
    for left, top, right, bottom in map(_bounds, ranges):
        inside = lines[bisect_left(numbers, top) : bisect_right(numbers, bottom)]
        if not inside or inside[0].number != top or len(first := inside[0].cells) < left:
            continue
        text, right = (
            first[left - 1],
            min(right, MOST_COLUMNS) if sum(map(bool, first)) > 1 else left,
        )
        for line in inside if text else ():
            spend(right)
            line.cells.extend([""] * (right - len(line.cells)))
            line.cells[left - 1 : right] = [text] * (right - left + 1)


def _bounds(cells: str) -> tuple[int, ...]:
    return tuple(each or 1 for each in range_boundaries(cells))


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
