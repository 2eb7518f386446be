"""Who can embrace safely, who nearly can, and who is heading for tragedy."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from lovegraph.editions.embrace.odds import Approach, assumed
from lovegraph.editions.embrace.planning.blockers import Blocker, blockers, fitting_loves
from lovegraph.editions.embrace.planning.eligible import Eligible, Hook, distinct
from lovegraph.editions.embrace.planning.search import USUAL_SIZE, circles, safe_hooks
from lovegraph.editions.embrace.planning.why_none import why_none
from lovegraph.editions.embrace.verdict import Verdict, hook_of, judge
from lovegraph.errors import InputError
from lovegraph.limits import HOOK_MEMBERS
from lovegraph.model.boundaries import may_embrace
from lovegraph.model.campaign import Campaign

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


@dataclass(frozen=True)
class Hooks:
    """The answer to `hooks`: who can embrace safely.

    Attributes:
        safe: Each safe `hook`, with its best `initiator`, the `odds`, and whose score is `assumed`.
        why_none: If there is none, a few sentences that say why.
        near: The first 100 hooks that one statement would make safe, each with its `blocker`.
        near_count: How many of those there are in all.
        partial: Whether a search was cut short, so that there may be more.
    """

    safe: tuple[Prospect, ...]
    why_none: tuple[str, ...]
    near: tuple[Prospect, ...]
    near_count: int
    partial: bool

    def to_json(self) -> dict[str, Any]:
        return {
            "hooks": [list(prospect.hook) for prospect in self.safe],
            "details": [prospect.to_json() for prospect in self.safe],
            "why_none": list(self.why_none),
            "near": [prospect.to_json() for prospect in self.near],
            "near_count": self.near_count,
            "partial": self.partial,
        }


@dataclass(frozen=True)
class Troubles:
    """The embraces that somebody wants, and that would end in tragedy.

    Attributes:
        verdicts: The first 100, most dramatic first. Each initiator wants theirs.
        count: How many there are in all.
    """

    verdicts: tuple[Verdict, ...]
    count: int

    def to_json(self) -> dict[str, Any]:
        return {
            "hooks": [list(verdict.hook) for verdict in self.verdicts],
            "details": [verdict.to_json() for verdict in self.verdicts],
            "count": self.count,
            "partial": self.count > len(self.verdicts),
        }


def find_hooks(
    campaign: Campaign, names: Iterable[str] = (), *, max_size: int = USUAL_SIZE, near: bool = False
) -> Hooks:
    """The smallest safe hooks, which have no smaller safe one inside them.

    Args:
        campaign: A campaign of the embrace edition.
        names: Only hooks that hold these people.
        max_size: The most members that a hook may have.
        near: Also list those that are one change from safe. They are listed anyway when fewer than
            two are safe.

    Raises:
        InputError: A name fits nobody, or `max_size` is out of range.
        RuleError: One of them is dead or in a union, or the campaign plays the other edition.

    Example:
        >>> [each.hook for each in lovegraph.find_hooks(verona).safe]
        [('Benvolio', 'Rosaline')]
    """
    around, eligible = _around(campaign, names, max_size), Eligible(campaign)
    found = safe_hooks(eligible, around, max_size)
    safe = tuple(prospect(campaign, hook) for hook in found.hooks)
    if len(safe) > 1 and not near:
        return Hooks(safe, (), (), 0, found.partial)
    loving = circles(eligible, around, max_size)
    close = near_hooks(eligible, around, loving.hooks, max_size)
    why = [] if safe or found.partial else why_none(eligible, around, loving.hooks, max_size)
    listed = (prospect(campaign, h, next(blockers(campaign, h))) for h in close[:MOST_LISTED])
    return Hooks(safe, tuple(why), tuple(listed), len(close), found.partial or loving.partial)


def find_tragic_hooks(
    campaign: Campaign, names: Iterable[str] = (), *, max_size: int = USUAL_SIZE
) -> Troubles:
    """The embraces that somebody wants and that would end in tragedy, most dramatic first.

    Args:
        campaign: A campaign of the embrace edition.
        names: Only hooks that hold these people.
        max_size: The most members that a hook may have.

    Raises:
        InputError: A name fits nobody, or `max_size` is out of range.
        RuleError: One of them is dead or in a union, or the campaign plays the other edition.

    Example:
        >>> lovegraph.find_tragic_hooks(verona).verdicts[0].hook
        ('Romeo', 'Juliet')
    """
    around, eligible = set(_around(campaign, names, max_size)), Eligible(campaign)
    hooks = [h for h in eligible.wanted() if len(h) <= max_size and around <= set(h)]
    hooks = [hook for hook in hooks if eligible.flaws(hook) and may_embrace(campaign, hook)]
    hooks.sort(key=lambda hook: (*eligible.stakes(hook), len(eligible.jealous(hook))), reverse=True)
    return Troubles(tuple(judge(campaign, Approach(h)) for h in hooks[:MOST_LISTED]), len(hooks))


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


def _around(campaign: Campaign, names: Iterable[str], size: int) -> Hook:
    if not 2 <= size <= HOOK_MEMBERS:
        raise InputError(f"A hook has from 2 to the limit of {HOOK_MEMBERS} members.", max_size=...)
    around = hook_of(campaign, names, least=0)
    if len(around) > size:
        raise InputError(
            f"{len(around)} names do not fit in a hook of {size}.", max_size=str(len(around))
        )
    return around
