"""What an embrace would come to: outcome, culprits, rewards and odds."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from lovegraph.blend import blend
from lovegraph.campaign import Campaign, require_edition
from lovegraph.embrace import conditions
from lovegraph.embrace.conditions import Hostile, Jealous, Outcome
from lovegraph.embrace.odds import Approach, assumed
from lovegraph.errors import RuleError
from lovegraph.graph import graph_around
from lovegraph.groups import among, gather, modifiers_for
from lovegraph.language.phrasing import quoted
from lovegraph.prose import agree, listed
from lovegraph.records import Stage

NEXT_RUNG: dict[Stage | None, Stage] = {
    None: "bond",
    "dissolved": "deep",
    "bond": "deep",
    "deep": "union",
}


@dataclass(frozen=True)
class BondStep:
    """The hook's bond before and after. `before` is None for a new one."""

    name: str
    before: Stage | None
    after: Stage


@dataclass(frozen=True)
class Verdict:
    """The answer to `check`. `focus` is the change that each member would really get."""

    hook: tuple[str, ...]
    outcome: Outcome
    loveless: tuple[str, ...]
    hostile: tuple[Hostile, ...]
    jealous: tuple[Jealous, ...]
    focus: dict[str, int]
    bond: BondStep | None
    odds: Fraction
    best_initiator: str
    best_odds: Fraction
    frivolous: tuple[str, ...]
    assumed: tuple[str, ...]
    notes: tuple[str, ...]

    @property
    def tragedy(self) -> bool:
        return self.outcome != "safe"

    def reasons(self) -> list[str]:
        """Who breaks a condition and how, a clause each."""
        loveless = [f"{agree(self.loveless, 'loves', 'love')} nobody in the hook"]
        return [*loveless * bool(self.loveless), *map(str, self.hostile), *map(str, self.jealous)]

    def to_json(self) -> dict[str, Any]:
        return {
            "hook": list(self.hook),
            "outcome": self.outcome,
            "tragedy": self.tragedy,
            "loveless": list(self.loveless),
            "hostile": [{"who": h.who, "foes": list(h.foes)} for h in self.hostile],
            "jealous": [each.to_json() for each in self.jealous],
            "focus": dict(self.focus),
            "bond": self.bond and dict(vars(self.bond)),
            "odds": {"culminate": str(self.odds)},
            "best_initiator": {"who": self.best_initiator, "culminate": str(self.best_odds)},
            "assumed": list(self.assumed),
            "notes": list(self.notes),
        }


def check(
    campaign: Campaign,
    names: Iterable[str],
    *,
    frivolous: Iterable[str] = (),
    bonus: Iterable[str] = (),
    penalty: Iterable[str] = (),
) -> Verdict:
    """Does this embrace end in tragedy, and because of whom? The first name initiates."""
    return judge(campaign, approach_of(campaign, names, frivolous, bonus, penalty))


def hook_of(campaign: Campaign, names: Iterable[str], *, least: int = 2) -> tuple[str, ...]:
    """The hook that `names` mean, if such a hook can exist."""
    require_edition(campaign, "embrace", "An embrace", "kiss")
    hook = gather(campaign, names, "a hook", least=least)
    for name in hook:
        if union := campaign.union_of(name):
            raise RuleError(
                f"{name} is in the union {union.written}, whose members can be in no embrace. "
                "Only a death or the referee can dissolve it."
            )
    return hook


def approach_of(
    campaign: Campaign,
    names: Iterable[str],
    frivolous: Iterable[str] = (),
    bonus: Iterable[str] = (),
    penalty: Iterable[str] = (),
) -> Approach:
    hook = hook_of(campaign, names)
    light = among(campaign, frivolous, hook, "be frivolous")
    return Approach(hook, light, modifiers_for(campaign, hook, bonus, penalty))


def judge(campaign: Campaign, approach: Approach) -> Verdict:
    hook = approach.hook
    graph = graph_around(campaign, hook)
    loveless = conditions.loveless(graph, hook)
    hostile = conditions.hostile(graph, hook)
    jealous = conditions.jealous(graph, hook)
    outcome = conditions.outcome_of(loveless, hostile, jealous)
    best = approach.best(campaign)
    return Verdict(
        hook=hook,
        outcome=outcome,
        loveless=loveless,
        hostile=hostile,
        jealous=jealous,
        focus={name: _focus(campaign, approach, outcome, name) for name in hook},
        bond=_bond_step(campaign, approach, outcome),
        odds=approach.odds(campaign),
        best_initiator=best.hook[0],
        best_odds=best.odds(campaign),
        frivolous=tuple(name for name in hook if name in approach.frivolous),
        assumed=assumed(campaign, hook),
        notes=tuple(hindrances(campaign, hook)),
    )


def embraces_to_union(campaign: Campaign, hook: Iterable[str]) -> int:
    """How many rungs these people have left to climb."""
    bond = campaign.bond_of(hook)
    stage, rungs = bond.stage if bond else None, 0
    while stage != "union":
        stage, rungs = NEXT_RUNG[stage], rungs + 1
    return rungs


def hindrances(campaign: Campaign, hook: tuple[str, ...]) -> list[str]:
    """What keeps a possible hook from being played just now."""
    found = [
        f"The tragedy of {listed(tragedy.members)} is open; `lovegraph tragedy` resolves it."
        for tragedy in campaign.tragedies
        if not set(hook).isdisjoint(tragedy.members)
    ]
    if campaign.characters[hook[0]].initiated:
        fresh = [name for name in hook if not campaign.characters[name].initiated]
        other = f" {listed(fresh, 'or', most=3)} could initiate instead." if fresh else ""
        cure = f"a change of loyalty returns it, or `{quoted(hook[0])} regains the attempt`."
        found.append(f"{hook[0]} has spent their attempt; {cure}{other}")
    return found


def _focus(campaign: Campaign, approach: Approach, outcome: Outcome, name: str) -> int:
    if outcome == "failed":
        return 0
    if approach.frivolous and name not in approach.frivolous:
        return -min(1, campaign.characters[name].focus)
    return 1


def _bond_step(campaign: Campaign, approach: Approach, outcome: Outcome) -> BondStep | None:
    bond = campaign.bond_of(approach.hook)
    if bond is None:
        if outcome == "failed" or len(approach.frivolous) == len(approach.hook):
            return None
        return BondStep(blend(approach.hook, campaign.in_use), None, "bond")
    allowed = outcome == "safe" or (outcome == "tragic" and bond.stage != "deep")
    climbs = allowed and not approach.frivolous
    return BondStep(bond.name, bond.stage, NEXT_RUNG[bond.stage] if climbs else bond.stage)
