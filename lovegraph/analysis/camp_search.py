"""The best split of one core of the web: by annealing, then by branch and bound if it is small."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count, pairwise
from math import log
from random import Random

import networkx as nx

Weights = dict[int, dict[int, int]]
"""For each person, the weight of each pair: above 0 if it is warm, below if it is cold."""

ALWAYS_EXACT = 18
LARGEST_TRIED = 36

LARGEST_BOUNDED = 150
STEPS = 30_000


def best_split(weights: Weights, random: Random) -> tuple[dict[int, int], bool]:
    """Each one's camp, named after a member, and whether no better split exists."""
    camp = _annealed(weights, random)
    cost = _cost(weights, camp)
    exact = cost == 0 or (len(weights) <= LARGEST_BOUNDED and cost == _unavoidable(weights))
    if not exact and len(weights) <= LARGEST_TRIED:
        with suppress(_OutOfSteps):
            camp, exact = _Proof(weights).best(camp), True
    first: dict[int, int] = {}
    return {node: first.setdefault(camp[node], node) for node in weights}, exact


def cheapest_camp(near: Mapping[int, int], camp: Mapping[int, int], alone: int) -> int:
    """The camp that draws someone most, or `alone` if none does."""
    pulls = _pulls(near, camp)
    best = max(pulls, key=pulls.__getitem__, default=alone)
    return best if pulls.get(best, 0) > 0 else alone


def _pulls(near: Mapping[int, int], camp: Mapping[int, int]) -> dict[int, int]:
    pulls: dict[int, int] = {}
    for other, weight in near.items():
        pulls[camp[other]] = pulls.get(camp[other], 0) + weight
    return pulls


def _cost(weights: Weights, camp: Mapping[int, int]) -> int:
    pairs = ((a, b, w) for a, near in weights.items() for b, w in near.items() if a < b)
    return sum(abs(w) for a, b, w in pairs if (camp[a] == camp[b]) != (w > 0))


def warmth(weights: Weights) -> "nx.Graph[int]":
    graph: nx.Graph[int] = nx.Graph()
    graph.add_nodes_from(weights)
    graph.add_weighted_edges_from(
        (a, b, w) for a in weights for b, w in weights[a].items() if w > 0
    )
    return graph


def _unavoidable(weights: Weights) -> int:
    """A cost that no split beats: a cold pair joined by a warm chain must break somewhere."""
    warm, found = warmth(weights), 0
    cold = [
        (a, b) for a, near in weights.items() for b, w in near.items() if a < b for _ in range(-w)
    ]
    # The pairs with the least warmth around them have the fewest chains to choose from.
    for pair in sorted(cold, key=lambda ends: min(len(warm[end]) for end in ends)):
        with suppress(nx.NetworkXNoPath):
            for link in pairwise(nx.bidirectional_shortest_path(warm, *pair)):
                warm.edges[link]["weight"] -= 1
                if not warm.edges[link]["weight"]:
                    warm.remove_edge(*link)
            found += 1
    return found


def _annealed(weights: Weights, random: Random) -> dict[int, int]:
    """People change camps at random, less and less willingly; then whole camps do."""
    camp, unused = {node: node for node in weights}, count(max(weights) + 1)
    pairs = sum(map(len, weights.values()))
    sweeps = min(10 * len(weights), max(40, 60_000 // pairs))
    for sweep in range(sweeps):
        heat = 0.5 * (1 - sweep / sweeps) ** 0.7
        for node, near in weights.items():
            pulls = _pulls(near, camp) | {next(unused): 0}
            # Gumbel noise makes the highest pull a fair draw from the Boltzmann distribution.
            camp[node] = max(
                pulls, key=lambda c: pulls[c] - heat * log(-log(random.random() or 0.5))
            )
    while _merged(weights, camp) | _settled(weights, camp, unused):
        pass
    return camp


def _settled(weights: Weights, camp: dict[int, int], unused: Iterator[int]) -> bool:
    """Move each one who would be better off in another camp. True if anyone moved."""
    moved = False
    for node, near in weights.items():
        pulls, best = _pulls(near, camp), cheapest_camp(near, camp, next(unused))
        if pulls.get(best, 0) > pulls.get(camp[node], 0):
            camp[node], moved = best, True
    return moved


def _merged(weights: Weights, camp: dict[int, int]) -> bool:
    """The same for whole camps."""
    between: dict[int, Counter[int]] = {each: Counter() for each in camp.values()}
    for node, near in weights.items():
        between[camp[node]].update({c: w for c, w in _pulls(near, camp).items() if c != camp[node]})
    joined = {each: each for each in between}
    moved = _settled({each: dict(near) for each, near in between.items()}, joined, count(-1, -1))
    first: dict[int, int] = {}
    camp |= {node: first.setdefault(joined[each], each) for node, each in camp.items()}
    return moved


class _OutOfSteps(Exception):
    pass


class _Proof:
    """Russian doll search: the best cost of the last few people bounds the search with one more."""

    def __init__(self, weights: Weights) -> None:
        self.weights, self.order = weights, list[int]()
        drawn = dict.fromkeys(weights, 0)
        while drawn:
            self.order.append(node := max(drawn, key=lambda n: (drawn[n], len(weights[n]))))
            del drawn[node]
            drawn |= {n: drawn[n] + abs(w) for n, w in weights[node].items() if n in drawn}
        place = {node: index for index, node in enumerate(self.order)}
        self.later = [
            [(place[other], w) for other, w in weights[node].items() if place[other] > index]
            for index, node in enumerate(self.order)
        ]
        self.steps = math.inf if len(weights) <= ALWAYS_EXACT else STEPS

    def best(self, guess: dict[int, int]) -> dict[int, int]:
        size = len(self.order)
        self.least, self.camps = [0] * (size + 1), [0] * size
        for first in reversed(range(size)):
            tail = set(self.order[first:])
            among = {n: {x: w for x, w in self.weights[n].items() if x in tail} for n in tail}
            self.bound, self.found = _cost(among, guess), guess
            # For each person: their warmth toward those placed, and each camp's pull.
            self.warmth, self.pulls = [0] * size, [[0] * (size + 1) for _ in range(size)]
            self.floor = self.least[first + 1]
            self._place(first, camps=0, cost=0, owed=0)
            self.least[first] = self.bound
        return self.found

    def _owed(self, index: int, camps: int) -> int:
        return self.warmth[index] - max(self.pulls[index][: camps + 1])

    def _place(self, index: int, camps: int, cost: int, owed: int) -> None:
        """`owed` is the least that the unplaced must pay for their pairs with the placed."""
        if index == len(self.order):
            self.bound, self.found = cost, dict(zip(self.order, self.camps, strict=True))
            return
        self.steps -= 1
        if self.steps < 0:
            raise _OutOfSteps
        pulls, later = self.pulls[index], self.later[index]
        owed -= self._owed(index, camps)
        rest = owed + self.least[index + 1]
        others = owed - sum(self._owed(other, camps) for other, _ in later)
        for camp in sorted(range(camps + 1), key=lambda each: -pulls[each]):
            paid = cost + self.warmth[index] - pulls[camp]
            if max(paid + rest, self.floor) >= self.bound:
                break
            self.camps[index], opened = camp, max(camps, camp + 1)
            self._shift(later, camp, 1)
            now = others + sum(self._owed(other, opened) for other, _ in later)
            if paid + now + self.least[index + 1] < self.bound:
                self._place(index + 1, opened, paid, now)
            self._shift(later, camp, -1)

    def _shift(self, later: list[tuple[int, int]], camp: int, way: int) -> None:
        for other, weight in later:
            self.pulls[other][camp] += way * weight
            self.warmth[other] += way * max(weight, 0)
