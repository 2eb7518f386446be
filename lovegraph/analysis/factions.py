"""Faction against faction."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from lovegraph.analysis.pairs import ADMIRING, RESENTING, feelings_among_living
from lovegraph.model.campaign import Campaign


@dataclass(frozen=True)
class Dealings:
    """How many loves and foes the members of one faction have in another, or in their own."""

    source: str
    target: str
    loves: int
    foes: int

    def to_json(self) -> dict[str, Any]:
        return {"from": self.source, "to": self.target, "loves": self.loves, "foes": self.foes}


def find_dealings(campaign: Campaign) -> tuple[list[Dealings], list[tuple[str, str]]]:
    """The dealings, most foes first; and the loves between factions with foes in each other."""
    home = {name: faction for faction, members in campaign.factions.items() for name in members}
    loving, hating = (
        [(a, b) for a, b in feelings_among_living(campaign, kinds).edges if a in home and b in home]
        for kinds in (ADMIRING, RESENTING)
    )
    loves, foes = (Counter((home[a], home[b]) for a, b in pairs) for pairs in (loving, hating))
    dealings = [Dealings(*pair, loves[pair], foes[pair]) for pair in loves + foes]
    dealings.sort(key=lambda each: (-each.foes, -each.loves))

    def feud(pair: tuple[str, str]) -> int:
        one, other = home[pair[0]], home[pair[1]]
        return (foes[one, other] + foes[other, one]) * (one != other)

    crossing = sorted(filter(feud, loving), key=feud, reverse=True)
    crossing.sort(key=lambda pair: not any(campaign.characters[name].player for name in pair))
    return dealings, crossing
