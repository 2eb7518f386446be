"""A list of names, as people type or paste one."""

import re

from lovegraph.errors import InputError
from lovegraph.text.prose import CONTROLS, excerpt
from lovegraph.text.wikilinks import unlinked

_BULLET = re.compile(r"^\s*(?:[-*+•–]|\d+[.)])\s+(?:\[.\]\s+)?")
_HEADING = re.compile(r"#+ .*|.*:")
_PARTING = re.compile("[,;\t]")
_EMPHASIS = re.compile(r"(?<!\w)(\*{1,3}|_{1,3}|`|==)(?=[^\s*_])([^*_`=]{1,200})(?<=\S)\1(?!\w)")
_COLOUR = re.compile(r"\x1b\[[\d;]*[A-Za-z]|[\u200b\ufeff]")


def names_in(text: str) -> list[str]:
    """One to a line, with or without bullets and headings; or in a row, as `Ann, Bo and Cy`."""
    lines = [_unmarked(_BULLET.sub("", line)) for line in text.splitlines()]
    lines = [line for line in lines if line and not _HEADING.fullmatch(line)]
    if all(line.endswith((",", ";")) for line in lines[:-1]):
        *earlier, last = _PARTING.split(" ".join(lines))
        lines = [*earlier, *f" {last}".rsplit(" and ", bool(earlier))]
    names = [name for line in lines if (name := without_controls(line).strip(" ,;"))]
    if parted := next((x for x in lines if _PARTING.search(x.strip(" ,;"))), None):
        raise InputError(
            f"{excerpt(parted)} may be one name or several. Put just a name on each line; a name "
            "can be changed afterwards."
        )
    return names


def bare_name(text: str) -> str:
    """A name without what came along when it was pasted: `[[Hal]]`, `**Ida**`, a line break."""
    return " ".join(_unmarked(without_controls(text)).split())


def without_controls(text: str) -> str:
    """Without a terminal's colour codes, and what else cannot be seen. Lines are kept."""
    return CONTROLS.sub(lambda found: " " if found[0].isspace() else "", _COLOUR.sub("", text))


def _unmarked(text: str) -> str:
    return _EMPHASIS.sub(r"\2", unlinked(text))
