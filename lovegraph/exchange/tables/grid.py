"""A who-feels-what grid, with the same names down its side and along its top."""

from collections.abc import Sequence

from lovegraph.errors import FileError
from lovegraph.exchange.columns import Reader
from lovegraph.exchange.listings import Contents, Listing, Row
from lovegraph.exchange.non_names import NOTHING
from lovegraph.exchange.tables.lines import HEADER_WITHIN, Line, titled_rows
from lovegraph.text.names import fold

_BLANK = (*NOTHING, "0", "--", "·", ".", "/", "\\", "self", "same")


def matrix(lines: Sequence[Line], reader: Reader, file: str, sheet: str) -> Contents | None:
    for start, line in enumerate(lines[:HEADER_WITHIN]):
        if _heads_grid(lines, start):
            break
        # Under another table's header, a row that names several people is one of its rows.
        if sum(map(reader.recognises, filter(None, line.cells))) > 1:
            return None
    else:
        return None
    # A grid may be set in from the edge of its sheet.
    margin = _margin(lines[start + 1 :])
    lines = [line._replace(cells=line.cells[margin:] or [""]) for line in lines[start:]]
    _require_one(lines, file)
    titles = ["@name", *lines[0].cells[1:]]
    lines = [
        lines[0]._replace(cells=titles),
        *(x._replace(cells=x.cells[: len(titles)]) for x in lines[1:]),
    ]
    header, rows = titled_rows(lines)
    side = {fold(row.cells.get("@name", "")) for row in rows}

    def is_person(title: str) -> bool:
        return fold(title) in side or any(reader.words.known(r.cells.get(title, "")) for r in rows)

    across = dict.fromkeys(title for title in header[1:] if is_person(title))
    links = [
        Row(f"{row.where}, under {title}", {"@source": name, "@target": title, "@relation": word})
        for row in rows
        for title, word in row.cells.items()
        if title in across and fold(word) not in _BLANK and (name := row.cells.get("@name"))
        if fold(name) != fold(title)
    ]
    sheets = [Row(r.where, {k: x for k, x in r.cells.items() if k not in across}) for r in rows]
    people = Listing(
        file, "people", [h for h in header if h not in across], sheets, sheet, typed=True
    )
    feelings = Listing(file, "links", ["@source", "@target", "@relation"], links, sheet, typed=True)
    note = f"{people.title} is a grid, read as what each row's person feels for each column's."
    return Contents([people, feelings], [note])


def _margin(body: Sequence[Line]) -> int:
    return min((next(i for i, cell in enumerate(x.cells) if cell) for x in body[:50]), default=0)


def _heads_grid(lines: Sequence[Line], index: int) -> bool:
    body = lines[index + 1 :]
    margin = _margin(body)
    top = {fold(cell) for cell in lines[index].cells[margin + 1 :] if cell}
    side = {fold(line.cells[margin]) for line in body if len(line.cells) > margin}
    side = {name for name in side if not name.isdigit() or all(map(str.isdigit, top))}
    if len(top & side) < max(2, min(len(top), len(side)) / 2):
        return False
    # Where names stand inside it too, it is a list of relations with no header.
    named = [
        line
        for line in body[:50]
        if any(fold(cell) in side - {fold(line.cells[margin])} for cell in line.cells[margin + 1 :])
    ]
    return len(named) <= len(body[:50]) / 3


def _require_one(lines: Sequence[Line], file: str) -> None:
    """A second grid, beside the first or below it, has its own row of names along the top."""
    side = {fold(line.cells[0]) for line in lines[1:]} - {""}
    top = [fold(cell) for cell in lines[0].cells[1:] if fold(cell) in side]
    below = [x for x in lines[1:] if len(side.intersection(map(fold, x.cells[1:]))) > 1]
    if below or len(top) - len(set(top)) > 1:
        place = f"from row {below[0].number}" if below else "beside the first"
        raise FileError(
            f"{file} has a second grid {place}, and nothing says what each one means. Give each "
            "its own file or sheet, with a word such as loves or hates in its cells."
        )
