"""The patterns of `rules/scenes.toml`, with a campaign's own on top. Their templates are text."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from lovegraph.editions.terms import Term
from lovegraph.errors import InputError
from lovegraph.limits import read_bytes
from lovegraph.model import ruleset
from lovegraph.model.ruleset import EditionName
from lovegraph.storage.files import real
from lovegraph.text.names import fold, suggestion
from lovegraph.text.prose import excerpt, listed

T = TypeVar("T")
BLANK = re.compile(r"\{(\w*)\}")
MOST_CLAUSES, USUAL = 8, "rules/scenes.toml"
# The options that a pattern may give each command, and how many words follow its verb.
VERBS: dict[str, tuple[tuple[str, ...], range]] = {
    "apply": ((), range(1, 9)),
    "reveal": (("to",), range(1)),
    "embrace": ((), range(2, 9)),
    "tragedy": (("kind", "then", "victim", "harm"), range(1, 2)),
    "kiss": (("romance", "at", "grudge", "decline"), range(2, 9)),
    "ceremony": (("passed",), range(1, 2)),
    "romance start": ((), range(2, 9)),
    "romance join": ((), range(2, 3)),
    "romance quit": ((), range(2, 3)),
    "romance obstacle": ((), range(2, 3)),
    "romance tick": ((), range(3, 4)),
    "romance favor": ((), range(1, 2)),
}


class Meaning(msgspec.Struct, forbid_unknown_fields=True):
    """The words by which a tie's label means one relation, or its `reverse`."""

    words: list[str] = []
    reverse: list[str] = []
    mutual: bool = False
    romantic: bool = False


class Way(msgspec.Struct, forbid_unknown_fields=True):
    """One way in which a scene may go. Without one that is `needed`, there is no scene.

    Its `price` is statements that follow its command, where one command cannot say it all.
    """

    says: str
    run: list[str]
    options: dict[str, str | bool] = {}
    edition: EditionName | None = None
    price: list[str] = []
    needed: bool = False
    public: bool = False


class Pattern(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    weight: float = 5
    edition: EditionName | None = None
    when: list[str] = []
    unless: list[str] = []
    where: dict[str, str | list[str]] = {}
    who: list[str] = []
    about: list[str] = []
    at: str = ""
    devices: list[str] = []
    title: str = ""
    text: str | list[str] = ""
    stakes: str = ""
    ways: list[Way] = []

    def wanted(self, word: str) -> list[str]:
        values = self.where[word]
        return [values] if isinstance(values, str) else values

    @property
    def texts(self) -> list[str]:
        return [self.text] if isinstance(self.text, str) else self.text


class Ranking(msgspec.Struct):
    """What a scene's weight is multiplied by, and the `least` that is worth offering."""

    no_player: float
    more_players: float
    led_by_a_denizen: float
    journey: float
    same: dict[str, float]
    least: float


class _File(msgspec.Struct, forbid_unknown_fields=True):
    ties: dict[str, Meaning] = {}
    scene: list[dict[str, Any]] = []


@dataclass(frozen=True)
class Clause:
    """`one TERM other`, or for a condition `one TERM`."""

    one: str
    term: str
    other: str = ""


@dataclass
class Book:
    """Patterns by name, each with the file that it came from, and what the words of ties mean."""

    ranking: Ranking
    meanings: dict[str, Meaning] = field(default_factory=dict)
    patterns: dict[str, tuple[Pattern, str]] = field(default_factory=dict)

    @property
    def own(self) -> dict[str, str]:
        """Where each of the campaign's own patterns is written."""
        return {name: at for name, (_, at) in self.patterns.items() if not at.startswith(USUAL)}

    def add(self, data: object, source: str) -> None:
        file = _shaped(data, _File, source)
        for name, meaning in file.ties.items():
            known = self.meanings.setdefault(name, meaning)
            known.words = [*map(fold, dict.fromkeys(known.words + meaning.words))]
            known.reverse = [*map(fold, dict.fromkeys(known.reverse + meaning.reverse))]
        for number, table in enumerate(file.scene, 1):
            where = f"{source}, scene {excerpt(table['name']) if 'name' in table else number}"
            pattern = _shaped(table, Pattern, where)
            self.patterns[pattern.name] = pattern, where

    def playable(self, edition: EditionName, terms: Mapping[str, Term]) -> Iterator[Pattern]:
        """Those of one edition, each checked. A weight of 0 turns a pattern off."""
        for pattern, where in self.patterns.values():
            if pattern.weight and pattern.edition in (None, edition):
                try:
                    _check(pattern, terms)
                except InputError as error:
                    raise error.placed(where) from None
                yield pattern


def own_file(campaign: Path) -> Path:
    file = real(campaign)
    return file.with_name(f"{file.name.removesuffix('.toml')}.scenes.toml")


def read_book(campaign: Path | None) -> Book:
    usual = dict(ruleset.book("scenes"))
    book = Book(msgspec.convert(usual.pop("ranking"), Ranking))
    book.add(usual, USUAL)
    if campaign and (file := own_file(campaign)).exists():
        try:
            book.add(tomllib.loads(read_bytes(file).decode("utf-8-sig")), file.name)
        except (tomllib.TOMLDecodeError, UnicodeDecodeError, RecursionError) as error:
            raise InputError(f"{file.name} is not TOML in UTF-8: {error}.") from None
    return book


def fill(template: str, value: Callable[[str], str]) -> str:
    return BLANK.sub(lambda blank: value(blank[1]), template)


def clause_of(text: str, terms: Mapping[str, Term]) -> Clause:
    one, _, rest = " ".join(text.split()).partition(" ")
    relation, _, other = rest.rpartition(" ")
    if rest in terms and terms[rest].people == 1:
        return Clause(one, rest)
    if relation in terms and terms[relation].people == 2 and one != other:
        return Clause(one, relation, other)
    hint = suggestion(relation or rest, terms) or suggestion(rest, terms)
    raise InputError(
        f"{excerpt(text)} is not a role and a condition, or two roles with a relation between "
        f"them, in this edition.{hint}"
    )


def _shaped(data: object, shape: type[T], where: str) -> T:
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise InputError(f"{where}: {str(error).replace('$.', '')}.") from None


def _check(pattern: Pattern, terms: Mapping[str, Term]) -> None:
    for key in ("when", "who", "title", "text", "stakes", "ways"):
        if not getattr(pattern, key):
            raise InputError(f"It needs its {key}.")
    if not 0 < pattern.weight <= 1000:
        raise InputError("Give it a weight from 0 to 1000.")
    roles, words = _bound(pattern, terms)
    for text in pattern.unless:
        if roles.isdisjoint(((x := clause_of(text, terms)).one, x.other)):
            raise InputError(f"{excerpt(text)} names none of its roles.")
    _require(roles, [*pattern.who, *pattern.about, *filter(None, [pattern.at])], "role")
    _require(words, list(pattern.where), "word")
    templates = [pattern.title, *pattern.texts, pattern.stakes]
    for way in pattern.ways:
        verb, *rest = way.run or [""]
        _require(set(VERBS), [verb], "command")
        options, lengths = VERBS[verb]
        _require(set(options), list(way.options), f"option of {verb}")
        if len(rest) not in lengths:
            raise InputError(f"{verb} cannot take {len(rest)} words. It takes {lengths.start}.")
        templates += [way.says, *rest, *way.price, *map(str, way.options.values())]
    blanks = [name for template in templates for name in BLANK.findall(template)]
    _require(roles | words | {"place"}, blanks, "role or word")


def _bound(pattern: Pattern, terms: Mapping[str, Term]) -> tuple[set[str], set[str]]:
    """Its roles, and the words that its clauses give. Each clause must hang on an earlier one."""
    if len(pattern.when) > MOST_CLAUSES:
        raise InputError(f"It has more than {MOST_CLAUSES} clauses. Leave some out.")
    roles, words = set[str](), set[str]()
    for text in pattern.when:
        clause = clause_of(text, terms)
        named, term = {clause.one, clause.other} - {""}, terms[clause.term]
        if term.test and not named <= roles:
            raise InputError(f"Put {excerpt(text)} after clauses that name both of its roles.")
        if roles and roles.isdisjoint(named):
            raise InputError(f"Put {excerpt(text)} after a clause that names one of its roles.")
        roles |= named
        words.update(term.words)
    return roles, words


def _require(known: set[str], used: list[str], what: str) -> None:
    for name in used:
        if name not in known:
            choices = f"Use {listed(sorted(known), 'or')}." if known else "There are none."
            raise InputError(f"{excerpt(name)} is no {what} here. {choices}")
