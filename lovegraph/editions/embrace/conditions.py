"""The three conditions of a culmination. Verdicts and searches all ask them here."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import listed

Outcome = Literal["safe", "tragic", "failed"]

Feelings = Mapping[str, Collection[str]]
"""For each name, some others: a graph's `succ` or `pred`, or a plain dictionary."""


@dataclass(frozen=True)
class Hostile:
    """A member with foes in the hook."""

    who: str
    foes: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.who} hates {listed(self.foes)}"


@dataclass(frozen=True)
class Jealous:
    """An outsider who loves into the hook and hates into it."""

    who: str
    loves: tuple[str, ...]
    foes: tuple[str, ...]

    def __str__(self) -> str:
        if self.loves == self.foes:
            return f"{self.who} both loves and hates {listed(self.loves)}"
        return f"{self.who} loves {listed(self.loves)} and hates {listed(self.foes)}"

    def to_json(self) -> dict[str, Any]:
        return {"who": self.who, "loves": list(self.loves), "foes": list(self.foes)}


@dataclass
class Conditions:
    """Loves and foes from both ends. Only an outsider who `reacts` can be jealous."""

    loves: Feelings
    lovers: Feelings
    foes: Feelings
    haters: Feelings
    reacts: Callable[[str], bool]

    def loveless(self, hook: Collection[str]) -> list[str]:
        """Who breaks love: members who love nobody in the hook."""
        inside = set(hook)
        return [name for name in hook if inside.isdisjoint(self.loves[name])]

    def hostile(self, hook: Collection[str]) -> list[str]:
        """Who breaks peace: members with a foe in the hook."""
        inside = set(hook)
        return [name for name in hook if not inside.isdisjoint(self.foes[name])]

    def jealous(self, hook: Collection[str]) -> set[str]:
        """Who breaks discretion: outsiders who love a member and hate one."""
        inside = set(hook)
        # Go through the lovers or the haters, whichever are fewer: everyone may love one person.
        admired = sum(len(self.lovers[name]) - len(self.haters[name]) for name in hook) > 0
        drawn, slots = (self.haters, self.loves) if admired else (self.lovers, self.foes)
        outsiders = (who for name in hook for who in drawn[name] if who not in inside)
        return {who for who in outsiders if not inside.isdisjoint(slots[who]) and self.reacts(who)}

    def outcome(self, hook: Collection[str]) -> Outcome:
        return outcome_of(self.loveless(hook), self.hostile(hook), self.jealous(hook))

    def hostilities(self, hook: Sequence[str]) -> tuple[Hostile, ...]:
        """The hostile, with whom they hate."""
        return tuple(Hostile(name, _inside(self.foes[name], hook)) for name in self.hostile(hook))

    def jealousies(self, hook: Sequence[str]) -> tuple[Jealous, ...]:
        """The jealous, with whom they love and hate."""
        return tuple(
            Jealous(name, _inside(self.loves[name], hook), _inside(self.foes[name], hook))
            for name in sorted(self.jealous(hook))
        )


def outcome_of(*broken: object) -> Outcome:
    return "failed" if all(broken) else "tragic" if any(broken) else "safe"


def conditions_in(campaign: Campaign) -> Conditions:
    love, foe = campaign.graph("love"), campaign.graph("foe")
    return Conditions(love.succ, love.pred, foe.succ, foe.pred, partial(is_free, campaign))


def is_free(campaign: Campaign, name: str) -> bool:
    """Whether someone is living and in no union, so that they can embrace or be jealous."""
    return not campaign.characters[name].destroyed and not campaign.union_of(name)


def _inside(slot: Collection[str], hook: Sequence[str]) -> tuple[str, ...]:
    return tuple(member for member in hook if member in slot)
