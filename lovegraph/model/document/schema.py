"""The keys of each table in a campaign file, and how one table becomes one record."""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields
from functools import cached_property
from typing import Any

from lovegraph.errors import InputError
from lovegraph.model import ruleset
from lovegraph.model.document import values as v
from lovegraph.model.records import (
    STAGES,
    Asset,
    Belief,
    Bond,
    Character,
    Confidant,
    Debt,
    Kiss,
    Legacy,
    Obstacle,
    Romance,
    Tie,
    Tragedy,
)
from lovegraph.model.scenario import Scenario
from lovegraph.text.names import fold, keyword, pick, suggestion
from lovegraph.text.prose import excerpt

# Keys that are reserved words in Python.
ATTRIBUTES = {"from": "source", "to": "target", "with": "partners"}
# Words that output uses for a key, and that spelling alone would not lead back to it.
SYNONYMS = {"loves": "love", "hates": "foe", "foes": "foe", "enemy": "foe", "dead": "destroyed"}
DEBTS = ("mood shift", "mysterious issue")


def read_keys(
    table: Mapping[str, Any], readers: Mapping[str, v.Reader[Any]], problems: list[str]
) -> dict[str, Any]:
    """The table's clean values by key. Every mistake goes to `problems`."""
    read: dict[str, Any] = {}
    for typed, value in table.items():
        key = typed if typed in readers else keyword(typed)
        if key not in readers:
            own = " Your own data goes in an `extra` table." if "extra" in readers else ""
            meant = SYNONYMS[key] if SYNONYMS.get(key) in readers else typed
            problems.append(f"unknown key {excerpt(typed)}.{suggestion(meant, readers) or own}")
        elif key in read:
            problems.append(f"{key} is given twice. Keep one.")
        else:
            try:
                read[key] = readers[key](value)
            except InputError as error:
                problems.append(f"{key}: {error}")
    return read


@dataclass(frozen=True)
class Shape:
    """A kind of record with its keys, in the order in which they are written."""

    record: type[Any]
    readers: dict[str, v.Reader[Any]]

    @cached_property
    def defaults(self) -> dict[str, Any]:
        """Each key's value when it is left out; MISSING for a required key."""
        by_attribute = {
            f.name: f.default if f.default_factory is MISSING else f.default_factory()
            for f in fields(self.record)
        }
        return {key: by_attribute[ATTRIBUTES.get(key, key)] for key in self.readers}

    @cached_property
    def required(self) -> list[str]:
        return [key for key, default in self.defaults.items() if default is MISSING]

    def read(self, table: Mapping[str, Any], problems: list[str], **more: Any) -> Any:
        """The record with those values that could be read, or None without its required ones."""
        read = read_keys(table, self.readers, problems)
        if missing := [key for key in self.required if key not in read]:
            given = set(map(keyword, table))
            problems += [f"{key} is missing. Add it." for key in missing if key not in given]
            return None
        return self.record(**{ATTRIBUTES.get(key, key): x for key, x in read.items()}, **more)

    def part(self, value: Any) -> Any:
        """A record within a record, where a bare name may stand for the whole table."""
        problems: list[str] = []
        named = "name" in self.readers and not isinstance(value, dict)
        part = self.read({"name": value} if named else v.table(value), problems)
        if problems:
            raise InputError(" ".join(problems))
        return part


def secret_key(value: Any) -> str:
    word = v.text(value)
    return pick(SYNONYMS.get(keyword(word), word), CHARACTER.readers, "a key of a character")


def _secret(value: Any) -> bool | tuple[str, ...]:
    try:
        return v.flag(value)
    except InputError:
        return v.each(secret_key)(value)


def _bond_name(value: Any) -> str:
    return v.optional_name(v.text(value).rstrip("* "))


def _obstacle_name(value: Any) -> str:
    name = v.name(value)
    return next((n for n in ruleset.book_obstacles() if keyword(n) == keyword(name)), name)


def _people(value: Any) -> tuple[str, ...]:
    names = v.each(v.name)(value)
    if len(set(map(fold, names))) < len(names):
        raise InputError("Someone is named twice. Name each person once.")
    return names


_names = v.each(v.name)
_lines = v.each(v.line)
_NOTES: dict[str, v.Reader[Any]] = {"notes": v.text, "referee_notes": v.text, "extra": v.own_data}

_SECRECY: dict[str, v.Reader[Any]] = {"secret": v.flag, "known_to": _people}

ASSET = Shape(Asset, {"name": v.name, "tier": v.count})
LEGACY = Shape(Legacy, {"name": v.name, "with": _names, "secret": v.flag})
OBSTACLE = Shape(
    Obstacle,
    {
        "name": _obstacle_name,
        "about": v.line,
        "conditions": _lines,
        "progress": v.each(v.count),
        "who": _names,
    },
)
DEBT = Shape(Debt, {"who": v.name, "kind": v.one_of(DEBTS, "a kind of debt"), "owed": v.count})
KISS = Shape(Kiss, {"who": _names, "ended": v.line, "circumstances": v.line})

CONFIDANT = Shape(Confidant, {"who": v.name, "keys": v.each(secret_key)})


def _confidant(value: Any) -> Any:
    return CONFIDANT.part(value if isinstance(value, dict) else {"who": value})


CHARACTER = Shape(
    Character,
    {
        "name": v.name,
        "love": _names,
        "foe": _names,
        "player": v.flag,
        "influence": v.optional(v.number),
        "focus": v.count,
        "scorn": v.count,
        "infamy": v.count,
        "initiated": v.flag,
        "loyalties": v.levels,
        "assets": v.each(ASSET.part),
        "legacies": v.each(LEGACY.part),
        "destroyed": v.flag,
        "injured": v.flag,
        "kidnapped": v.flag,
        "strapped": v.flag,
        "challenges": _lines,
        "project": v.line,
        "aliases": _names,
        "faction": v.line,
        "location": v.line,
        "portrait": v.line,
        "heart": v.optional(v.number),
        "wits": v.optional(v.count),
        "hits": v.optional(v.count),
        "power": v.optional(v.count),
        "horde": v.flag,
        "interference": v.flag,
        "faults": _lines,
        "diseased": v.flag,
        "mourning": v.flag,
        "troubled_days": v.count,
        "disapproval": v.count,
        "age": v.optional(v.years),
        "off_limits": v.flag,
        "never": _names,
        "secret": v.optional(_secret),
        "known_to": v.each(_confidant),
        **_NOTES,
    },
)
BOND = Shape(
    Bond,
    {
        "members": _people,
        "name": _bond_name,
        "stage": v.one_of(STAGES, "a stage"),
        "gave_legacy": v.flag,
        **_SECRECY,
        **_NOTES,
    },
)
TIE = Shape(
    Tie,
    {"from": v.name, "to": v.name, "label": v.line, "mutual": v.flag, **_SECRECY, **_NOTES},
)
ROMANCE = Shape(
    Romance,
    {
        "participants": _people,
        "nickname": v.optional_name,
        "holder": v.optional(v.name),
        "passion": v.count,
        "dedication": v.count,
        "union": v.flag,
        "met": v.line,
        "starting": v.flag,
        "asset_of": v.optional(v.name),
        "gave_legacy": v.flag,
        "quitters": _people,
        "obstacles": v.each(OBSTACLE.part),
        "debts": v.each(DEBT.part),
        "kisses": v.each(KISS.part),
        **_SECRECY,
        **_NOTES,
    },
)
TRAGEDY = Shape(Tragedy, {"members": _people, "secret": v.flag, **_NOTES})
SCENARIO = Shape(Scenario, {"name": v.name, "statements": _lines, "gone": _names, **_NOTES})

_NEVER_SEEN = ("secret", "known_to", "referee_notes", "extra", "from", "to")
_SEEN = {
    kind: {key: read for key, read in shape.readers.items() if key not in _NEVER_SEEN}
    for kind, shape in {
        "character": CHARACTER,
        "bond": BOND,
        "tie": TIE,
        "romance": ROMANCE,
    }.items()
}
_SEEN["character"]["unknown"] = v.each(secret_key)
del _SEEN["character"]["name"]


class _BeliefShape(Shape):
    """Its `keys` are read as those of the kind of record that it is about."""

    def read(self, table: Mapping[str, Any], problems: list[str], **more: Any) -> Any:
        belief = super().read(table, problems, **more)
        if not (belief and belief.keys):
            return belief
        return belief.but(keys=read_keys(belief.keys, _SEEN[belief.kind], problems))


BELIEF = _BeliefShape(
    Belief,
    {
        "who": v.optional(v.name),
        "kind": v.one_of(_SEEN, "a kind of record"),
        "about": v.name,
        "with": _names,
        "label": v.line,
        "copy": v.count,
        "exists": v.optional(v.flag),
        "place": v.optional(v.count),
        "love": v.optional(_names),
        "foe": v.optional(_names),
        "keys": v.table,
        **_NOTES,
    },
)

TABLES = {
    "character": CHARACTER,
    "bond": BOND,
    "tie": TIE,
    "romance": ROMANCE,
    "tragedy": TRAGEDY,
    "belief": BELIEF,
    "scenario": SCENARIO,
}
SHAPES = {s.record: s for s in (*TABLES.values(), ASSET, LEGACY, OBSTACLE, DEBT, KISS, CONFIDANT)}
KINDS = {shape.record: kind for kind, shape in TABLES.items()}

SETTINGS: dict[str, v.Reader[Any]] = {
    "format": v.count,
    "title": v.line,
    "edition": v.one_of(ruleset.EDITIONS, "an edition"),
    "denizen_secrets": v.each(secret_key),
    "rules": v.table,
    "extra": v.own_data,
}


def house_rule_readers() -> dict[str, v.Reader[Any]]:
    """Both editions' keys, so that a campaign keeps its house rules when it changes edition."""
    signed = ("bonus", "penalty", "frivolous_invitation")
    return {
        key: v.flag if isinstance(value, bool) else v.number if key in signed else v.count
        for edition in ruleset.EDITIONS
        for key, value in ruleset.numbers(edition).items()
    }
