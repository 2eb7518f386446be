"""What Graphviz's and Mermaid's charts share: boxes with captions, joined by lines."""

import html
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from lovegraph.exchange.listings import Contents, graph_contents, require_few_rows
from lovegraph.exchange.non_names import is_id

_BREAK = re.compile(r"(?i)<br[^<>]*>|</t[dr]>|</(?:p|div)>")
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")


@dataclass
class Chart:
    """`unnamed` has the ids of groups, and of junctions that only gather lines."""

    file: str
    nodes: dict[str, dict[str, str]] = field(default_factory=dict)
    edges: list[dict[str, str]] = field(default_factory=list)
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

    def contents(self) -> Contents:
        drawn = (card for ident, card in self.nodes.items() if ident not in self.unnamed)
        return graph_contents(self.file, drawn, self.edges, self.unnamed)


def lines_of(markup: str) -> list[str]:
    """The lines of text in a label that may hold HTML."""
    return html.unescape(_TAG.sub("", _BREAK.sub("\n", markup))).split("\n")


def captioned(lines: Iterable[str]) -> dict[str, str]:
    """The first line is the name, with a second that is only a surname. The rest is a note."""
    name, *rest = [" ".join(line.split()) for line in lines if line.strip()] or [""]
    if rest and name.isalpha() and rest[0].isalpha() and rest[0].istitle():
        name = f"{name} {rest.pop(0)}"
    return {"@name": name, "referee_notes": "\n".join(rest)}
