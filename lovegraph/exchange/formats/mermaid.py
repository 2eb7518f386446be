"""A Mermaid flowchart, for a wiki or a README. Export only."""

import re
from collections import defaultdict
from pathlib import Path

from lovegraph.errors import Advice
from lovegraph.exchange.flattening import Flat

ARROWS = {"love": "-->", "foe": "-.-x", "bond": "===", "union": "===", "romance": "==="}
MOST_EDGES, MOST_LETTERS = 500, 50_000


def write(flat: Flat, path: Path) -> dict[Path, bytes]:
    ids = {name: f"n{index}" for index, name in enumerate(flat.people)}
    factions: dict[str, list[str]] = defaultdict(list)
    for name, keys in flat.people.items():
        factions[str(keys.get("faction", ""))].append(f"{ids[name]}[{_quoted(name)}]")
    lines = factions.pop("", [])
    for index, (faction, nodes) in enumerate(factions.items()):
        lines += [f"subgraph f{index}[{_quoted(faction)}]", *(f"  {n}" for n in nodes), "end"]
    for edge in flat.edges:
        arrow = ARROWS.get(edge.kind, "-.-" if edge.mutual else "-.->")
        word = _quoted(edge.word.removeprefix("tie: "))
        lines.append(f"{ids[edge.source]} {arrow}|{word}| {ids[edge.target]}")
    text = "flowchart LR\n" + "".join(f"  {line}\n" for line in lines)
    return {path: (f"```mermaid\n{text}```\n" if path.suffix.lower() == ".md" else text).encode()}


def cautions(data: bytes) -> list[str]:
    edges, letters = data.count(b'|"'), len(data.decode())
    if edges <= MOST_EDGES and letters <= MOST_LETTERS:
        return []
    return [
        Advice(
            f"Mermaid draws at most {MOST_EDGES} edges and {MOST_LETTERS:,} letters, and this has "
            f"{edges:,} and {letters:,}. Raise its maxEdges and maxTextSize, or draw a page.",
            command=("web",),
        )
    ]


def _quoted(text: str) -> str:
    """Labels are read as HTML and as Markdown, so every mark becomes an entity code."""
    return '"' + re.sub(r"[^\w ]|_", lambda found: f"#{ord(found[0])};", text) + '"'
