"""Writing TOML values, and changing the keys of one table while its comments stay."""

import json
import re
from collections.abc import Iterator, Mapping
from datetime import date, time
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from tomlkit.items import AoT, Array, InlineTable, Table

from lovegraph.text.names import keyword

WIDTH = 88


def new_table(header: str, table: Mapping[str, Any]) -> str:
    lines = (f"{_key(key)} = {inline_text(value, spread=True)}\n" for key, value in table.items())
    return f"{header}\n{''.join(lines)}"


def merge(
    table: Any, old: Mapping[str, Any], new: Mapping[str, Any], blanks: Mapping[str, Any]
) -> None:
    """Make in a tomlkit table the changes that lead from `old` to `new`.

    A key that goes takes its line with it, unless the line has a comment or holds a plain count
    or flag. Then it gets its value from `blanks`.
    """
    for key in {**old, **new}:
        if old.get(key) == new.get(key):
            continue
        typed = (
            key
            if key in table or not blanks
            else next((k for k in table if keyword(k) == key), key)
        )
        item = table.item(typed) if typed in table and hasattr(table, "item") else table.get(typed)
        before, after = old.get(key), new.get(key)
        if key not in new:
            comment = getattr(getattr(item, "trivia", None), "comment", "")
            blank = blanks.get(key)
            if isinstance(item, Array) and "#" in item.as_string():
                _edit_list(item, list(item), [])
            elif key in blanks and item is not None and (isinstance(blank, int) or comment):
                table[typed] = inline_item("" if blank is None else blank)
            else:
                table.pop(typed, None)
        elif isinstance(item, dict) and _can_be_edited(item, before, after):
            merge(item, old[key], new[key], {})
        elif (
            isinstance(item, Array)
            and len(item) == len(_listed(before)) > 0
            and "\n" in item.as_string()
        ):
            _edit_list(item, _listed(before), _listed(after))
        elif isinstance(item, AoT) and len(item) == len(_listed(before)):
            _edit_tables(item, _listed(before), _listed(after))
        else:
            if isinstance(item, AoT | Table):
                del table[typed]
            table[typed] = inline_item(after, spread=True)


def _can_be_edited(table: Mapping[str, Any], before: Any, after: Any) -> bool:
    """An inline table has no comments to keep, and tomlkit spaces it badly as keys come and go."""
    if not isinstance(before, dict) or table.keys() != before.keys():
        return False
    return not isinstance(table, InlineTable) or before.keys() == after.keys()


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _edit_list(array: Array, old: list[Any], new: list[Any]) -> None:
    """Change only the items that differ, since each may have a line and a comment of its own."""
    for start, end, fresh in _differences(old, new):
        for index in reversed(range(start + len(fresh), end)):
            del array[index]
        for index, value in enumerate(fresh, start):
            if index < end:
                array[index] = inline_item(value)
            else:
                array.insert(index, inline_item(value))


def _edit_tables(tables: AoT, old: list[Any], new: list[Any]) -> None:
    """The same for a list whose items each have a header, such as [[character.assets]]."""
    old, new = ([x if isinstance(x, dict) else {"name": x} for x in side] for side in (old, new))
    for start, end, fresh in _differences(old, new):
        for index in reversed(range(start + len(fresh), end)):
            del tables[index]
        for index, value in enumerate(fresh, start):
            if index >= end:
                tables.insert(index, tomlkit.table())
            merge(tables[index], old[index] if index < end else {}, value, {})


def _differences(old: list[Any], new: list[Any]) -> Iterator[tuple[int, int, list[Any]]]:
    """Each span of `old` that differs, the last first, with what takes its place."""
    matcher = SequenceMatcher(a=list(map(repr, old)), b=list(map(repr, new)), autojunk=False)
    for tag, start, end, first, last in reversed(matcher.get_opcodes()):
        if tag != "equal":
            yield start, end, new[first:last]


def inline_item(value: Any, *, spread: bool = False) -> Any:
    return tomlkit.value(inline_text(value, spread=spread))


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else inline_text(key)


def inline_text(value: Any, *, spread: bool = False) -> str:
    """TOML 1.0, which is all that tomllib reads. `spread` gives a long list a line an item."""
    if isinstance(value, str | bool):
        return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{_key(key)} = {inline_text(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        items = [inline_text(item) for item in value]
        if spread and (
            sum(map(len, items)) > WIDTH or (all(isinstance(x, Mapping) for x in value) and items)
        ):
            return "[\n" + "".join(f"  {item},\n" for item in items) + "]"
        return f"[{', '.join(items)}]"
    return value.isoformat() if isinstance(value, date | time) else repr(value)
