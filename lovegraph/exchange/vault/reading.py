"""A vault as two tables: a row for each person's note, and one for each relation that it gives."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from lovegraph.engine import progress
from lovegraph.errors import Advice, DoubtError, FileError
from lovegraph.exchange.columns import Reader
from lovegraph.exchange.listings import Contents, Holds, Listing, Row
from lovegraph.exchange.nests import SECRET, Said, is_guard, is_heading, said_in
from lovegraph.exchange.non_names import is_placeholder, pieces_of
from lovegraph.exchange.report import Remark, Subject
from lovegraph.exchange.sentences import Sentences
from lovegraph.exchange.tables.deciding import KEPT_PRIVATE
from lovegraph.exchange.vault.body import Body, read_body
from lovegraph.exchange.vault.choosing import Related, marks_of, people_among
from lovegraph.exchange.vault.comments import with_and_without
from lovegraph.exchange.vault.folder import Vault
from lovegraph.exchange.vault.notes import Note
from lovegraph.exchange.words import MENTION
from lovegraph.model import ruleset
from lovegraph.model.pedigree import kinship
from lovegraph.storage.toml_edits import inline_text
from lovegraph.text.names import fold
from lovegraph.text.prose import counted, excerpt
from lovegraph.text.wikilinks import IMAGES, LINK, images, is_web, note_name, target, unlinked

# A campaign holds 16 MB, and the vault still has the rest.
NOTE_LETTERS = 2_000
_HOUSEKEEPING = ("tags", "tag", "aliases", "alias", "name", "cssclass", "cssclasses", "id", "title")
_UNREAD = 'it looks like a relation, but only a line such as "Loves: [[Name]]" is taken'


class VaultChoices(NamedTuple):
    """How a folder of notes is to be read. `beside` is the campaign's own folder."""

    people: Sequence[str]
    public_notes: bool
    beside: Path


def read_vault(
    folder: Path, root: Path, reader: Reader, encoding: str | None, choices: VaultChoices
) -> Contents:
    vault = Vault(folder, root, encoding)
    if not vault.notes:
        raise FileError(f"{root} holds no Markdown notes. To import a file in it, name that file.")
    people, how = people_among(
        vault, choices.people, lambda notes: _Rows(vault, notes, reader, choices).related
    )
    rows = _Rows(vault, people, reader, choices)
    if rows.mentions and not (rows.links or reader.words.known(MENTION)):
        raise DoubtError(
            f"The notes in {root} have {counted(rows.mentions, 'link')} between people, and none "
            'is written as a relation, such as "Loves: [[Name]]".',
            (
                Advice("Take each link as a plain tie.", words={MENTION: "tie"}),
                Advice("Take the people, with no relations.", words={MENTION: "skip"}),
            ),
        )

    def listing(holds: Holds, found: list[Row]) -> Listing:
        header = list(dict.fromkeys(header for row in found for header in row.cells))
        return Listing(
            str(root), holds, header, found, typed=True, exact=True, notes=True, owned=True
        )

    tables = [listing("people", rows.people), listing("links", rows.links)]
    return Contents(tables, [how, *vault.troubles, *rows.notes()], left=rows.left)


class _Rows:
    """The rows of some notes, and what in the vault is `left`."""

    def __init__(
        self, vault: Vault, people: list[Note], reader: Reader, choices: VaultChoices
    ) -> None:
        self.vault, self.reader, self.choices = vault, reader, choices
        self.cast, self.terms = {note.path for note in people}, ruleset.book("vault")
        self.people: list[Row] = []
        self.links: list[Row] = []
        self.left: list[Remark] = []
        self.related: Related = {}
        self.mentions = self.cut = 0
        self._taken: set[PurePosixPath | None] = set()
        for note in progress.tracked(people, "Reading people", 50):
            self._read(note)
        for note in (each for path, each in vault.notes.items() if path not in self.cast):
            self._leave(note, "note", "not taken as a person", note.name)

    def notes(self) -> Iterator[str]:
        for note in (self.vault.notes[path] for path in sorted(self.cast)):
            if note.fault:
                yield f"{note.path}: its front matter is left out: {note.fault}."
        if self.cut:
            yield f"The text of {counted(self.cut, 'note')} is cut at {NOTE_LETTERS:,} letters."
        if not self.choices.public_notes:
            yield KEPT_PRIVATE

    def _read(self, note: Note) -> None:
        def is_person(text: str) -> bool:
            return self._whom(text, note) in self.cast

        own = Sentences(self.reader.words, is_person, lambda x: self._whom(x, note) == note.path)
        body, self._taken = read_body(note, own), {note.path}
        cells = {"@id": str(note.path), "@name": note.name, **self._marked(note)}
        for said in (*said_in(note.data, is_person), *body.said):
            body.links += [target(link) for link in LINK.finditer(said.text)]
            _, text, comments = with_and_without(said.text)
            body.private += [f"{said.word}: {comment}" for comment in comments]
            if text.strip():
                self._take(note, said._replace(text=text.strip()), cells, body)
        for text in body.unread:
            self._leave(note, "line", _UNREAD, excerpt(text, 80))
        for path in dict.fromkeys(self.vault.resolve(link, note) for link in body.links):
            if path in self.cast and path not in self._taken:
                self._mention(note, self.vault.notes[path])
        if aliases := [each for each in note.aliases if fold(each) != fold(note.name)]:
            cells["@aliases"] = inline_text(aliases)
        pictures = (self.vault.resolve(each, note) for each in body.pictures)
        if picture := next((x for x in pictures if x and x.suffix.lower() in IMAGES), None):
            file = (self.vault.root / picture).resolve()
            cells["@portrait"] = Path(
                os.path.relpath(file, self.choices.beside.resolve())
            ).as_posix()
        texts = {"@notes": body.prose, "@referee notes": body.private}
        if not self.choices.public_notes:
            texts = {"@referee notes": body.private + body.prose}
        for key, parts in texts.items():
            text = "\n".join(filter(None, parts))
            self.cut += len(text) > NOTE_LETTERS
            cells[key] = f"{text[:NOTE_LETTERS]}…" if len(text) > NOTE_LETTERS else text
        self.people.append(Row(str(note.path), {key: text for key, text in cells.items() if text}))

    def _marked(self, note: Note) -> dict[str, str]:
        """What a note's tags, type and folder say of its sheet."""
        labels = set(marks_of(note, self.vault).values())
        marks = {
            "player": labels.intersection(self.terms["players"]),
            "destroyed": labels.intersection(self.terms["dead"])
            or {*map(fold, note.values("alive"))} & {"false", "no"},
            # Front matter that cannot be read may have made them secret.
            "secret": labels & {"secret", "hidden"}
            or (note.fault and re.search(r"(?i)secret|hidden|private|only", note.front)),
        }
        return {key: "yes" for key, marked in marks.items() if marked}

    def _take(self, note: Note, said: Said, cells: dict[str, str], body: Body) -> None:
        """A relation, or a key of the sheet."""
        key, columns = fold(said.word), self.reader.columns([said.word], "people")
        role = next(iter(columns.roles), "")
        if said.related:
            self._relate(note, said, [said.text] if "[" not in said.text else _names(said.text))
        elif key in self.terms["portraits"]:
            body.pictures[:0] = () if said.secret else images(said.text) or [said.text]
        elif key in _HOUSEKEEPING or key in self.terms["mentions"] or role == "ignore":
            return
        elif role in ("notes", "referee_notes"):
            public = role == "notes" and not (said.secret or SECRET.search(said.text))
            (body.prose if public else body.private).insert(0, said.text)
        elif columns.relations or self._is_relation(note, said, role):
            word = columns.relations.get(said.word, said.word)
            said = said._replace(secret=said.secret or is_guard(said.word))
            word = "" if is_heading(word) and not self.reader.words.relates(word) else word
            names = _names(said.text)
            apart = LINK.search(said.text) or all(self._whom(x, note) for x in names)
            self._relate(note, said._replace(word=word), names if apart else [said.text])
        elif (
            not role
            and (is_heading(key) or self.reader.words.relates(key))
            and not is_placeholder(said.text)
        ):
            self._leave(note, "line", _UNREAD, excerpt(f"{said.word}: {said.text}", 80))
            body.private.append(f"{said.word}: {unlinked(said.text)}")
        elif not said.secret and role not in ("name", "id"):
            # Keys are spelled many ways in one vault, and each is no column of its own.
            header, text = role or key.lstrip("@"), unlinked(said.text)
            if header not in cells or role in ("player", "destroyed"):
                cells[header] = text
            elif role not in ("faction", "location", "status", "secret"):
                cells[header] += f"|{text}"
            elif text != cells[header]:
                self._leave(note, "value", f"only the first {role} is kept", excerpt(text))

    def _is_relation(self, note: Note, said: Said, role: str) -> bool:
        """A link with no note is to a person if its key says so, here or in other notes."""
        if role not in ("", "faction"):
            return False
        if self._names_people(note, said.text):
            return True
        if not LINK.fullmatch(said.text) or self._whom(said.text, note):
            return False
        plainly = not role and self.reader.words.relates(said.word)
        return plainly or fold(said.word) in self._keys_of_people

    @cached_property
    def _keys_of_people(self) -> set[str]:
        return {
            fold(said.word)
            for note in map(self.vault.notes.__getitem__, self.cast)
            for said in said_in(note.data, lambda _: False)
            if self._names_people(note, said.text)
        }

    def _whom(self, text: str, note: Note) -> PurePosixPath | None:
        link = LINK.fullmatch(text)
        return (
            self.vault.resolve(target(link) if link else text, note)
            if 0 < len(text) < 400
            else None
        )

    def _names_people(self, note: Note, text: str) -> bool:
        found = (self._whom(name, note) for name in _names(text[:400]))
        return any(path in self.cast and path != note.path for path in found)

    def _relate(self, note: Note, said: Said, names: list[str]) -> None:
        meaning = self.reader.words.known(said.word)
        personal = meaning.kind in ("love", "bond") if meaning else bool(kinship(said.word))
        for name in names:
            path = self._whom(name, note)
            self._taken.add(path)
            if path and path not in self.cast:
                self._leave(note, "line", "it leads to no person", f"{said.word}: {path.stem}")
                continue
            for end in (note.path, path) if path and self.reader.words.relates(said.word) else ():
                self.related[end] = self.related.get(end) or personal
            cells = {
                "@source": str(note.path),
                "@target": str(path) if path else note_name(name),
                "@relation": said.word,
                "@secret": "yes" if said.secret else "",
                "@direction": "reversed" if said.backward else "",
            }
            self.links.append(Row(str(note.path), {k: text for k, text in cells.items() if text}))

    def _mention(self, note: Note, other: Note) -> None:
        self.mentions += 1
        meaning = self.reader.words.known(MENTION)
        if meaning and meaning.kind != "skip":
            # It may stand in a comment, and nobody wrote it to be seen.
            self._relate(note, Said(MENTION, "", secret=True), [str(other.path)])
        else:
            self._leave(note, "link", "a mere mention", f"{note.name} → {other.name}")

    def _leave(self, note: Note, subject: Subject, reason: str, detail: str) -> None:
        file = str(self.vault.name)
        self.left.append(Remark(file, str(note.path), subject, "skipped", reason, detail))


def _names(text: str) -> list[str]:
    links = [x for x in LINK.finditer(text) if not (x[1] or is_web(x))]
    return [target(link) for link in links] if LINK.search(text) else pieces_of(text)
