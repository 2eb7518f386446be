"""A list of names, as people type or paste one."""

import re

from lovegraph.errors import InputError
from lovegraph.text.prose import excerpt

_BULLET = re.compile(r"^\s*(?:[-*+•–]|\d+[.)])\s+(?:\[.\]\s+)?")
_HEADING = re.compile(r"#+ .*|.*:")
_PARTING = re.compile("[,;\t]")


def names_in(text: str) -> list[str]:
    """One to a line, with or without bullets and headings; or in a row, as `Ann, Bo and Cy`."""
    lines = [_BULLET.sub("", line).strip() for line in text.splitlines()]
    lines = [line for line in lines if line and not _HEADING.fullmatch(line)]
    if all(line.endswith((",", ";")) for line in lines[:-1]):
        *earlier, last = _PARTING.split(" ".join(lines))
        lines = [*earlier, *f" {last}".rsplit(" and ", bool(earlier))]
    names = [name for line in lines if (name := line.strip(" ,;"))]
    if parted := next(filter(_PARTING.search, names), None):
        raise InputError(
            f"{excerpt(parted)} may be one name or several. Put just a name on each line; a name "
            "can be changed afterwards."
        )
    return names
