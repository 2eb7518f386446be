"""The numbers and tables of `rules/`, with a campaign's house rules on top."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from lovegraph.text.names import keyword, pick

EditionName = Literal["embrace", "kiss"]
EDITIONS: tuple[EditionName, ...] = ("embrace", "kiss")


@dataclass(frozen=True)
class Rules:
    """The numbers in force. Each edition reads only those in its own file."""

    bonus: int
    penalty: int
    default_score: int
    frivolous_invitation: int
    track_time: bool
    outcast_infamy: int
    default_power: int
    romance_cost: int
    starting_romances: int
    starting_obstacles: int
    fumble_from: int
    union_threshold: int

    def fill(self, text: str) -> str:
        """A sentence from `rules/`, with the numbers in force put in."""
        return text.format_map({f.name: getattr(self, f.name) for f in fields(self)})


@dataclass(frozen=True)
class Condition:
    """One condition of an obstacle. `watch` names the event that ticks it, `times` over."""

    text: str
    watch: str | None = None
    times: int = 1


@dataclass(frozen=True)
class Row:
    """One row of a d6 table."""

    name: str
    effect: str = ""
    conditions: tuple[Condition, ...] = ()
    # What an obstacle's conditions speak of, and the table is asked to name.
    asks: str = ""

    @property
    def summary(self) -> str:
        needs = "; ".join(condition.text for condition in self.conditions)
        return " ".join(filter(None, [self.effect, needs and f"To clear: {needs}."]))


def edition_named(text: str) -> EditionName:
    """The edition that a text spells; for an empty one, the default."""
    return pick(text or EDITIONS[0], EDITIONS, "an edition")


@cache
def book(name: str) -> Mapping[str, Any]:
    return tomllib.loads(files("lovegraph.rules").joinpath(f"{name}.toml").read_text("utf-8"))


def numbers(edition: EditionName) -> dict[str, int]:
    """The keys of an edition that house rules can override, with the book's values."""
    return {key: value for key, value in book(edition).items() if isinstance(value, int)}


def in_force(edition: EditionName, house_rules: Mapping[str, int]) -> Rules:
    values: dict[str, Any] = {}
    for each in (*EDITIONS, edition):
        values |= numbers(each)
    return Rules(**{**values, **house_rules})


@cache
def rows(edition: EditionName, table: str) -> tuple[Row, ...]:
    found = book(edition)[table]
    return tuple(
        Row(
            r["name"],
            r.get("effect", ""),
            tuple(Condition(**c) for c in r.get("conditions", ())),
            r.get("asks", ""),
        )
        for r in (found if isinstance(found, list) else [found])
    )


def row_names(edition: EditionName, table: str) -> list[str]:
    return [row.name for row in rows(edition, table)]


def row_named(names: list[str], text: str, table: str, others: list[str]) -> str:
    """One of a table's rows, or of the `others`. `mood` or `3` will do for `mood shift`."""
    fits = [n for face, n in enumerate(names, 1) if keyword(text) in (str(face), *n.split())]
    return fits[0] if len(fits) == 1 else pick(text, [*names, *others], f"in the {table} table")


@cache
def book_obstacles() -> dict[str, Row]:
    """Every obstacle whose conditions come from the book, by name."""
    tables = ("obstacle", "tragedy", "quitting")
    return {row.name: row for table in tables for row in rows("kiss", table)}
