"""Reading a Mermaid flowchart, in the syntax of mermaid.js.org/syntax/flowchart.html."""

import html
import re

from lovegraph.errors import FileError
from lovegraph.exchange.formats.charts import Chart, lines_of
from lovegraph.text.prose import excerpt

OPENING = re.compile(
    r"\s*(?:---\n.*?\n---\n)?(?:\s|%%\{.*?\}%%|%%[^\n]*)*+(?:graph|flowchart)\b[- \w]*", re.S
)
_IDLE = re.compile(
    r"[\s;]+|%%[^\n]*|accDescr\s*\{[^}]*\}|(?:accTitle|accDescr) *:[^\n]*"
    r"|(?:style|classDef|class|linkStyle|click|direction) +[\w\"][^\n]*"
)
_GROUP = re.compile(r'subgraph +([^\n;\[]*)(?:\[ *("[^"]*"|[^]\n]*) *\])?')
_END = re.compile(r"end *(?=[\n;]|\Z)")
_NODE = re.compile(
    r" *(?P<id>\w(?:\w|[-.'](?=\w))*+) ?"
    r'(?:(?:[\[({]{1,3}[/\\]?|>) *(?P<label>"[^"]*"|[^]\n})]*?) *[/\\]?[\])}]{1,3}'
    r"|@\{(?P<data>[^}]*)\})?(?::::[\w-]+)? *"
)
_LINE = re.compile(
    r"\s*(?:\w+@)?(?P<tail><|[ox](?=[-=]))?"
    r"(?:(?P<line>-{2,}(?=[>ox])|-{3,}|={2,}(?=[>ox])|={3,}|-\.+-|~{3,})"
    r'|(?:--|==|-\.) *(?P<inside>"[^"]*"|[^\n]*?) *(?:-{2,}|={2,}|\.+-))'
    r'(?P<head>[>ox])? *(?:\|(?P<after>"[^"]*"|[^|\n]*)\|)?\s*'
)


def draw(text: str, chart: Chart, *, ours: bool) -> None:
    """Add one flowchart to the chart. If it is `ours`, a dotted line is a tie whatever it says."""
    opening = OPENING.match(text)
    place, groups = opening.end() if opening else 0, [""]
    while place < len(text):
        if found := _IDLE.match(text, place):
            place = found.end()
        elif found := _GROUP.match(text, place):
            chart.unnamed.add(found[1].strip())
            groups.append(" ".join(_lines(found[2] or found[1])).strip())
            place = found.end()
        elif len(groups) > 1 and (found := _END.match(text, place)):
            groups.pop()
            place = found.end()
        else:
            sources, place = _nodes(text, place, chart, groups[-1], ours)
            while line := _LINE.match(text, place):
                targets, place = _nodes(text, line.end(), chart, groups[-1], ours)
                word = " ".join(_lines(line["after"] or line["inside"] or "")).strip()
                if ours and line["line"] == "-.-" and line["head"] != "x" and word != "tie":
                    word = f"tie: {word}"
                if "~" not in (line["line"] or ""):
                    one_way = line["head"] and not line["tail"]
                    chart.join(sources, targets, word, "directed" if one_way else "mutual")
                sources = targets
            if text[place : place + 1] not in ("", "\n", ";", "%"):
                raise _unreadable(text, place, chart)


def _nodes(text: str, place: int, chart: Chart, faction: str, ours: bool) -> tuple[list[str], int]:
    """One node, or several with `&` between them; and where they end."""
    idents = []
    while found := _NODE.match(text, place):
        card, label = chart.node(found["id"], faction), found["label"]
        if found["data"] and (inside := re.search(r'label: *("[^"]*")', found["data"])):
            label = inside[1]
        if label is not None and ours:
            card["@name"] = "\n".join(_lines(label))
        elif label is not None:
            chart.caption(found["id"], _lines(label))
        idents.append(found["id"])
        if not text.startswith("&", place := found.end()):
            return idents, place
        place += 1
    raise _unreadable(text, place, chart)


def _lines(label: str) -> list[str]:
    """Without quotes, emphasis, icons and HTML. `#39;` is Mermaid's way to write `&#39;`."""
    text = re.sub(r"\*\*|fa\w?:fa-[\w-]+", "", label.strip().strip('"`')).replace("\\n", "\n")
    coded = re.split(r"&?#(\d{1,7});", re.sub(r"&?#([a-z]+;)", r"&\1", text))
    whole = "".join(f"&#{x};" if i % 2 else x for i, x in enumerate(coded))
    return lines_of(whole) if "<" in whole else html.unescape(whole).split("\n")


def _unreadable(text: str, place: int, chart: Chart) -> FileError:
    line = text[text.rfind("\n", 0, place) + 1 :].partition("\n")[0].strip()
    return FileError(
        f"{chart.file} has a line that is not of a Mermaid flowchart: {excerpt(line, 60)}. Put "
        "double quotes round any label that holds brackets, and check that Mermaid draws it."
    )
