"""JSON that is just lists of records, such as a list of people. Each list is a table."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from lovegraph import limits
from lovegraph.errors import FileError
from lovegraph.exchange.columns import hints, spelled, word_of
from lovegraph.exchange.listings import Cells, Contents, listing_of
from lovegraph.exchange.nests import SECRET, cell_text, is_heading, said_in
from lovegraph.exchange.words import Words
from lovegraph.text.names import fold

Record = dict[str, Any]


def record_contents(data: object, file: str) -> Contents:
    lists = {title: list(_unfolded(records)) for title, records in _lists(data, "", 0)}
    if not lists:
        raise FileError(
            f"{file} has no list of people or of relations, and is not JSON that lovegraph "
            "exported. Check that it is the right file; a JSON Canvas ends in .canvas."
        )
    names = {
        fold(cell_text(value))
        for records in lists.values()
        for record in records
        for key, value in record.items()
        if spelled(key.lstrip("@"), "people")[0] in ("name", "id")
    } - {""}
    contents = Contents()
    for title, records in lists.items():
        links: list[Cells] = []
        rows = [_row(x, f"{title}#{n}", names, links) for n, x in enumerate(records, 1)]
        tables = listing_of(file, None, "item", rows), listing_of(file, "links", "relation", links)
        sheet = title if len(lists) > 1 else ""
        contents.listings.append(replace(tables[0], sheet=sheet, typed=True))
        contents.listings += [replace(tables[1], sheet=sheet, owned=True)] if links else []
    return contents


def _lists(data: object, title: str, depth: int) -> Iterator[tuple[str, list[Record]]]:
    """Records stand in a list, or each under its name or id."""
    if isinstance(data, list) and data and all(isinstance(item, dict) for item in data):
        yield title, data
    elif isinstance(data, list) and data and all(isinstance(item, str) for item in data):
        if depth == 0 or spelled(title, "people")[0] == "name":
            yield title, [{"name": item} for item in data]
    elif isinstance(data, dict) and depth < limits.NESTING:
        if any(_relatives(*item) for item in data.items()) and _name(data):
            yield title, [data]
        elif len(data) > 1 and all(isinstance(item, dict) for item in data.values()):
            yield title, [_keyed(key, item) for key, item in data.items()]
        else:
            for key, value in data.items():
                yield from _lists(value, key, depth + 1)


def _keyed(key: str, record: Record) -> Record:
    return {"id" if _name(record) else "name": key, **record}


def _unfolded(records: list[Record]) -> Iterator[Record]:
    """A family tree has each child's record inside the parent's. Those become rows too."""
    waiting, listed = deque(records), {_name(record) for record in records}
    while waiting:
        record = dict(waiting.popleft())
        for key, value in record.items():
            if inner := _relatives(key, value):
                record[key] = [_name(each) for each in inner]
                waiting += (each for each in inner if _name(each) not in listed)
        yield record


def _relatives(key: str, value: Any) -> list[Record]:
    items = value if isinstance(value, list) else [value]
    named = all(isinstance(item, dict) and _name(item) for item in items)
    whole = named and not any(hints(k, "relation") or SECRET.search(k) for x in items for k in x)
    return items if whole and Words().relates(word_of(key)) else []


def _name(record: Record) -> str:
    return next(
        (cell_text(x) for key, x in record.items() if spelled(key, "people")[0] == "name"), ""
    )


def _row(record: Record, place: str, names: set[str], links: list[Cells]) -> Cells:
    """A record's cells. The relations that it spells out are added to `links`."""
    cells: dict[str, list[str]] = {}
    ids = [x for key, x in record.items() if spelled(key, "people")[0] == "id"]
    ident = cell_text(ids[0]) if ids else place
    for said in said_in(record, lambda text: fold(text) in names):
        bare = is_heading(said.word) and fold(said.text) in names
        if said.related or bare or (said.secret and fold(said.text) in names):
            ends = {"@source": ident, "@target": said.text, "@relation": "" if bare else said.word}
            links.append(ends | {"@secret": "yes" if said.secret else ""})
            cells |= {} if ids else {"@id": [ident]}
        elif said.secret:
            cells.setdefault("@referee notes", []).append(f"{said.word}: {said.text}")
        else:
            cells.setdefault(said.word.lstrip("@"), []).append(said.text)
    return {key: "|".join(texts) for key, texts in cells.items()}
