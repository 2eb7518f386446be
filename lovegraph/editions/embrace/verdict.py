"""What an embrace would come to: outcome, culprits, rewards and odds."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from lovegraph.editions import require_edition
from lovegraph.editions.caveats import captives
from lovegraph.editions.embrace.conditions import Hostile, Jealous, Outcome, conditions_in
from lovegraph.editions.embrace.doubts import Doubts
from lovegraph.editions.embrace.odds import Approach, assumed
from lovegraph.editions.protocol import Checked
from lovegraph.engine.participants import among, gather, modifiers_for
from lovegraph.errors import Advice, RuleError
from lovegraph.model.boundaries import crossed
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Stage
from lovegraph.statements.phrasing import quoted
from lovegraph.text.blend import blend
from lovegraph.text.prose import agree, listed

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
class Remedies:
    """Ways to make a hook safe.

    Attributes:
        invite: Groups of further guests. Inviting any one of them would do.
        statements: The fewest statements that would do, if all are applied. There are none if one
            would be a new love across a boundary, or if a member is under 18.
        partial: Whether the search for guests was cut short.
    """

    invite: tuple[tuple[str, ...], ...]
    statements: tuple[str, ...]
    partial: bool

    def to_json(self) -> dict[str, Any]:
        invite = [list(guests) for guests in self.invite]
        return {"invite": invite, "statements": list(self.statements), "partial": self.partial}


@dataclass(frozen=True)
class Verdict(Checked):
    """The answer to `check` in the embrace edition: how an embrace would end.

    Attributes:
        hook: The members, initiator first.
        outcome: `safe`; `tragic`, with rewards and then a tragedy; or `failed`, with only a
            tragedy.
        loveless: The members who love nobody in the hook.
        hostile: The members with a foe in the hook, each as `who` and `foes`.
        jealous: The outsiders who love and hate into it, each as `who`, `loves` and `foes`.
        focus: The change of focus that each member would really get.
        bond: The bond's `name`, and its stage `before` and `after`. None if there would be none.
        odds: The chance that every check passes, so that it culminates at all.
        best_initiator: The member with whom that chance is highest.
        best_odds: That chance.
        frivolous: The members who are not intimate.
        assumed: The members whose Influence is assumed, because their sheet gives none.
        notes: What stands in its way just now, such as a spent attempt or a kidnapped member.
        boundaries: A clause for each boundary between the members. None of them stops an embrace.
        remedies: What would make it safe. It is None in a list of many verdicts.
        doubts: In a players' view, where the other fields take an unknown key as empty: every
            outcome that is `possible`, the `unknown` keys that it turns on, and whether each of
            the `conditions` is held, broken or unknown.
    """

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
    remedies: Remedies | None = field(default=None, compare=False)
    doubts: Doubts | None = field(default=None, compare=False)
    boundaries: tuple[str, ...] = ()

    @property
    def tragedy(self) -> bool:
        return self.outcome != "safe"

    tragic = tragedy

    def reasons(self) -> list[str]:
        """Who breaks a condition and how, a clause each."""
        told = [*map(str, self.hostile), *map(str, self.jealous)]
        if len(self.hook) == 2 and len(self.loveless) == 1:
            (unloved,) = set(self.hook).difference(self.loveless)
            told.insert(0, f"{self.loveless[0]} does not love {unloved}")
        elif self.loveless:
            told.insert(0, f"{agree(self.loveless, 'loves', 'love')} nobody in the hook")
        return told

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
            "boundaries": list(self.boundaries),
            **({"remedies": self.remedies.to_json()} if self.remedies else {}),
            **(self.doubts.to_json() if self.doubts else {}),
        }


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
    hook, conditions = approach.hook, conditions_in(campaign)
    outcome, best = conditions.outcome(hook), approach.best(campaign)
    return Verdict(
        campaign=campaign,
        hook=hook,
        outcome=outcome,
        loveless=tuple(conditions.loveless(hook)),
        hostile=conditions.hostilities(hook),
        jealous=conditions.jealousies(hook),
        focus={name: _focus(campaign, approach, outcome, name) for name in hook},
        bond=_bond_step(campaign, approach, outcome),
        odds=approach.odds(campaign),
        best_initiator=best.hook[0],
        best_odds=best.odds(campaign),
        frivolous=tuple(name for name in hook if name in approach.frivolous),
        assumed=assumed(campaign, hook),
        notes=(*hindrances(campaign, hook), *captives(campaign, hook)),
        boundaries=crossed(campaign, hook),
    )


def rung_after(stage: Stage | None, outcome: Outcome) -> Stage | None:
    """Where an embrace that is all intimate leaves a bond. None is no bond."""
    climbs = outcome == "safe" or (outcome == "tragic" and stage != "deep")
    return NEXT_RUNG[stage] if climbs else stage


def embraces_to_union(campaign: Campaign, hook: Iterable[str]) -> int:
    """How many rungs these people have left to climb."""
    bond = campaign.bond_of(hook)
    stage, rungs = bond.stage if bond else None, 0
    while stage != "union":
        stage, rungs = NEXT_RUNG[stage], rungs + 1
    return rungs


def hindrances(campaign: Campaign, hook: tuple[str, ...]) -> list[str]:
    """What keeps a possible hook from being played just now."""
    found: list[str] = [
        Advice(
            f"The tragedy of {listed(tragedy.members)} is open.",
            command=("tragedy", *tragedy.members),
        )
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
        sheet = campaign.characters[name]
        return -1 if sheet.focus or "focus" in sheet.unknown else 0
    return 1


def _bond_step(campaign: Campaign, approach: Approach, outcome: Outcome) -> BondStep | None:
    bond = campaign.bond_of(approach.hook)
    if bond is None:
        if outcome == "failed" or len(approach.frivolous) == len(approach.hook):
            return None
        return BondStep(blend(approach.hook, campaign.in_use), None, "bond")
    after = bond.stage if approach.frivolous else rung_after(bond.stage, outcome)
    return BondStep(bond.name, bond.stage, after or bond.stage)
