"""GEXF, Gephi's own format. Its y axis points up."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element

from lovegraph.exchange.flattening import Flat, Values, texts
from lovegraph.exchange.formats import Upload
from lovegraph.exchange.formats.markup import child, parse_xml, xml_bytes, xml_types
from lovegraph.exchange.listings import Contents, graph_contents

PLACED = True
# networkx reads this version by default, and Gephi reads 1.3's `kind` in it too.
NAMESPACE = "http://www.gexf.net/1.2draft"


def read(upload: Upload) -> Contents:
    root = parse_xml(upload, "gexf")
    titles: dict[tuple[str, str | None], str] = {}
    defaults: dict[str, dict[str, str]] = {"node": {}, "edge": {}}
    lists: set[tuple[str, str | None]] = set()
    for group in root.iter("attributes"):
        tag = "edge" if group.get("class") == "edge" else "node"
        for attribute in group.findall("attribute"):
            title = titles[tag, attribute.get("id")] = attribute.get("title") or "untitled"
            if attribute.get("type", "").startswith("list"):
                lists.add((tag, attribute.get("id")))
            if default := attribute.findtext("default"):
                defaults[tag][title] = default

    def cells(element: Element) -> dict[str, str]:
        found = {key: element.get(key, "") for key in ("label", "kind")} | defaults[element.tag]
        for value in element.findall("attvalues/attvalue"):
            ident = value.get("for") or value.get("id")
            text, key = value.get("value", ""), (element.tag, ident)
            found[titles.get(key, str(ident))] = _listed(text) if key in lists else text
        for position in element.findall("position"):
            y = position.get("y", "").strip()
            found |= {"@x": position.get("x", ""), "@y": y[1:] if y[:1] == "-" else f"-{y}"}
        return found

    # A node that others have as their parent, or stand inside, is a group.
    everyone = {node.get("id", ""): node for node in root.iter("node")}
    parents = {x: node.get("pid") for x, node in everyone.items()}
    for ident, node in everyone.items():
        parents |= {inner.get("id", ""): ident for inner in node.findall("nodes/node")}
        if (parent := node.find("parents/parent")) is not None:
            parents[ident] = parent.get("for")
    groups = {x: everyone[x].get("label") or x for x in parents.values() if x and x in everyone}
    nodes = (
        {"@id": ident, "faction": groups.get(parents[ident] or "", ""), **cells(node)}
        for ident, node in everyone.items()
        if ident not in groups
    )
    edges = (
        {"@source": edge.get("source", ""), "@target": edge.get("target", "")}
        | {"@direction": edge.get("type") or graph.get("defaultedgetype", "undirected")}
        | cells(edge)
        for graph in root.findall("graph")
        for edge in graph.iter("edge")
    )
    return graph_contents(upload.file, nodes, edges, groups)


def write(flat: Flat, path: Path) -> dict[Path, bytes]:
    root = Element("gexf", {"xmlns": NAMESPACE, "xmlns:viz": f"{NAMESPACE}/viz", "version": "1.2"})
    graph = child(root, "graph", {"mode": "static", "defaultedgetype": "directed"})
    edge_rows: list[Values] = [
        {"relation": edge.kind, "mutual": edge.mutual, **edge.keys} for edge in flat.edges
    ]
    for tag, rows in (("node", list(flat.people.values())), ("edge", edge_rows)):
        attributes = child(graph, "attributes", {"class": tag, "mode": "static"})
        for key, kind in xml_types(rows).items():
            child(attributes, "attribute", {"id": key, "title": key, "type": kind})
    nodes, edges = child(graph, "nodes"), child(graph, "edges")
    for name, keys in flat.people.items():
        node, (x, y) = child(nodes, "node", {"id": name, "label": name}), flat.places[name]
        _attvalues(node, keys)
        child(node, "viz:position", {"x": x, "y": -y, "z": 0})
    for edge, row in zip(flat.edges, edge_rows, strict=True):
        # Gephi refuses the type `mutual`, and networkx a mixed graph, so such an edge is two.
        for source, target in [(edge.source, edge.target), (edge.target, edge.source)][
            : 1 + edge.mutual
        ]:
            ends = {"id": len(edges), "source": source, "target": target}
            words = {"type": "directed", "label": edge.word, "kind": edge.word}
            _attvalues(child(edges, "edge", ends | words), row)
    return {path: xml_bytes(root)}


def _listed(text: str) -> str:
    """`[Ann, 'Bo, the Bold']` as Gephi writes it, or the older `Ann|Bo`."""
    if not (text := text.strip()).startswith("["):
        return text
    items = re.findall(r"""\s*(?:"([^"]*)"|'([^']*)'|([^,]+))""", text[1:].removesuffix("]"))
    return "|".join("".join(item).strip() for item in items) + "|" * (
        len(items) == 1 and "," in text
    )


def _attvalues(element: Element, values: Values) -> None:
    if values:
        holder = child(element, "attvalues")
        for key, text in texts(values).items():
            child(holder, "attvalue", {"for": key, "value": text})
