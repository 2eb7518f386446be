"""The account of an import in sentences, for the terminal and the browser alike."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from lovegraph.exchange.report import FATES, Fate, Remark, Source
from lovegraph.text.prose import counted, listed


def grouped(remarks: Iterable[Remark]) -> dict[tuple[Fate, str, str], list[Remark]]:
    """Remarks by their fate, subject and reason."""
    groups: dict[tuple[Fate, str, str], list[Remark]] = defaultdict(list)
    for remark in sorted(remarks, key=lambda remark: FATES.index(remark.fate)):
        groups[remark.fate, remark.subject, remark.reason].append(remark)
    return groups


def source_story(source: Source) -> str:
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


def fates_story(fates: Mapping[Fate, int]) -> str:
    parts = [f"{count:,} {_fate(fate, count)}" for fate, count in fates.items() if count]
    total = f"{sum(fates.values()):,} in all: " * (len(parts) > 1)
    return f"{total}{listed(parts) or 'None'}."


def _fate(fate: Fate, count: int) -> str:
    return fate if fate != "tie" else "kept as a tie" if count == 1 else "kept as ties"
