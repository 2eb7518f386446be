"""Tables whose shape says what they are: a who-feels-what grid, and a bare list of relations."""

from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile

from lovegraph.exchange.columns import Reader
from lovegraph.exchange.lines import HEADER_WITHIN, Line, titled_rows
from lovegraph.exchange.listings import Contents, Listing, Row
from lovegraph.exchange.non_names import NOTHING
from lovegraph.text.names import fold

_BLANK = (*NOTHING, "0", "--", "·", ".", "/", "\\", "self", "same")


def matrix(lines: Sequence[Line], reader: Reader, file: str, sheet: str) -> Contents | None:
    """A grid with the same names down its side and along its top."""
    for start, line in enumerate(lines[:HEADER_WITHIN]):
        if _heads_grid(lines, start):
            break
        # Under another table's header, a row that names several people is one of its rows.
        if sum(map(bool, line.cells)) > 1 and reader.holds(line.cells):
            return None
    else:
        return None
    # A grid may be set in from the edge of its sheet.
    margin = _margin(lines[start + 1 :])
    lines = [line._replace(cells=line.cells[margin:] or [""]) for line in lines[start:]]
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
    if len(top & side) < max(2, min(len(top), len(side)) / 2):
        return False
    width = len(lines[index].cells)
    inside = [fold(cell) for line in body[:50] for cell in line.cells[margin + 1 : width] if cell]
    return sum(cell in side for cell in inside) <= len(inside) / 10


def edge_list(lines: Sequence[Line], reader: Reader, file: str, sheet: str) -> Contents | None:
    """Rows of two names and a word, where even the first is plainly no header."""
    body = list(dropwhile(lambda line: sum(map(bool, line.cells)) < 2, lines))
    if not body:
        return None
    columns = [[fold("".join(line.cells[i : i + 1])) for line in body] for i in range(3)]
    known = [sum(bool(reader.words.known(cell)) for cell in column) for column in columns]

    def overlap(word: int) -> int:
        one, other = (set(column) - {""} for i, column in enumerate(columns) if i != word)
        return len(one & other)

    word = max((2, 1, 0), key=lambda i: (known[i], overlap(i)))
    # A wider table, or one that starts with its word, is too odd to guess at from its names alone.
    if (not word or max(len(line.cells) for line in body) > 3) and known[word] < len(body) / 2:
        return None
    names = Counter(cell for i, column in enumerate(columns) if i != word for cell in column)
    first = [column[0] for i, column in enumerate(columns) if i != word]
    recurs = any(names[name] > 1 for name in first)
    if not (
        reader.words.known(columns[word][0]) or (recurs and (known[word] or overlap(word) > 1))
    ):
        return None
    header = ["@source", "@target"]
    header.insert(word, "@relation")
    _, rows = titled_rows([Line(0, header, 3), *body])
    listing = Listing(file, "links", header, rows, sheet, typed=True)
    order = ("word, from and to", "from, word and to", "from, to and word")[word]
    return Contents([listing], [f"{listing.title} has no header, so its rows are read as {order}."])
