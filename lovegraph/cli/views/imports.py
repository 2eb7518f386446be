"""The account of an import, as the referee reads it."""

from collections import defaultdict
from collections.abc import Mapping

from lovegraph.cli.cures import cure_text, cured
from lovegraph.cli.terminal import row, say
from lovegraph.cli.views.listing import labelled
from lovegraph.exchange.report import FATES, Fate, Imported, Remark, Source
from lovegraph.text.prose import counted, excerpt, listed

EXAMPLES = 3
WORDS_SHOWN = 8


def print_account(imported: Imported, *, full: bool) -> None:
    labelled("read", [_source(source) for source in imported.sources], 8)
    labelled("words", _words(imported, full), 8)
    row("characters", _tally(imported.characters))
    row("relations", _tally(imported.relations))
    groups: dict[tuple[Fate, str, str], list[Remark]] = defaultdict(list)
    for remark in sorted(imported.remarks, key=lambda remark: FATES.index(remark.fate)):
        groups[remark.fate, remark.subject, remark.reason].append(remark)
    several, cut = len(imported.sources) > 1, False
    for (fate, subject, reason), remarks in groups.items():
        label = (fate, "bold yellow" if fate == "skipped" else "")
        row(label, f"{counted(len(remarks), subject)}: {reason}.{cure_text(reason)}")
        shown = remarks if full else remarks[: EXAMPLES * (not reason.startswith("already"))]
        for each in shown:
            say(
                f"{f'{each.file}, ' * (several and full)}{each.where}: {cured(each.detail)}",
                indent=16,
                hang=18,
            )
        cut |= len(shown) < len(remarks)
    labelled("note", [*map(cured, imported.notes)], 6)
    if any(remark.detail.startswith("Nobody is") for remark in imported.remarks):
        say("Correct the missing names in the file, or make them characters with --new.", indent=2)
    if cut:
        say("--all lists every such row.", indent=2)
    say()


def _source(source: Source) -> str:
    def headers(use: str) -> str:
        return listed((h for h, each in source.columns.items() if each == use != h), most=8)

    renamed = [
        f"{header} as {use}"
        for header, use in source.columns.items()
        if use not in ("extra", "ignore", "relation", header.lower()) and source.holds == "people"
    ]
    parts = {"Taking": listed(renamed, most=8), "In `extra`:": headers("extra")}
    told = "".join(f" {k} {v}." for k, v in (parts | {"Not kept:": headers("ignore")}).items() if v)
    what = "characters" if source.holds == "people" else "relations"
    return f"{source.file}: {counted(source.rows, 'row')} of {what}.{told}"


def _words(imported: Imported, full: bool) -> list[str]:
    by_kind: dict[str, list[str]] = defaultdict(list)
    for word, kind, count in imported.words:
        by_kind[kind].append(f"{excerpt(word, 30) if word else 'no word'} ({count:,})")
    most = None if full else WORDS_SHOWN
    lines = [f"As {kind}: {listed(words, most=most)}." for kind, words in by_kind.items()]
    if any(kind == "tie" and word != "tie" for word, kind, _ in imported.words):
        lines.append("A tie plays no part in the rules; --as WORD=KIND makes it count.")
    return lines


def _tally(fates: Mapping[Fate, int]) -> str:
    parts = [f"{count:,} {_fate(fate, count)}" for fate, count in fates.items() if count]
    total = f"{sum(fates.values()):,} in all: " * (len(parts) > 1)
    return f"{total}{listed(parts) or 'None'}."


def _fate(fate: Fate, count: int) -> str:
    return fate if fate != "tie" else "kept as a tie" if count == 1 else "kept as ties"
