"""What Graphviz's and Mermaid's charts share: boxes with captions, joined by lines."""

import html
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from lovegraph.exchange.listings import Contents, graph_contents, require_few_rows
from lovegraph.exchange.non_names import is_blank, is_id
from lovegraph.text.names import fold
from lovegraph.text.prose import listed

_LEGENDS = ("legend", "key")
_BREAK = re.compile(r"(?i)<br[^<>]*>|</t[dr]>|</(?:p|div)>")
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")


@dataclass
class Chart:
    """`unnamed` has the ids of groups, and of junctions that only gather lines."""

    file: str
    nodes: dict[str, dict[str, str]] = field(default_factory=dict)
    edges: list[dict[str, str]] = field(default_factory=list)
    captions: dict[str, list[str]] = field(default_factory=dict)
    unnamed: set[str] = field(default_factory=set)

    def node(self, ident: str, faction: str) -> dict[str, str]:
        card = self.nodes.setdefault(ident, {"@id": ident, "@name": "" if is_id(ident) else ident})
        card["faction"] = card.get("faction") or faction
        return card

    def join(self, sources: Collection[str], targets: Collection[str], word: str, way: str) -> None:
        require_few_rows(self.file, len(self.edges) + len(sources) * len(targets))
        self.edges += [
            {"@source": source, "@target": target, "@relation": word, "@direction": way}
            for source in sources
            for target in targets
        ]

    def caption(self, ident: str, lines: Iterable[str]) -> None:
        self.captions[ident] = [" ".join(line.split()) for line in lines if line.strip()] or [""]

    def contents(self) -> Contents:
        """A first line is the name, with the second if all of those are mere surnames."""
        tall = [lines for lines in self.captions.values() if len(lines) > 1]
        wrapped = all(x[0].isalpha() and x[1].isalpha() and x[1].istitle() for x in tall)
        for ident, lines in self.captions.items():
            name, rest = " ".join(lines[: 1 + wrapped]), "\n".join(lines[1 + wrapped :])
            self.nodes[ident] = {"referee_notes": rest} | self.nodes[ident] | {"@name": name}
        self.unnamed |= {x for x, card in self.nodes.items() if fold(card["faction"]) in _LEGENDS}
        self.unnamed |= {
            ident
            for ident, card in self.nodes.items()
            if is_blank(card["@name"] or ("" if ident in self.captions else ident))
        }
        drawn = (card for ident, card in self.nodes.items() if ident not in self.unnamed)
        found = graph_contents(self.file, drawn, self.edges, self.unnamed)
        if left := [
            card["@name"] for x, card in self.nodes.items() if x in self.unnamed and card["@name"]
        ]:
            found.notes.append(f"{self.file}: left out as no people: {listed(left, most=6)}.")
        return found


def lines_of(markup: str) -> list[str]:
    """The lines of text in a label that may hold HTML."""
    return html.unescape(_TAG.sub("", _BREAK.sub("\n", markup))).split("\n")
