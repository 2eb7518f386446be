"""Graphviz charts. A cluster is a faction. Import only."""

import html
import re
from collections.abc import Iterator, Mapping
from itertools import accumulate, product
from typing import Any

from pydot.dot_parser import graphparser
from pyparsing import ParseBaseException, ParserElement

from lovegraph.errors import FileError
from lovegraph.exchange.formats import Upload
from lovegraph.exchange.listings import Contents, graph_contents, require_few_rows

# The parser takes some milliseconds for each edge.
MOST_BYTES, DEEPEST = 64 * 1024, 8
_QUOTED = r'"(?:[^"\\]|\\.)*"'
_WAYS = {"both": "mutual", "none": "mutual", "back": "reversed", "forward": "directed"}
Attributes = dict[str, str]


def read(upload: Upload) -> Contents:
    contents, file = Contents(), upload.file
    text = "\n".join(upload.text(contents).splitlines())
    braces = re.findall(r"[{}]", re.sub(_QUOTED, "", text[:MOST_BYTES], flags=re.S))
    depth = max(accumulate(1 if brace == "{" else -1 for brace in braces), default=0)
    if len(upload.data) > MOST_BYTES or depth > DEEPEST:
        raise FileError(
            f"{file} is past the limit for DOT, of 64 KB and {DEEPEST} levels of braces."
        )
    # Without this, the time doubles with each level of braces.
    ParserElement.enable_packrat()
    try:
        graphs = graphparser.parse_string(text, parse_all=True)
    except ParseBaseException as error:
        raise FileError(
            f"{file} is not valid DOT, from line {error.lineno}. Check that Graphviz draws it."
        ) from None
    chart = _Chart(file)
    for graph in graphs:
        way = "forward" if graph.get_type().lower() == "digraph" else "none"
        chart.walk(graph.obj_dict, {}, {"dir": way}, "")
    drawn = {ident: card for ident, card in chart.nodes.items() if ident not in chart.unseen}
    return Contents(graph_contents(file, drawn.values(), chart.edges).listings, contents.notes)


class _Chart:
    def __init__(self, file: str) -> None:
        self.file, self.unseen = file, set[str]()
        self.nodes: dict[str, Attributes] = {}
        self.edges: list[Attributes] = []

    def walk(
        self, graph: Mapping[str, Any], node: Attributes, edge: Attributes, faction: str
    ) -> list[str]:
        """Take in a graph's statements in order, and return the nodes that it names."""
        own = [graph, *graph["nodes"].get("graph", ())]
        labels = [_attributes(each).get("label", "") for each in own]
        if (name := _plain(graph.get("name") or "")).lower().startswith("cluster"):
            faction = (
                _label(next(filter(None, labels), "")) or name[7:].strip("_ 0123456789") or faction
            )
        named = []
        for kind, item in _statements(graph):
            if kind == "subgraphs":
                named += self.walk(item, node, edge, faction)
            elif kind == "edges":
                ends = [self._end(end, node, edge, faction) for end in item["points"]]
                self._join(ends, edge | _attributes(item))
                named += [*ends[0], *ends[1]]
            elif item["name"].lower() == "edge":
                edge = edge | _attributes(item)
            elif item["name"].lower() == "node":
                node = node | _attributes(item)
            elif item["name"].lower() != "graph":
                named.append(self._node(item["name"], node, _attributes(item), faction))
        return named

    def _end(self, end: Any, node: Attributes, edge: Attributes, faction: str) -> list[str]:
        if isinstance(end, Mapping):
            return self.walk(end, node, edge, faction)
        return [self._node(str(end), node, {}, faction)]

    def _node(self, written: str, defaults: Attributes, own: Attributes, faction: str) -> str:
        # What follows a colon is the port at which an edge meets the node.
        found = re.match(rf"{_QUOTED}|<.*>|[^:]*", written, re.S)
        ident = _plain(found[0] if found else written)
        if "invis" in (keys := own if ident in self.nodes else defaults | own).get("style", ""):
            self.unseen.add(ident)
        card = self.nodes.setdefault(ident, {"@id": ident, "@name": _label(ident)})
        card["@name"] = _label(keys.get("label", "").replace("\\N", ident)) or card["@name"]
        card["faction"] = card.get("faction") or faction
        card |= {key: keys[word] for word, key in _KEPT.items() if word in keys}
        return ident

    def _join(self, ends: list[list[str]], keys: Attributes) -> None:
        word = _label(keys.get("label") or keys.get("xlabel") or "")
        cells = {"@relation": word, "@direction": _WAYS.get(keys["dir"].lower(), "directed")}
        require_few_rows(self.file, len(self.edges) + len(ends[0]) * len(ends[1]))
        if "invis" not in keys.get("style", ""):
            self.edges += [{"@source": a, "@target": b, **cells} for a, b in product(*ends)]


_KEPT = {"tooltip": "referee_notes", "image": "portrait"}


def _statements(graph: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    kinds = ("nodes", "edges", "subgraphs")
    items = ((kind, item) for kind in kinds for group in graph[kind].values() for item in group)
    return iter(sorted(items, key=lambda pair: pair[1]["sequence"]))


def _attributes(item: Mapping[str, Any]) -> Attributes:
    return {_plain(key).lower(): _plain(value or "") for key, value in item["attributes"].items()}


def _plain(text: str) -> str:
    if text[:1] == "<":
        return html.unescape(re.sub(r"<[^<>]*>", " ", text[1:-1]))
    return text[1:-1].replace('\\"', '"') if text[:1] == '"' else text


def _label(text: str) -> str:
    return " ".join(re.sub(r"\\[nlr]", " ", text).split())
