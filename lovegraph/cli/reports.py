"""A report in the terminal, with its long lists cut to a screenful."""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from rich.cells import cell_len

from lovegraph.cli.cures import NAMED_FILE, command_line, cure_text
from lovegraph.cli.terminal import UNABRIDGED, Piece, print_json, say, table, verbatim
from lovegraph.editions.caveats import as_known
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import listed
from lovegraph.text.report import Line, Part, Report

if TYPE_CHECKING:
    from lovegraph.editions.protocol import Answer

LABEL_WIDTH = 12
STYLES = {"": "bold", "good": "bold green", "bad": "bold red", "caution": "bold yellow"}


def print_answer(answer: "Answer", as_json: bool) -> None:
    if as_json:
        print_json(answer.to_json())
    else:
        print_report(answer.report())


def print_known(answer: "Answer", campaign: Campaign, as_json: bool) -> None:
    """With whose knowledge it rests on, if the campaign is a view."""
    print_answer(answer, as_json)
    if not as_json:
        print_lines(as_known(campaign))


def print_report(report: Report) -> None:
    if report.title:
        say((report.title, STYLES[report.tone]), report.aside)
    parts = [each for each in report.parts if each.items]
    shown = [each for each in parts if _shown(each)]
    width = max([LABEL_WIDTH, *(cell_len(each.heading) + 2 for each in shown if _beside(each))])
    begun = bool(report.title)
    for beside, run in groupby(shown, key=_beside):
        for index, part in enumerate(run):
            # A list with no heading goes on from what stands above it.
            goes_on = index > 0 if beside else part.layout == "list" and not part.heading
            if begun and not goes_on:
                say()
            begun = True
            if beside:
                _print_beside(part, width)
            else:
                _print_under(part)
    if not UNABRIDGED.get() and any(map(_holds_back, parts)):
        say("--all gives the rest.")


def print_lines(lines: Sequence[Line]) -> None:
    """Paragraphs that follow what is on the screen, if there are any."""
    if lines:
        say()
    for line in lines:
        _print_line(line)


def _beside(part: Part) -> bool:
    return part.layout in ("rows", "inline")


def _shown(part: Part) -> Sequence[Line]:
    return part.items if UNABRIDGED.get() else part.items[: part.screenful]


def _holds_back(part: Part) -> bool:
    """Whether it leaves something out, and does not itself say how to get that."""
    shown = _shown(part)
    cut = len(shown) < len(part.items) and (_beside(part) or not shown)
    return cut or any(line.cut for line in shown)


def _print_under(part: Part) -> None:
    shown = _shown(part)
    if part.heading:
        say((part.heading, "bold"))
    if part.columns:
        table(part.columns, (line.row(len(part.columns)) for line in shown))
    elif part.layout == "steps":
        width = 2 + max(cell_len(line.lead) for line in shown)
        for line in shown:
            _print_line(line, (_padded(line.lead, width), ""), led=False)
    else:
        for line in shown:
            _print_line(line, ("- " if part.layout == "list" else "", ""))
    if more := part.count - len(shown):
        there = "them" if part.count == len(part.items) else len(part.items)
        cure = f"; --all lists {there}" if len(shown) < len(part.items) else ""
        say(f"And {more:,} more{cure}.", indent=2)


def _print_beside(part: Part, width: int) -> None:
    shown = _shown(part)
    more = part.count - len(shown)
    label = _padded(part.heading, width), STYLES[shown[0].tone] if shown[0].tone else ""
    if part.layout == "inline":
        items = [f"{_text(x)} ({', '.join(x.figures)})" if x.figures else _text(x) for x in shown]
        if more:
            items.append(f"{more:,} more")
        say(label, f"{listed(items)}.", indent=2, hang=width + 2)
        return
    figures = max(len(" ".join(line.figures)) for line in shown)
    # A lone line is there to save room, so the count goes at its end.
    rest = f" ({more:,} more)" if more and len(shown) == 1 else ""
    for line in shown:
        mark = label[0] + (f"{' '.join(line.figures):>{figures}}  " if figures else "")
        _print_line(line, (mark, label[1]), rest=rest)
        label = " " * width, ""
    if more and not rest:
        say(f"And {more:,} more.", indent=width + 2)


def _print_line(
    line: Line, mark: tuple[str, str] = ("", ""), *, led: bool = True, rest: str = ""
) -> None:
    """`mark` hangs to the left of the line, and `rest` ends it."""
    indent = 2 if mark[0] else 0
    hang = indent + cell_len(mark[0])
    lead: list[Piece] = [(line.lead, STYLES[line.tone]), ": "] if line.lead and led else []
    rows = [(_text(line), "cyan" if line.suppose == line.text else "")] if line.text else []
    style = "cyan" if line.suppose not in ("", line.text) else ""
    rows += [(detail, style) for detail in line.details]
    for index, (text, style) in enumerate(rows, 1):
        cure, *to_paste = cure_text(text).split("\n")
        end = rest if index == len(rows) else ""
        say(mark, *lead, (text, style), cure, end, indent=indent, hang=hang)
        mark, lead = (" " * (hang - indent), ""), []
        for each in to_paste:
            verbatim(each.strip(), indent=hang or 4)
    for command in line.commands:
        if command.only != "page":
            typed = command_line(NAMED_FILE.get(), *command.words, **command.options)
            verbatim(typed, indent=hang or 4)


def _text(line: Line) -> str:
    return line.whole if line.whole and UNABRIDGED.get() else line.text


def _padded(label: str, width: int) -> str:
    return label + " " * (width - cell_len(label))
