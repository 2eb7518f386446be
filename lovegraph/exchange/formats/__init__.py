"""A module for each format, found by a file's extension and imported only when it is needed.

A module has `read(upload)` and, unless it is for import only, `write(flat, path)`. It may have
`cautions(data)`, for what its tool will not accept.
"""

from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from types import ModuleType

from lovegraph.errors import Advice, InputError
from lovegraph.exchange.columns import Reader
from lovegraph.exchange.listings import Contents
from lovegraph.limits import read_bytes
from lovegraph.text.decoding import decode
from lovegraph.text.prose import listed

WRITERS = {
    ".csv": "delimited",
    ".tsv": "delimited",
    ".xlsx": "workbook",
    ".graphml": "graphml",
    ".gexf": "gexf",
    ".canvas": "canvas",
    ".json": "native",
    ".mmd": "mermaid",
    ".mermaid": "mermaid",
    ".md": "mermaid",
}
READERS = {
    **WRITERS,
    ".dot": "dot",
    ".gv": "dot",
    ".txt": "delimited",
    ".tab": "delimited",
    ".toml": "native",
}

EDGE_HEADER = ("From", "To", "Source", "Target", "Type", "Direction", "Label", "Kind")
"""Kumu needs the first two where they are, and Gephi the next two."""


@dataclass(frozen=True)
class Upload:
    """A file that is being imported."""

    file: str
    data: bytes
    reader: Reader
    encoding: str | None
    notes: list[str] = field(default_factory=list)

    def text(self) -> str:
        """The file as text. An encoding that was worked out and is not Unicode is noted."""
        text, encoding = decode(self.data, self.file, self.encoding)
        if not self.encoding and not encoding.startswith("utf"):
            self.notes.append(
                Advice(
                    f"{self.file} is not UTF-8, and was read as {encoding}. If names look wrong, "
                    "give its encoding, such as cp1251 or mac_roman.",
                    encoding=...,
                )
            )
        return text


def read(folder: Path, path: Path, reader: Reader, encoding: str | None) -> Contents:
    module = _module(path, READERS, "import")
    upload = Upload(str(path), read_bytes(path, folder), reader, encoding)
    contents: Contents = module.read(upload)
    contents.notes[:0] = upload.notes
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
        notes = " For a vault of notes, name its folder." if verb == "import" else ""
        raise InputError(
            f"The extension gives the format, and that of {path} is not one to {verb}. "
            f"Use {listed(modules, 'or')}.{notes}"
        )
    return import_module(f"{__name__}.{name}")
