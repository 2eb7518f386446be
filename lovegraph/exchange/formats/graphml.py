"""GraphML, with yEd's labels and positions.

networkx's readers refuse a graph that mixes directed and undirected edges, and merge repeats
without a word, so this and `gexf` walk the XML themselves.
"""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from xml.etree.ElementTree import Element

from lovegraph.exchange.flattening import Edge, Flat, Values, texts
from lovegraph.exchange.formats import Upload
from lovegraph.exchange.formats.markup import child, legal, parse_xml, xml_bytes, xml_types
from lovegraph.exchange.listings import Contents, graph_contents
from lovegraph.text.prose import counted

PLACED = True
YED = "http://www.yworks.com/xml/graphml"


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
        found = {"label": element.get("label", "")} | defaults[element.tag]
        for data in element.findall("data"):
            if len(data):
                found = _drawn(data) | {key: text for key, text in found.items() if text}
            else:
                found[titles.get(data.get("key"), data.get("key", ""))] = data.text or ""
        return found

    # A node with a graph inside is a group. The innermost is its members' faction.
    groups = {
        node.get("id", ""): node for node in root.iter("node") if node.find("graph") is not None
    }
    factions = {
        member: name
        for group in groups.values()
        for name in [cells(group).get("label", "")]
        for member in group.iter("node")
    }
    nodes = (
        {"@id": node.get("id", ""), "faction": factions.get(node, "")} | cells(node)
        for node in root.iter("node")
        if node.get("id", "") not in groups
    )
    edges = (
        {"@source": edge.get("source", ""), "@target": edge.get("target", "")}
        | {"@direction": _direction(graph, edge), **cells(edge)}
        for graph in root.iter("graph")
        for edge in graph.findall("edge")
    )
    contents = graph_contents(upload.file, nodes, edges, groups)
    if hyperedges := len(root.findall(".//hyperedge")):
        contents.notes.append(f"{upload.file}: {counted(hyperedges, 'hyperedge')} left out.")
    return contents


def write(flat: Flat, path: Path) -> dict[Path, bytes]:
    root = Element("graphml", {"xmlns": "http://graphml.graphdrawing.org/xmlns", "xmlns:y": YED})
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
    for tag in ("node", "edge"):
        child(root, "key", {"id": f"{tag}-yed", "for": tag, "yfiles.type": f"{tag}graphics"})
    graph, ids = child(root, "graph", {"edgedefault": "directed"}), _tokens(flat.people)
    elements = [_node(graph, ids[name], name, flat.places[name]) for name in flat.people]
    between = Counter(frozenset((edge.source, edge.target)) for edge in flat.edges)
    for index, edge in enumerate(flat.edges):
        ends = {"id": f"e{index}", "source": ids[edge.source], "target": ids[edge.target]}
        # Gephi merges parallel edges with no `label`. The schema has none, so only they get one.
        parallel = between[frozenset((edge.source, edge.target))] > 1
        elements.append(_edge(graph, ends | ({"label": edge.word} if parallel else {}), edge))
    for element, row in zip(elements, nodes + edges, strict=True):
        for key, text in texts(row).items():
            child(element, "data", {"key": f"{element.tag}-{key}"}).text = legal(text)
    return {path: xml_bytes(root)}


def _tokens(names: Iterable[str]) -> dict[str, str]:
    """An id for each name, which is the name itself wherever the schema allows that."""
    ids = {name: re.sub(r"[^A-Za-z0-9._À-ÖØ-öø-ÿ-]", "_", name) for name in names}
    taken = Counter(ids.values())
    return {n: x if x == n or taken[x] == 1 else f"{x}:{i}" for i, (n, x) in enumerate(ids.items())}


def _node(graph: Element, ident: str, name: str, place: tuple[int, int]) -> Element:
    node = child(graph, "node", {"id": ident})
    shape = child(child(node, "data", {"key": "node-yed"}), "y:ShapeNode")
    child(shape, "y:Geometry", {"x": place[0], "y": place[1], "width": 110, "height": 40})
    child(shape, "y:Fill", {"color": "#F6E7B8"})
    child(shape, "y:NodeLabel").text = legal(name)
    return node


def _edge(graph: Element, attributes: dict[str, str], edge: Edge) -> Element:
    element = child(graph, "edge", attributes)
    line = child(child(element, "data", {"key": "edge-yed"}), "y:PolyLineEdge")
    child(line, "y:Arrows", {"source": "none", "target": "none" if edge.mutual else "standard"})
    child(line, "y:EdgeLabel").text = legal(edge.word)
    return element


def _direction(graph: Element, edge: Element) -> str:
    usual = "false" if graph.get("edgedefault") == "undirected" else "true"
    if (arrows := edge.find(".//Arrows")) is not None:
        heads = [arrows.get(end, "none") != "none" for end in ("source", "target")]
        return "mutual" if heads[0] == heads[1] else "reversed" if heads[0] else "directed"
    return "directed" if edge.get("directed", usual) in ("true", "1") else "undirected"


def _drawn(data: Element) -> dict[str, str]:
    """What yEd and yEd Live keep in their own elements."""
    tags = ("NodeLabel", "EdgeLabel", "Label", "Label.Text")
    labels = (e.get("Text") or e.text or "" for e in data.iter() if e.tag in tags)
    found = {"label": " ".join(next(filter(str.strip, labels), "").split())}
    for box in (e for e in data.iter() if e.tag == "Geometry" or (e.tag == "RectD" and e in data)):
        found |= {axis: box.get(axis) or box.get(axis.upper(), "") for axis in "xy"}
    return found
