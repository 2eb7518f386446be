"""Graphviz charts. A cluster is a faction. Import only."""

import html
import re
from itertools import pairwise, product
from typing import Any

from lark import Lark, LarkError, Tree

from lovegraph import limits
from lovegraph.errors import FileError
from lovegraph.exchange.formats import Upload
from lovegraph.exchange.formats.charts import Chart, lines_of
from lovegraph.exchange.listings import Contents, require_few_rows

# The language of graphviz.org/doc/info/lang.html, and the lists of nodes that Graphviz allows too.
_GRAMMAR = r"""
start: graph+
graph: [STRICT] KIND [id] block
block: "{" (_statement ";"?)* "}"
_statement: defaults | setting | chain
defaults: (KIND | WHAT) attributes
setting: id "=" id
chain: _end (_LINE _end)* [attributes]
_end: nodes | subgraph
nodes: node ("," node)*
node: id (":" id)*
subgraph: [_SUBGRAPH [id]] block
attributes: ("[" (setting (";" | ",")?)* "]")+
id: NAME | HTML | QUOTED ("+" QUOTED)*
STRICT.2: /strict\b/i
KIND.2: /(di)?graph\b/i
WHAT.2: /(node|edge)\b/i
_SUBGRAPH.2: /subgraph\b/i
_LINE.2: "->" | "--"
NAME: /-?(\.\d+|\d+\.\d*)|-?[\w\u0080-\U0010ffff]+/
HTML: /<([^<>]|<[^<>]*>)*+>/
QUOTED: /"([^"\\]|\\.)*+"/s
%ignore /[ \t\r\n]+|(\/\/|#)[^\n]*|\/\*.*?(\*\/|\Z)/s
"""
_PARSER = Lark(_GRAMMAR, parser="lalr")
_WAYS = {"both": "mutual", "none": "mutual", "back": "reversed"}
_KEPT = {"tooltip": "referee_notes", "image": "portrait"}

Attributes = dict[str, str]
Node = Tree[Any]


def read(upload: Upload) -> Contents:
    try:
        graphs = _PARSER.parse("\n".join(upload.text().splitlines())).children
    except LarkError as error:
        raise FileError(
            f"{upload.file} is not valid DOT, from line {getattr(error, 'line', 1)}. Check that "
            "Graphviz draws it."
        ) from None
    chart = Chart(upload.file)
    for graph in graphs:
        strict, kind, _, block = vars(graph)["children"]
        walk = _Walk(chart, strict=bool(strict), directed=kind.lower() == "digraph")
        walk.block(block, {}, {}, "", 0)
        walk.draw()
    return chart.contents()


class _Walk:
    """One graph's statements in order. In a `strict` one, a repeated edge amends the first."""

    def __init__(self, chart: Chart, *, strict: bool, directed: bool) -> None:
        self.chart, self.strict, self.directed = chart, strict, directed
        self.nodes: dict[str, Attributes] = {}
        self.edges: dict[object, tuple[str, str, Attributes]] = {}

    def block(
        self, block: Node, node: Attributes, edge: Attributes, faction: str, depth: int
    ) -> list[str]:
        """Take in its statements, and return the nodes that it names."""
        if depth > limits.NESTING:
            raise FileError(
                f"{self.chart.file} is nested past the limit of {limits.NESTING} levels."
            )
        named: list[str] = []
        for statement in _parts(block):
            *ends, last = _parts(statement)
            if statement.data == "defaults" and str(ends[0]).lower() == "node":
                node = node | _attributes(last)
            elif statement.data == "defaults" and str(ends[0]).lower() == "edge":
                edge = edge | _attributes(last)
            elif statement.data == "chain":
                groups = [self._end(end, node, edge, faction, depth) for end in ends]
                named += [ident for group in groups for ident in group]
                for ident in groups[0] if len(ends) == 1 and ends[0].data == "nodes" else ():
                    self.nodes[ident] |= _attributes(last)
                for sources, targets in pairwise(groups):
                    self._join(sources, targets, edge, _attributes(last))
        return list(dict.fromkeys(named))

    def draw(self) -> None:
        joined = {end for edge in self.edges.values() for end in edge[:2]}
        for ident, keys in self.nodes.items():
            card = self.chart.nodes[ident]
            if "label" in keys or "\\" in ident:
                self.chart.caption(
                    ident, _label(keys.get("label", ident).replace("\\N", ident), keys)
                )
            card |= {key: keys[word] for word, key in _KEPT.items() if word in keys}
            title = keys.get("shape") in ("plaintext", "plain", "note") and ident not in joined
            if title or keys.get("shape") == "point" or "invis" in keys.get("style", ""):
                self.chart.unnamed.add(ident)
        for source, target, keys in self.edges.values():
            word = _line(keys.get("label") or keys.get("xlabel") or keys.get("taillabel", ""))
            way = keys.get("dir", "forward" if self.directed else "none").lower()
            if "invis" in keys.get("style", ""):
                continue
            # With a word at each end, each is what that end feels.
            if keys.get("taillabel") and keys.get("headlabel"):
                self.chart.join([target], [source], _line(keys["headlabel"]), way := "directed")
            word = word or _line(keys.get("headlabel", ""))
            self.chart.join([source], [target], word, _WAYS.get(way, "directed"))

    def _end(
        self, end: Node, node: Attributes, edge: Attributes, faction: str, depth: int
    ) -> list[str]:
        if end.data == "subgraph":
            *names, block = _parts(end)
            name = "".join(_text(each) for each in names if each)
            return self.block(block, node, edge, _cluster(name, block) or faction, depth + 1)
        # What follows a colon is the port at which an edge meets the node.
        idents = [_text(_parts(each)[0]) for each in _parts(end)]
        for ident in idents:
            self.chart.node(ident, faction)
            self.nodes.setdefault(ident, dict(node))
        return idents

    def _join(
        self, sources: list[str], targets: list[str], usual: Attributes, own: Attributes
    ) -> None:
        require_few_rows(self.chart.file, len(self.edges) + len(sources) * len(targets))
        for ends in product(sources, targets):
            same = ends if self.directed else frozenset(ends)
            key = same if self.strict else len(self.edges)
            self.edges.setdefault(key, (*ends, dict(usual)))[2].update(own)


def _cluster(name: str, block: Node) -> str:
    """The faction that a subgraph stands for, if it is a cluster."""
    keys: Attributes = {}
    for statement in _parts(block):
        if statement.data == "setting":
            keys |= _attributes(Tree("attributes", [statement]))
        elif statement.data == "defaults" and str(_parts(statement)[0]).lower() == "graph":
            keys |= _attributes(_parts(statement)[1])
    if not (
        name.lower().startswith("cluster") or keys.get("cluster", "").lower() in ("true", "yes")
    ):
        return ""
    label = _line(keys.get("label", ""))
    return label or re.sub(r"(?i)^cluster", "", name).strip("_ 0123456789")


def _parts(tree: Node) -> list[Any]:
    return tree.children


def _attributes(tree: Node | None) -> Attributes:
    settings = map(_parts, _parts(tree)) if tree else ()
    return {_text(key).lower(): _text(value) for key, value in settings}


def _text(ident: Node) -> str:
    """HTML becomes the text that it shows, with DOT's own mark for a new line."""
    first = _parts(ident)[0]
    if first.type == "HTML":
        return "\\n".join(lines_of(" ".join(first[1:-1].split())))
    if first.type == "NAME":
        return str(first)
    quoted = "".join(each[1:-1] for each in _parts(ident))
    return html.unescape(quoted.replace('\\"', '"').replace("\\\n", ""))


def _line(text: str) -> str:
    return " ".join(" ".join(_label(text)).split())


def _label(text: str, keys: Attributes | None = None) -> list[str]:
    """Its lines. A record's fields count as lines, without their ports."""
    if "record" in (keys or {}).get("shape", "").lower():
        text = re.sub(r"(?<!\\)(?:<[^<>]*>|[{}|])", "\n-\n", text)
        text = re.sub(r"\\(?=[{}|<> ])", "", text)
        fields = [field.strip() for field in text.split("\n-\n") if field.strip()]
        text = "\n".join([*fields[:1], *(f"({field})" for field in fields[1:])])
    return re.split(r"\\[nlr]|\n", text)
