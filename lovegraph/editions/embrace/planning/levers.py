"""The single changes that would upset or mend the most."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import Any

from lovegraph.editions.caveats import untangled
from lovegraph.editions.embrace.planning.blockers import ALTERNATIVES, adding, blockers
from lovegraph.editions.embrace.planning.budget import stopped_early
from lovegraph.editions.embrace.planning.eligible import Eligible, Hook, distinct
from lovegraph.editions.embrace.planning.hooks import near_hooks
from lovegraph.editions.embrace.planning.search import USUAL_SIZE, circles
from lovegraph.editions.embrace.planning.what_if import Outlook, Standing
from lovegraph.editions.supposing import two_ways
from lovegraph.engine import progress
from lovegraph.model.acquaintance import PERSONAL, closeness
from lovegraph.model.boundaries import may_love, minors
from lovegraph.model.campaign import Campaign
from lovegraph.statements.phrasing import phrase, quoted
from lovegraph.text.report import Line, Report

SHOWN = 3
HOOKS_WEIGHED = 1_000

# A statement and its subject.
Move = tuple[str, str]


@dataclass(frozen=True)
class Lever:
    """A statement and what it would change. Those `alike` strike the same hooks."""

    statement: str
    alike: tuple[str, ...]
    outlook: Outlook

    def to_json(self) -> dict[str, Any]:
        return {"statement": self.statement, "alike": list(self.alike), **self.outlook.to_json()}

    def line(self) -> Line:
        alike = f"Much the same: {'; '.join(self.alike)}." if self.alike else ""
        who = [name for event in self.outlook.events for name in event.who]
        return Line(
            self.statement, [self.outlook.in_short(), alike], who=who, suppose=self.statement
        )


@dataclass(frozen=True)
class Levers:
    """The single changes that would do the most, strongest first.

    Each has its `statement`, others that are `alike`, and the `outlook` that it would bring.

    Attributes:
        upset: Those that would spoil safe hooks and bonds, or tighten a player character's knot.
        mend: Those that would make hooks safe, or loosen such a knot.
        partial: Whether a search was cut short, so that there may be better.
    """

    upset: tuple[Lever, ...]
    mend: tuple[Lever, ...]
    partial: bool
    _campaign: Campaign = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        upset, mend = ([lever.to_json() for lever in side] for side in (self.upset, self.mend))
        return {"upset": upset, "mend": mend, "partial": self.partial}

    def report(self) -> Report:
        meaning = f"there may be better. Only the {HOOKS_WEIGHED:,} weightiest hooks are weighed"
        notes = stopped_early(self.partial, meaning) + untangled(self._campaign)
        return two_ways([*map(Lever.line, self.upset)], [*map(Lever.line, self.mend)], notes)


def find_levers(campaign: Campaign, *, deaths: bool = False) -> Levers:
    """The few single changes that would upset most bonds and safe hooks, and mend most."""
    standing = Standing(campaign)
    eligible = standing.eligible
    safe = distinct([*filter(eligible.is_safe, eligible.bonded()), *standing.found.hooks])
    safe.sort(key=eligible.stakes, reverse=True)
    loving = circles(eligible)
    near = near_hooks(eligible, (), loving.hooks, USUAL_SIZE)
    knots = sorted(standing.knots, key=eligible.stakes, reverse=True)
    tight = [hook for hook in knots if standing.knots[hook] > 1]

    to_upset = [*safe[:HOOKS_WEIGHED], *knots[:HOOKS_WEIGHED]]
    to_mend = [*near[:HOOKS_WEIGHED], *tight[:HOOKS_WEIGHED]]
    # A new feeling replaces an old one, so it would calm whoever is jealous of a knot now.
    jealous = {name for hook in knots[:HOOKS_WEIGHED] for name in eligible.jealous(hook)}
    upsets = [(move, h) for h in to_upset for move in _upsets(eligible, h, jealous, deaths)]
    mends = [(move, hook) for hook in to_mend for move in _mends(campaign, hook, deaths)]
    if deaths:
        unions = (bond.members for bond in campaign.bonds if bond.stage == "union")
        upsets += [(_death(name), members) for members in unions for name in members]
    upset, mend = (
        tuple(
            Lever(first, tuple(alike[:ALTERNATIVES]), standing.after([first]))
            for first, *alike in progress.tracked(groups, "Trying levers")
        )
        for groups in (
            _strongest(eligible, upsets, {*knots}),
            _strongest(eligible, mends, {*tight}),
        )
    )
    cut = max(len(safe), len(near), len(knots)) > HOOKS_WEIGHED
    return Levers(upset, mend, standing.found.partial or loving.partial or cut, campaign)


def _strongest(
    eligible: Eligible, moves: Iterable[tuple[Move, Hook]], knots: set[Hook]
) -> list[list[str]]:
    """Groups of statements that strike the same hooks, by the player characters in those.

    The `knots` stay tragic either way, so they count half.
    """
    campaign = eligible.campaign
    struck: dict[Move, list[Hook]] = defaultdict(list)
    for move, hook in moves:
        struck[move].append(hook)
    groups: dict[tuple[Hook, ...], list[str]] = defaultdict(list)
    for (statement, _), hooks in struck.items():
        groups[tuple(hooks)].append(statement)

    def weight(hooks: tuple[Hook, ...]) -> tuple[int, ...]:
        players, depths = zip(*map(eligible.stakes, hooks), strict=True)
        bonds = sum(campaign.bond_of(hook) is not None for hook in hooks)
        touched = sum(n if h in knots else 2 * n for n, h in zip(players, hooks, strict=True))
        return touched, len(hooks) + bonds, max(depths)

    # The referee plays the denizens, so a change of theirs is the easier to pull.
    owned = {statement for statement, who in struck if campaign.characters[who].player}
    best = sorted(groups, key=weight, reverse=True)[:SHOWN]
    return [sorted(groups[hooks], key=owned.__contains__) for hooks in best]


def _upsets(eligible: Eligible, hook: Hook, jealous: set[str], deaths: bool) -> Iterator[Move]:
    """Changes to the edges around a hook that would each give it one more flaw."""
    campaign, moves = eligible.campaign, dict[Move, None]()

    def outsiders(names: list[str]) -> list[str]:
        calm = (n for n in names if n in eligible.free and n not in hook and n not in jealous)
        adults = (name for name in calm if not minors(campaign, [name]))
        return list(islice(adults, ALTERNATIVES * 3))

    for member in hook:
        other = next(name for name in hook if name != member)
        for who in outsiders(campaign.lovers(member)):
            moves[phrase(who, adding(eligible.foes[who], "hates"), other), who] = None
        haters = outsiders(campaign.haters(member))
        for who in sorted(haters, key=partial(closeness, campaign, other), reverse=True):
            if _could_fall(campaign, who, other):
                moves[phrase(who, adding(eligible.loves[who], "loves"), other), who] = None
    for member in hook:
        if inside := [love for love in eligible.loves[member] if love in hook]:
            moves[phrase(member, "no longer loves", *inside), member] = None
        elif member not in eligible.hostile(hook):
            suitor = next((n for n in hook if member in eligible.loves[n]), None)
            if suitor:
                moves[phrase(member, adding(eligible.foes[member], "hates"), suitor), member] = None
    yield from moves
    if deaths:
        yield from map(_death, hook)


def _could_fall(campaign: Campaign, who: str, other: str) -> bool:
    """A shared faction is not enough for someone with no part in any love: it may be a wolf."""
    romantic = campaign.loves(who) or campaign.graph("love").pred[who]
    least = 0 if romantic else PERSONAL
    return may_love(campaign, who, other) and closeness(campaign, who, other) >= least


def _mends(campaign: Campaign, hook: Hook, deaths: bool) -> Iterator[Move]:
    for blocker in islice(blockers(campaign, hook), ALTERNATIVES * 3):
        yield from ((cure, blocker.who) for cure in blocker.cures)
        if deaths and blocker.kind == "jealous":
            yield _death(blocker.who)


def _death(name: str) -> Move:
    return f"{quoted(name)} dies", name
