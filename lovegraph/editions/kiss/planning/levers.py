"""The single changes that would upset or mend the most kisses."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, starmap
from typing import Any

from lovegraph.editions.kiss.aftereffects import waiver
from lovegraph.editions.kiss.planning.hooks import kisses_in
from lovegraph.editions.kiss.planning.what_if import Fallout, what_if
from lovegraph.editions.supposing import two_ways
from lovegraph.errors import LovegraphError
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Romance
from lovegraph.statements.phrasing import phrase, quoted
from lovegraph.text.prose import clauses, listed
from lovegraph.text.report import Line, Report

SHOWN, TRIED = 3, 8


@dataclass(frozen=True)
class Turns:
    """The answer to a bare `whatif` in the kiss edition. Player characters' romances come first.

    Attributes:
        upset: Statements that would strike a romance, each with its `Fallout`.
        mend: Those that would allow a kiss that is not allowed now, or make one safer.
        partial: Whether there were more statements than were tried.
    """

    upset: dict[str, Fallout]
    mend: dict[str, Fallout]
    partial: bool

    def to_json(self) -> dict[str, Any]:
        upset, mend = (
            [{"statement": statement, **fallout.to_json()} for statement, fallout in side.items()]
            for side in (self.upset, self.mend)
        )
        return {"upset": upset, "mend": mend, "partial": self.partial}

    def report(self) -> Report:
        upset, mend = ([*starmap(_line, side.items())] for side in (self.upset, self.mend))
        notes = [Line("Only the weightiest romances were tried.")] if self.partial else []
        return two_ways(upset, mend, notes)


def _line(statement: str, fallout: Fallout) -> Line:
    events = [event for event in fallout.events if not event.minor]
    changes = {
        "Allows": fallout.gained,
        "Ends": fallout.lost,
        "Risks tragedy in": fallout.tighter,
        "Lowers the risk in": fallout.looser,
    }
    told = [
        f"{verb} the kisses of {clauses([*map(listed, kisses)], 3)}."
        for verb, kisses in changes.items()
        if kisses
    ]
    who = [name for event in fallout.events for name in event.who]
    detail = " ".join(told or [event.text for event in events[1:3]])
    return Line(statement, detail, who=who, suppose=statement)


def find_levers(campaign: Campaign, *, deaths: bool = False) -> Turns:
    """The few statements that would strike the weightiest romances, or open their way."""
    romances = [each for each in campaign.romances if not campaign.locked(each)]
    romances.sort(key=lambda r: (_players(campaign, r.participants), r.passion), reverse=True)
    # A romance of player characters alone is not the referee's to end.
    open_to = sorted(
        romances, key=lambda r: _players(campaign, r.participants) == len(r.participants)
    )
    upsets = [
        *dict.fromkeys(islice((x for r in open_to for x in _upsets(campaign, r, deaths)), TRIED))
    ]
    cures = [*dict.fromkeys(x for each in romances for x in mends(campaign, each))]
    upset = _tried(campaign, upsets[:SHOWN])
    mend = [pair for pair in _tried(campaign, cures[:TRIED]) if pair[1].gained or pair[1].looser]
    return Turns(dict(upset), dict(mend[:SHOWN]), len(mend) < SHOWN and len(cures) > TRIED)


def _players(campaign: Campaign, names: Iterable[str]) -> int:
    return sum(campaign.characters[name].player for name in names)


def _tried(campaign: Campaign, statements: list[str]) -> Iterator[tuple[str, Fallout]]:
    for statement in statements:
        with suppress(LovegraphError):
            yield statement, what_if(campaign, [statement])


def _denizens_first(campaign: Campaign, romance: Romance) -> list[str]:
    return sorted(campaign.living(romance.participants), key=lambda n: campaign[n].player)


def _upsets(campaign: Campaign, romance: Romance, deaths: bool) -> Iterator[str]:
    if len(members := _denizens_first(campaign, romance)) > 1:
        yield phrase(members[0], "quits", romance.name)
        if _may_be_spoiled(campaign, romance):
            yield f"{quoted(members[0])} gains interference"
        if deaths:
            yield f"{quoted(members[0])} dies"


def _may_be_spoiled(campaign: Campaign, romance: Romance) -> bool:
    """Whether a player character has a kiss here that interference has yet to reach."""
    kisses = kisses_in(campaign, romance, set())
    return any(k.allowed and not k.interference and _players(campaign, k.kiss) for k in kisses)


def mends(campaign: Campaign, romance: Romance) -> Iterator[str]:
    yield from map(waiver, romance.debts)
    members = _denizens_first(campaign, romance)
    if not campaign.together(members):
        placed = [name for name in members if campaign[name].location]
        yield f"{quoted(placed[0])} moves to {quoted(campaign[placed[-1]].location)}"
    for name in members:
        if campaign[name].interference:
            yield f"{quoted(name)} loses interference"
        if campaign[name].mourning:
            yield f"{quoted(name)} takes a respite"
        if not campaign.score(name, "wits"):
            yield f"{quoted(name)} gains 1 wits"
