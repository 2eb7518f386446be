"""The account of an import, in which every row has its fate."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from lovegraph.engine.events import Change
from lovegraph.errors import Advice, cure_of
from lovegraph.text.prose import counted, excerpt, listed
from lovegraph.text.report import Line, Part, Report, part

Fate = Literal["taken", "merged", "tie", "skipped"]
Subject = Literal["character", "relation", "value", "row", "note", "line", "link"]
FATES: tuple[Fate, ...] = ("taken", "merged", "tie", "skipped")
ALREADY = "already in the campaign"
EXAMPLES = 3


@dataclass(frozen=True)
class Remark:
    """What became of one row, or one cell of it, that was not simply taken."""

    file: str
    where: str
    subject: Subject
    fate: Fate
    reason: str
    detail: str


@dataclass(frozen=True)
class Source:
    """One table that was read. `columns` says what each was taken for.

    The `guessed` were told by their values alone. The rest are sure: a header or the user said so.
    """

    file: str
    holds: Literal["people", "links"]
    rows: int
    columns: dict[str, str]
    guessed: list[str]


@dataclass
class Ledger:
    sources: list[Source] = field(default_factory=list)
    words: Counter[tuple[str, str]] = field(default_factory=Counter)
    fates: Counter[tuple[Subject, Fate]] = field(default_factory=Counter)
    remarks: list[Remark] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    replaced: int = 0

    def overrule(self, at: tuple[str, str], reason: str, detail: str) -> None:
        self.enter(at, "value", "taken", reason, detail)
        self.replaced += 1

    def enter(
        self, at: tuple[str, str], subject: Subject, fate: Fate, reason: str = "", detail: str = ""
    ) -> None:
        self.fates[subject, fate] += 1
        if reason:
            self.remarks.append(Remark(*at, subject, fate, reason, detail))


@dataclass(frozen=True)
class Imported(Change):
    """The campaign after an import, and the account of it.

    Attributes:
        sources: Each table that was read, with what each of its `columns` was taken for.
        words: Each relation word, the kind that it was taken for, and its count.
        samples: A few of the relations as sentences, to check the reading by.
        characters: How many were `taken`, `merged` or `skipped`.
        relations: The same, and how many were kept as a plain `tie`.
        remarks: What became of each row or cell that was not simply taken.
        notes: Sentences about the import as a whole.
        places: The positions that the source gave.
        answers: The `words`, `columns` and `people` that it was read by, to give as `earlier`.
    """

    sources: tuple[Source, ...]
    words: tuple[tuple[str, str, int], ...]
    samples: tuple[str, ...]
    characters: dict[Fate, int]
    relations: dict[Fate, int]
    remarks: tuple[Remark, ...]
    notes: tuple[str, ...]
    places: dict[str, tuple[int, int]]
    answers: dict[str, Any]

    def to_json(self) -> dict[str, Any]:
        return {
            "read": [dict(vars(source)) for source in self.sources],
            "words": [{"word": w, "kind": kind, "count": n} for w, kind, n in self.words],
            "samples": list(self.samples),
            "characters": self.characters,
            "relations": self.relations,
            "remarks": [dict(vars(remark)) for remark in self.remarks],
            "notes": list(self.notes),
            **super().to_json(),
        }

    def report(self) -> Report:
        return Report(
            "",
            [
                part("read", map(_source, self.sources), "rows", most=8),
                part("words", self._words(), "rows", most=8),
                part(
                    "such as",
                    [" ".join(f"{x}." for x in self.samples)][: len(self.samples)],
                    "rows",
                ),
                part("characters", [_tally(self.characters)], "rows"),
                part("relations", [_tally(self.relations)], "rows"),
                *self._remarks(),
                part("note", self.notes, "rows", most=6),
            ],
        )

    def _words(self) -> Iterator[Line]:
        by_kind: dict[str, list[str]] = defaultdict(list)
        for word, kind, count in self.words:
            by_kind[kind].append(f"{excerpt(word, 30) if word else 'no word'} ({count:,})")
        for kind, words in by_kind.items():
            yield Line(f"As {kind}: {listed(words, most=8)}.", whole=f"As {kind}: {listed(words)}.")
        if any(kind == "tie" and word != "tie" for word, kind, _ in self.words):
            text = "A tie plays no part in the rules, but a word can be taken as another kind."
            yield Line(Advice(text, words="WORD=KIND"))

    def _remarks(self) -> Iterator[Part]:
        """A part for each reason, with a few of its rows."""
        groups: dict[tuple[Fate, str, str], list[Remark]] = defaultdict(list)
        for remark in sorted(self.remarks, key=lambda remark: FATES.index(remark.fate)):
            groups[remark.fate, remark.subject, remark.reason].append(remark)
        for (fate, subject, reason), remarks in groups.items():
            text = Advice(f"{counted(len(remarks), subject)}: {reason}.", **cure_of(reason))
            yield part(fate, [Line(text, tone="caution" if fate == "skipped" else "")], "rows")
            most = 0 if reason == ALREADY else EXAMPLES
            yield part("", map(self._example, remarks), "rows", most=most)

    def _example(self, remark: Remark) -> str:
        place = f"{remark.file}, {remark.where}" if len(self.sources) > 1 else remark.where
        return Advice(f"{place}: {remark.detail}", **cure_of(remark.detail))


def _source(source: Source) -> str:
    def headers(use: str) -> list[str]:
        return [header for header, each in source.columns.items() if each == use != header]

    renamed = [
        f"{header} as {use}{' (a guess)' if header in source.guessed else ''}"
        for header, use in source.columns.items()
        if header in source.guessed
        or (use not in ("extra", "ignore", "relation", header.lower()) and source.holds == "people")
    ]
    uses = {"Taking": renamed, "Kept as extra:": headers("extra"), "Not kept:": headers("ignore")}
    told = "".join(f" {use} {listed(names, most=8)}." for use, names in uses.items() if names)
    what = "characters" if source.holds == "people" else "relations"
    return f"{source.file}: {counted(source.rows, 'row')} of {what}.{told}"


def _tally(fates: Mapping[Fate, int]) -> str:
    def told(fate: Fate, count: int) -> str:
        if fate == "tie":
            return counted(count, "kept as a tie", "kept as ties")
        return f"{count:,} {fate}"

    counts = [told(fate, count) for fate, count in fates.items() if count]
    total = f"{sum(fates.values()):,} in all: " if len(counts) > 1 else ""
    return f"{total}{listed(counts) or 'None'}."
