"""The campaign: every record, and the questions that need more than one of them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from lovegraph.errors import InputError
from lovegraph.model import graph as graphs
from lovegraph.model import ruleset
from lovegraph.model.records import Bond, Character, Record, Romance, Tie, Tragedy
from lovegraph.model.ruleset import EditionName, Rules
from lovegraph.text.names import Names, fold, suggestion
from lovegraph.text.prose import excerpt

if TYPE_CHECKING:
    import networkx as nx


GROUPS: dict[type[Record], str] = {
    Bond: "bonds",
    Tie: "ties",
    Romance: "romances",
    Tragedy: "tragedies",
}


@dataclass(frozen=True)
class Campaign:
    """The present state of a game. Nothing changes it: a rule returns a new one.

    `campaign[name]` is a character's sheet. Like a dictionary's keys, it iterates over their names.

    Attributes:
        title: The campaign's name.
        edition: Which rules it plays, `embrace` or `kiss`.
        denizen_secrets: The keys that are secret for each denizen with no `secret` of their own.
        house_rules: The numbers of the rules that it overrides.
        characters: Each sheet by its name, in the order of the file.
        bonds: The bonds and unions of the embrace edition.
        ties: The relations that no rule plays.
        romances: The romance sheets of the kiss edition.
        tragedies: The tragedies that are still open, each with its `members`.
        extra: Your own data, which lovegraph leaves alone.
    """

    title: str = ""
    edition: EditionName = "embrace"
    denizen_secrets: tuple[str, ...] = ()
    house_rules: Mapping[str, int] = field(default_factory=dict)
    characters: Mapping[str, Character] = field(default_factory=dict)
    bonds: tuple[Bond, ...] = ()
    ties: tuple[Tie, ...] = ()
    romances: tuple[Romance, ...] = ()
    tragedies: tuple[Tragedy, ...] = ()
    extra: Mapping[str, Any] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<Campaign {self.title!r}: {len(self.characters)} characters>"

    def __getitem__(self, name: str) -> Character:
        """The sheet of the character whom `name` fits."""
        return self.characters[self.find(name)]

    def __iter__(self) -> Iterator[str]:
        return iter(self.characters)

    def __contains__(self, name: object) -> bool:
        """Whether `campaign[name]` finds someone."""
        return isinstance(name, str) and len(self.matches(name)) == 1

    @cached_property
    def rules(self) -> Rules:
        return ruleset.in_force(self.edition, self.house_rules)

    # Finding by name

    def find(self, name: str, *, loose: bool = True) -> str:
        """A character's name as the file spells it."""
        return name if name in self.characters else self._names.find(name, loose=loose)

    def matches(self, name: str, *, loose: bool = True) -> list[str]:
        """Every character whom `name` could mean."""
        return [name] if name in self.characters else self._names.matches(name, loose=loose)

    def bond_named(self, name: str) -> Bond | None:
        """The bond with this name, or with these members: `Benny*` or `Bob/Jenny`."""
        key = fold(name)
        found = self._bond_names.get(key) or self._bond_names.get(key.rstrip("* "))
        return found or ("/" in name and self.bond_of(self._slashed(name))) or None

    def romances_named(self, name: str) -> list[Romance]:
        """The romances with this nickname or, failing that, this title in any order."""
        key, people = fold(name), self._slashed(name)
        # The title of a romance of one is just a character's name, so its nickname replaces it.
        titled = (r for r in self.romances if len(r.participants) > 1 or not r.nickname)
        return [r for r in self.romances if r.nickname and fold(r.nickname) == key] or [
            r for r in titled if fold(r.title) == key or set(r.participants) == people
        ]

    def find_bond(self, name: str) -> Bond:
        if bond := self.bond_named(name):
            return bond
        hint = suggestion(name, (bond.name for bond in self.bonds))
        raise InputError(f"No bond is called {excerpt(name)}.{hint}")

    def in_use(self, name: str) -> bool:
        """Whether a character, an alias, a bond or a romance has this name."""
        group = fold(name).rstrip("* ") in self._bond_names or fold(name) in self._nicknames
        return group or bool(self.matches(name, loose=False))

    def _slashed(self, title: str) -> set[str]:
        fits = [self.matches(part) for part in title.split("/")]
        return {fit[0] for fit in fits} if all(len(fit) == 1 for fit in fits) else set()

    # Relations

    def graph(self, kind: graphs.EdgeKind) -> "nx.DiGraph[str]":
        """Everyone, with the edges of one kind. It is built once and shared: do not change it."""
        if kind not in self._graphs:
            self._graphs[kind] = graphs.of_kind(self, kind)
        return self._graphs[kind]

    @cached_property
    def signed(self) -> "nx.Graph[str]":
        """The living, with a `sign` on each related pair. It is shared too."""
        return graphs.with_signs(self)

    def bond_of(self, members: Iterable[str]) -> Bond | None:
        """The bond of exactly these people."""
        return self._bond_sets.get(frozenset(members))

    def union_of(self, name: str) -> Bond | None:
        return self._unions.get(name)

    def united_with(self, name: str) -> tuple[str, ...]:
        """Every member of a character's union, in the edition that is played."""
        if self.edition == "kiss":
            locks = filter(self.locked, self.romances_of(name))
            return next((romance.participants for romance in locks), ())
        return union.members if (union := self.union_of(name)) else ()

    def locked(self, romance: Romance) -> bool:
        """Whether a romance is a union that no death has ended."""
        return romance.union and len(self.living(romance.participants)) == len(romance.participants)

    def romances_of(self, name: str) -> list[Romance]:
        return list(self._romances.get(name, ()))

    def rivals(self, romance: Romance) -> list[str]:
        """The living rivals that a romance's obstacles name."""
        obstacles = (
            o for o in romance.obstacles if o.name in ("influential rival", "jealous lover")
        )
        return self.living(dict.fromkeys(name for each in obstacles for name in each.who))

    def grudges(self, romance: Romance) -> list[str]:
        """The living quitters against whom a romance is a Grudge."""
        return self.living(romance.quitters) if romance.grudge_tier >= 0 else []

    def ties_between(self, one: str, other: str) -> list[Tie]:
        return [tie for tie in self.ties if {tie.source, tie.target} == {one, other}]

    def loves(self, name: str) -> tuple[str, ...]:
        """Whom a character loves, a union's name standing for its living members."""
        union = self.union_of(name)
        slot = (union.name,) if union else self.characters[name].love
        if all(entry in self.characters for entry in slot):
            return slot
        loved: list[str] = []
        for entry in slot:
            fellows = () if entry in self.characters else self.find_bond(entry).members
            loved += self.living(m for m in fellows if m != name) if fellows else [entry]
        return tuple(dict.fromkeys(loved))

    def lovers(self, name: str) -> list[str]:
        """Everyone, living or not, who loves a character."""
        return list(self.graph("love").pred.get(name, ()))

    def haters(self, name: str) -> list[str]:
        """Everyone, living or not, whose foe a character is."""
        return list(self.graph("foe").pred.get(name, ()))

    def love_slot(self, name: str) -> tuple[str, ...]:
        """The love slot as the rules write it: `Jenny`, `Benny*` or `Benny`."""
        union = self.union_of(name)
        return (union.written,) if union else self.characters[name].love

    def living(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if not self.characters[name].destroyed]

    def together(self, names: Iterable[str]) -> bool:
        """Whether no two of these people have different locations written down."""
        return len({fold(self.characters[name].location) for name in names} - {""}) < 2

    def score(self, name: str, key: str) -> int:
        """A number from a sheet, or the rules' default if the sheet leaves it out."""
        value: int | None = getattr(self.characters[name], key)
        if value is not None:
            return value
        return self.rules.default_power if key == "power" else self.rules.default_score

    def records(self) -> Iterator[Record]:
        yield from self.characters.values()
        for group in GROUPS.values():
            yield from getattr(self, group)

    def census(self) -> dict[str, int]:
        """How many characters, loves, foes, bonds, ties and romances there are, by noun."""
        sheets = self.characters.values()
        return {
            "character": len(sheets),
            "love": sum(len(self.loves(sheet.name)) for sheet in sheets),
            "foe": sum(len(sheet.foe) for sheet in sheets),
            **{kind: len(getattr(self, f"{kind}s")) for kind in ("bond", "tie", "romance")},
        }

    # Changed copies, which check nothing

    def _with_sheet(self, sheet: Character) -> Self:
        changed = replace(self, characters={**self.characters, sheet.name: sheet})
        # Keeping the indexes that still hold makes a long run of changes linear.
        kept = ["rules", "_bond_names", "_bond_sets", "_unions", "_nicknames", "_romances"]
        if (old := self.characters.get(sheet.name)) and old.aliases == sheet.aliases:
            kept.append("_names")
        vars(changed).update({key: vars(self)[key] for key in kept if key in vars(self)})
        if old and (old.love, old.foe, old.destroyed) == (sheet.love, sheet.foe, sheet.destroyed):
            changed._graphs.update(self._graphs)
        return changed

    @cached_property
    def _names(self) -> Names:
        sheets = self.characters.values()
        return Names((text, c.name) for c in sheets for text in (c.name, *c.aliases))

    @cached_property
    def _graphs(self) -> "dict[str, nx.DiGraph[str]]":
        return {}

    @cached_property
    def _bond_names(self) -> dict[str, Bond]:
        return {fold(bond.name): bond for bond in self.bonds}

    @cached_property
    def _bond_sets(self) -> dict[frozenset[str], Bond]:
        return {frozenset(bond.members): bond for bond in self.bonds}

    @cached_property
    def _nicknames(self) -> set[str]:
        return {fold(romance.nickname) for romance in self.romances}

    @cached_property
    def _romances(self) -> dict[str, list[Romance]]:
        found: dict[str, list[Romance]] = defaultdict(list)
        for romance in self.romances:
            for name in romance.participants:
                found[name].append(romance)
        return found

    @cached_property
    def _unions(self) -> dict[str, Bond]:
        return {name: bond for bond in self.bonds if bond.stage == "union" for name in bond.members}


def swapped(campaign: Campaign, old: Record | None, new: Record | None) -> Campaign:
    """A copy with a record added (no `old`), replaced, or removed (no `new`). Checks nothing."""
    if isinstance(new, Character) and (old is None or getattr(old, "name", "") == new.name):
        return campaign._with_sheet(new)
    if isinstance(old, Character):
        sheets = (new if c.name == old.name else c for c in campaign.characters.values())
        return replace(campaign, characters={c.name: c for c in sheets if isinstance(c, Character)})
    record = old or new
    assert record is not None
    group = GROUPS[type(record)]
    records = list(getattr(campaign, group))
    place = len(records) if old is None else [r is old for r in records].index(True)
    records[place : place + 1] = [new] if new else []
    changes: dict[str, Any] = {group: tuple(records)}
    return replace(campaign, **changes)


def mapped(campaign: Campaign, change: Callable[[Any], Record | None]) -> Campaign:
    """A copy with every record put through `change`. None drops the record."""
    sheets: list[Any] = [change(sheet) for sheet in campaign.characters.values()]
    groups: dict[str, Any] = {
        group: tuple(filter(None, map(change, getattr(campaign, group))))
        for group in GROUPS.values()
    }
    return replace(campaign, characters={c.name: c for c in sheets if c}, **groups)
