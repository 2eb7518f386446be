"""Bytes from other programs become text."""

from lovegraph.errors import FileError, InputError
from lovegraph.text.prose import excerpt

# What editors and spreadsheets write with no byte-order mark, in the order of trying.
# A statistical guess would take a short UTF-8 file for something else.
USUAL = ["utf-8", "cp1252"]


def decode(data: bytes, source: str, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the name of the encoding that it was read in."""
    if encoding or not data:
        return _named(data, source, encoding or "utf-8"), encoding or "utf-8"
    from bs4 import UnicodeDammit  # Slow to import, and few commands read such text.

    read = UnicodeDammit(data, user_encodings=USUAL)
    if read.unicode_markup is None or read.contains_replacement_characters:
        raise _refusal(source, "a usual encoding")
    return read.unicode_markup, read.original_encoding or "utf-8"


def _named(data: bytes, source: str, encoding: str) -> str:
    try:
        # A few codecs can give half a character, which no file could then hold.
        return data.decode(encoding).encode().decode("utf-8-sig")
    except UnicodeError:
        raise _refusal(source, encoding) from None
    except (LookupError, ValueError):
        raise InputError(f"{excerpt(encoding)} is no encoding. Try one like cp1251.") from None


def _refusal(source: str, encoding: str) -> FileError:
    return FileError(
        f"{source} is not text in {encoding}. Save it as UTF-8, or give an import its encoding.",
        encoding=...,
    )
