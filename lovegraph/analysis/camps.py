"""The split into camps that the fewest pairs go against: correlation clustering.

It is NP-hard, but a campaign's web is sparse. Most people can be set aside and placed afterwards
at no loss, which leaves a few small cores to search.
"""

from __future__ import annotations

from collections import defaultdict, deque
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

import networkx as nx

from lovegraph.analysis.camp_search import Weights, best_split, cheapest_camp, warmth

Pair = tuple[str, str]


@dataclass(frozen=True)
class Camps:
    """`members`, largest camp first; the pairs that go `against` them; whether none has fewer."""

    members: tuple[tuple[str, ...], ...]
    against: tuple[Pair, ...]
    exact: bool

    @cached_property
    def of(self) -> dict[str, int]:
        return {name: index for index, camp in enumerate(self.members) for name in camp}

    def to_json(self) -> dict[str, Any]:
        groups = {"members": [*map(list, self.members)], "against": [*map(list, self.against)]}
        return {**groups, "exact": self.exact}


def find_camps(web: nx.Graph[str], seed: int) -> Camps:
    signed = [
        (one, other, edge["sign"]) for one, other, edge in web.edges(data=True) if edge["sign"]
    ]
    number = {name: index for index, name in enumerate(web)}
    weights: Weights = defaultdict(dict)
    for one, other, sign in signed:
        weights[number[one]][number[other]] = weights[number[other]][number[one]] = sign
    people = [name for name in web if number[name] in weights]
    camp, exact = _split(dict(weights), Random(seed))

    def together(one: str, other: str) -> bool:
        return camp[number[one]] == camp[number[other]]

    # People with no warmth between them are no camp, even where joining them would cost nothing.
    allied: nx.Graph[str] = nx.Graph()
    allied.add_nodes_from(people)
    allied.add_edges_from((a, b) for a, b, sign in signed if sign > 0 and together(a, b))
    members = [tuple(sorted(c, key=number.__getitem__)) for c in nx.connected_components(allied)]
    members.sort(key=len, reverse=True)
    of = Camps(tuple(members), (), exact).of
    against = tuple((a, b) for a, b, sign in signed if (of[a] == of[b]) != (sign > 0))
    return Camps(tuple(members), against, exact)


def _split(weights: Weights, random: Random) -> tuple[dict[int, int], bool]:
    """Each one's camp, named after one of its members."""
    aside: list[tuple[int, dict[int, int]]] = []
    while True:
        _set_aside(weights, aside)
        cores = _warm_components(weights)
        if not _part(weights, cores):
            break
    camp: dict[int, int] = {}
    exact = True
    for core in cores:
        split, proven = best_split({node: weights[node] for node in core}, random)
        camp |= split
        exact &= proven
    for node, near in reversed(aside):
        camp[node] = cheapest_camp(near, camp, alone=node)
    return camp, exact


def _set_aside(weights: Weights, aside: list[tuple[int, dict[int, int]]]) -> None:
    """Take out whoever has no warm pair, or two pairs at most. Those two act as one."""
    waiting = deque(weights)
    while waiting:
        near = weights.get(node := waiting.popleft())
        if near is None or (len(near) > 2 and any(weight > 0 for weight in near.values())):
            continue
        aside.append((node, weights.pop(node)))
        for other in near:
            del weights[other][node]
        if len(near) == 2 and max(near.values()) > 0:
            (one, first), (other, second) = near.items()
            through = min(abs(first), abs(second)) * (1 if min(first, second) > 0 else -1)
            weights[one][other] = weights[other][one] = weights[one].get(other, 0) + through
            if not weights[one][other]:
                del weights[one][other], weights[other][one]
        waiting.extend(near)


def _warm_components(weights: Weights) -> list[list[int]]:
    return [sorted(component) for component in nx.connected_components(warmth(weights))]


def _part(weights: Weights, components: list[list[int]]) -> bool:
    """Drop the cold pairs between components, which no best split goes against. True if any."""
    home = {node: index for index, component in enumerate(components) for node in component}
    apart = [(a, b) for a, near in weights.items() for b in near if home[a] != home[b]]
    for one, other in apart:
        del weights[one][other]
    return bool(apart)
