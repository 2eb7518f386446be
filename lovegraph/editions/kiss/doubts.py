"""What a forecast cannot be sure of, where some keys are unknown."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from lovegraph import limits
from lovegraph.editions.unknowns import Unknown, explained, hidden
from lovegraph.engine.dice import Modifiers
from lovegraph.model.campaign import Campaign
from lovegraph.model.editing import with_records
from lovegraph.model.records import Romance

_AT_BEST = {"heart": limits.NUMBER, "wits": limits.NUMBER}
_AT_WORST = {"heart": 0, "troubled_days": 1}


@dataclass(frozen=True)
class Doubts:
    """The keys that matter, the `possible` endings, and whether it is `barred` in any case."""

    unknown: tuple[Unknown, ...]
    possible: tuple[str, ...]
    barred: bool

    def to_json(self) -> dict[str, Any]:
        unknown = [each._asdict() for each in explained(self.unknown)]
        return {"possible": list(self.possible), "unknown": unknown}


def extremes(view: Campaign, people: tuple[str, ...], romance: Romance | None) -> list[Campaign]:
    """Those concerned, with their unknown keys at best, at worst, and with interference too.

    Whatever some filling of those keys allows, one of these does.
    """
    settings = Campaign(edition=view.edition, house_rules=view.house_rules, viewer=view.viewer)

    def filled(name: str, values: Mapping[str, Any]) -> Any:
        known = {key: value for key, value in values.items() if hidden(view, key, [name])}
        return replace(view.characters[name], **known)

    # A guest who has no wits may yet be a horde, and a death would unlock a union.
    absent = [filled(name, {"destroyed": True}) for name in _absent(people, romance)]
    fillings = _AT_BEST | {"horde": True}, _AT_WORST, _AT_WORST | {"interference": True}
    return [with_records(settings, [*(filled(n, x) for n in people), *absent]) for x in fillings]


def of_consequence(
    view: Campaign, people: tuple[str, ...], modifiers: Modifiers, *, interference: bool
) -> Iterator[Unknown]:
    """The unknown keys that the cost and the odds rest on."""
    yield from hidden(view, "heart", people)
    yield from hidden(view, "wits", people)
    yield from hidden(view, "horde", people[1:])
    yield from hidden(view, "troubled_days", (n for n in people if n not in modifiers.penalty))
    if not interference:
        yield from hidden(view, "interference", people)


def deciding(view: Campaign, people: tuple[str, ...], romance: Romance | None) -> Iterator[Unknown]:
    """The other unknown keys that could allow it or forbid it."""
    yield from hidden(view, "destroyed", people)
    if romance and view.locked(romance):
        yield from hidden(view, "destroyed", _absent(people, romance))
    unplaced = hidden(view, "location", people)
    # Someone with no location written down is with everyone.
    if len(unplaced) > 1 or any(view.characters[name].location for name in people):
        yield from unplaced
    yield from hidden(view, "mourning", people)


def _absent(people: tuple[str, ...], romance: Romance | None) -> list[str]:
    return [name for name in romance.participants if name not in people] if romance else []
