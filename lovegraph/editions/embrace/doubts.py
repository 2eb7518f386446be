"""What a verdict cannot be sure of, where some keys are unknown."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, Literal

from lovegraph.editions.embrace.conditions import Outcome, conditions_in, outcome_of
from lovegraph.editions.embrace.suspects import Suspect, ranked
from lovegraph.editions.unknowns import Blank, Unknown, explained, hidden
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import SLOTS

State = Literal["held", "broken", "unknown"]
OUTCOMES: tuple[Outcome, ...] = ("safe", "tragic", "failed")


@dataclass(frozen=True)
class Doubts:
    """The state of each of the `conditions`, the `possible` outcomes, and the keys that matter.

    It is `hindered` if one of those could keep the embrace from taking place at all. The outsiders
    among them are the `suspects`, the likeliest first.
    """

    conditions: dict[str, State]
    possible: tuple[Outcome, ...]
    unknown: tuple[Unknown, ...]
    hindered: bool
    suspects: tuple[Suspect, ...] = ()

    @property
    def blanks(self) -> tuple[Blank, ...]:
        return explained(self.unknown, {each.who: each.why for each in self.suspects})

    def to_json(self) -> dict[str, Any]:
        unknown = [each._asdict() for each in self.blanks]
        return {"possible": list(self.possible), "unknown": unknown, "conditions": self.conditions}


def doubts(view: Campaign, hook: Sequence[str]) -> Doubts:
    """Each condition reads keys that no other reads, so each is in doubt by itself."""
    known, inside = conditions_in(view), set(hook)

    def unknown(name: str, key: str) -> bool:
        return key in view.characters[name].unknown

    def reaches(name: str, key: str) -> bool:
        return not inside.isdisjoint((known.loves if key == "love" else known.foes)[name])

    loveless = known.loveless(hook)
    outsiders = (name for name in view if name not in inside and known.reacts(name))
    able = (n for n in outsiders if all(unknown(n, key) or reaches(n, key) for key in SLOTS))
    likeliest = ranked(view, able, hook)
    suspects = [each.who for each in likeliest]
    broken = {
        "love": any(not unknown(name, "love") for name in loveless),
        "peace": bool(known.hostile(hook)),
        "discretion": any(not unknown(name, "destroyed") for name in known.jealous(hook)),
    }
    open_keys = {
        "love": [(name, "love") for name in loveless],
        "peace": [(name, "foe") for name in hook if unknown(name, "foe")],
        "discretion": [
            *((name, key) for name in suspects for key in SLOTS if not reaches(name, key)),
            *hidden(view, "destroyed", suspects),
        ],
    }
    states: dict[str, State] = {
        name: "broken" if broken[name] else "unknown" if keys else "held"
        for name, keys in open_keys.items()
    }
    ways = {name: {state == "broken", state != "held"} for name, state in states.items()}
    found = {outcome_of(*each) for each in product(*ways.values())}
    # One condition decides only if the other two can both hold, or both break.
    deciding = [
        name
        for name, state in states.items()
        if state == "unknown" and set.intersection(*(ways[x] for x in ways if x != name))
    ]
    hindrances = [*hidden(view, "destroyed", hook), *hidden(view, "initiated", hook[:1])]
    keys = [key for name in deciding for key in open_keys[name]]
    keys += [*hindrances, *hidden(view, "influence", hook)]
    possible = tuple(each for each in OUTCOMES if each in found)
    asked = {name for name, _ in keys}
    unread = tuple(each for each in likeliest if each.who in asked)
    return Doubts(states, possible, tuple(keys), bool(hindrances), unread)
