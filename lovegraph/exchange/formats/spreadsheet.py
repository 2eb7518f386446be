"""The two tables that CSV, TSV and xlsx exports share, laid out for both Kumu and Gephi."""

from dataclasses import replace

from lovegraph.exchange.columns import LINK_KEYS, SHEET_KEYS, Reader
from lovegraph.exchange.flattening import Flat, Value
from lovegraph.exchange.formats import EDGE_HEADER
from lovegraph.exchange.listings import Contents, Listing
from lovegraph.exchange.tables.finding import tables_in
from lovegraph.exchange.tables.lines import Line, titled_rows

Grid = list[list[Value]]


def people_grid(flat: Flat) -> Grid:
    keys = [key for key in SHEET_KEYS if any(key in sheet for sheet in flat.people.values())]
    rows = ([n, n, *(sheet.get(key, "") for key in keys)] for n, sheet in flat.people.items())
    return [["Label", "Id", *keys], *rows]


def links_grid(flat: Flat) -> Grid:
    keys = [key for key in LINK_KEYS if any(key in edge.keys for edge in flat.edges)]
    grid: Grid = [[*EDGE_HEADER, *keys, "Id"]]
    for number, edge in enumerate(flat.edges, 1):
        ends, way = (edge.source, edge.target), "undirected" if edge.mutual else "directed"
        # Kumu takes Type for the relationship. It tells parallel edges by Id, and Gephi by Kind.
        fixed = (*ends, *ends, edge.word, way, edge.word, edge.word)
        grid.append([*fixed, *(edge.keys.get(key, "") for key in keys), f"c{number}"])
    return grid


def tables_of(lines: list[Line], reader: Reader, file: str, sheet: str = "") -> Contents:
    """A table that lovegraph exported is taken as it stands. Any other has to be made out."""
    titles = lines[0].cells if lines else []
    if titles[:2] == ["Label", "Id"] and {*titles[2:]} <= {*SHEET_KEYS}:
        return Contents([Listing(file, "people", *titled_rows(lines), sheet, exact=True)])
    if titles[:8] != [*EDGE_HEADER]:
        return tables_in(lines, reader, file, sheet)
    listing = Listing(file, None, *titled_rows(lines), sheet)
    # Someone who edits it may change only one of the two pairs of ends.
    if any(line.cells[:2] != line.cells[2:4] for line in lines[1:]):
        return Contents([listing])
    ends = lines[0]._replace(cells=["@source", "@target", "@ignore", "@ignore", *titles[4:]])
    header, rows = titled_rows([ends, *lines[1:]])
    return Contents([replace(listing, holds="links", header=header, rows=rows, exact=True)])
