"""JSON Canvas, as Obsidian saves it: cards are characters, and groups are factions."""

import re
from collections import Counter
from pathlib import Path, PurePosixPath
from typing import Any

from lovegraph.errors import FileError
from lovegraph.exchange.flattening import Flat, Values, texts
from lovegraph.exchange.formats import Upload
from lovegraph.exchange.formats.markup import json_text, parse_json
from lovegraph.exchange.listings import Contents, graph_contents
from lovegraph.text.prose import excerpt, listed
from lovegraph.text.wikilinks import IMAGES, images, unlinked

PLACED = True
WIDTH, HEIGHT, SPREAD = 220, 90, 2
COLOURS = {"love": "1", "foe": "2", "bond": "5", "union": "3", "romance": "6"}
# Canvas has no attributes, so a sheet's keys ride along in a property of our own.
OWN = "lovegraph"
# A card with no arrows that begins with more words than this is a note to self.
NAME_WORDS = 5
MOST_GROUPS = 500

_MARKUP = re.compile(r"\\(\W|_)|(&#10;)|^#+\s+|\*+|__|==|`")

Item = dict[str, Any]


def read(upload: Upload) -> Contents:
    data = parse_json(upload.text(), upload.file)
    if not isinstance(data, dict):
        raise FileError(f"{upload.file} is not a canvas: it holds no JSON object.")
    nodes, edges = (_items(data, key, upload.file) for key in ("nodes", "edges"))
    joined = {str(edge.get(end)) for edge in edges for end in ("fromNode", "toNode")}
    groups = [node for node in nodes if node.get("type") == "group" and node.get("label")]
    groups = sorted(groups[:MOST_GROUPS], key=lambda group: _box(group)[2] * _box(group)[3])
    boxes = [(_text(group, "label"), *_box(group)) for group in groups]
    cards, others = [], []
    # One note may hold the whole cast, with a heading for each.
    headings = Counter(
        file for file, _ in {(_text(n, "file"), _heading(n)) for n in nodes if _heading(n)}
    )
    for node in nodes:
        card = _card(node, boxes)
        if headings[_text(node, "file")] > 1 and _heading(node):
            card["@name"] = _heading(node)
        idle = OWN not in node and card["@id"] not in joined
        if node.get("type") == "link" or (idle and len(card["@name"].split()) > NAME_WORDS):
            others.append(excerpt(card["@name"] or node.get("url"), 30))
        elif node.get("type") != "group":
            cards.append(card)
    frames = {_text(node, "id") for node in nodes if node.get("type") == "group"}
    found = graph_contents(upload.file, cards, map(_arrow, edges), frames)
    if others:
        found.notes.append(f"Left out as notes or web links: {listed(others, most=10)}.")
    return found


def write(flat: Flat, path: Path) -> dict[Path, bytes]:
    ids = {name: f"n{index}" for index, name in enumerate(flat.people)}
    nodes = []
    for name, keys in flat.people.items():
        rest, (x, y) = dict(keys), flat.places[name]
        text = f"**{_escaped(name)}**\n\n{_escaped(str(rest.pop('notes', '')), lines=True)}"
        box = {"x": SPREAD * x, "y": SPREAD * y, "width": WIDTH, "height": HEIGHT}
        nodes.append({"id": ids[name], "type": "text", "text": text.strip(), **box, OWN: rest})
    edges: list[Item] = []
    for index, edge in enumerate(flat.edges):
        ends = {"fromNode": ids[edge.source], "toNode": ids[edge.target]}
        heads = {"fromEnd": "none", "toEnd": "none" if edge.mutual else "arrow"}
        more = {"color": COLOURS.get(edge.kind), OWN: edge.keys}
        edges.append({"id": f"e{index}", **ends, **heads, "label": edge.word})
        edges[-1] |= {key: value for key, value in more.items() if value}
    return {path: json_text({"nodes": nodes, "edges": edges}).encode()}


def _items(data: Item, key: str, file: str) -> list[Item]:
    items = data.get(key) or []
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise FileError(f"{file} is not a canvas: its {key} are not a list of objects.")
    return items


def _card(node: Item, groups: list[tuple[str, float, float, float, float]]) -> dict[str, str]:
    left, top, width, height = _box(node)
    x, y = left + width / 2, top + height / 2
    text, pictures, comments = _text(node, "text").strip(), [], list[str]()
    if OWN not in node:
        from lovegraph.exchange.vault.comments import with_and_without  # Slow to import.

        _, text, comments = with_and_without(text)
        text, pictures = re.sub(r"\A_+|(?<=[^\W_])_+(?=\n|\Z)", "", unlinked(text)), images(text)
    first, _, rest = text.partition("\n")
    name = _MARKUP.sub(lambda found: found[1] or ("\n" if found[2] else ""), first)
    card = {"@id": _text(node, "id"), "@name": name, "@x": str(x), "@y": str(y), **_own(node)}
    card["notes" if OWN in node else "description"] = re.sub(r"\\([^\w\s]|_)", r"\1", rest)
    card |= {"referee_notes": "\n".join(comments)} if comments else {}
    if file := _text(node, "file"):
        card["@name"], pictures = PurePosixPath(file).stem, [file] * file.lower().endswith(IMAGES)
    if pictures:
        card["portrait"] = pictures[0]
    around = (label for label, a, b, w, h in groups if a <= x <= a + w and b <= y <= b + h)
    return card | {"faction": next(around, card.get("faction", ""))}


def _heading(node: Item) -> str:
    subpath = _text(node, "subpath").lstrip("#")
    return "" if subpath.startswith("^") else subpath


def _arrow(edge: Item) -> dict[str, str]:
    tail, head = edge.get("fromEnd") == "arrow", edge.get("toEnd", "arrow") == "arrow"
    return {
        "@source": _text(edge, "fromNode"),
        "@target": _text(edge, "toNode"),
        "@relation": _text(edge, "label"),
        "@direction": "mutual" if tail == head else "reversed" if tail else "directed",
        **_own(edge),
    }


def _own(item: Item) -> dict[str, str]:
    own = item[OWN] if isinstance(item.get(OWN), dict) else {}
    values: Values = {key: value for key, value in own.items() if isinstance(value, str | int)}
    return texts(values)


def _text(item: Item, key: str) -> str:
    return str(item[key]) if isinstance(item.get(key), str | int) else ""


def _box(node: Item) -> tuple[float, float, float, float]:
    numbers = (node.get(key) for key in ("x", "y", "width", "height"))
    x, y, w, h = (n if isinstance(n, int | float) and abs(n) < 1e12 else 0 for n in numbers)
    return x, y, w, h


def _escaped(text: str, *, lines: bool = False) -> str:
    """Text that Markdown shows as it is."""
    text = re.sub(r"[\\`*_\[\]<>#&|~=$%]", r"\\\g<0>", text)
    return text if lines else text.replace("\n", "&#10;")
