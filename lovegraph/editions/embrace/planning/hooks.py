"""Who can embrace safely, who nearly can, and who is heading for tragedy."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from lovegraph.editions.caveats import assumptions, untangled
from lovegraph.editions.embrace.odds import Approach, assumed
from lovegraph.editions.embrace.planning.blockers import Blocker, blockers, fitting_loves
from lovegraph.editions.embrace.planning.budget import stopped_early
from lovegraph.editions.embrace.planning.eligible import Eligible, Hook, distinct
from lovegraph.editions.embrace.planning.search import USUAL_SIZE, circles, safe_hooks
from lovegraph.editions.embrace.planning.why_none import why_none
from lovegraph.editions.embrace.verdict import Verdict, hook_of, judge
from lovegraph.engine.dice import percent
from lovegraph.errors import InputError
from lovegraph.limits import HOOK_MEMBERS
from lovegraph.model.boundaries import may_embrace
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import clauses, counted, listed
from lovegraph.text.report import Line, Report, part

MOST_LISTED = 100


@dataclass(frozen=True)
class Prospect:
    """A hook with its best initiator and odds, and the one `blocker` of a near hook."""

    hook: Hook
    initiator: str
    odds: Fraction
    assumed: Hook
    blocker: Blocker | None = None

    def to_json(self) -> dict[str, Any]:
        found = {"hook": list(self.hook), "initiator": self.initiator, "odds": str(self.odds)}
        blocker = {"blocker": self.blocker.to_json()} if self.blocker else {}
        return {**found, "assumed": list(self.assumed), **blocker}

    def line(self) -> Line:
        hook = sorted(self.hook, key=self.initiator.__ne__)
        cures = self.blocker.cures[:2] if self.blocker else ()
        return Line(
            f"{percent(self.odds)} to culminate",
            f"if {', or '.join(cures)}" if cures else "",
            lead=listed(hook),
            who=hook,
            hook=True,
            suppose=cures[0] if cures else "",
        )


@dataclass(frozen=True)
class Hooks:
    """The answer to `hooks`: who can embrace safely.

    Attributes:
        safe: Each safe `hook`, with its best `initiator`, the `odds`, and whose score is `assumed`.
        near: The first 100 hooks that one statement would make safe, each with its `blocker`.
        near_count: How many of those there are in all.
        partial: Whether a search was cut short, so that there may be more.
    """

    safe: tuple[Prospect, ...]
    _why_none: tuple[Line, ...]
    near: tuple[Prospect, ...]
    near_count: int
    partial: bool
    _around: Hook = field(repr=False, compare=False)
    _campaign: Campaign = field(repr=False, compare=False)

    @property
    def why_none(self) -> tuple[str, ...]:
        """If none is safe, a few sentences that say why."""
        return tuple(map(str, self._why_none))

    def to_json(self) -> dict[str, Any]:
        return {
            "hooks": [list(prospect.hook) for prospect in self.safe],
            "details": [prospect.to_json() for prospect in self.safe],
            "why_none": list(self.why_none),
            "near": [prospect.to_json() for prospect in self.near],
            "near_count": self.near_count,
            "partial": self.partial,
        }

    def report(self) -> Report:
        guessed = (name for each in self.safe + self.near for name in each.assumed)
        notes = [
            *assumptions(self._campaign, "influence", guessed),
            *stopped_early(
                self.partial, "there may be more. Ask for certain people, or smaller hooks"
            ),
            *untangled(self._campaign),
        ]
        near = map(Prospect.line, self.near)
        parts = [
            part("", map(Prospect.line, self.safe), "list", most=7 if self.near else 18),
            part("", self._why_none, "list"),
            part("One change from safe", near, "list", most=5, total=self.near_count),
            part("", notes),
        ]
        around = f" with {listed(self._around, most=4)}" if self._around else ""
        if not self.safe:
            return Report(f"No safe hook{around}{' was found' if self.partial else ''}.", parts)
        title = counted(len(self.safe), "safe hook") + around
        return Report(title, parts, aside=", each led by its best initiator", tone="good")


@dataclass(frozen=True)
class Troubles:
    """The embraces that somebody wants, and that would end in tragedy.

    Attributes:
        verdicts: The first 100, most dramatic first. Each initiator wants theirs.
        count: How many there are in all.
    """

    verdicts: tuple[Verdict, ...]
    count: int
    _campaign: Campaign = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "hooks": [list(verdict.hook) for verdict in self.verdicts],
            "details": [verdict.to_json() for verdict in self.verdicts],
            "count": self.count,
            "partial": self.count > len(self.verdicts),
        }

    def report(self) -> Report:
        guessed = (name for each in self.verdicts for name in each.assumed)
        parts = [
            part("", map(_trouble, self.verdicts), "list", most=8, total=self.count),
            part("", assumptions(self._campaign, "influence", guessed) + untangled(self._campaign)),
        ]
        if not self.count:
            return Report("Nobody wants an embrace that would end in tragedy.", parts)
        title = f"{counted(self.count, 'wanted embrace')} would end in tragedy"
        return Report(title, parts, tone="bad")


def _trouble(verdict: Verdict) -> Line:
    step, bond = verdict.bond, ""
    if step and step.before:
        bond = f", bond {step.name}*" if step.before == "deep" else f", bond {step.name}"
    text = f"{verdict.outcome}{bond}, {percent(verdict.odds)} to culminate"
    reasons = f"{clauses(verdict.reasons(), 3)}."
    return Line(text, reasons, lead=listed(verdict.hook), who=verdict.hook, hook=True)


def find_hooks(
    campaign: Campaign, names: Iterable[str] = (), *, max_size: int = USUAL_SIZE, near: bool = False
) -> Hooks:
    """The smallest safe hooks, which have no smaller safe one inside them."""
    around, eligible = required(campaign, names, max_size), Eligible(campaign)
    found = safe_hooks(eligible, around, max_size)
    safe = tuple(prospect(campaign, hook) for hook in found.hooks)
    if len(safe) > 1 and not near:
        return Hooks(safe, (), (), 0, found.partial, around, campaign)
    loving = circles(eligible, around, max_size)
    close = near_hooks(eligible, around, loving.hooks, max_size)
    why = [] if safe or found.partial else why_none(eligible, around, loving.hooks, max_size)
    first = (prospect(campaign, h, next(blockers(campaign, h))) for h in close[:MOST_LISTED])
    partial = found.partial or loving.partial
    return Hooks(safe, tuple(why), tuple(first), len(close), partial, around, campaign)


def find_tragic_hooks(
    campaign: Campaign, names: Iterable[str] = (), *, max_size: int = USUAL_SIZE
) -> Troubles:
    """The embraces that somebody wants and that would end in tragedy, most dramatic first."""
    around, eligible = set(required(campaign, names, max_size)), Eligible(campaign)
    hooks = [h for h in eligible.wanted() if len(h) <= max_size and around <= set(h)]
    hooks = [hook for hook in hooks if eligible.flaws(hook) and may_embrace(campaign, hook)]
    hooks.sort(key=lambda hook: (*eligible.stakes(hook), len(eligible.jealous(hook))), reverse=True)
    verdicts = tuple(judge(campaign, Approach(hook)) for hook in hooks[:MOST_LISTED])
    return Troubles(verdicts, len(hooks), campaign)


def near_hooks(eligible: Eligible, names: Hook, loving: list[Hook], size: int) -> list[Hook]:
    """The wanted hooks and circles of love that one statement would make safe, weightiest first."""
    candidates = [*loving, *eligible.wanted()]
    if len(names) > 1:
        guests = (love for name in names for love in eligible.loves[name] if love not in names)
        candidates += [names, *((*names, guest) for guest in guests)]
    around = set(names)
    fitting = distinct(hook for hook in candidates if len(hook) <= size and around.issubset(hook))
    campaign = eligible.campaign
    near = [
        hook
        for hook in fitting
        if eligible.flaws(hook) == 1
        and eligible.can_meet(hook)
        and (hook == names or may_embrace(campaign, hook))
        and all(fitting_loves(campaign, name, hook) for name in eligible.loveless(hook))
    ]
    # The sort is stable, so circles, where the love is already there, stay ahead of their equals.
    return sorted(near, key=lambda hook: (*eligible.stakes(hook), -len(hook)), reverse=True)


def prospect(campaign: Campaign, hook: Hook, blocker: Blocker | None = None) -> Prospect:
    best = best_approach(campaign, hook)
    return Prospect(hook, best.hook[0], best.odds(campaign), assumed(campaign, hook), blocker)


def best_approach(campaign: Campaign, hook: Hook) -> Approach:
    """The likeliest initiator; among equals, one who has their attempt."""
    ready = min(hook, key=lambda name: campaign.characters[name].initiated)
    return Approach(hook).led_by(ready).best(campaign)


def required(campaign: Campaign, names: Iterable[str], size: int) -> Hook:
    """Those whom every hook must hold."""
    if not 2 <= size <= HOOK_MEMBERS:
        raise InputError(f"A hook has from 2 to the limit of {HOOK_MEMBERS} members.", max_size=...)
    around = hook_of(campaign, names, least=0)
    if len(around) > size:
        raise InputError(
            f"{len(around)} names do not fit in a hook of {size}.", max_size=str(len(around))
        )
    return around
