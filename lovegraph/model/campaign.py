"""The campaign: every record, and the questions that need more than one of them."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from lovegraph.errors import InputError
from lovegraph.model import ruleset
from lovegraph.model.graph import EdgeKind, of_kind, with_signs
from lovegraph.model.indexes import FILINGS, Index
from lovegraph.model.pedigree import Pedigree, pedigree_of
from lovegraph.model.records import Belief, Bond, Character, Record, Romance, Tie, Tragedy
from lovegraph.model.ruleset import EditionName, Rules
from lovegraph.model.scenario import Scenario
from lovegraph.text.names import Names, fold, stem, suggestion
from lovegraph.text.prose import excerpt

if TYPE_CHECKING:
    import networkx as nx


GROUPS: dict[type[Record], str] = {
    Bond: "bonds",
    Tie: "ties",
    Romance: "romances",
    Tragedy: "tragedies",
    Belief: "beliefs",
    Scenario: "scenarios",
}
RIVALRIES = ("influential rival", "jealous lover")
"""The obstacles that name a rival."""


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
        beliefs: Where the players' memories differ from what is open for all to see.
        viewer: In a players' view, whose it is: a player character's name, or "" for everyone's.
            It is None in the referee's own campaign.
        scenarios: The what-ifs that the referee has kept. A view has none.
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
    beliefs: tuple[Belief, ...] = ()
    viewer: str | None = field(default=None, compare=False)
    scenarios: tuple[Scenario, ...] = ()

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
        return name if name in self.characters else self.names.find(name, loose=loose)

    def matches(self, name: str, *, loose: bool = True) -> list[str]:
        """Every character whom `name` could mean."""
        return [name] if name in self.characters else self.names.matches(name, loose=loose)

    def bond_named(self, name: str) -> Bond | None:
        """The bond with this name, or with these members: `Benny*` or `Bob/Jenny`."""
        key = fold(name)
        found = self._bond("bond name", key) or self._bond("bond name", key.rstrip("* "))
        return found or ("/" in name and self.bond_of(self._slashed(name))) or None

    def romances_named(self, name: str) -> list[Romance]:
        """The romances with this nickname or, failing that, this title in any order."""
        if nicknamed := self.filed("nickname", fold(name)):
            return list(nicknamed)
        people = frozenset(self._slashed(name))
        fits = (*self.filed("participants", people), *self.filed("title", fold(name)))
        titled = {romance.identity: romance for romance in fits}.values()
        # The title of a romance of one is just a character's name, so its nickname replaces it.
        return [each for each in titled if len(each.participants) > 1 or not each.nickname]

    def find_bond(self, name: str) -> Bond:
        if bond := self.bond_named(name):
            return bond
        hint = suggestion(name, (bond.name for bond in self.bonds))
        raise InputError(f"No bond is called {excerpt(name)}.{hint}")

    def in_use(self, name: str) -> bool:
        """Whether a character, an alias, a bond or a romance has this name."""
        key = fold(name)
        group = self.filed("bond name", key.rstrip("* ")) or self.filed("nickname", key)
        return bool(group or self.matches(name, loose=False))

    def _slashed(self, title: str) -> set[str]:
        fits = [self.matches(part) for part in title.split("/")]
        return {fit[0] for fit in fits} if all(len(fit) == 1 for fit in fits) else set()

    # Relations

    def graph(self, kind: EdgeKind) -> "nx.DiGraph[str]":
        """Everyone, with the edges of one kind. It is built once and shared: do not change it."""
        if kind not in self.graphs:
            self.graphs[kind] = of_kind(self, kind)
        return self.graphs[kind]

    @cached_property
    def signed(self) -> "nx.Graph[str]":
        """The living, with a `sign` on each related pair. It is shared too."""
        return with_signs(self)

    @cached_property
    def pedigree(self) -> Pedigree:
        """Who is kin by blood."""
        return pedigree_of(self.ties)

    def bond_of(self, members: Iterable[str]) -> Bond | None:
        """The bond of exactly these people."""
        return self._bond("bond members", frozenset(members))

    def bonds_of(self, name: str) -> list[Bond]:
        return list(self.filed("bond member", name))

    def union_of(self, name: str) -> Bond | None:
        return self._bond("union member", name)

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
        return list(self.filed("participant", name))

    def belief(self, who: str | None, about: str) -> Belief | None:
        found = (each for each in self.filed("believed of", about) if each.who == who)
        return next(found, None)

    @property
    def nobody(self) -> str:
        """What an empty slot reads as. A player cannot tell it from one that holds a secret."""
        return "nobody" if self.viewer is None else "nobody you know of"

    def rivals(self, romance: Romance) -> list[str]:
        """The living rivals that a romance's obstacles name."""
        obstacles = (o for o in romance.obstacles if o.name in RIVALRIES)
        return self.living(dict.fromkeys(name for each in obstacles for name in each.who))

    def grudges(self, romance: Romance) -> list[str]:
        """The living quitters against whom a romance is a Grudge."""
        return self.living(romance.quitters) if romance.grudge_tier >= 0 else []

    def ties_between(self, one: str, other: str) -> list[Tie]:
        return list(self.filed("tie ends", frozenset((one, other))))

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
        return sorted(self.graph("love").pred.get(name, ()), key=self.order.__getitem__)

    def haters(self, name: str) -> list[str]:
        """Everyone, living or not, whose foe a character is."""
        return sorted(self.graph("foe").pred.get(name, ()), key=self.order.__getitem__)

    def love_slot(self, name: str) -> tuple[str, ...]:
        """The love slot as the rules write it: `Jenny`, `Benny*` or `Benny`."""
        union = self.union_of(name)
        return (union.written,) if union else self.characters[name].love

    def living(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if not self.characters[name].destroyed]

    @cached_property
    def factions(self) -> dict[str, list[str]]:
        """The members of each faction, largest first, under its first spelling."""
        spelled: dict[str, str] = {}
        found: dict[str, list[str]] = {}
        for sheet in self.characters.values():
            if sheet.faction:
                faction = spelled.setdefault(fold(sheet.faction), sheet.faction)
                found.setdefault(faction, []).append(sheet.name)
        return dict(sorted(found.items(), key=lambda pair: -len(pair[1])))

    def faction_named(self, name: str) -> str | None:
        """The faction that a name means, with or without `the` and a plural."""
        fits = [faction for faction in self.factions if stem(faction) == stem(name)]
        return min(fits, key=lambda faction: fold(faction) != fold(name), default=None)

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

    # Indexes, each built on first use

    def filed(self, filing: str, key: Hashable) -> Sequence[Any]:
        """The records under one key of one of the `FILINGS`."""
        # A draft on another of a server's threads may drop the indexes meanwhile.
        if filing not in (indexes := self.indexes):
            group, keys = FILINGS[filing]
            indexes[filing] = Index(keys, getattr(self, group))
        return indexes[filing].filed.get(key, ())

    @cached_property
    def indexes(self) -> dict[str, Index]:
        return {}

    @cached_property
    def graphs(self) -> "dict[str, nx.DiGraph[str]]":
        return {}

    @cached_property
    def names(self) -> Names:
        sheets = self.characters.values()
        return Names((text, c.name) for c in sheets for text in (c.name, *c.aliases))

    @cached_property
    def order(self) -> dict[str, int]:
        """Each character's place in the file."""
        return {name: place for place, name in enumerate(self.characters)}

    def _bond(self, filing: str, key: Hashable) -> Bond | None:
        found = self.filed(filing, key)
        return found[-1] if found else None
