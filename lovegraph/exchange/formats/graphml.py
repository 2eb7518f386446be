"""GraphML, with yEd's labels and positions.

networkx's readers refuse a graph that mixes directed and undirected edges, and merge repeats
without a word, so this and `gexf` walk the XML themselves.
"""

from pathlib import Path
from xml.etree.ElementTree import Element

from lovegraph.exchange.flattening import Flat, Values, texts
from lovegraph.exchange.formats import Upload
from lovegraph.exchange.formats.markup import child, legal, parse_xml, xml_bytes, xml_types
from lovegraph.exchange.listings import Contents, graph_contents
from lovegraph.text.prose import counted

PLACED = True


def read(upload: Upload) -> Contents:
    root = parse_xml(upload, "graphml")
    keys = {key.get("id"): key for key in root.findall("key")}
    titles = {i: k.get("attr.name") or str(i) for i, k in keys.items() if not k.get("yfiles.type")}
    defaults: dict[str, dict[str, str]] = {
        tag: {
            titles[ident]: text
            for ident, key in keys.items()
            if ident in titles and key.get("for", "all") in (tag, "all")
            if (text := key.findtext("default"))
        }
        for tag in ("node", "edge")
    }

    def cells(element: Element) -> dict[str, str]:
        found = dict(defaults[element.tag])
        for data in element.findall("data"):
            if len(data):
                found = _drawn(data) | found
            else:
                found[titles.get(data.get("key"), data.get("key", ""))] = data.text or ""
        return found

    nodes = ({"@id": node.get("id", ""), **cells(node)} for node in root.iter("node"))
    edges = (
        {"@source": edge.get("source", ""), "@target": edge.get("target", "")}
        | {"@direction": _direction(graph, edge), **cells(edge)}
        for graph in root.iter("graph")
        for edge in graph.findall("edge")
    )
    contents = graph_contents(upload.file, nodes, edges)
    if hyperedges := len(root.findall(".//hyperedge")):
        contents.notes.append(f"{upload.file}: {counted(hyperedges, 'hyperedge')} left out.")
    return contents


def write(flat: Flat, path: Path) -> dict[Path, bytes]:
    root = Element("graphml", xmlns="http://graphml.graphdrawing.org/xmlns")
    nodes: list[Values] = [
        {"label": name, **keys, "x": flat.places[name][0], "y": flat.places[name][1]}
        for name, keys in flat.people.items()
    ]
    # networkx reads no graph of mixed edges, so one that runs both ways says so in a key.
    edges: list[Values] = [
        {"kind": e.kind, "label": e.word, "mutual": e.mutual, **e.keys} for e in flat.edges
    ]
    for tag, rows in (("node", nodes), ("edge", edges)):
        for key, kind in xml_types(rows).items():
            child(
                root, "key", {"id": f"{tag}-{key}", "for": tag, "attr.name": key, "attr.type": kind}
            )
    graph = child(root, "graph", {"edgedefault": "directed"})
    elements = [child(graph, "node", {"id": name}) for name in flat.people]
    elements += [
        child(graph, "edge", {"id": f"e{index}", "source": edge.source, "target": edge.target})
        for index, edge in enumerate(flat.edges)
    ]
    for element, row in zip(elements, nodes + edges, strict=True):
        for key, text in texts(row).items():
            child(element, "data", {"key": f"{element.tag}-{key}"}).text = legal(text)
    return {path: xml_bytes(root)}


def _direction(graph: Element, edge: Element) -> str:
    usual = "false" if graph.get("edgedefault") == "undirected" else "true"
    if (arrows := edge.find(".//Arrows")) is not None:
        heads = [arrows.get(end, "none") != "none" for end in ("source", "target")]
        return "mutual" if heads[0] == heads[1] else "reversed" if heads[0] else "directed"
    return "directed" if edge.get("directed", usual) in ("true", "1") else "undirected"


def _drawn(data: Element) -> dict[str, str]:
    """What yEd keeps in its own elements."""
    labels = (e.text or "" for e in data.iter() if e.tag in ("NodeLabel", "EdgeLabel"))
    found = {"label": next(filter(str.strip, labels), "")}
    for box in data.iter("Geometry"):
        found |= {axis: box.get(axis, "") for axis in "xy"}
    return found
