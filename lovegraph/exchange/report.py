"""The account of an import, in which every row has its fate."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal

from lovegraph.engine.events import Change

Fate = Literal["taken", "merged", "tie", "skipped"]
Subject = Literal["character", "relation", "value"]
FATES: tuple[Fate, ...] = ("taken", "merged", "tie", "skipped")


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
    """One table that was read. `columns` says what each was taken for."""

    file: str
    holds: str
    rows: int
    columns: dict[str, str]


@dataclass
class Ledger:
    sources: list[Source] = field(default_factory=list)
    words: Counter[tuple[str, str]] = field(default_factory=Counter)
    fates: Counter[tuple[Subject, Fate]] = field(default_factory=Counter)
    remarks: list[Remark] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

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
        characters: How many were `taken`, `merged` or `skipped`.
        relations: The same, and how many were kept as a plain `tie`.
        remarks: What became of each row or cell that was not simply taken.
        notes: Sentences about the import as a whole.
        places: The positions that the source gave.
    """

    sources: tuple[Source, ...]
    words: tuple[tuple[str, str, int], ...]
    characters: dict[Fate, int]
    relations: dict[Fate, int]
    remarks: tuple[Remark, ...]
    notes: tuple[str, ...]
    places: dict[str, tuple[int, int]]

    def to_json(self) -> dict[str, Any]:
        return {
            "read": [dict(vars(source)) for source in self.sources],
            "words": [{"word": w, "kind": kind, "count": n} for w, kind, n in self.words],
            "characters": self.characters,
            "relations": self.relations,
            "remarks": [dict(vars(remark)) for remark in self.remarks],
            "notes": list(self.notes),
            **super().to_json(),
        }
