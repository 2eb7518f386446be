"""What a supposition would change."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import Any

from lovegraph.editions.embrace.conditions import Jealous
from lovegraph.editions.embrace.planning.budget import stopped_early
from lovegraph.editions.embrace.planning.eligible import Eligible, Hook
from lovegraph.editions.embrace.planning.previews import Preview, previews
from lovegraph.editions.embrace.planning.search import is_minimal, safe_hooks
from lovegraph.editions.supposing import happenings, suppose
from lovegraph.engine.events import Change
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import clauses, counted, listed
from lovegraph.text.report import Line, Report, part


@dataclass(frozen=True)
class Tension:
    """How many changes a hook is from safe, `before` and `after`."""

    hook: Hook
    before: int
    after: int

    def __str__(self) -> str:
        return f"{listed(self.hook)} ({counted(self.after, 'change')} from safe, was {self.before})"

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "hook": list(self.hook)}


@dataclass(frozen=True)
class Outlook(Change):
    """The answer to `whatif` in the embrace edition. Its `campaign` is as supposed.

    Attributes:
        gained: The smallest safe hooks that there would be, and are not now.
        lost: Those that there are now, and would not be.
        opened: The bonds whose members could then embrace safely, and so reach a union.
        closed: The bonds whose members no longer could.
        tighter: Player characters' hooks that are not safe now, and would be further from it.
        looser: Those that would be nearer to safe, and not yet there.
        jealous: Who would newly resent a pair, with the `loves` and `foes` that make it so.
        calmed: Who would no longer, and resents no new pair instead.
        united: The unions that would form.
        dissolved: The unions that would end.
        previews: Each row of the table played out, if the last supposed tragedy is still open.
        partial: Whether a search was cut short.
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
    tighter: tuple[Tension, ...] = ()
    looser: tuple[Tension, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {
            "hooks": {"gained": [*map(list, self.gained)], "lost": [*map(list, self.lost)]},
            "roads": {"opened": list(self.opened), "closed": list(self.closed)},
            "tighter": [each.to_json() for each in self.tighter],
            "looser": [each.to_json() for each in self.looser],
            "jealous": [each.to_json() for each in self.jealous],
            "calmed": [each.to_json() for each in self.calmed],
            "unions": {"formed": list(self.united), "dissolved": list(self.dissolved)},
            "previews": [preview.to_json() for preview in self.previews],
            "partial": self.partial,
            "events": [event.to_json() for event in self.events],
        }

    def report(self) -> Report:
        changes = {
            "hooks gained": [Line(listed(hook), who=hook) for hook in self.gained],
            "hooks lost": [Line(listed(hook), who=hook) for hook in self.lost],
            "road opens": [self._bond(name, " can reach union.") for name in self.opened],
            "road closes": [self._bond(name, " cannot reach union.") for name in self.closed],
            "tighter": [Line(str(each), who=each.hook) for each in self.tighter],
            "looser": [Line(str(each), who=each.hook) for each in self.looser],
            "now jealous": [Line(f"{x}.", who=(x.who, *x.loves, *x.foes)) for x in self.jealous],
            "calmed": [Line(x, who=[x]) for x in self.campaign.living(x.who for x in self.calmed)],
            "united": [*map(self._bond, self.united)],
            "dissolved": [*map(self._bond, self.dissolved)],
        }
        parts = [happenings(event for event in self.events if not event.minor)]
        parts += [part(label, lines, "rows", most=4) for label, lines in changes.items()]
        if not any(changes.values()):
            parts.append(part("", ["No safe hook, road to union or jealousy changes."]))
        rows = enumerate(self.previews, 1)
        previews = (
            Line(each.story, lead=f"{face} {each.kind}", who=each.who) for face, each in rows
        )
        parts.append(part("The tragedy could be", previews, "steps"))
        parts.append(part("", stopped_early(self.partial, "more hooks may be gained or lost")))
        return Report("", parts)

    def in_short(self) -> str:
        changes = {
            "Makes safe": tuple(map(listed, self.gained)),
            "Spoils": tuple(map(listed, self.lost)),
            "Opens the road for": self.opened,
            "Closes the road for": self.closed,
            "Tightens the knot of": tuple(map(str, self.tighter)),
            "Loosens the knot of": tuple(map(str, self.looser)),
            "Dissolves": self.dissolved,
        }
        told = (f"{verb} {clauses(items, 3)}." for verb, items in changes.items() if items)
        deaths = (event.text for event in self.events if event.kind == "death")
        return (
            " ".join(told)
            or " ".join(deaths)
            or "Bears only on hooks that the search did not reach."
        )

    def _bond(self, name: str, rest: str = "") -> Line:
        if not (bond := self.campaign.bond_named(name)):
            return Line(name + rest)
        return Line(f"{bond.written} ({listed(bond.members)}){rest}", who=bond.members)


def what_if(campaign: Campaign, statements: Iterable[str]) -> Outlook:
    """What would change if these statements were true."""
    return Standing(campaign).after(statements)


class Standing:
    """What there is to gain or lose in one state of a campaign."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.eligible = eligible = Eligible(campaign)
        self.found = safe_hooks(eligible)
        self.knots = {h: flaws for h in eligible.of_players() if (flaws := eligible.flaws(h))}
        self.open = [bond.name for bond in campaign.bonds if eligible.is_safe(bond.members)]
        self.unions = [bond.name for bond in campaign.bonds if bond.stage == "union"]

    def after(self, statements: Iterable[str]) -> Outlook:
        change = suppose(self.campaign, statements)
        then = Standing(change.campaign)
        fresh = [t for t in then.campaign.tragedies if t not in self.campaign.tragedies]
        jealous = then._jealous_beyond(self)
        resenting = {each.who for each in jealous}
        tensions = [
            Tension(hook, flaws, then.eligible.flaws(hook))
            for hook, flaws in self.knots.items()
            if then.eligible.can_meet(hook)
        ]
        return Outlook(
            change.campaign,
            change.events,
            change.rolls,
            gained=then._hooks_beyond(self),
            lost=self._hooks_beyond(then),
            opened=_without(then.open, self.open),
            closed=_without(self.open, then.open + then.unions),
            tighter=tuple(each for each in tensions if each.after > each.before),
            looser=tuple(each for each in tensions if 0 < each.after < each.before),
            jealous=jealous,
            calmed=tuple(x for x in self._jealous_beyond(then) if x.who not in resenting),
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
            if not (other.eligible.is_safe(hook) and is_minimal(other.eligible, hook))
        )

    def _jealous_beyond(self, other: "Standing") -> tuple[Jealous, ...]:
        """Who would resent a pair here, and not there."""
        found = []
        for name, loves in self.eligible.loves.items():
            here = loves, self.eligible.foes[name]
            there = other.eligible.loves.get(name, ()), other.eligible.foes.get(name, ())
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
