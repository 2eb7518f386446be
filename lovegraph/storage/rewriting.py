"""The text of a changed campaign, in which only the changed lines differ.

Given a whole file, tomlkit regroups tables, loses comments and mixes line ends. So it sees one
record at a time, and the result is read back before anyone trusts it.
"""

import re
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from lovegraph.errors import CampaignError, FileError
from lovegraph.model.campaign import Campaign
from lovegraph.model.document import schema
from lovegraph.model.document.dumping import record_table, settings_table
from lovegraph.model.document.reading import tables_of
from lovegraph.model.records import Record
from lovegraph.storage.parsing import parsed
from lovegraph.storage.sections import (
    Section,
    closing_comments,
    split,
    with_comments_of,
    without_heading,
)
from lovegraph.storage.toml_edits import inline_item, merge, new_table
from lovegraph.text.names import keyword

# Keys whose value reading may work out from other records.
DERIVED = {"bond": ("name", "stage"), "character": ("love", "legacies")}
_BOM = "\ufeff"


def rewritten(text: str, old: Campaign, new: Campaign) -> str:
    """`text`, which reads as `old`, changed so that it reads as `new`."""
    # A change can shift what was derived elsewhere, such as a blended name; then write that out.
    for pin in (False, True):
        with suppress(CampaignError, TOMLKitError):
            result = _Rewriter(text, old, new, pin).text()
            if parsed(result) == new:
                return result
    raise FileError(
        "This change cannot be written into the file as it is laid out, so nothing was changed. "
        "Keep each record's lines together under its own header, and try again."
    )


class _Rewriter:
    def __init__(self, text: str, old: Campaign, new: Campaign, pin: bool) -> None:
        self.old, self.new = old, new
        self.bom, text = _BOM * text.startswith(_BOM), text.removeprefix(_BOM)
        self.newline = "\r\n" if 2 * text.count("\r\n") > text.count("\n") else "\n"
        self.ending = "" if text.endswith("\n") or not text else self.newline
        self.sections, self.tail = split(text + self.ending)
        self.raw = tomllib.loads(text) if pin else None

    def text(self) -> str:
        self._settings()
        for kind in schema.TABLES:
            self._records(kind)
        text = "".join(section.gap + section.body for section in self.sections) + self.tail
        return self.bom + text.removesuffix(self.ending)

    @contextmanager
    def _editing(self, section: Section) -> Iterator[Any]:
        crlf = "\r\n" in section.body if section.body else self.newline != "\n"
        document = tomlkit.parse(section.body.replace("\r\n", "\n"))
        yield document
        text = tomlkit.dumps(document)
        # tomlkit keeps the comments around a sub-table inside it, and drops them with it.
        if len(re.findall(r"(?m)^[ \t]*\[", section.body)) > 1:
            text = with_comments_of(section.body, text)
        section.body = text.replace("\n", "\r\n" if crlf else "\n")

    def _insert(self, index: int, key: str, tables: list[str]) -> None:
        gap = self.newline
        if index == len(self.sections) == 1:
            # Comments that end a file with no tables belong to its top.
            self.sections[0].body += self.tail
            self.tail = ""
        elif index == len(self.sections) and self.tail.strip():
            self.sections[-1].body += self.tail
            self.tail = ""
        elif index < len(self.sections):
            # So do the comments right under a record belong to it.
            following = self.sections[index]
            closing, following.gap = closing_comments(following.gap)
            self.sections[index - 1].body += closing
        fresh = [
            Section(key, gap, table.replace("\n", self.newline), key != "rules") for table in tables
        ]
        self.sections[index:index] = fresh

    def _settings(self) -> None:
        old, new = settings_table(self.old), settings_table(self.new)
        top = self.sections[0]
        for key in ("rules", "extra"):
            if old.get(key) == new.get(key):
                continue
            if section := next((s for s in self.sections if keyword(s.key) == key), None):
                with self._editing(section) as document:
                    blanks = dict.fromkeys(schema.house_rule_readers())
                    merge(document[section.key], old.pop(key, {}), new.pop(key, {}), blanks)
            elif key not in map(keyword, tomllib.loads(top.body)):
                self._insert(1, key, [new_table(f"[{key}]", new.pop(key))])
        if old != new:
            with self._editing(top) as document:
                merge(document, old, new, dict.fromkeys(schema.SETTINGS))

    def _records(self, kind: str) -> None:
        shape = schema.TABLES[kind]
        olds = [record for record in self.old.records() if isinstance(record, shape.record)]
        news = [record for record in self.new.records() if isinstance(record, shape.record)]
        kept, added = _paired(len(olds), news)
        raw = tables_of(self.raw, kind) if self.raw else None
        edits: dict[int, Callable[[Any], None]] = {}
        for index, record in kept.items():
            if raw is None and record == olds[index] and not self._holds_union(record):
                continue
            before, after = record_table(self.old, olds[index]), record_table(self.new, record)
            if raw:
                written = {keyword(key): value for key, value in raw[index].items()}
                before |= {key: written.get(key) for key in DERIVED.get(kind, ())}
            elif getattr(olds[index], "blended", False):
                del before["name"]
            if any(before.get(key) != after.get(key) for key in {*before, *after}):
                edits[index] = partial(merge, old=before, new=after, blanks=shape.defaults)
        removed = [index for index in range(len(olds)) if index not in kept]
        tables = {
            index: [record_table(self.new, record) for record in records]
            for index, records in added.items()
        }
        if edits or removed or tables:
            inline = kind in map(keyword, tomllib.loads(self.sections[0].body))
            (self._in_top if inline else self._under_headers)(kind, edits, removed, tables)

    def _holds_union(self, record: Record) -> bool:
        """Whether an unchanged sheet may still be spelled anew: `Benny*` to `Benny`."""
        return any(
            entry not in self.new.characters for entry in getattr(record, "love", None) or ()
        )

    def _under_headers(
        self,
        kind: str,
        edits: dict[int, Callable[[Any], None]],
        removed: list[int],
        tables: dict[int, list[Any]],
    ) -> None:
        own = [s for s in self.sections if s.listed and keyword(s.key) == kind]
        # TOML keeps [[Bond]] and [[bond]] in two lists, which reading joins in this order.
        spellings = list(dict.fromkeys(section.key for section in own))
        own.sort(key=lambda section: spellings.index(section.key))
        for index, edit in edits.items():
            with self._editing(own[index]) as document:
                edit(document[own[index].key][0])
        for index in tables.keys() - {len(own)}:
            place = next(i for i, section in enumerate(self.sections) if section is own[index])
            key = own[index].key
            self._insert(place, key, [new_table(f"[[{key}]]", table) for table in tables[index]])
        if last_tables := tables.get(len(own)):
            key = spellings[-1] if spellings else kind
            earlier = list(schema.TABLES)[: list(schema.TABLES).index(kind) + 1]
            anchors = [kind] if own else ["", "rules", *earlier]
            last = max(i for i, s in enumerate(self.sections) if keyword(s.key) in anchors)
            self._insert(last + 1, key, [new_table(f"[[{key}]]", table) for table in last_tables])
        for index in removed:
            section = own[index]
            # The comment that heads a record goes with it, unless it heads the file too.
            if section is not self.sections[1] or self.sections[0].body:
                section.gap = without_heading(section.gap)
            section.body = ""

    def _in_top(
        self,
        kind: str,
        edits: dict[int, Callable[[Any], None]],
        removed: list[int],
        tables: dict[int, list[Any]],
    ) -> None:
        """Records written as `character = [{ name = "Bob" }]`."""
        with self._editing(self.sections[0]) as document:
            array = next(document[key] for key in document if keyword(key) == kind)
            for index, edit in edits.items():
                edit(array[index])
            for index in sorted({*removed, *tables}, reverse=True):
                if index in removed:
                    del array[index]
                for place, table in enumerate(tables.get(index, ()), index):
                    array.insert(place, inline_item(table))


def _paired(count: int, records: list[Record]) -> tuple[dict[int, Record], dict[int, list[Record]]]:
    """The records that continue one of the file's `count` tables, and the new ones that go before.

    Both are by the table's index. Those that go last are under `count`.
    """
    kept: dict[int, Record] = {}
    added: dict[int, list[Record]] = {}
    waiting: list[Record] = []
    last = -1
    for record in records:
        if record.origin is None or not last < record.origin < count:
            waiting.append(record)
            continue
        kept[last := record.origin] = record
        if waiting:
            added[last], waiting = waiting, []
    return kept, added | ({count: waiting} if waiting else {})
