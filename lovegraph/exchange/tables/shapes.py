"""Whether a table lists people or relations, and which of its columns say who."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from lovegraph.errors import Advice, DoubtError
from lovegraph.exchange.columns import ENDS, Reader, hints, plain, spelled, word_of
from lovegraph.exchange.listings import Holds, Listing
from lovegraph.exchange.tables.lines import numbered
from lovegraph.exchange.tables.values import Values, values_of
from lovegraph.exchange.words import GEPHI_TYPES
from lovegraph.text.prose import excerpt, listed

# Every two of these are compared.
MOST_CANDIDATES = 12
WAYS_OF_A_KIND = 3
_ORDINAL = re.compile(r"(.*?)\b(\d+|[a-z])\b(.*)")


class Shape(NamedTuple):
    """`uses` has the role of each column that the values decided."""

    holds: Holds
    uses: dict[str, str]


class Pair(NamedTuple):
    """Two columns that could be the ends of relations. `sides` of their headers say which end."""

    source: Values
    target: Values
    sides: int
    shared: bool

    @property
    def ends(self) -> tuple[Values, Values]:
        return self.source, self.target

    @property
    def uses(self) -> dict[str, str]:
        return {self.source.title: "source", self.target.title: "target"}


class Table:
    """`known` has the campaign's folded names, and `others` the tables that came with this one."""

    def __init__(self, listing: Listing, reader: Reader, known: Collection[str]) -> None:
        self.listing, self.reader, self.known = listing, reader, known
        self.others: list[Table] = []
        self.columns = values_of(listing, reader.words)
        self.told = {reader.told(each.title): each for each in self.columns}
        self.free = [x for x in self.columns if x.cells and reader.told(x.title) in ("", *ENDS)]

    def shape(self) -> Shape:
        """Raises DoubtError, which offers no way at all if nothing in it looks like a name."""
        if self.listing.holds == "links" or self.told.keys() >= {*ENDS}:
            return Shape("links", self._words(*(self.told[x] for x in ENDS if x in self.told)))
        if self.listing.holds == "people" or "name" in self.told:
            return Shape("people", self._naming())
        name, pair = self._name, self._pair
        if pair and self._is_list(pair):
            self._require_alone(pair)
            words = self._words(*pair.ends)
            if name is pair.source and name.distinct and self._says_more(pair):
                return Shape("people", self._naming() | pair.uses | words | {name.title: "name"})
            return Shape("links", pair.uses | words)
        if name and not (pair and self._may_be_list(pair)):
            return Shape("people", self._naming())
        if not self.listing.rows:
            return Shape("people", {})
        raise self._doubt("could be read in more than one way", *self._ways())

    @cached_property
    def cast(self) -> set[str]:
        """The names and ids that the campaign and the other tables give."""
        return set(self.known).union(*(x.counts for table in self.others for x in table._handles))

    @cached_property
    def _handles(self) -> list[Values]:
        """What another table might call these rows by."""
        named = [x for role, x in self.told.items() if role in ("name", "id")]
        named += [x for x in self._spelled("name") if x.names]
        return [] if self.listing.holds == "links" else [*named, *self._unique]

    @cached_property
    def _unique(self) -> list[Values]:
        whole = (x for x in self.free if len(x.counts) == len(self.listing.rows))
        fitting = (x for x in whole if x.ids or x.names)
        return [x for x in fitting if not (self._is_word(x) or self._side(x))]

    @cached_property
    def _keys(self) -> list[Values]:
        """The columns with another name in nearly every row."""
        full = (x for x in self.free if 2 * len(x.cells) > len(self.listing.rows))
        free = (x for x in full if spelled(x.title, "people")[0] in ("", "name", "id"))
        found = [x for x in free if x.names and x.distinct and not self._is_word(x)]
        return [x for x in found if x.proper] or found

    @cached_property
    def _name(self) -> Values | None:
        """The column of names, if that is beyond doubt."""
        for column in (*self._spelled("name"), *self._spelled("first name")):
            if column.names or (column.cells and not (self._keys or column.relating)):
                return column
        hinted = [x for x in self._keys if hints(x.title, "name") and not self._side(x)]
        if hinted:
            return hinted[0] if len(hinted) == 1 else None
        # Where the rest of the header is understood, a column that the others refer to.
        understood = any(self.reader.recognises(x.title) for x in self.columns)
        related = [x for x in self.free if self._is_word(x)]
        referred = [x for x in self._keys if any(x.overlap(y) > 0.5 for y in related)]
        if len(self._keys) == 1 and self._keys[0] in self._spelled("id"):
            return self._keys[0]
        return referred[0] if understood and len(referred) == 1 else None

    def _naming(self) -> dict[str, str]:
        uses = {}
        name = self.told.get("name") or self._name
        if name and spelled(name.title, "people")[0] not in ("first name", "id"):
            uses[name.title] = "name"
        elif not name and self._keys and (ident := self.told.get("id")) and ident.ids:
            if len(self._keys) > 1:
                raise self._doubt("has several columns that could be names", *self._sheets())
            uses[self._keys[0].title] = "name"
        if "id" not in self.told and (ident := self._id(name)):
            uses[ident.title] = "id"
        return uses

    def _id(self, name: Values | None) -> Values | None:
        """The column that others refer to, or else one that is plainly of ids."""
        own = [x for x in self.free if self._is_word(x)]
        referring = own + [x for table in self.others for x in table.columns if x.cells]
        found = [x for x in self._unique if x is not name and (x.ids or not x.proper)]
        referred = {
            x: sum(y.mostly_in(x.counts) for y in referring) for x in found[:MOST_CANDIDATES]
        }
        plainly = [*self._spelled("id"), *(x for x in found if hints(x.title, "id"))]
        plainly += [x for x in found[:1] if x.ids and x.title == self.listing.header[0]]
        ranked = sorted([*plainly, *filter(referred.get, found)], key=lambda x: -referred.get(x, 0))
        return next(iter(ranked), None)

    @cached_property
    def _pairs(self) -> list[Pair]:
        """The likeliest first. Ids count for more than names only if someone has those ids."""
        ends = [x for x in self.free if self._could_be_end(x)]
        ends.sort(key=lambda column: not self._side(column))
        alike = [
            self._paired(one, other)
            for one, other in combinations(ends[:MOST_CANDIDATES], 2)
            if (one.ids == other.ids and one.agreement(other) <= 0.5 and not self._same(one, other))
            or {self._side(one), self._side(other)} == {*ENDS}
        ]
        found = [x for x in alike if x.sides == 2 or not self._name or self._name in x.ends]
        return sorted(found, key=lambda x: (self._rank(x), self._variety(x)), reverse=True)

    @property
    def _pair(self) -> Pair | None:
        return next(iter(self._pairs), None)

    def _could_be_end(self, column: Values) -> bool:
        if self._side(column):
            return not column.relating
        taken = spelled(column.title, "people")[0] not in ("", "name", "x", "y", "ignore")
        counting = column.numbers and self.listing.headed and not _ordinal(column.title)
        fits = column.mostly_in(self.cast) or ((column.names or column.ids) and not counting)
        return fits and not (taken or self._is_word(column))

    def _paired(self, one: Values, other: Values) -> Pair:
        one, other = sorted((one, other), key=lambda x: self.listing.header.index(x.title))
        first, second = _ordinal(one.title), _ordinal(other.title)
        sides = [self._side(one), self._side(other)]
        if first and second and first[0] == second[0] and self.listing.headed:
            sides = [*ENDS] if first < second else [*ENDS[::-1]]
        elif self._name in (one, other) and not all(sides):
            sides[self._name is other] = sides[self._name is other] or "source"
        if sides[0] == "target" or sides[1] == "source":
            one, other, sides = other, one, sides[::-1]
        known = one.mostly_in(self.cast) and other.mostly_in(self.cast)
        told = sum(side == end for side, end in zip(sides, ENDS, strict=True))
        return Pair(one, other, told, known or one.overlap(other) >= 0.25)

    def _rank(self, pair: Pair) -> tuple[int, ...]:
        told = sum(bool(self.reader.told(end.title)) for end in pair.ends)
        nameless = sum(end.ids and not end.mostly_in(self.cast) for end in pair.ends)
        capitals = pair.source.proper == pair.target.proper
        return told, pair.shared or pair.sides == 2, -nameless, pair.shared, pair.sides, capitals

    def _variety(self, pair: Pair) -> int:
        return len(pair.source.counts.keys() | pair.target.counts.keys())

    def _is_list(self, pair: Pair) -> bool:
        name, words = self._name, self._word_columns(*pair.ends)
        known = any(column.relating for column in words)
        if pair.sides == 2 and name not in pair.ends:
            if not name or plain(name.title) == "label":
                return True
            bare = all(" " not in plain(end.title) for end in pair.ends)
            apart = not any(end.overlap(name) or end.ids for end in pair.ends)
            return apart and (pair.shared or known or bare)
        if not (pair.sides or not self.listing.headed):
            return False
        called = any(hints(x.title, "relation") and not hints(x.title, "sort") for x in words)
        if pair.shared:
            return known or called or (not pair.source.distinct and bool(words or not name))
        return known and (pair.sides == 2 or len(self._pairs) == 1 > bool(name))

    def _may_be_list(self, pair: Pair) -> bool:
        """Of a table with a name column: whether each row might go on to a word and a stranger."""
        known = any(column.relating for column in self._word_columns(*pair.ends))
        other = pair.target if pair.source is self._name else pair.source
        return known and other.proper and not (other.few or self.reader.recognises(other.title))

    def _require_alone(self, pair: Pair) -> None:
        """No other two columns may fit as well, unless they only say more about the same people."""

        def echoes(end: Values, other: Values) -> bool:
            agreement = end.agreement(other)
            return agreement == 1 or (agreement < 0.5 and end.determines(other))

        rivals = [
            other
            for other in self._pairs[1:]
            if self._rank(other) == self._rank(pair)
            if not all(map(echoes, pair.ends, other.ends))
        ]
        if rivals:
            ways = (self._as_list(each) for each in (pair, *rivals[: WAYS_OF_A_KIND - 1]))
            raise self._doubt("has several columns that could be the ends of a relation", *ways)

    def _says_more(self, pair: Pair) -> bool:
        """Whether a list with a row to each name is their sheet too."""
        roles = {spelled(column.title, "people")[0] for column in self.columns}
        own = roles - {"", "name", "id", "notes", "referee_notes", "secret"}
        return bool(own) or len(pair.target.cells) < len(pair.source.cells)

    def _words(self, *ends: Values) -> dict[str, str]:
        found = self._word_columns(*ends)
        if len(found) > 1 and not any(x.relating or self._called_word(x) for x in found):
            ways = (
                Advice(f"{x.title} does, as in {_examples(x)}.", columns={x.title: "relation"})
                for x in found[:WAYS_OF_A_KIND]
            )
            raise self._doubt("has several columns that could say what a relation is", *ways)
        return {column.title: "relation" for column in found}

    def _word_columns(self, *ends: Values) -> list[Values]:
        """Those with known words or such a header; or else all that might hold words."""
        if "relation" in self.told:
            return [self.told["relation"]]
        rest = [
            x
            for x in self.free
            if x not in ends and spelled(x.title, "links")[0] in ("", "relation")
            if not (x.counts.keys() <= {*GEPHI_TYPES} or self._side(x))
        ]
        sure = [x for x in rest if x.relating or self._called_word(x)]
        short = [x for x in rest if x.names and not spelled(x.title, "people")[0]]
        likely = sure or [x for x in short if x.few or not x.proper] or short[: len(rest) == 1]
        # Beside a word, a status says whether it still holds. Alone, it is the word.
        return likely or [x for x in self._spelled("status") if x.names and x in rest]

    def _called_word(self, column: Values) -> bool:
        exactly = spelled(column.title, "links")[0] == "relation"
        return exactly or (hints(column.title, "relation") and not column.ids)

    def _is_word(self, column: Values) -> bool:
        """Whether its header is itself a relation, such as Loves or Father."""
        return self.reader.words.relates(word_of(column.title))

    def _side(self, column: Values) -> str:
        if told := self.reader.told(column.title):
            return told
        sides = [end for end in ENDS if hints(column.title, end)]
        return sides[0] if len(sides) == 1 and not self._is_word(column) else ""

    def _same(self, one: Values, other: Values) -> bool:
        return self._side(one) == self._side(other) != ""

    def _spelled(self, role: str) -> list[Values]:
        found = (x for x in self.columns if not self.reader.told(x.title))
        ranked = sorted(found, key=lambda column: spelled(column.title, "people")[1])
        return [x for x in ranked if spelled(x.title, "people")[0] == role]

    def _ways(self) -> Iterator[Advice]:
        pair = self._pair
        lists = [pair] if pair else []
        if pair and not pair.sides:
            lists.append(pair._replace(source=pair.target, target=pair.source))
        ways = [*map(self._as_list, lists), *self._sheets()]
        likely = pair and (pair.shared or any(column.relating for column in self.free))
        yield from ways if likely else [*ways[len(lists) :], *ways[: len(lists)]]
        header = self.listing.header
        if ways and self.listing.headed and not any(map(self.reader.recognises, header)):
            uses: dict[str, str] = vars(ways[0 if likely else -1])["cure"]["columns"]
            what = "a person" if "name" in uses.values() else "a relation"
            columns = {numbered(header.index(title)): use for title, use in uses.items()}
            yield Advice(f"There is no header, and even the first row is {what}.", columns=columns)

    def _as_list(self, pair: Pair) -> Advice:
        words = self._word_columns(*pair.ends)[:1]
        said = (pair.source, *words, pair.target)
        row = next((r for r in pair.source.cells if all(r in x.cells for x in said)), None)
        example = " → ".join(x.cells.get(row or 0, "…") for x in said)
        columns = pair.uses | {x.title: "relation" for x in words}
        return Advice(f"Each row is a relation, such as {excerpt(example, 60)}.", columns=columns)

    def _sheets(self) -> Iterator[Advice]:
        related = [x for x in self.free if x.names and self._is_word(x)]
        named = [x for x in self.free if x.names]
        for key in (self._keys or related or named)[:WAYS_OF_A_KIND]:
            more = {} if self._keys else {x.title: "relation" for x in related}
            text = f"Each row is a person, such as {_examples(key)}."
            yield Advice(text, columns=more | {key.title: "name"})

    def _doubt(self, cause: str, *ways: Advice) -> DoubtError:
        return DoubtError(f"{self.listing.title} {cause}.", ways)


def _ordinal(title: str) -> tuple[str, str] | None:
    """What `Person A` has in common with `Person B`, and where it comes."""
    found = _ORDINAL.fullmatch(plain(title))
    return (found[1] + found[3], found[2].rjust(9)) if found else None


def _examples(column: Values) -> str:
    return listed((excerpt(text, 24) for text in column.sample[:2]), "or")
