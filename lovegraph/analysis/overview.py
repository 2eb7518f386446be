"""The whole web at a glance."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from lovegraph.analysis.camps import Camps, find_camps
from lovegraph.analysis.centrality import betweenness, cut_off, keystones, ranked
from lovegraph.analysis.factions import Dealings, find_dealings
from lovegraph.analysis.pairs import ADMIRING, RESENTING, feelings_among_living
from lovegraph.analysis.triangles import Triangles, find_triangles
from lovegraph.model.campaign import Campaign

CUTS_NAMED = 10


@dataclass(frozen=True)
class Analysis:
    """The answer to `analyse`: the shape of the web, among the living. Rankings are highest first.

    Attributes:
        most_loved: How many love each person, or share a romance with them.
        most_hated: How many have each person as a foe, are their rival, or hold a Grudge.
        go_betweens: Each person's share of the shortest chains between others.
        sampled: Whether that is estimated from a sample, as it is above 500 people.
        keystones: Those whose death would split the web, with how many it would cut off.
        cut_off: For the first ten keystones, who those are.
        torn: The pairs that are both warm and cold.
        triangles: The number that are `balanced`, the `unstable_count`, and the first 100
            `unstable` ones, each with its `people`, its `story` and a statement to `settle` it.
        camps: Their `members`, the pairs that go `against` them, and whether that is `exact`.
        caught_between: Those who have a warm pair in another camp, with whom.
        factions: The `loves` and `foes` from each `source` faction to each `target`.
        across_feuds: Each lover and beloved whose factions have foes in each other.
    """

    most_loved: dict[str, int]
    most_hated: dict[str, int]
    go_betweens: dict[str, float]
    sampled: bool
    keystones: dict[str, int]
    cut_off: dict[str, list[str]]
    torn: tuple[tuple[str, str], ...]
    triangles: Triangles
    camps: Camps
    caught_between: dict[str, list[str]]
    factions: tuple[Dealings, ...]
    across_feuds: tuple[tuple[str, str], ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "most_loved": _rows(self.most_loved, "count"),
            "most_hated": _rows(self.most_hated, "count"),
            "go_betweens": _rows(self.go_betweens, "betweenness"),
            "sampled": self.sampled,
            "keystones": list(self.keystones),
            "cut_off": _rows(self.cut_off, "people"),
            "torn": [*map(list, self.torn)],
            "triangles": self.triangles.to_json(),
            "camps": self.camps.to_json(),
            "caught_between": _rows(self.caught_between, "and"),
            "factions": [each.to_json() for each in self.factions],
            "across_feuds": [*map(list, self.across_feuds)],
        }


def overview(campaign: Campaign, seed: int = 0) -> Analysis:
    web = campaign.signed
    loved, hated = (
        dict(feelings_among_living(campaign, k).in_degree) for k in (ADMIRING, RESENTING)
    )
    between, sampled = betweenness(web, seed)
    stones, camps = keystones(web), find_camps(web, seed)
    dealings, crossing = find_dealings(campaign)
    return Analysis(
        most_loved=dict(ranked(loved)),
        most_hated=dict(ranked(hated)),
        go_betweens=dict(ranked(between)),
        sampled=sampled,
        keystones=stones,
        cut_off={name: cut_off(web, name) for name in islice(stones, CUTS_NAMED)},
        torn=tuple((one, other) for one, other, edge in web.edges(data=True) if edge["torn"]),
        triangles=find_triangles(campaign),
        camps=camps,
        caught_between=_caught(campaign, camps),
        factions=tuple(dealings),
        across_feuds=tuple(crossing),
    )


def _caught(campaign: Campaign, camps: Camps) -> dict[str, list[str]]:
    """Someone who is a camp of one is left out in the cold, and is not caught between."""
    found: dict[str, list[str]] = defaultdict(list)
    for pair in camps.against:
        for name, other in (pair, pair[::-1]):
            if camps.of[name] != camps.of[other] and len(camps.members[camps.of[name]]) > 1:
                found[name].append(other)
    order = sorted(
        found, key=lambda name: (not campaign.characters[name].player, -len(found[name]))
    )
    return {name: found[name] for name in order}


def _rows(values: Mapping[str, object], key: str) -> list[dict[str, object]]:
    return [{"who": name, key: value} for name, value in values.items()]
