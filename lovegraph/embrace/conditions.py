"""The three conditions of a culmination, as queries over love and foe edges."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from lovegraph.graph import Graph, sources, targets
from lovegraph.prose import listed

Outcome = Literal["safe", "tragic", "failed"]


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


def loveless(graph: Graph, hook: Sequence[str]) -> tuple[str, ...]:
    """Who breaks love: members who love nobody in the hook."""
    return tuple(name for name in hook if not _inside(graph, name, "love", hook))


def hostile(graph: Graph, hook: Sequence[str]) -> tuple[Hostile, ...]:
    """Who breaks peace: members with a foe in the hook."""
    return tuple(Hostile(n, foes) for n in hook if (foes := _inside(graph, n, "foe", hook)))


def jealous(graph: Graph, hook: Sequence[str]) -> tuple[Jealous, ...]:
    """Who breaks discretion: living outsiders, in no union, who love a member and hate one."""
    admirers = {name for member in hook for name in sources(graph, member, "love")}
    return tuple(
        Jealous(name, _inside(graph, name, "love", hook), foes)
        for name in sorted(admirers.difference(hook))
        if not graph.nodes[name]["destroyed"] and not graph.nodes[name]["united"]
        if (foes := _inside(graph, name, "foe", hook))
    )


def outcome_of(*culprits: Sequence[object]) -> Outcome:
    """The outcome, given who breaks each of the three conditions."""
    return "failed" if all(culprits) else "tragic" if any(culprits) else "safe"


def _inside(graph: Graph, name: str, kind: str, hook: Sequence[str]) -> tuple[str, ...]:
    slot = set(targets(graph, name, kind))
    return tuple(member for member in hook if member in slot)
