"""Filling a cast's empty loves and foes with a story."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby
from random import Random
from typing import Any

from lovegraph.editions.embrace.tangling.deal import Deal
from lovegraph.editions.embrace.tangling.weave import Pair, Thread, Weave
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change
from lovegraph.model.records import VERBS
from lovegraph.text.prose import agree, counted
from lovegraph.text.report import Line, Report, part

DEALT_PEOPLE = 600
"""A cast is dealt again until it falls short of nothing, or so many people have been dealt."""


@dataclass(frozen=True)
class Match:
    """A player character with the person whom they love, or else an admirer."""

    hook: Pair
    jealous: tuple[str, ...]


@dataclass(frozen=True)
class Tangle(Change):
    """A cast with its empty loves and foes filled.

    Attributes:
        threads: Each new feeling, as `who`, `slot`, `whom`, `reason` and `statement`.
        matches: Each player character's `hook`, with the outsiders who are `jealous` of it.
        shortfalls: What the cast did not allow, a sentence each.
        seed: The seed that deals this again.
    """

    threads: tuple[Thread, ...]
    matches: tuple[Match, ...]
    shortfalls: tuple[str, ...]
    seed: int

    @property
    def statements(self) -> tuple[str, ...]:
        return tuple(thread.statement for thread in self.threads)

    def to_json(self) -> dict[str, Any]:
        return {
            "statements": list(self.statements),
            "reasons": [thread.reason for thread in self.threads],
            "matches": [{"hook": list(x.hook), "jealous": len(x.jealous)} for x in self.matches],
            "shortfalls": list(self.shortfalls),
            "seed": self.seed,
            **super().to_json(),
        }

    def report(self, most: int = 8) -> Report:
        """A screen shows the new feelings of `most` people, those in the matches first."""
        shortfalls = (Line(each, lead="Not possible", tone="caution") for each in self.shortfalls)
        if not self.threads:
            return Report("No slot can be filled.", [part("", shortfalls)])
        near = {name for match in self.matches for name in (*match.hook, *match.jealous)}
        feelings = [_felt(who, [*x]) for who, x in groupby(self.threads, key=lambda x: x.who)]
        feelings.sort(key=lambda line: line.who[0] not in near)
        loves = sum(thread.slot == "love" for thread in self.threads)
        return Report(
            f"Dealt {counted(loves, 'love')} and {counted(len(self.threads) - loves, 'foe')}",
            [
                part("", map(self._match, self.matches), "list"),
                part("", shortfalls),
                part("New feelings", feelings, "list", most=most),
            ],
            aside=f" (seed {self.seed}).",
        )

    def _match(self, match: Match) -> Line:
        player, other = match.hook
        if other not in self.campaign.loves(player):
            love = f"{player} is loved by {other}"
        elif player in self.campaign.loves(other):
            love = f"{player} loves {other}, who returns it"
        else:
            love = f"{player} loves {other}, who does not return it"
        jealous = agree(match.jealous or ["Nobody"], "is", "are")
        return Line(f"{love}. {jealous} jealous.", who=(*match.hook, *match.jealous))


def _felt(who: str, threads: list[Thread]) -> Line:
    told = " and ".join(f"{VERBS[x.slot]} {x.whom} ({x.reason})" for x in threads)
    return Line(f"{who} {told}.", who=(who, *(x.whom for x in threads)))


def deal_feelings(draft: Draft, named: Collection[str], difficulty: str, seed: int) -> Tangle:
    """Fill the empty slots of living denizens, and of the player characters who are `named`."""
    campaign, random = draft.campaign, Random(seed)
    living = campaign.living(campaign)
    deals = []
    for _ in range(1 + DEALT_PEOPLE // max(30, len(living))):
        deal = Deal(Weave(campaign, named, random), difficulty)
        deals.append((tuple(deal.shortfalls()), deal))
        if not deals[-1][0]:
            break
    shortfalls, deal = min(deals, key=lambda each: len(each[0]))
    threads = sorted(deal.web.threads, key=lambda x: (campaign.order[x.who], x.slot != "love"))
    if threads:
        draft.tell("tangle", f"The cast is tangled: {difficulty}, with seed {seed}.")
    for x in threads:
        draft.edit(x.who, **{x.slot: (x.whom,)})
        text = f"{x.who} {VERBS[x.slot]} {x.whom} ({x.reason})."
        draft.tell(x.slot, text, x.who, x.whom, minor=True)
    pairs = (deal.matches[name] for name in deal.players if name in deal.matches)
    matches = tuple(Match(pair, tuple(sorted(deal.web.conditions.jealous(pair)))) for pair in pairs)
    return draft.done_as(
        Tangle, threads=tuple(threads), matches=matches, shortfalls=shortfalls, seed=seed
    )
