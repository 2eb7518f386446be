"""Giving a cast its starting romances."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar

from lovegraph.editions.kiss.tangling.deal import Deal, Pairing
from lovegraph.editions.kiss.tangling.obstacles import obstacles_for
from lovegraph.engine.beats import Beat
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change
from lovegraph.model.records import Romance
from lovegraph.text.prose import counted, listed
from lovegraph.text.report import Line, Report, part


@dataclass(frozen=True)
class Suit:
    """A dealt `romance`, with the `reason` for it; and its `rival`, with the `jealousy` of that."""

    romance: Romance
    reason: str
    rival: str | None
    jealousy: str

    def to_json(self) -> dict[str, Any]:
        romance = self.romance
        return {
            "participants": list(romance.participants),
            "nickname": romance.nickname,
            "reason": self.reason,
            "asset_of": romance.asset_of,
            "secret": romance.secret,
            "obstacles": [{"name": x.name, "about": x.about} for x in romance.obstacles],
            "rival": {"who": self.rival, "why": self.jealousy} if self.rival else None,
        }

    def line(self, *, brief: bool = False) -> Line:
        romance = self.romance
        text = f"{listed(romance.participants)} ({self.reason})."
        if romance.asset_of and not brief:
            text += f" An asset of {romance.asset_of}'s."
        if romance.secret:
            text += " Secret."
        details = [f"Rival: {self.rival} ({self.jealousy})."] if self.rival else []
        if romance.obstacles and not brief:
            named = (f"{x.name} ({x.about})" if x.about else x.name for x in romance.obstacles)
            details.append(f"Obstacles: {listed(named)}.")
        who = *romance.participants, *filter(None, [self.rival])
        return Line(text, details, lead=romance.nickname, who=who)


@dataclass(frozen=True)
class Suits(Change):
    """A cast of the kiss edition with its starting romances dealt.

    Attributes:
        suits: Each new `romance` with its `reason`, and its `rival` with their `jealousy`.
        shortfalls: What the cast did not allow, a sentence each.
        seed: The seed that deals this again.
    """

    suits: tuple[Suit, ...]
    shortfalls: tuple[str, ...]
    seed: int
    statements: ClassVar[tuple[str, ...]] = ()

    def to_json(self) -> dict[str, Any]:
        return {
            "romances": [each.to_json() for each in self.suits],
            "shortfalls": list(self.shortfalls),
            "seed": self.seed,
            **super().to_json(),
        }

    def report(self, most: int = 4) -> Report:
        """A screen shows every player character's romance, and `most` of the denizens'."""
        shortfalls = (Line(each, lead="Not possible", tone="caution") for each in self.shortfalls)
        if not self.suits:
            return Report("There is no romance to deal.", [part("", shortfalls)])
        sheets = self.campaign.characters
        played = [x for x in self.suits if sheets[x.romance.participants[0]].player]
        others = [x for x in self.suits if not sheets[x.romance.participants[0]].player]
        return Report(
            f"Dealt {counted(len(self.suits), 'starting romance')}",
            [
                part("", (each.line() for each in played), "list"),
                part("", shortfalls),
                part("Among the denizens", (x.line(brief=True) for x in others), "list", most=most),
                part("", self._assumed(played)),
            ],
            aside=f" (seed {self.seed}).",
        )

    def _assumed(self, suits: list[Suit]) -> list[str]:
        sheets, power = self.campaign.characters, self.campaign.rules.default_power
        pairs = (x.romance.participants for x in suits)
        weighed = (name for pair in pairs if not sheets[pair[1]].player for name in pair)
        if not (who := [name for name in dict.fromkeys(weighed) if sheets[name].power is None]):
            return []
        return [
            f"Power {power} is assumed for {listed(who, most=3)}. A romance with a denizen of over "
            "half one's power is an asset."
        ]


def deal_romances(draft: Draft, named: Collection[str], difficulty: str, seed: int) -> Suits:
    deal = Deal(draft.campaign, named, difficulty, Random(seed))
    shortfalls = tuple(deal.shortfalls())
    if deal.pairings:
        draft.tell("tangle", f"The cast is tangled: {difficulty}, with seed {seed}.")
    suits = tuple(_begin(draft, deal, pairing) for pairing in deal.pairings)
    return draft.done_as(Suits, suits=suits, shortfalls=shortfalls, seed=seed)


def _begin(draft: Draft, deal: Deal, pairing: Pairing) -> Suit:
    """A romance that rests on a secret is itself secret. Its reasons stay off the sheet."""
    pair, choice, rival = pairing.pair, pairing.choice, pairing.rival
    with draft.beat(Beat(actors=pair, secret=choice.hidden or bool(rival and rival.hidden))):
        met = "" if choice.written else deal.random.choice(deal.book["met"]).format(pair[1])
        romance = Romance(
            pair,
            draft.blended(pair),
            pair[0],
            met=met,
            starting=True,
            asset_of=pair[0] if pairing.asset else None,
            obstacles=obstacles_for(deal, pairing),
            secret=draft.secret,
        )
        draft.add(romance)
    text = f"{listed(pair)} begin the starting romance {romance.name} ({choice.why})."
    draft.tell("romance", text, *pair, minor=True)
    if not rival:
        return Suit(romance, choice.why, None, "")
    draft.tell("rival", f"Its rival is {rival.who} ({rival.why}).", rival.who, *pair, minor=True)
    return Suit(romance, choice.why, rival.who, rival.why)
