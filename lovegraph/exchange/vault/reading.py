"""A vault as two tables: a row for each person's note, and one for each relation that it gives."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from lovegraph.engine import progress
from lovegraph.errors import Advice, FileError
from lovegraph.exchange.columns import Reader
from lovegraph.exchange.listings import Contents, Holds, Listing, Row
from lovegraph.exchange.people import pieces_of
from lovegraph.exchange.vault.body import Body, Said, read_body
from lovegraph.exchange.vault.choosing import VaultChoices, labels_of, people_among
from lovegraph.exchange.vault.folder import Vault, aliases_of
from lovegraph.exchange.vault.notes import Note
from lovegraph.exchange.wikilinks import IMAGES, LINK, images, is_web, note_name, target, unlinked
from lovegraph.model import ruleset
from lovegraph.storage.toml_edits import inline_text
from lovegraph.text.names import fold
from lovegraph.text.prose import clauses, counted, excerpt, listed

# A campaign holds 16 MB, and the vault still has the rest.
NOTE_LETTERS = 2_000
_HOUSEKEEPING = ("tags", "tag", "aliases", "alias", "name", "cssclass", "cssclasses", "id", "title")


def read_vault(
    folder: Path, root: Path, reader: Reader, encoding: str | None, choices: VaultChoices
) -> Contents:
    vault = Vault(folder, root, encoding)
    if not vault.notes:
        raise FileError(f"{root} holds no Markdown notes. To import a file in it, name that file.")
    people, how = people_among(vault.notes.values(), choices.people, str(root))
    rows = _Rows(vault, people, reader, choices)
    for note in progress.tracked(people, "Reading people", 50):
        rows.read(note)

    def listing(holds: Holds, found: list[Row]) -> Listing:
        header = list(dict.fromkeys(header for row in found for header in row.cells))
        return Listing(str(root), holds, header, found, typed=True, notes=True)

    tables = [listing("people", rows.people), listing("links", rows.links)]
    return Contents(tables, [how, *vault.troubles, *rows.remarks()])


class _Rows:
    def __init__(
        self, vault: Vault, people: list[Note], reader: Reader, choices: VaultChoices
    ) -> None:
        self.vault, self.reader, self.choices = vault, reader, choices
        self.cast, self.terms = {note.path for note in people}, ruleset.book("vault")
        self.people: list[Row] = []
        self.links: list[Row] = []
        self.things: dict[str, None] = {}
        self.faults: list[str] = []
        self.unread: list[str] = []
        self.cut = 0

    def remarks(self) -> Iterator[str]:
        yield from self.faults
        if self.things:
            yield f"Links to what is no person make no relation: {listed(self.things, most=5)}."
        if self.unread:
            yield (
                f"A sentence is no relation, so these were not taken: {clauses(self.unread, 6)}. "
                'Write each on a line of its own, as "Loves: [[Name]]".'
            )
        if self.cut:
            yield f"The text of {counted(self.cut, 'note')} is cut at {NOTE_LETTERS:,} letters."
        if not self.choices.public_notes:
            yield Advice(
                "Each note's text is kept for you alone, unless you make it public.",
                public_notes=True,
            )

    def read(self, note: Note) -> None:
        body = read_body(note.body, self.reader.words, lambda text: self._is_person(text, note))
        cells = {"@id": str(note.path), "@name": note.name, **self._marked(note)}
        front = [Said(key, text, False) for key, texts in note.fields.items() for text in texts]
        for said in (*front, *body.fields):
            self._field(note, said, cells, body)
        self.unread += [f"{excerpt(text)} in {note.name}" for text in body.unread]
        for said in body.relations:
            self._relate(note, said)
        if aliases := [each for each in aliases_of(note) if fold(each) != fold(note.name)]:
            cells["@aliases"] = inline_text(aliases)
        pictures = (self.vault.resolve(each, note) for each in body.pictures)
        if picture := next((x for x in pictures if x and x.suffix.lower() in IMAGES), None):
            path = os.path.relpath(
                (self.vault.root / picture).resolve(), self.choices.beside.resolve()
            )
            cells["@portrait"] = Path(path).as_posix()
        public = self.choices.public_notes
        texts = {
            "@notes": body.prose * public,
            "@referee notes": body.private + body.prose * (not public),
        }
        for key, parts in texts.items():
            text = "\n\n".join(filter(None, parts))
            self.cut += len(text) > NOTE_LETTERS
            cells[key] = text[:NOTE_LETTERS] + "…" * (len(text) > NOTE_LETTERS)
        self.people.append(Row(str(note.path), {key: text for key, text in cells.items() if text}))

    def _marked(self, note: Note) -> dict[str, str]:
        """What a note's tags, type and folder say of its sheet."""
        labels = set(labels_of(note).values())
        marks = {
            "player": labels.intersection(self.terms["players"]),
            "destroyed": labels.intersection(self.terms["dead"])
            or {*map(fold, note.values("alive"))} & {"false", "no"},
            # Front matter that cannot be read may have made them secret.
            "secret": labels & {"secret", "hidden"}
            or (note.fault and re.search(r"(?i)secret|hidden|private|only", note.front)),
        }
        if note.fault:
            self.faults.append(f"{note.path}: its front matter is left out: {note.fault}.")
        return {key: "yes" for key, marked in marks.items() if marked}

    def _field(self, note: Note, said: Said, cells: dict[str, str], body: Body) -> None:
        key, columns = fold(said.word), self.reader.columns([said.word], "people")
        role = next(iter(columns.roles), "")
        if key in self.terms["portraits"]:
            body.pictures[:0] = () if said.secret else images(said.text) or [said.text]
        elif key in _HOUSEKEEPING or key in self.terms["mentions"] or role == "ignore":
            return
        elif columns.relations:
            self._relate(note, said._replace(word=columns.relations[said.word]))
        elif role in ("notes", "referee_notes"):
            (body.prose if role == "notes" and not said.secret else body.private).insert(
                0, said.text
            )
        elif role in ("", "faction") and self._names_people(note, said.text):
            self._relate(note, said)
        elif not said.secret and role not in ("name", "id"):
            # Keys are spelled many ways in one vault, and each is no column of its own.
            header, text = role or key.lstrip("@"), unlinked(said.text)
            if header not in cells or role in ("player", "destroyed"):
                cells[header] = text
            elif role not in ("faction", "location", "status", "secret"):
                cells[header] += f"|{text}"

    def _names_people(self, note: Note, text: str) -> bool:
        names = [target(link) for link in LINK.finditer(text)] or pieces_of(text[:400])
        found = (self.vault.resolve(name, note) for name in names)
        return any(path in self.cast and path != note.path for path in found)

    def _is_person(self, text: str, note: Note) -> bool:
        return bool(text) and self.vault.resolve(text, note) in self.cast

    def _relate(self, note: Note, said: Said) -> None:
        names = [target(x) for x in LINK.finditer(said.text) if not (x[1] or is_web(x))]
        pieces = pieces_of(said.text)
        if not LINK.search(said.text):
            names = pieces if all(self._is_person(x, note) for x in pieces) else [said.text]
        for name in names:
            path = self.vault.resolve(name, note)
            if path and path not in self.cast:
                self.things[path.stem] = None
                continue
            whom = str(path) if path else note_name(name)
            cells = {
                "@source": str(note.path),
                "@target": whom,
                "@relation": said.word,
                "@secret": "yes" * said.secret,
            }
            self.links.append(
                Row(str(note.path), {key: text for key, text in cells.items() if text})
            )
