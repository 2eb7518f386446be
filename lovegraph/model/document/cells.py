"""A key's value as one piece of text: a word of `set`, or a cell of a spreadsheet."""

import re
from typing import Any

from lovegraph.errors import CampaignError, InputError
from lovegraph.model.document.reading import parse_toml
from lovegraph.text.names import keyword
from lovegraph.text.prose import excerpt

_NAME_LISTS = ("love", "foe", "never", "aliases", "members", "participants", "quitters", "known_to")
_WORD_LISTS = ("assets", "legacies", "faults", "secret", "denizen_secrets", "loyalties")
# Their items are sentences, in which a comma parts nothing.
_TEXT_LISTS = ("challenges", "obstacles", "debts", "kisses", "extra")


def value_of(key: str, text: str) -> Any:
    """What the file would hold. A list is parted by `|`, `;` or `,`, or written as in the file."""
    key = keyword(key)
    if key not in _NAME_LISTS + _WORD_LISTS + _TEXT_LISTS:
        return text
    if text.startswith(("[", "{")):
        return toml_value(text)
    marks = "|" if key in _TEXT_LISTS else "|\n;,"
    parts = text.split(next((mark for mark in marks if mark in text), "|"))
    if key == "loyalties" and text:
        return dict(map(_loyalty, parts))
    return parts if len(parts) > 1 else text


def toml_value(text: str) -> Any:
    try:
        return parse_toml(f"value = {text}", "")["value"]
    except CampaignError:
        raise InputError(f'{excerpt(text)} is not TOML such as ["Ann", "Bo"].') from None


def _loyalty(text: str) -> tuple[str, str]:
    """`Guild 2`, `Guild: 2` or `Guild`."""
    found = re.fullmatch(r"(?s)(.*[^ :=])[ :=]+(\d+)", text.strip())
    return (found[1], found[2]) if found else (text, "1")
