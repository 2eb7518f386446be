"""Rows of links, and a cast sheet's relation columns, become links between known characters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product

from lovegraph.editions import edition_of
from lovegraph.errors import Advice, InputError
from lovegraph.exchange.columns import ENDS, LINK_KEYS, Columns
from lovegraph.exchange.listings import Cells, Listing, Row, require_few_rows
from lovegraph.exchange.nests import SECRET, is_guard, is_heading
from lovegraph.exchange.non_names import pieces_of
from lovegraph.exchange.people import At, People
from lovegraph.exchange.sentences import PAST, Sentences
from lovegraph.exchange.words import GEPHI_TYPES, KINDS, Meaning, Words, word_key
from lovegraph.model.document.values import flag
from lovegraph.model.records import Tie
from lovegraph.text.prose import excerpt

_SECRETLY = re.compile(r"(?i)secret(?:ly)?\b")
_DIRECTIONS = {
    **dict.fromkeys(["directed", "mixed", "one way", "forward", "->", "-->", "→"], "forward"),
    **dict.fromkeys(["undirected", "mutual", "both", "two way", "bidirectional"], "mutual"),
    **dict.fromkeys(["<->", "<-->", "↔"], "mutual"),
    **dict.fromkeys(["reversed", "reverse", "<-", "<--", "←"], "reverse"),
}


@dataclass(frozen=True)
class Link:
    """One relation. `keys` is the text for a bond's, tie's or romance's other keys."""

    at: At
    source: str
    target: str
    word: str
    meaning: Meaning
    mutual: bool
    keys: Cells = field(default_factory=dict)

    def __str__(self) -> str:
        return f"{self.source} {'↔' if self.mutual else '→'} {self.target}, {self.word or 'tie'}"

    @property
    def sentence(self) -> str:
        kind, one, other = self.meaning.kind, self.source, self.target
        if kind == "tie":
            return str(Tie(one, other, self.meaning.name, self.mutual))
        if kind in ("love", "foe"):
            verb = "love" if kind == "love" else "hate"
            return (
                f"{one} and {other} {verb} each other" if self.mutual else f"{one} {verb}s {other}"
            )
        return f"{one} and {other} have a {'union' if self.meaning.stage == 'union' else kind}"


class Links:
    def __init__(self, people: People, words: Words) -> None:
        self.people, self.words, self.ledger = people, words, people.ledger
        self.found: list[Link] = []
        self._spellings: dict[str, str] = {}
        self._count, self._edition = 0, edition_of(people.campaign)

    def read_row(self, listing: Listing, columns: Columns, row: Row, owner: str = "") -> None:
        """A relation. In the row of someone's own sheet, it starts from that `owner`."""
        at = listing.title, row.where
        said = {h: row.cells[h] for h in columns.roles.get("relation", ()) if h in row.cells}
        types = [said.pop(h) for h, text in list(said.items()) if word_key(text) in GEPHI_TYPES]
        try:
            way = _direction(columns, row, types)
        except InputError as error:
            self.ledger.enter(
                at, "relation", "skipped", "it cannot be read", Advice(str(error), **error.cure)
            )
            return
        sources, targets = (self._end(at, columns.text(row.cells, end)) for end in ENDS)
        sources = [owner] if owner else sources
        if way == "reverse":
            sources, targets = targets, sources
        keys = {k: columns.text(row.cells, k) for k in LINK_KEYS if k in columns.roles}
        keys = {key: text for key, text in keys.items() if text and not owner}
        if not said and self.words.relates(listing.sheet):
            said = {"": listing.sheet}
        words = self._words(at, said)
        if any(PAST.fullmatch(row.cells.get(title, "")) for title in columns.others):
            words = [(f"former {word}", Meaning("tie", f"former {word}")) for word, _ in words]
        if any(_SECRETLY.match(word) and meaning.kind != "tie" for word, meaning in words):
            keys["secret"] = "yes"
        if listing.owned:
            words = [(word, self.words.on_a_sheet(word, word)) for word, _ in words]
        for source, target, (word, meaning) in product(sources, targets, words):
            self._add(Link(at, source, target, word, meaning, way == "mutual", keys), bool(owner))

    def _words(self, at: At, said: dict[str, str]) -> list[tuple[str, Meaning]]:
        """A Relation column has the say, unless only another's word is known. A loser is listed."""
        texts = list(dict.fromkeys(said.values()))
        if len(texts) < 2:
            return self.words.read(texts)
        told = {h: text for h, text in said.items() if word_key(text) not in KINDS}
        plain = [text for header, text in told.items() if word_key(header).startswith("relation")]
        given = any(word_key(text) in self.words.own for text in texts)
        if plain and not any(map(self.words.relates, plain)):
            plain = [*filter(self.words.relates, told.values()), *plain]
        words = self.words.read(plain[:1] if plain and not given else texts)
        used = {word_key(text) for word, meaning in words for text in (word, meaning.name)}
        for header, text in told.items():
            if used.isdisjoint(word_key(word) for word, _ in self.words.read([text])):
                reason = f"{header} lost to another column of words, and is not kept"
                self.ledger.enter(at, "value", "skipped", reason, excerpt(text))
        return words

    def read_sheet(self, listing: Listing, columns: Columns, row: Row, name: str) -> None:
        at = listing.title, row.where
        for header, word in columns.relations.items():
            meaning = self.words.on_a_sheet(word, header)
            text, keys = row.cells.get(header, ""), {"secret": "yes"} if is_guard(header) else {}
            if is_heading(word) and not self.words.relates(word):
                self._read_sentences(at, name, text, keys)
                continue
            for other in self.people.several(text, at, loosely=True):
                link = Link(at, name, other, header, meaning, False, keys)
                self._add(link, True, closed=header in columns.closed)
        if columns.text(row.cells, "target"):
            self.read_row(listing, columns, row, name)

    def _read_sentences(self, at: At, name: str, text: str, keys: Cells) -> None:
        """A cell such as `loves Pim; Rusk (enemy)`."""
        find = partial(self.people.find, title=at[0])
        sentences = Sentences(self.words, lambda x: bool(find(x)), lambda x: find(x) == name)
        for piece in filter(str.strip, re.split(r"[;|\n]|(?<=\)),", text)):
            secret = {"secret": "yes"} if SECRET.search(piece) else keys
            if not (found := list(sentences.relations(piece.strip(), "", item=True))):
                self.ledger.enter(at, "value", "skipped", "it is no plain relation", excerpt(piece))
            for said in found:
                meaning = self.words.on_a_sheet(said.word, said.word)
                meaning = replace(meaning, reverse=meaning.reverse != said.backward)
                self._add(
                    Link(at, name, said.text, said.word, meaning, False, secret), True, closed=True
                )

    def _end(self, at: At, text: str) -> list[str]:
        """Commas part several people only if each of them is known."""
        pieces = pieces_of(text[:2000]) if "," in text or ";" in text else []
        loosely = bool(pieces) and all(self.people.find(piece, at[0]) for piece in pieces)
        return self.people.several(text, at, loosely=loosely) or [""]

    def _add(self, link: Link, own_row: bool, *, closed: bool = False) -> None:
        meaning, ledger = link.meaning.played_in(self._edition), self.ledger
        self._count += 1
        require_few_rows(link.at[0], self._count)
        word = self._spellings.setdefault(word_key(link.word), link.word)
        ledger.words[word, "union" if meaning.stage == "union" else meaning.kind] += 1
        if meaning.kind == "skip":
            ledger.enter(link.at, "relation", "skipped", "its word is to be skipped", str(link))
            return
        try:
            ends = list(self._people(link, own_row, closed))
        except InputError as error:
            detail = Advice(str(error), **error.cure)
            ledger.enter(link.at, "relation", "skipped", "a missing end", detail)
            return
        source, target = ends[::-1] if meaning.reverse else ends
        mutual = link.mutual or meaning.mutual
        link = Link(link.at, source, target, link.word, meaning, mutual, link.keys)
        if source == target:
            ledger.enter(link.at, "relation", "skipped", "a self-loop", str(link))
        else:
            self.found.append(link)

    def _people(self, link: Link, own_row: bool, closed: bool) -> Iterator[str]:
        """Both ends. One that is there is a character even if the other is missing."""
        for text in (link.source, link.target):
            if text:
                yield text if own_row else self.people.require(text, link.at, closed=closed)
            own_row = False
        if not (link.source and link.target):
            raise InputError(f"The {'target' if link.source else 'source'} is empty.")


def _direction(columns: Columns, row: Row, types: list[str]) -> str:
    said = [*columns.texts(row.cells, "direction"), *types]
    if unknown := [text for text in said if word_key(text) not in _DIRECTIONS]:
        raise InputError(f"The direction {excerpt(unknown[0])} is not directed or undirected.")
    ways = {_DIRECTIONS[word_key(text)] for text in said}
    for role, means_mutual in (("mutual", True), ("directed", False)):
        if (text := columns.text(row.cells, role)) and flag(text) == means_mutual:
            ways.add("mutual")
    return next((way for way in ("mutual", "reverse") if way in ways), "forward")
