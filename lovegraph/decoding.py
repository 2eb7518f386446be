"""Bytes from other programs become text."""

from charset_normalizer import from_bytes

from lovegraph.errors import FileError

# What editors and spreadsheets write. A wider field would turn short files into guesswork.
USUAL = ["utf_8", "utf_16", "cp1252"]


def decode(data: bytes, source: str, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the name of the encoding that it was read in."""
    best = from_bytes(data, cp_isolation=[encoding] if encoding else USUAL, threshold=100).best()
    if best is None:
        raise FileError(
            f"{source} is not text in {encoding or 'a usual encoding'}. Save it as UTF-8."
        )
    return str(best).removeprefix("\ufeff"), best.encoding
