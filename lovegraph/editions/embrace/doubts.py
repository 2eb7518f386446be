"""What a verdict cannot be sure of, where some slots are unknown."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, Literal

from lovegraph.editions.embrace.conditions import Outcome, conditions_in, outcome_of
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import SLOTS

State = Literal["held", "broken", "unknown"]
OUTCOMES: tuple[Outcome, ...] = ("safe", "tragic", "failed")


@dataclass(frozen=True)
class Doubts:
    """The state of each of the `conditions`, the `possible` outcomes, and the slots that matter."""

    conditions: dict[str, State]
    possible: tuple[Outcome, ...]
    unknown: tuple[tuple[str, str], ...]

    def to_json(self) -> dict[str, Any]:
        unknown = [{"who": who, "slot": slot} for who, slot in self.unknown]
        return {"possible": list(self.possible), "unknown": unknown, "conditions": self.conditions}


def doubts(view: Campaign, hook: Sequence[str]) -> Doubts:
    """Each condition reads slots that no other reads, so each is in doubt by itself."""
    known, inside = conditions_in(view), set(hook)

    def unknown(name: str, key: str) -> bool:
        return key in view.characters[name].unknown

    def reaches(name: str, key: str) -> bool:
        return not inside.isdisjoint((known.loves if key == "love" else known.foes)[name])

    loveless = known.loveless(hook)
    outsiders = (name for name in view if name not in inside and known.reacts(name))
    suspects = [n for n in outsiders if all(unknown(n, key) or reaches(n, key) for key in SLOTS)]
    broken = {
        "love": any(not unknown(name, "love") for name in loveless),
        "peace": bool(known.hostile(hook)),
        "discretion": bool(known.jealous(hook)),
    }
    open_slots = {
        "love": [(name, "love") for name in loveless],
        "peace": [(name, "foe") for name in hook if unknown(name, "foe")],
        "discretion": [(name, key) for name in suspects for key in SLOTS if not reaches(name, key)],
    }
    states: dict[str, State] = {
        name: "broken" if broken[name] else "unknown" if slots else "held"
        for name, slots in open_slots.items()
    }
    ways = {name: {state == "broken", state != "held"} for name, state in states.items()}
    found = {outcome_of(*each) for each in product(*ways.values())}
    # One condition decides only if the other two can both hold, or both break.
    deciding = [
        name
        for name, state in states.items()
        if state == "unknown" and set.intersection(*(ways[x] for x in ways if x != name))
    ]
    slots = tuple(slot for name in deciding for slot in open_slots[name])
    return Doubts(states, tuple(each for each in OUTCOMES if each in found), slots)
