"""Node-link JSON, as d3, networkx, Cytoscape and Kumu write it. Import only."""

from typing import Any

from lovegraph.errors import FileError
from lovegraph.exchange.listings import Contents, graph_contents
from lovegraph.exchange.nests import cell_text

Item = dict[str, Any]
_ENDS = {"@source": ("source", "from"), "@target": ("target", "to")}
# Where a tool keeps an item's own data, and what it keeps for itself.
_NESTS = ("attributes", "data")
_LAYOUT = ("index", "key", "vx", "vy", "fx", "fy", "reversed", "delayed")


def is_node_link(data: object) -> bool:
    """Links beside a list that is called something else are read as any other lists are."""
    if not isinstance(data, dict):
        return False
    lists = {key for key, value in data.items() if isinstance(value, list)}
    alone = lists and lists <= {"links", "edges", "connections"}
    return bool(alone or data.keys() & {"nodes", "elements"})


def node_link_contents(data: Item, file: str) -> Contents:
    directed = data.get("directed") is not False
    data = data["elements"] if isinstance(data.get("elements"), dict) else data
    nodes = _items(data, ("nodes", "elements"), file)
    links = _items(data, ("links", "edges", "connections"), file)
    idents = [cell_text(_first(node, "_id", "id")) for node in nodes]
    ends = [_first(link, *keys) for link in links for keys in _ENDS.values()]
    # d3 counts through the list of nodes, unless the ends are their ids.
    known = set(idents)
    named = known | {cell_text(_first(node, "name", "label")) for node in nodes}
    counts = {cell_text(x) for x in ends if cell_text(x).isdigit()}
    if nodes and len(counts - named) > len({*map(_end, ends)} & named):
        nodes = [
            {"name": x, **node} if x and not _first(node, "name", "label") else node
            for x, node in zip(idents, nodes, strict=True)
        ]
        idents = list(map(str, range(len(nodes))))

    def edge(link: Item) -> dict[str, str]:
        found = {role: _end(_first(link, *keys)) for role, keys in _ENDS.items()}
        if link.get("reversed") is True:
            found = dict(zip(found, reversed(found.values()), strict=True))
        rest = _cells(link, "id", "_id", *(key for keys in _ENDS.values() for key in keys))
        return rest | found | ({} if directed else {"@direction": "undirected"})

    people = (
        {"@id": x, **_cells(node, "id", "_id")} for x, node in zip(idents, nodes, strict=True)
    )
    return graph_contents(file, people, map(edge, links))


def _items(data: Item, keys: tuple[str, ...], file: str) -> list[Item]:
    items = _first(data, *keys) or []
    if not isinstance(items, list):
        raise FileError(f"{file} is not node-link JSON: its {keys[0]} are not a list.")
    return [_unnested(item) if isinstance(item, dict) else {"id": item} for item in items]


def _unnested(item: Item) -> Item:
    nests = [item[key] for key in _NESTS if isinstance(item.get(key), dict)]
    return {key.lower(): value for each in (*nests, item) for key, value in each.items()}


def _first(item: Item, *keys: str) -> Any:
    return next((item[key] for key in keys if item.get(key) is not None), None)


def _end(value: Any) -> str:
    return cell_text(_first(value, "id", "name", "label") if isinstance(value, dict) else value)


def _cells(item: Item, *without: str) -> dict[str, str]:
    return {k.lstrip("@"): cell_text(x) for k, x in item.items() if k not in (*without, *_LAYOUT)}
