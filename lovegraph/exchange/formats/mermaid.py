"""A Mermaid flowchart, for a wiki or a README."""

import re
from collections import defaultdict
from pathlib import Path

from lovegraph.errors import Advice, FileError
from lovegraph.exchange.flattening import Flat
from lovegraph.exchange.formats import Upload
from lovegraph.exchange.formats.charts import Chart
from lovegraph.exchange.formats.flowchart import OPENING, draw
from lovegraph.exchange.listings import Contents

ARROWS = {"love": "-->", "foe": "-.-x", "bond": "===", "union": "===", "romance": "==="}
MOST_EDGES, MOST_LETTERS = 500, 50_000
_OURS = re.compile(r'flowchart LR\n(?: +(?:n\d+\["|n\d+ \S+\|"|subgraph f\d+\["|end)[^\n]*\n?)*+')


def read(upload: Upload) -> Contents:
    from markdown_it import MarkdownIt  # Slow to import, and an export has no need of it.

    text = "\n".join(upload.text().splitlines())
    fenced = [x.content for x in MarkdownIt().parse(text) if x.info.strip() == "mermaid"]
    if not (flowcharts := [each for each in fenced or [text] if OPENING.match(each)]):
        raise FileError(
            f"{upload.file} holds no Mermaid flowchart. If it is one of a vault's notes, name "
            "their folder."
        )
    contents = Contents()
    for number, each in enumerate(flowcharts, 1):
        # An id means something only in its own chart.
        chart = Chart(f"{upload.file}, chart {number}" if len(flowcharts) > 1 else upload.file)
        draw(each, chart, ours=bool(_OURS.fullmatch(each)))
        contents.listings += (found := chart.contents()).listings
        contents.left += found.left
        contents.notes += found.notes
    return contents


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
