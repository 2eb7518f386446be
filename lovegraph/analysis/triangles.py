"""Triangles of signed pairs. One with one cold side, or three, cannot last."""

import heapq
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import networkx as nx

from lovegraph.analysis.pairs import holders, told
from lovegraph.editions import edition_of
from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import EdgeKind
from lovegraph.statements.phrasing import phrase, quoted
from lovegraph.text.report import Line, Part, part

MOST_LISTED = 100
Three = tuple[str, str, str]


@dataclass(frozen=True)
class Unstable:
    """An unstable triangle, its `story`, and the one statement that would `settle` it."""

    people: Three
    story: str
    settle: str

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "people": list(self.people)}


@dataclass(frozen=True)
class Triangles:
    """How many are `balanced`, and the first 100 of the `unstable_count`, players' first."""

    balanced: int
    unstable_count: int
    unstable: tuple[Unstable, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            **vars(self),
            "unstable": [list(each.people) for each in self.unstable],
            "stories": [each.to_json() for each in self.unstable],
        }

    def part(self, most: int) -> Part:
        total = self.balanced + self.unstable_count
        if not total:
            return part("triangles", ())
        # Two triangles with a side in common tell much the same story, so the varied come first.
        varied: list[Unstable] = []
        for each in self.unstable:
            if all(len({*each.people} & {*other.people}) < 2 for other in varied):
                varied.append(each)
        stories = (
            Line(each.story, f"To settle it: {each.settle}.", who=each.people, suppose=each.settle)
            for each in dict.fromkeys((*varied, *self.unstable))
        )
        verb = "is" if self.unstable_count == 1 else "are"
        lines = [Line(f"{self.unstable_count:,} of {total:,} {verb} unstable."), *stories]
        return part(
            "triangles",
            lines,
            "rows",
            most=1 + min(most, len(varied)),
            total=1 + self.unstable_count,
        )


def find_triangles(campaign: Campaign, around: Collection[str] | None = None) -> Triangles:
    """Every triangle, or those that hold one of `around`."""
    signed: nx.Graph[str] = nx.Graph()
    signed.add_edges_from(edge for edge in campaign.signed.edges(data=True) if edge[2]["sign"])
    sign = {
        name: {x: edge["sign"] for x, edge in near.items()} for name, near in signed.adjacency()
    }
    # After the players' come those with some warmth in them, and then those of the best known.
    unstable: list[tuple[int, int, int, list[int], Three]] = []
    balanced = 0
    for three in nx.all_triangles(signed):
        if around is not None and not any(name in around for name in three):
            continue
        one, two, other = sorted(three, key=campaign.order.__getitem__)
        total = sign[one][two] + sign[one][other] + sign[two][other]
        if total in (3, -1):
            balanced += 1
            continue
        players = sum(campaign.characters[name].player for name in three)
        places = [campaign.order[name] for name in (one, two, other)]
        fame = min(len(sign[name]) for name in three)
        unstable.append((-players, -total, -fame, places, (one, two, other)))
    first = (_unstable(campaign, three) for *_, three in heapq.nsmallest(MOST_LISTED, unstable))
    return Triangles(balanced, len(unstable), tuple(first))


def _unstable(campaign: Campaign, three: Three) -> Unstable:
    sides = sorted(combinations(three, 2), key=lambda pair: -campaign.signed.edges[pair]["sign"])
    first, second, third = (told(campaign, *pair) for pair in sides)
    if campaign.signed.edges[sides[0]]["sign"] > 0:
        (middle,) = set(three) - set(sides[2])
        story = f"{middle} is in the middle: {first}, {second}, but {third}."
    else:
        story = f"Two may make common cause: {first}, {second}, and {third}."
    # The referee plays the denizens, so a change of theirs is the easier to bring about.
    ways = (way for pair in sides[::-1] for way in _ways_out(campaign, *pair))
    deaths = [([name], f"{quoted(name)} dies") for name in sides[2]]
    _, settle = min(list(ways) or deaths, key=lambda way: any(campaign[n].player for n in way[0]))
    return Unstable(three, story, settle)


def _ways_out(campaign: Campaign, one: str, other: str) -> Iterator[tuple[list[str], str]]:
    """Each statement that would undo this side by itself, with those who must change for it."""
    kinds = set(campaign.signed[one][other]["kinds"]) - {"tie"}
    if kinds in ({"foe"}, {"love"}):
        kind: EdgeKind = "foe" if "foe" in kinds else "love"
        verb = "forgive" if kind == "foe" else "no longer love"
        (source, target), *back = holders(campaign, kind, one, other)
        if back:
            yield [one, other], f"{quoted(one)} and {quoted(other)} {verb} each other"
        else:
            yield [source], phrase(source, f"{verb}s", target)
    elif kinds == {"romance"} and not edition_of(campaign).plays_slots:
        shared = [r for r in campaign.romances_of(one) if other in r.participants]
        if len(shared) == 1 and not campaign.locked(shared[0]):
            yield from (([n], phrase(n, "quits", shared[0].name)) for n in (one, other))
