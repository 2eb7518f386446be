"""Who can embrace safely, who nearly can, and who is heading for tragedy."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from lovegraph.campaign import Campaign
from lovegraph.embrace.odds import Approach, assumed
from lovegraph.embrace.verdict import Verdict, hook_of, judge
from lovegraph.errors import InputError
from lovegraph.limits import HOOK_MEMBERS
from lovegraph.planning.blockers import Blocker, blockers
from lovegraph.planning.chains import why_none
from lovegraph.planning.hearts import Hearts, Hook, distinct
from lovegraph.planning.search import USUAL_SIZE, circles, safe_hooks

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
    """The answer to `hooks`. `near` holds the first 100 of `near_count`."""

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
    """The verdicts of the first 100 of `count` tragic hooks. Each initiator wants theirs."""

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
    """The smallest safe hooks that hold `names`.

    With `near`, or when there are fewer than two, also those that are one change from safe.
    """
    around, hearts = _around(campaign, names, max_size), Hearts(campaign)
    found = safe_hooks(hearts, around, max_size)
    safe = tuple(prospect(campaign, hook) for hook in found.hooks)
    if len(safe) > 1 and not near:
        return Hooks(safe, (), (), 0, found.partial)
    loving = circles(hearts, around, max_size)
    close = near_hooks(hearts, around, loving.hooks, max_size)
    why = [] if safe or found.partial else why_none(hearts, around, loving.hooks, max_size)
    listed = (prospect(campaign, h, next(blockers(campaign, h))) for h in close[:MOST_LISTED])
    return Hooks(safe, tuple(why), tuple(listed), len(close), found.partial or loving.partial)


def find_tragic_hooks(
    campaign: Campaign, names: Iterable[str] = (), *, max_size: int = USUAL_SIZE
) -> Troubles:
    """The embraces that somebody wants and that would end in tragedy, most dramatic first."""
    around, hearts = set(_around(campaign, names, max_size)), Hearts(campaign)
    hooks = [h for h in hearts.wanted() if len(h) <= max_size and around <= set(h)]
    hooks = [hook for hook in hooks if hearts.flaws(hook)]
    hooks.sort(key=lambda hook: (*hearts.stakes(hook), len(hearts.jealous(hook))), reverse=True)
    return Troubles(tuple(judge(campaign, Approach(h)) for h in hooks[:MOST_LISTED]), len(hooks))


def near_hooks(hearts: Hearts, names: Hook, loving: list[Hook], size: int) -> list[Hook]:
    """The wanted hooks and circles of love that one statement would make safe, weightiest first."""
    candidates = [*loving, *hearts.wanted()]
    if len(names) > 1:
        guests = (love for name in names for love in hearts.loves[name] if love not in names)
        candidates += [names, *((*names, guest) for guest in guests)]
    around = set(names)
    fitting = distinct(hook for hook in candidates if len(hook) <= size and around.issubset(hook))
    near = [hook for hook in fitting if hearts.flaws(hook) == 1]
    # The sort is stable, so circles, where the love is already there, stay ahead of their equals.
    return sorted(near, key=lambda hook: (*hearts.stakes(hook), -len(hook)), reverse=True)


def prospect(campaign: Campaign, hook: Hook, blocker: Blocker | None = None) -> Prospect:
    best = best_approach(campaign, hook)
    return Prospect(hook, best.hook[0], best.odds(campaign), assumed(campaign, hook), blocker)


def best_approach(campaign: Campaign, hook: Hook) -> Approach:
    """The likeliest initiator; among equals, one who has their attempt."""
    ready = min(hook, key=lambda name: campaign.characters[name].initiated)
    return Approach(hook).led_by(ready).best(campaign)


def _around(campaign: Campaign, names: Iterable[str], size: int) -> Hook:
    if not 2 <= size <= HOOK_MEMBERS:
        raise InputError(f"--max-size is from 2 to the limit of {HOOK_MEMBERS} members a hook.")
    around = hook_of(campaign, names, least=0)
    if len(around) > size:
        raise InputError(f"{len(around)} names do not fit in a hook of {size}. Raise --max-size.")
    return around
