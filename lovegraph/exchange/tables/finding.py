"""Finding the tables in a spreadsheet's cells: under a title, among blank rows, or several."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from lovegraph.errors import FileError
from lovegraph.exchange.columns import ENDS, Reader, hints, plain, spelled
from lovegraph.exchange.listings import Contents, Listing
from lovegraph.exchange.non_names import is_id
from lovegraph.exchange.tables.grid import matrix
from lovegraph.exchange.tables.lines import HEADER_WITHIN, Line, filled, numbered, titled_rows
from lovegraph.text.names import fold
from lovegraph.text.prose import counted, excerpt

_FOOTER = re.compile(r"(?i)(?:grand )?totals?:?")
# The fence round a table that was pasted from Markdown, and the rule under its header.
_FENCE = re.compile(r"```\w*|(?::?-{3,}:?)+")
_ARROW = re.compile(r"[<>]{2,}|<[-=<]+>*|[-=>]+>|[\^v|]{3,}|[-=←-⇿⟵-⟿➔-➿ ]*[←-⇿⟵-⟿➔-➿]")
# Notion writes the address of each page that a cell names.
_NOTION = re.compile(r" \((?:https://www\.notion\.so/[^()\s]*|[^()\s]*\.md)\)")
# A title may have this many lines that are as wide as the table.
WIDE_TITLES = 4


def tables_in(lines: list[Line], reader: Reader, file: str, sheet: str = "") -> Contents:
    lines = [line for line in lines if not _FENCE.fullmatch("".join(line.cells))]
    if not lines:
        return Contents()
    lines = [x._replace(cells=[_NOTION.sub("", cell) for cell in x.cells]) for x in lines]
    lines = _upright(lines, reader)
    place = f"{file} ({sheet})" if sheet else file
    start = _start(lines, reader)
    _refuse_arrows(lines, lines[start].cells, reader, place)
    if grid := matrix(lines, reader, file, sheet):
        return grid
    # Kumu allows several tables in a sheet, with blank rows between them.
    apart = (i for i, line in enumerate(lines) if not i or line.number - lines[i - 1].number > 1)
    starts = sorted({start, *(i for i in apart if _heads(lines[i].cells, reader) > 1)})
    contents = Contents()
    for first, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        last = lines[end - 1]
        if end > first + 1 and _FOOTER.fullmatch(word := next(filter(None, last.cells))):
            end -= 1
            contents.notes.append(f"{file}: row {last.number}, {word}, is left out as a footer.")
        contents.listings.append(_listing(lines[first:end], reader, file, sheet))
    if start := starts[0]:
        contents.notes.append(f"{place}: {counted(start, 'row')} at the top left out as a title.")
    return contents


def _upright(lines: list[Line], reader: Reader) -> list[Line]:
    """A sheet with its headers down the side, and a column to each person, is turned."""
    side, top = [line.cells[0] for line in lines[: HEADER_WITHIN + 1]], lines[0].cells[1:]
    known = {title for title in side[1:] if reader.recognises(title)}
    keyed = any(spelled(title, "people")[0] for title in side)
    if not (keyed and len(known) > max(1, len(side) / 3)) or any(map(reader.recognises, top)):
        return lines
    columns = zip_longest(["Name", *top], *(line.cells for line in lines[1:]), fillvalue="")
    return filled(columns, "")


def _start(lines: Sequence[Line], reader: Reader) -> int:
    """The first row that is about as full as the table, unless one near it is plainly a header."""
    fullness = [sum(map(bool, line.cells)) for line in lines[:HEADER_WITHIN]]
    wide = [i for i, n in enumerate(fullness) if 2 * n > max(fullness)]
    scores = [_heads(line.cells, reader) for line in lines[: wide[:WIDE_TITLES][-1] + 1]]
    best = scores.index(max(scores))
    return best if scores[best] > (best > wide[0] and max(fullness) > 2) else wide[0]


def _heads(cells: Sequence[str], reader: Reader) -> int:
    """How many of its cells are known headers, if any of them says who a row is about."""
    titles = {cell for cell in cells if cell}
    roles = {reader.told(title) or spelled(title, "people")[0] for title in titles}
    ends = [x for x in titles if any(hints(x, end) for end in ENDS) and len(x.split()) < 3]
    if roles & {"name", "first name", "id", *ENDS} or len(ends) > 1:
        return len({*filter(reader.recognises, titles), *ends})
    return 0


def _has_header(lines: Sequence[Line], reader: Reader) -> bool:
    """A header's cells are unlike those below them, and do not come again."""
    first, body = lines[0].cells, [x.cells for x in lines[1:] if x.cells != lines[0].cells]
    if _heads(first, reader):
        return True
    if any(plain(numbered(index)) in reader.named for index in range(len(first))):
        return False
    below = Counter(fold(cell) for cells in body for cell in cells)
    for index, cell in enumerate(first):
        column = [cells[index] for cells in body[:HEADER_WITHIN] if len(cells) > index]
        for like in (is_id, reader.words.relates):
            if like(cell) and (any(map(like, column)) or not body):
                return False
    return not any(below[fold(cell)] for cell in first if cell)


def _listing(lines: list[Line], reader: Reader, file: str, sheet: str) -> Listing:
    if not (headed := _has_header(lines, reader)):
        width = max(line.width for line in lines)
        lines = [Line(0, [*map(numbered, range(width))], width), *lines]
    who = [
        plain(x) for x in lines[0].cells if spelled(x, "people")[0] == "name" or plain(x) == "from"
    ]
    if len(who) > len(set(who)):
        raise FileError(f"{file} has two tables side by side. Put one below the other.")
    # In a text file that is a separator inside a cell, which has shifted the rest of its row.
    if not sheet and (wide := [x.number for x in lines[1:] if len(x.cells) > lines[0].width]):
        raise FileError(
            f"{file}, row {wide[0]} has more cells than the header. Put double quotes round any "
            "text that holds the separator, or give every column a header."
        )
    return Listing(file, None, *titled_rows(lines), sheet, typed=True, headed=headed)


def _refuse_arrows(lines: Sequence[Line], header: list[str], reader: Reader, place: str) -> None:
    directions = {
        index
        for index, title in enumerate(header)
        if (reader.told(title) or spelled(title, "links")[0]) in ("direction", "ignore")
    }
    for line in lines:
        for index, cell in enumerate(line.cells):
            drawn = len(cell) < 40 and index not in directions and _ARROW.fullmatch(cell)
            if drawn and not reader.words.known(cell):
                raise FileError(
                    f"{place} has arrows drawn in its cells, such as {excerpt(cell)} in row "
                    f"{line.number}, and a drawing cannot be read. Give each relation a row of "
                    "its own under From, To and Type, with any arrows under Direction."
                )
