"""Bytes from other programs become text."""

import codecs

from charset_normalizer import from_bytes
from charset_normalizer.utils import iana_name

from lovegraph.errors import FileError, InputError
from lovegraph.prose import excerpt

# What editors and spreadsheets write. A wider field would turn short files into guesswork.
USUAL = ["utf_8", "utf_16", "cp1252"]


def decode(data: bytes, source: str, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the name of the encoding that it was read in."""
    if encoding:
        try:
            encoding = iana_name(codecs.lookup(encoding).name.removesuffix("-sig"))
        except (LookupError, ValueError):
            raise InputError(f"{excerpt(encoding)} is no encoding. Try one like cp1251.") from None
    best = from_bytes(data, cp_isolation=[encoding] if encoding else USUAL, threshold=100).best()
    if best is None:
        raise FileError(
            f"{source} is not text in {encoding or 'a usual encoding'}. Save it as UTF-8"
            + ", or, to import it, give its --encoding."
        )
    return str(best).removeprefix("\ufeff"), best.encoding
