"""A module for each format, found by a file's extension and imported only when it is needed.

A module has `write(flat, path)` and, unless it is for export only, `read(upload)`. It may have
`cautions(data)`, for what its tool will not accept.
"""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType

from lovegraph.errors import Advice, InputError
from lovegraph.exchange.columns import Reader
from lovegraph.exchange.listings import Contents
from lovegraph.limits import read_bytes
from lovegraph.text.decoding import decode
from lovegraph.text.prose import listed

_BOTH_WAYS = {
    ".csv": "delimited",
    ".tsv": "delimited",
    ".xlsx": "workbook",
    ".graphml": "graphml",
    ".gexf": "gexf",
    ".canvas": "canvas",
    ".json": "native",
}
READERS = {
    **_BOTH_WAYS,
    ".dot": "dot",
    ".gv": "dot",
    ".txt": "delimited",
    ".tab": "delimited",
    ".toml": "native",
}
WRITERS = {**_BOTH_WAYS, ".mmd": "mermaid", ".mermaid": "mermaid", ".md": "mermaid"}

EDGE_HEADER = ("From", "To", "Source", "Target", "Type", "Direction", "Label", "Kind")
"""Kumu needs the first two where they are, and Gephi the next two."""


@dataclass(frozen=True)
class Upload:
    """A file that is being imported."""

    file: str
    data: bytes
    reader: Reader
    encoding: str | None

    def text(self, contents: Contents) -> str:
        """The file as text. An encoding that was worked out and is not Unicode is noted."""
        text, encoding = decode(self.data, self.file, self.encoding)
        if not self.encoding and not encoding.startswith("utf"):
            contents.notes.append(
                Advice(
                    f"{self.file} is not UTF-8, and was read as {encoding}. If names look wrong, "
                    "give its encoding, such as cp1251 or mac_roman.",
                    encoding=...,
                )
            )
        return text


def read(folder: Path, path: Path, reader: Reader, encoding: str | None) -> Contents:
    module = _module(path, READERS, "import")
    data = read_bytes(path, folder)
    contents: Contents = module.read(Upload(str(path), data, reader, encoding))
    return contents


def writer(path: Path) -> ModuleType:
    return _module(path, WRITERS, "export")


def companion(path: Path) -> Path:
    """Where an export to CSV or TSV puts the characters."""
    return path.with_name(f"{path.stem}-characters{path.suffix}")


def with_companions(folder: Path, paths: list[Path]) -> list[Path]:
    """The files, each once, with the other half of any that is half of an export."""
    found = {(folder / path).resolve(): path for path in paths}
    for path in paths:
        if READERS.get(path.suffix.lower()) == "delimited" and companion(folder / path).is_file():
            start = read_bytes(path, folder)[:100].replace(b"\t", b",").replace(b";", b",")
            if ",".join(EDGE_HEADER).encode() in start:
                found.setdefault(companion(folder / path).resolve(), companion(path))
    return list(found.values())


def _module(path: Path, modules: dict[str, str], verb: str) -> ModuleType:
    if not (name := modules.get(path.suffix.lower())):
        notes = " For Markdown notes, name their folder." if verb == "import" else ""
        raise InputError(
            f"The extension gives the format, and that of {path} is not one to {verb}. "
            f"Use {listed(modules, 'or')}.{notes}"
        )
    return import_module(f"{__name__}.{name}")
