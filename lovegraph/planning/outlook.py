"""What a supposition would change."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import Any

from lovegraph.campaign import Campaign, require_edition
from lovegraph.embrace.conditions import Jealous
from lovegraph.events import Change
from lovegraph.planning.hearts import Hearts, Hook
from lovegraph.planning.previews import Preview, previews
from lovegraph.planning.search import is_minimal, safe_hooks
from lovegraph.planning.supposing import suppose


@dataclass(frozen=True)
class Outlook(Change):
    """The answer to `whatif`, with the campaign as supposed.

    `gained` and `lost` compare what `hooks` lists. A bond's road is open while its members can
    embrace safely. `previews` play out the last supposed tragedy, if that is still open.
    """

    gained: tuple[Hook, ...]
    lost: tuple[Hook, ...]
    opened: tuple[str, ...]
    closed: tuple[str, ...]
    jealous: tuple[Jealous, ...]
    calmed: tuple[Jealous, ...]
    united: tuple[str, ...]
    dissolved: tuple[str, ...]
    previews: tuple[Preview, ...]
    partial: bool

    def to_json(self) -> dict[str, Any]:
        return {
            "hooks": {"gained": [*map(list, self.gained)], "lost": [*map(list, self.lost)]},
            "roads": {"opened": list(self.opened), "closed": list(self.closed)},
            "jealous": [each.to_json() for each in self.jealous],
            "calmed": [each.to_json() for each in self.calmed],
            "unions": {"formed": list(self.united), "dissolved": list(self.dissolved)},
            "previews": [preview.to_json() for preview in self.previews],
            "partial": self.partial,
            "events": [event.to_json() for event in self.events],
        }


def what_if(campaign: Campaign, statements: Iterable[str]) -> Outlook:
    """What would change if these statements were true."""
    require_edition(campaign, "embrace", "This forecast")
    return Standing(campaign).after(statements)


class Standing:
    """What there is to gain or lose in one state of a campaign."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.hearts = hearts = Hearts(campaign)
        self.found = safe_hooks(hearts)
        self.open = [bond.name for bond in campaign.bonds if hearts.is_safe(bond.members)]
        self.unions = [bond.name for bond in campaign.bonds if bond.stage == "union"]

    def after(self, statements: Iterable[str]) -> Outlook:
        change = suppose(self.campaign, statements)
        then = Standing(change.campaign)
        fresh = [t for t in then.campaign.tragedies if t not in self.campaign.tragedies]
        return Outlook(
            change.campaign,
            change.events,
            change.rolls,
            gained=then._hooks_beyond(self),
            lost=self._hooks_beyond(then),
            opened=_without(then.open, self.open),
            closed=_without(self.open, then.open + then.unions),
            jealous=then._jealous_beyond(self),
            calmed=self._jealous_beyond(then),
            united=_without(then.unions, self.unions),
            dissolved=_without(self.unions, then.unions),
            previews=tuple(previews(then.campaign, fresh[-1].members)) if fresh else (),
            partial=self.found.partial or then.found.partial,
        )

    def _hooks_beyond(self, other: "Standing") -> tuple[Hook, ...]:
        # Each is tested in the other state, so that a partial search reports no false change.
        return tuple(
            hook
            for hook in self.found.hooks
            if not (other.hearts.is_safe(hook) and is_minimal(other.hearts, hook))
        )

    def _jealous_beyond(self, other: "Standing") -> tuple[Jealous, ...]:
        """Who would resent a pair here, and not there."""
        found = []
        for name, loves in self.hearts.loves.items():
            here = loves, self.hearts.foes[name]
            there = other.hearts.loves.get(name, ()), other.hearts.foes.get(name, ())
            if here == there:
                continue
            new = [(a, b) for a, b in product(*here) if a not in there[0] or b not in there[1]]
            if new:
                loved, hated = (tuple(dict.fromkeys(side)) for side in zip(*new, strict=True))
                found.append(Jealous(name, loved, hated))
        return tuple(found)


def _without(names: list[str], others: list[str]) -> tuple[str, ...]:
    left_out = set(others)
    return tuple(name for name in names if name not in left_out)
