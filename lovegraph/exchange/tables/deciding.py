"""The reading of every table in an import: which are taken, and what each column is for."""

from collections.abc import Collection, Sequence
from itertools import islice

from lovegraph.errors import Advice, DoubtError, FileError
from lovegraph.exchange.columns import Columns, Reader, spelled, word_of
from lovegraph.exchange.listings import Listing
from lovegraph.exchange.nests import is_heading
from lovegraph.exchange.non_names import label_key, pieces_of, says_what, why_no_name
from lovegraph.exchange.tables.places import require_people
from lovegraph.exchange.tables.shapes import Table
from lovegraph.exchange.tables.values import SAMPLED, Values
from lovegraph.text.name_lists import bare_name
from lovegraph.text.names import fold
from lovegraph.text.prose import counted, excerpt, listed

# So many names with no row, in one column, are more than a few slips.
STRANGERS = 3
KEPT_PRIVATE = Advice(
    "Notes are kept for you alone, unless you make them public.", public_notes=True
)

Read = tuple[Listing, Columns]


class Deciding:
    """`known` are the campaign's folded names, and `people` the sheets that the user chose.

    `notes` gains a sentence for whatever is left out.
    """

    def __init__(
        self,
        reader: Reader,
        known: Collection[str],
        people: Sequence[str],
        *,
        new: bool,
        public_notes: bool,
    ) -> None:
        self.reader, self.known, self.new, self.public_notes = reader, known, new, public_notes
        self.people = {label_key(word) for word in people}
        self.notes: list[str] = []

    def read(self, listings: Sequence[Listing]) -> list[Read]:
        tables: dict[Table, Columns | DoubtError] = {}
        every = [Table(listing, self.reader, self.known) for listing in listings]
        for table in every:
            table.others = [other for other in every if other is not table]
            try:
                tables[table] = self._columns(table)
            except DoubtError as doubt:
                tables[table] = doubt
        found = {t: x for t, x in tables.items() if isinstance(x, Columns)}
        kept = {t: x for t, x in tables.items() if not self._is_left_out(t, x, found)}
        for table, read in kept.items():
            if isinstance(read, DoubtError):
                raise read if read.ways else _nameless(table.listing)
        found = {table: found[table] for table in kept}
        cast = set(self.known)
        for table, columns in found.items():
            for row in table.listing.rows if columns.holds == "people" else ():
                cast |= {
                    fold(bare_name(columns.name(row.cells))),
                    fold(columns.text(row.cells, "id")),
                }
                cast.update(map(fold, pieces_of(columns.text(row.cells, "aliases"))))
        cast |= {name.partition(" ")[0] for name in cast}
        for table, columns in found.items():
            if table.listing.exact:
                continue
            if columns.holds == "people":
                self._find_relations(table, columns, cast - {""})
            elif not self.new:
                require_people(table.listing, columns, self.reader.words, cast)
        return [(table.listing, columns) for table, columns in found.items()]

    def _columns(self, table: Table) -> Columns:
        listing = table.listing
        if listing.exact and listing.holds:
            return self.reader.columns(listing.header, listing.holds)
        holds, uses = table.shape()
        # Only our own graphs are known to mean by "notes" what the players may read.
        private = {
            title: "referee_notes"
            for title in listing.header
            if not self.public_notes and spelled(title, holds)[0] == "notes"
            if listing.typed or title != "notes"
        }
        columns = self.reader.columns(listing.header, holds, private | uses)
        if any(not self.reader.told(title) for title in private) and KEPT_PRIVATE not in self.notes:
            self.notes.append(KEPT_PRIVATE)
        plain = ("source", "target", "from", "to")
        columns.guessed = [
            title
            for title, use in uses.items()
            if not self.reader.told(title) and fold(title) not in plain
            if use not in (spelled(title, "people")[0], spelled(title, "links")[0])
        ]
        return columns

    def _is_left_out(
        self, table: Table, read: Columns | DoubtError, found: dict[Table, Columns]
    ) -> bool:
        """A workbook has sheets of places and of loot too, and those also have a Name column."""
        listing = table.listing
        beside = [x for x in found if x.listing.file == listing.file and x is not table]
        titles = [x.listing.sheet for x in beside if x.listing.sheet != listing.sheet]
        if not titles or "all" in self.people or label_key(listing.sheet) in self.people:
            return False
        if isinstance(read, Columns) and read.holds == "links":
            return False
        likely = [title for title in titles if says_what(title) != "other"]
        joined = any(column.names and column.mostly_in(table.cast) for column in table.columns)
        if self.people & {*map(label_key, titles)}:
            why = "other sheets were chosen"
        elif says_what(listing.sheet) == "other" and likely:
            why = "its name says that it lists no people"
        elif isinstance(read, DoubtError) and not (joined and read.ways):
            why = "nothing in it is known to be a person"
        elif isinstance(read, Columns) and not _lists_people(table, read, found):
            first = excerpt(read.name(listing.rows[0].cells), 24)
            ways = (
                Advice("It lists something else.", people=likely or titles),
                Advice(f"It lists people, such as {first}.", people=[*likely, listing.sheet]),
            )
            raise DoubtError(f"Nothing shows whether {listing.title} lists people.", ways)
        else:
            return False
        self.notes.append(f'{listing.file}: the sheet "{listing.sheet}" is left out, as {why}.')
        return True

    def _find_relations(self, table: Table, columns: Columns, cast: Collection[str]) -> None:
        """A column that names others of the cast is a relation, and one that does not is none."""
        for column in table.columns:
            title, word = column.title, word_of(column.title)
            expected = title in columns.relations
            spare = title in columns.others and title not in columns.lost
            if self.reader.told(title) or not (expected or spare):
                continue
            named = _named_by(table.listing, columns, column, cast)
            strangers = [name for name in named if fold(name) not in cast]
            mostly = 2 * len(strangers) < len(named)
            if expected:
                odd = len(strangers) >= STRANGERS or column.few or all(map(str.islower, strangers))
                if strangers and odd and not (mostly or self.new or column.ids):
                    raise _strangers(table.listing, title, strangers)
            elif is_heading(word) and not (self.reader.words.relates(word) or column.few):
                _relate(columns, title, word)
            elif self.reader.words.relates(word):
                if len(strangers) < len(named) or (self.new and column.proper):
                    _relate(columns, title, word)
            elif mostly and column.few and not (column.numbers or column.ids):
                text = f"{title} has so few values that it is taken as a category, not a relation."
                self.notes.append(Advice(text, columns={title: "relation"}))
            elif mostly and not column.numbers:
                _relate(columns, title, word)
                columns.guessed.append(title)


def _lists_people(table: Table, columns: Columns, found: dict[Table, Columns]) -> bool:
    """Whether anything but a Name column says so: its title, its keys, or a mention elsewhere."""
    sheets = [each for each in found if found[each].holds == "people"]
    own = columns.roles.keys() & {"faction", "player", "influence", "age", "destroyed"}
    if says_what(table.listing.sheet) == "person" or columns.relations or own or len(sheets) == 1:
        return True
    names = {fold(columns.name(row.cells)) for row in table.listing.rows}
    elsewhere = (x for other in found if other is not table for x in other.columns)
    return not table.listing.rows or any(x.mostly_in(names) and not x.few for x in elsewhere)


def _named_by(
    listing: Listing, columns: Columns, column: Values, cast: Collection[str]
) -> list[str]:
    """Each text in a column that could name someone, but for each row's own name."""
    found: dict[str, None] = {}
    for index, text in islice(column.cells.items(), 10 * SAMPLED):
        cells = listing.rows[index].cells
        own = {fold(columns.name(cells)), fold(columns.text(cells, "id"))}
        pieces = [text] if fold(text) in cast else pieces_of(text[:2000])
        named = (x for x in pieces if fold(x) in cast or not why_no_name(x))
        found |= {name: None for name in named if fold(name) not in own}
    return list(found)


def _relate(columns: Columns, title: str, word: str) -> None:
    columns.others.remove(title)
    columns.relations[title] = word
    columns.closed.add(title)


def _strangers(listing: Listing, title: str, names: list[str]) -> DoubtError:
    some = listed((excerpt(name, 24) for name in names), most=3)
    return DoubtError(
        f"In {listing.title}, {title} holds {counted(len(names), 'name')} with no row: {some}.",
        (
            Advice("They are people, and join the cast.", new=True),
            Advice("They are not people. Keep the column as text.", columns={title: "extra"}),
        ),
    )


def _nameless(listing: Listing) -> FileError:
    return FileError(
        f"No column of {listing.title} looks like names. It has "
        f"{listed((excerpt(title, 20) for title in listing.header), most=5)}. If one does hold "
        "them, say which.",
        columns="HEADER=name",
    )
