"""What keeps a hook from being safe, and the statements that would cure it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from lovegraph.editions.embrace.conditions import conditions_in
from lovegraph.editions.embrace.planning.eligible import Eligible, Hook
from lovegraph.editions.embrace.planning.search import USUAL_SIZE, safe_hooks
from lovegraph.editions.embrace.verdict import Remedies, hook_of
from lovegraph.limits import HOOK_MEMBERS
from lovegraph.model.acquaintance import closeness
from lovegraph.model.boundaries import may_love, minors
from lovegraph.model.campaign import Campaign
from lovegraph.statements.phrasing import phrase
from lovegraph.text.prose import listed
from lovegraph.text.report import Line

ALTERNATIVES = 3


@dataclass(frozen=True)
class Blocker:
    """One thing in the way. Any one of its `cures` removes it. A boundary may leave it none."""

    kind: Literal["loveless", "hostile", "jealous", "rungs", "boundary"]
    who: str
    text: str
    cures: tuple[str, ...]
    others: tuple[str, ...]
    """Whom else its text names."""
    reach: tuple[str, ...] = ()
    """In a plan, the ways to reach them through the web."""

    def to_json(self) -> dict[str, Any]:
        found = {"kind": self.kind, "who": self.who, "text": self.text, "cures": list(self.cures)}
        return found | {"reach": list(self.reach)}

    def line(self) -> Line:
        way = "By decree" if self.kind == "rungs" else "Cure"
        cures = ", or ".join(self.cures) or "none within the boundaries"
        first = self.cures[0] if self.cures else ""
        reach = f"Reach {self.who} {', or '.join(self.reach)}." if self.reach else ""
        details = f"{way}: {cures}.", reach
        return Line(f"{self.text}.", details, who=(self.who, *self.others), suppose=first)


def find_remedies(campaign: Campaign, names: Iterable[str]) -> Remedies:
    """Whom else to invite, or the fewest statements that would make this hook safe."""
    hook = hook_of(campaign, names)
    if minors(campaign, hook):
        return Remedies((), (), False)
    found = list(blockers(campaign, hook))
    curable = all(blocker.cures for blocker in found)
    statements = tuple(blocker.cures[0] for blocker in found if curable)
    if {blocker.kind for blocker in found} != {"loveless"}:
        return Remedies((), statements, False)
    larger = safe_hooks(Eligible(campaign), hook, min(HOOK_MEMBERS, len(hook) + USUAL_SIZE - 2))
    invite = tuple(each[len(hook) :] for each in larger.hooks[:ALTERNATIVES])
    return Remedies(invite, statements, larger.partial)


def blockers(campaign: Campaign, hook: Hook) -> Iterator[Blocker]:
    conditions = conditions_in(campaign)
    for name in conditions.loveless(hook):
        whom = listed(campaign.loves(name), most=3)
        text = f"{name} loves {f'{whom}, and nobody in the hook' if whom else 'nobody'}"
        verb = adding(campaign.loves(name), "loves")
        cures = (phrase(name, verb, love) for love in fitting_loves(campaign, name, hook))
        yield Blocker("loveless", name, text, tuple(cures), tuple(campaign.loves(name)))
    for hostile in conditions.hostilities(hook):
        cure = phrase(hostile.who, "forgives", *hostile.foes)
        yield Blocker("hostile", hostile.who, str(hostile), (cure,), hostile.foes)
    for jealous in conditions.jealousies(hook):
        forgive = phrase(jealous.who, "forgives", *jealous.foes)
        forget = phrase(jealous.who, "no longer loves", *jealous.loves)
        yield Blocker(
            "jealous", jealous.who, str(jealous), (forgive, forget), (*jealous.loves, *jealous.foes)
        )


def fitting_loves(campaign: Campaign, name: str, hook: Hook) -> list[str]:
    """The members whom `name` could love, those who would return it first."""
    others = [member for member in hook if may_love(campaign, name, member)]
    others.sort(key=lambda n: (name not in campaign.loves(n), -closeness(campaign, name, n)))
    return others[:ALTERNATIVES]


def adding(slot: Collection[str], verb: str) -> str:
    """The book gives one name a slot, so a new one replaces it unless there are several."""
    return f"also {verb}" if len(slot) > 1 else verb
