"""Faction against faction."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from lovegraph.analysis.pairs import ADMIRING, RESENTING, feelings_among_living
from lovegraph.model.campaign import Campaign
from lovegraph.text.report import Line, Part, part

MATRIX_SIDE = 4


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
        return 0 if one == other else foes[one, other] + foes[other, one]

    crossing = sorted(filter(feud, loving), key=feud, reverse=True)
    crossing.sort(key=lambda pair: not any(campaign.characters[name].player for name in pair))
    return dealings, crossing


def dealings_list(dealings: Sequence[Dealings], most: int) -> Part:
    lines = (Line(x.source, cells=(x.target, str(x.loves), str(x.foes))) for x in dealings)
    return part("", lines, most=most, columns=("faction", "toward", "loves", "foes"))


def dealings_matrix(dealings: Sequence[Dealings]) -> list[Part]:
    """The busiest factions. If there are others, the whole list is there for the asking."""
    weight: Counter[str] = Counter()
    for each in dealings:
        weight.update(dict.fromkeys((each.source, each.target), each.loves + each.foes))
    if len(weight) < 2:
        return []
    cells = {(each.source, each.target): f"{each.loves}/{each.foes}" for each in dealings}
    factions = [faction for faction, _ in weight.most_common(MATRIX_SIDE)]
    rows = (Line(a, cells=[cells.get((a, b), "·") for b in factions]) for a in factions)
    matrix = part("", rows, columns=("loves/foes in", *factions))
    return [matrix, dealings_list(dealings, 0)] if len(weight) > MATRIX_SIDE else [matrix]
