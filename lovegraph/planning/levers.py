"""The single changes that would upset or mend the most."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from lovegraph import progress
from lovegraph.campaign import Campaign, require_edition
from lovegraph.language.phrasing import phrase, quoted
from lovegraph.planning.blockers import ALTERNATIVES, adding, blockers
from lovegraph.planning.hearts import Hearts, Hook, distinct
from lovegraph.planning.hooks import near_hooks
from lovegraph.planning.outlook import Outlook, Standing
from lovegraph.planning.search import USUAL_SIZE, circles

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


@dataclass(frozen=True)
class Levers:
    """The answer to `whatif` with no statement, strongest first."""

    upset: tuple[Lever, ...]
    mend: tuple[Lever, ...]
    partial: bool

    def to_json(self) -> dict[str, Any]:
        upset, mend = ([lever.to_json() for lever in side] for side in (self.upset, self.mend))
        return {"upset": upset, "mend": mend, "partial": self.partial}


def find_levers(campaign: Campaign, *, deaths: bool = False) -> Levers:
    """The few single changes that would upset most bonds and safe hooks, and mend most."""
    require_edition(campaign, "embrace", "A search for levers")
    standing = Standing(campaign)
    hearts = standing.hearts
    safe = distinct([*filter(hearts.is_safe, hearts.bonded()), *standing.found.hooks])
    safe.sort(key=hearts.stakes, reverse=True)
    loving = circles(hearts)
    near = near_hooks(hearts, (), loving.hooks, USUAL_SIZE)

    upsets = [(move, h) for h in safe[:HOOKS_WEIGHED] for move in _upsets(hearts, h, deaths)]
    mends = [(move, h) for h in near[:HOOKS_WEIGHED] for move in _mends(campaign, h, deaths)]
    if deaths:
        unions = (bond.members for bond in campaign.bonds if bond.stage == "union")
        upsets += [(_death(name), members) for members in unions for name in members]
    upset, mend = (
        tuple(
            Lever(first, tuple(alike[:ALTERNATIVES]), standing.after([first]))
            for first, *alike in progress.tracked(_strongest(hearts, moves), "Trying levers")
        )
        for moves in (upsets, mends)
    )
    cut = max(len(safe), len(near)) > HOOKS_WEIGHED
    return Levers(upset, mend, standing.found.partial or loving.partial or cut)


def _strongest(hearts: Hearts, moves: Iterable[tuple[Move, Hook]]) -> list[list[str]]:
    """Groups of statements that strike the same hooks; a bond counts as one more hook."""
    campaign = hearts.campaign
    struck: dict[Move, list[Hook]] = defaultdict(list)
    for move, hook in moves:
        struck[move].append(hook)
    groups: dict[tuple[Hook, ...], list[str]] = defaultdict(list)
    for (statement, _), hooks in struck.items():
        groups[tuple(hooks)].append(statement)

    def weight(hooks: tuple[Hook, ...]) -> tuple[int, ...]:
        players, depths = zip(*map(hearts.stakes, hooks), strict=True)
        bonds = sum(campaign.bond_of(hook) is not None for hook in hooks)
        return len(hooks) + bonds + any(players), sum(players), max(depths)

    # The referee plays the denizens, so a change of theirs is the easier to pull.
    owned = {statement for statement, who in struck if campaign.characters[who].player}
    best = sorted(groups, key=weight, reverse=True)[:SHOWN]
    return [sorted(groups[hooks], key=owned.__contains__) for hooks in best]


def _upsets(hearts: Hearts, hook: Hook, deaths: bool) -> Iterator[Move]:
    """Changes to the edges around a safe hook that would make it tragic."""
    campaign, moves = hearts.campaign, dict[Move, None]()
    for member in hook:
        other = next(name for name in hook if name != member)
        for who in campaign.lovers(member)[: ALTERNATIVES * 3]:
            if who in hearts.free and who not in hook:
                moves[phrase(who, adding(hearts.foes[who], "hates"), other), who] = None
        for who in campaign.haters(member)[: ALTERNATIVES * 3]:
            if who in hearts.free:
                moves[phrase(who, adding(hearts.loves[who], "loves"), other), who] = None
    for member in hook:
        inside = [love for love in hearts.loves[member] if love in hook]
        moves[phrase(member, "no longer loves", *inside), member] = None
    yield from moves
    if deaths:
        yield from map(_death, hook)


def _mends(campaign: Campaign, hook: Hook, deaths: bool) -> Iterator[Move]:
    (blocker,) = blockers(campaign, hook)
    yield from ((cure, blocker.who) for cure in blocker.cures)
    if deaths and blocker.kind == "jealous":
        yield _death(blocker.who)


def _death(name: str) -> Move:
    return f"{quoted(name)} dies", name
