"""The two tables that CSV, TSV and xlsx exports share, laid out for both Kumu and Gephi."""

from lovegraph.exchange.columns import LINK_KEYS, SHEET_KEYS
from lovegraph.exchange.flattening import Flat, Value
from lovegraph.exchange.formats import EDGE_HEADER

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
