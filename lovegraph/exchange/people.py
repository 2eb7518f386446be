"""Rows of people become characters, and the ends of links find them."""

import math
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import count
from typing import Any

from lovegraph import limits
from lovegraph.errors import Advice, FileError, InputError
from lovegraph.exchange.columns import SHEET_KEYS, Columns
from lovegraph.exchange.listings import Listing, Row
from lovegraph.exchange.marks import KEY as MARKS
from lovegraph.exchange.marks import Marks
from lovegraph.exchange.non_names import (
    NOTHING,
    is_blank,
    is_id,
    pieces_of,
    why_no_name,
    without_stop,
)
from lovegraph.exchange.report import ALREADY, Ledger
from lovegraph.model import ruleset
from lovegraph.model.campaign import Campaign
from lovegraph.model.document import cells, schema, values
from lovegraph.model.records import Character
from lovegraph.model.secrets import whole_secret, with_secret
from lovegraph.text.blend import TITLES
from lovegraph.text.names import Names, checked_name, fold, suggestion, unaccented
from lovegraph.text.prose import excerpt, listed
from lovegraph.text.wikilinks import LINK, unlinked

At = tuple[str, str]
"""A table's title, and a row in it."""


_DEAD = ruleset.book("vault")["dead"]
_NO_PLAYER = ("npc", "denizen", "gm", "dm", "referee")
_ONLY_ADDED = ("secret", "aliases", "never", "extra")
# Each search for a near name goes through the whole cast.
TYPOS_SOUGHT = 500


class People:
    """The cast, as it grows. The campaign's own values stand unless `overrule` is set."""

    def __init__(
        self, campaign: Campaign, ledger: Ledger, *, overrule: bool, new: bool, secret: bool
    ) -> None:
        self.campaign, self.ledger = campaign, ledger
        self.overrule, self.new, self.secret = overrule, new, secret
        self.sheets = dict(campaign.characters)
        self.owners = {fold(t): c.name for c in self.sheets.values() for t in (c.name, *c.aliases)}
        self.positions: dict[str, tuple[float, float]] = {}
        # The file of each table, by its title.
        self.files: dict[str, str] = {}
        # The names and ids of rows that are no people, and newcomers who have only an id.
        self.things: set[str] = set()
        self.nameless: list[str] = []
        self._ids: dict[str, dict[str, str]] = defaultdict(dict)
        self._listed: dict[str, str] = {}
        self.marks: dict[str, Marks] = {}
        self.rows: dict[str, At] = {}
        self._noted: dict[str, set[str]] = {}
        self._never: list[tuple[At, str, str]] = []
        self._aliases: list[tuple[At, str, str]] = []
        self._numbers: dict[str, int] = {}
        self._by_id = False
        self._hints: dict[str, str] = {}
        self._roll: Names | None = None

    def read(self, listing: Listing, columns: Columns, row: Row) -> str | None:
        """Take in one row, and return whom it is about."""
        at, ident = (listing.title, row.where), columns.text(row.cells, "id")
        try:
            typed = columns.name(row.cells)
            serial = "name" in columns.roles and is_id(ident)
            name = checked_name(typed or ("" if serial else ident))
            if listing.typed and not listing.notes and fold(name) not in self.owners:
                if is_blank(name):
                    raise InputError(f"{excerpt(name)} is a placeholder.")
                name = without_stop(name)
        except InputError as error:
            self.ledger.enter(at, "character", "skipped", "no usable name", str(error))
            return None
        first = (known := self.owners.get(fold(name))) not in self._listed
        if listing.notes and known and self._was_merged(listing, name, known):
            self._ids[ident][listing.title] = known
            self.ledger.enter(at, "character", "merged", ALREADY, known)
            return known
        twin = known and not first and ident and self._listed[known] not in ("", ident)
        if twin or (not known and self.campaign.in_use(name)):
            name, first = self._apart(name), True
            self.ledger.enter(at, "character", "taken", "two with one name, kept apart", name)
        elif known:
            reason = ALREADY if first else "one name twice, taken as one person"
            self.ledger.enter(at, "character", "merged", reason, name := known)
        else:
            self.ledger.enter(at, "character", "taken")
        self._admit(name, nameless=not typed)
        self._listed.setdefault(name, ident)
        if ident:
            self._by_id |= fold(ident) != fold(name)
            if (other := self._ids[ident].setdefault(listing.title, name)) != name:
                raise FileError(
                    f"{', '.join(at)}: the id {excerpt(ident)} is given to both {other} and "
                    f"{name}. Give each their own."
                )
        keys, self.rows[name] = self._keys(at, columns, row), at
        if listing.notes:
            keys = self._since_last_time(name, keys)
        edited = name in self.marks and self.marks[name].known
        self._fill(at, name, keys, (self.overrule or edited) and first)
        with suppress(ValueError):
            x, y = (float(columns.text(row.cells, axis).replace(",", ".")) for axis in "xy")
            if math.isfinite(x * y):
                self.positions.setdefault(name, (x, y))
        return name

    def _was_merged(self, listing: Listing, name: str, into: str) -> bool:
        """Whether a note is that of someone who has become an alias of another note's person."""
        if listing.title not in self._noted:
            self._noted[listing.title] = {fold(row.cells["@name"]) for row in listing.rows}
        return fold(name) != fold(into) and fold(into) in self._noted[listing.title]

    def grant_aliases(self) -> None:
        """Once every row is read, so that an alias never takes the name of a later row."""
        for at, name, alias in self._aliases:
            if fold(alias) not in self.owners and not self.campaign.in_use(alias):
                self.owners[fold(alias)] = name
                sheet = self.sheets[name]
                self.sheets[name] = replace(sheet, aliases=(*sheet.aliases, alias))
            elif self.owners.get(fold(alias)) != name:
                self.ledger.enter(at, "value", "skipped", "an alias that is in use", alias)

    def settle_never(self) -> None:
        """Once everyone is known, so that a `never` column can name anyone."""
        for at, name, text in self._never:
            if other := self.find(text, at[0]):
                sheet = self.sheets[name]
                self.sheets[name] = replace(
                    sheet, never=tuple(dict.fromkeys((*sheet.never, other)))
                )
            elif fold(text) not in NOTHING:
                self.ledger.enter(at, "value", "skipped", "a boundary that names nobody", text)

    def keep_marks(self) -> None:
        for name, marks in self.marks.items():
            sheet = self.sheets[name]
            self.sheets[name] = replace(sheet, extra={**sheet.extra, MARKS: str(marks)})

    def _since_last_time(self, name: str, keys: dict[str, Any]) -> dict[str, Any]:
        """Of a note that was imported before, only what has been edited. Play keeps the rest."""
        marks = self.marks[name] = Marks(self.sheets[name].extra)
        fresh = {key: value for key, value in keys.items() if key in _ONLY_ADDED}
        for key in (key for key in SHEET_KEYS if key not in _ONLY_ADDED):
            if marks.changed(key, keys.get(key)) or (self.overrule and key in keys):
                fresh[key] = keys.get(key, schema.CHARACTER.defaults[key])
        own = keys["extra"].items()
        fresh["extra"] = {k: x for k, x in own if marks.changed(f".{k}", x) or self.overrule}
        return fresh

    def find(self, text: str, title: str) -> str | None:
        """Whom an id or a name means. An id is first sought in the same table's file."""
        if by_table := self._ids.get(text):
            file = self.files[title]
            near = {name for table, name in by_table.items() if self.files[table] == file}
            if len(names := near or set(by_table.values())) > 1:
                raise FileError(
                    f"{title}: the id {excerpt(text)} is {' and '.join(sorted(names))} in "
                    "different tables. Import them one at a time."
                )
            return min(names)
        return self.owners.get(fold(text))

    @cached_property
    def _short_names(self) -> dict[str, list[str]]:
        """Zoë for Zoe, and Pim Reed for Pim. It is first asked once every row has been read."""
        found = defaultdict(list)
        for name in {**self.campaign.characters, **self._listed}:
            first, *rest = unaccented(name).split()
            found[unaccented(name)].append(name)
            if rest and first not in TITLES and not rest[0].isdigit():
                found[first].append(name)
        return found

    def several(self, text: str, at: At, *, loosely: bool) -> list[str]:
        """The people in a cell. `loosely`, commas and `and` may part them too."""
        title = at[0]
        if self.find(text, title):
            return [text]
        linked = [unlinked(link[0]) for link in LINK.finditer(text)]
        rest = LINK.sub("|", text)
        people = []
        for part in filter(None, map(str.strip, re.split("[|;\n]" if loosely else "[|]", rest))):
            pieces = pieces_of(part)
            if self.find(part, title):
                people.append(part)
            elif linked or (loosely and any(self.find(piece, title) for piece in pieces)):
                people += pieces
            else:
                people.append(without_stop(part))
        causes = {x: why_no_name(x) for x in people if not self.find(x, title)}
        if not (loosely or linked):
            return people
        # "Vey, but they never married" may take back the name that it starts with.
        if "prose" in causes.values() or (linked and any(x[0] in "(-–—" for x in causes)):
            self.ledger.enter(at, "value", "skipped", "prose, which is no name", excerpt(text))
            return []
        for piece, cause in causes.items():
            if cause and piece.strip("-–— "):
                self.ledger.enter(
                    at, "value", "skipped", f"{cause}, which is no name", excerpt(piece)
                )
        return [name for name in (*linked, *people) if name and not causes.get(name)]

    def require(self, text: str, at: At, *, closed: bool = False) -> str:
        """The character at the end of a link, who may be new unless it is `closed` to them."""
        if name := self.find(text, at[0]):
            return name
        if fold(text) in self.things:
            raise InputError(f"{excerpt(text)} is not a person.")
        if not self.new and len(fits := self._short_names.get(unaccented(text), [])) == 1:
            return fits[0]
        if cause := why_no_name(text):
            raise InputError(
                f"{excerpt(text)} is {cause}. If it is a name, give it a row of its own."
            )
        name = checked_name(text)
        if self.campaign.in_use(name) or self.campaign.bond_named(name):
            raise InputError(f"{excerpt(name)} is a bond or a romance, not a character.")
        # Among names with capitals, "spiders" is none.
        closed = closed or (name.islower() and not next(iter(self._listed), name).islower())
        if not self.new and (closed or self._by_id or self._hint(name)):
            raise InputError(f"Nobody is {excerpt(name)}.{self._hint(name)}", new=True)
        self._admit(name, nameless=True)
        reason = "named in a relation, with no row of their own" if self._listed else ""
        self.ledger.enter(at, "character", "taken", reason, name)
        return name

    def _hint(self, name: str) -> str:
        """A typo must not become a character, so look among those who were listed or known."""
        if name not in self._hints and len(self._hints) < TYPOS_SOUGHT:
            cast = {**self.campaign.characters, **self._listed}
            self._roll = self._roll or Names((each, each) for each in cast)
            fits = self._roll.matches(name)
            # "Bo (secret)" is Bo with a remark.
            fits = fits or self._roll.matches(re.sub(r"\(\D*\)$", "", name), loose=False)
            # "Guard 2" is no slip for "Guard 1".
            alike = (each for each in cast if re.findall(r"\d", each) == re.findall(r"\d", name))
            hint = f' Did you mean "{fits[0]}"?' if fits else suggestion(name, cast, near=85)
            self._hints[name] = hint if fits else hint and suggestion(name, alike, near=85)
        return self._hints.get(name, "")

    def _admit(self, name: str, *, nameless: bool) -> None:
        if name not in self.sheets:
            if nameless and is_id(name):
                self.nameless.append(name)
            limits.require_room(len(self.sheets) + 1)
            self.sheets[name] = Character(name, secret=self.secret or None)
            self.owners[fold(name)] = name

    def _apart(self, name: str) -> str:
        """A name for a second person, which is the same one each time the file is imported."""
        for number in count(self._numbers.get(name, 2)):
            self._numbers[name] = number
            numbered = f"{name[: limits.NAME_LETTERS - 10]} ({number})"
            if (owner := self.owners.get(fold(numbered), numbered)) not in self._listed:
                break
        return owner

    def _keys(self, at: At, columns: Columns, row: Row) -> dict[str, Any]:
        keys: dict[str, Any] = {}
        own = {title: row.cells[title] for title in columns.others if title in row.cells}
        if status := columns.text(row.cells, "status"):
            own[columns.roles["status"][0]] = status
            keys |= {"destroyed": True} if fold(status) in _DEAD else {}
        for key in SHEET_KEYS:
            if key not in columns.roles or not (text := columns.text(row.cells, key)):
                continue
            try:
                keys[key] = schema.CHARACTER.readers[key](cells.value_of(key, text))
            except InputError as error:
                if fold(text) in NOTHING and (key, text) != ("secret", "?"):
                    continue
                if key == "destroyed" and fold(text) in (*_DEAD, "alive", "living"):
                    keys[key] = fold(text) in _DEAD
                    continue
                own[columns.roles[key][0]] = text
                if key == "player":
                    # Such a column often holds the player's own name.
                    keys[key] = fold(text) not in _NO_PLAYER
                elif key == "secret":
                    keys[key], reason = True, "neither no nor a list of keys, so taken as secret"
                    self.ledger.enter(at, "value", "taken", reason, f"secret: {excerpt(text)}")
                else:
                    reason = "not a value for its key, so kept as extra"
                    self.ledger.enter(at, "value", "skipped", reason, f"{key}: {error}")
        return keys | {"extra": values.own_data(own | keys.get("extra", {}))}

    def _fill(self, at: At, name: str, keys: dict[str, Any], overrule: bool) -> None:
        sheet, blanks = self.sheets[name], schema.CHARACTER.defaults
        never = keys.pop("never", ())
        extra, aliases, secret = (
            keys.pop("extra"),
            keys.pop("aliases", ()),
            keys.pop("secret", None),
        )

        def wins(key: str, old: Any, new: Any, blank: Any) -> bool:
            if old in (blank, new):
                return True
            (self.replaced if overrule else self.differs)(at, name, key, old, new)
            return overrule

        changes = {k: v for k, v in keys.items() if wins(k, getattr(sheet, k), v, blanks[k])}
        own = {k: v for k, v in extra.items() if wins(k, sheet.extra.get(k), v, None)}
        self._never += [(at, name, other) for other in never]
        self._aliases += [(at, name, alias) for alias in aliases]
        self.sheets[name] = replace(sheet, **changes, extra={**sheet.extra, **own})
        if secret is not None:
            self._take_secret(at, name, secret, overrule and self.overrule)

    def _take_secret(
        self, at: At, name: str, secret: bool | tuple[str, ...], overrule: bool
    ) -> None:
        """An import adds to someone's secrets. It takes one away only where it may overrule."""
        sheet, campaign = self.sheets[name], self.campaign
        had = whole_secret(campaign, sheet)
        given = whole_secret(campaign, replace(sheet, secret=secret))
        known = name in campaign.characters
        if lost := [key for key in had if key not in given]:
            if overrule and known and not self.secret:
                self.replaced(at, name, "secret", had, given)
            elif known or sheet.secret is not None:
                self.differs(at, name, "secret", had, given)
                given = (*had, *given)
            else:
                reason = "not secret in the file, so the players will know it"
                self.ledger.enter(at, "value", "taken", reason, f"{name}'s {listed(lost)}")
        if not known and sheet.secret is None and not had:
            self.sheets[name] = replace(sheet, secret=secret)
        elif set(given) != set(had):
            self.sheets[name] = with_secret(campaign, sheet, given)

    def hide(self, name: str, key: str) -> None:
        sheet = self.sheets[name]
        if key not in (had := whole_secret(self.campaign, sheet)):
            self.sheets[name] = with_secret(self.campaign, sheet, (*had, key))

    def replaced(self, at: At, name: str, key: str, old: Any, new: Any) -> None:
        detail = f"{name}'s {key}, {_shown(old)} → {_shown(new)}"
        self.ledger.overrule(at, "the import overrules the campaign", detail)

    def differs(self, at: At, name: str, key: str, old: Any, new: Any) -> None:
        played = (name in self.campaign.characters or name not in self.sheets) and not self.overrule
        kept = Advice("the campaign says otherwise, unless it is overruled", replace=True)
        reason = kept if played else "an earlier row says otherwise"
        detail = f"{name}'s {key} stays {_shown(old)}, not {_shown(new)}"
        self.ledger.enter(at, "value", "skipped", reason, detail)


def _shown(value: Any) -> str:
    return excerpt(", ".join(map(str, value)) if isinstance(value, list | tuple) else value, 30)
