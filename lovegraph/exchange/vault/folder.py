"""The files of a vault, and where a link between them leads."""

import os
import posixpath
from collections import defaultdict
from pathlib import Path, PurePosixPath

from lovegraph import limits
from lovegraph.engine import progress
from lovegraph.errors import FileError
from lovegraph.exchange.vault.notes import Note, parse_note
from lovegraph.text.decoding import decode
from lovegraph.text.names import fold
from lovegraph.text.prose import listed
from lovegraph.text.wikilinks import IMAGES

MOST_FILES = 200_000
NOTE_BYTES, VAULT_BYTES = 1024 * 1024, 128 * 1024 * 1024


class Vault:
    """`troubles` has a sentence for each file that could not be read whole."""

    def __init__(self, folder: Path, name: Path, encoding: str | None) -> None:
        self.root, self.name, self.troubles = folder / name, name, list[str]()
        sizes = self._files()
        paths = [path for path in sizes if path.suffix.lower() == ".md"]
        if (
            len(paths) > limits.CHARACTERS
            or sum(min(sizes[p], NOTE_BYTES) for p in paths) > VAULT_BYTES
        ):
            raise FileError(
                f"{name} is past the limit of {limits.CHARACTERS:,} notes or 128 MB. Import the "
                "folder that holds the characters."
            )
        self.notes: dict[PurePosixPath, Note] = {}
        for path in progress.tracked(paths, "Reading notes", 50):
            self._read(path, sizes[path], encoding)
        self._whole = {_key(str(path)): path for path in sizes}
        self._endings: dict[str, PurePosixPath] = {}
        for path in sorted(sizes, key=lambda each: len(each.parts)):
            for start in range(len(path.parts)):
                self._endings.setdefault(_key("/".join(path.parts[start:])), path)
        self._aliases: dict[str, set[PurePosixPath]] = defaultdict(set)
        for path, note in self.notes.items():
            for alias in (note.name, *note.aliases):
                self._aliases[fold(alias)].add(path)

    def resolve(self, link: str, source: Note) -> PurePosixPath | None:
        """As Obsidian does: by its path, then nearby, then by the shortest path, then by alias."""
        nearby = _key(posixpath.normpath(posixpath.join(source.path.parent, link)))
        exact = None if link.startswith(".") else self._whole.get(_key(link.lstrip("/")))
        return exact or self._whole.get(nearby) or self._endings.get(_key(link)) or self.named(link)

    def named(self, name: str) -> PurePosixPath | None:
        """The one note with this name or alias."""
        notes = self._aliases.get(fold(name), ())
        return next(iter(notes)) if len(notes) == 1 else None

    def _files(self) -> dict[PurePosixPath, int]:
        """Notes and pictures with their sizes. Hidden folders and symbolic links are passed by."""
        sizes, links, seen = {}, [], 0
        for folder, folders, files in os.walk(self.root):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            if (seen := seen + len(files) + 1) > MOST_FILES:
                raise FileError(f"{self.name} is past the limit of {MOST_FILES:,} files.")
            for file in (Path(folder, name) for name in (*folders, *sorted(files))):
                path = PurePosixPath(file.relative_to(self.root).as_posix())
                if file.is_symlink():
                    links.append(str(path))
                elif (
                    file.suffix.lower() in (".md", *IMAGES)
                    and file.is_file()
                    and file.name[0] != "."
                ):
                    sizes[path] = file.stat().st_size
        if links:
            self.troubles.append(f"Symbolic links are not followed: {listed(links, most=3)}.")
        return sizes

    def _read(self, path: PurePosixPath, size: int, encoding: str | None) -> None:
        try:
            if size > NOTE_BYTES:
                raise FileError(f"{path} is past the limit of 1 MB for a note.")
            text, _ = decode(limits.read_bytes(Path(path), self.root), str(path), encoding)
        except FileError as error:
            self.troubles.append(f"{error} It is left out.")
        else:
            self.notes[path] = parse_note(path, text)


def _key(path: str) -> str:
    return fold(path).removesuffix(".md")
