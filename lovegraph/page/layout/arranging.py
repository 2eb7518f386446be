"""Where each character stands on the page. Those with a place keep it."""

import cmath
import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import count, product

import networkx as nx
import numpy as np

from lovegraph.engine import progress
from lovegraph.model.graph import Graph
from lovegraph.page.layout.places import Place, Places
from lovegraph.page.layout.shapes import CLEARANCE, LINK, Points, shape
from lovegraph.page.layout.tidying import tidied

ASPECT = 1.35
GAP = (170, 135)
# A few loners fill the gaps between groups; more get shelves of their own.
FEW_LONERS = 8
MOST_TIDIED = 120


def arrange(web: Graph, known: Mapping[str, Place]) -> Places:
    """A place for every node. The same graph and known places always give the same answer."""
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(web)
    graph.add_edges_from(web.edges())
    places = {name: known[name] for name in graph if name in known}
    _join_neighbours(graph, places)
    order = {name: index for index, name in enumerate(graph)}
    rest = graph.subgraph(name for name in graph if name not in places)
    groups = [sorted(group, key=order.__getitem__) for group in nx.connected_components(rest)]
    # Largest first, then loners by faction.
    factions = {name: node.get("faction", "") for name, node in web.nodes(data=True)}
    groups.sort(key=lambda g: (-len(g), not factions[g[0]], factions[g[0]], order[g[0]]))
    loners = [group[0] for group in groups if len(group) == 1]
    if len(loners) > FEW_LONERS:
        del groups[-len(loners) :]
    tidy = len(graph) - len(loners) <= MOST_TIDIED
    shapes = [_shape_of(graph, group, tidy) for group in progress.tracked(groups, "Laying out")]
    places |= _packed(groups, shapes, places)
    places |= shelved([name for name in loners if name not in places], places)
    return {name: places[name] for name in graph}


def shelved(names: Sequence[str], above: Places) -> Places:
    """Places in rows, below everyone else."""
    return _packed([[name] for name in names], [np.zeros((1, 2))] * len(names), above)


def _shape_of(graph: "nx.Graph[str]", group: Sequence[str], tidy: bool) -> Points:
    index = {name: i for i, name in enumerate(group)}
    pairs = ((index[a], index[b]) for a in group for b in graph[a] if index[a] < index[b])
    pattern = tuple(sorted(pairs))
    # A big cast is mostly pairs and triples, which come in very few patterns.
    return (_common_shape if len(group) < 8 else _new_shape)(len(group), pattern, tidy)


def _new_shape(size: int, pairs: tuple[tuple[int, int], ...], tidy: bool) -> Points:
    points = shape(size, np.array(pairs)) if pairs else np.zeros((1, 2))
    if tidy and size > 4 and len(pairs) <= MOST_TIDIED:
        points = tidied(points, np.array(pairs))
    cornered: Points = points - points.min(axis=0)
    return cornered


_common_shape = cache(_new_shape)


def _packed(groups: list[list[str]], shapes: list[Points], above: Places) -> Places:
    """Groups on shelves, below whoever has a place already."""
    if not groups:
        return {}
    sizes = [points.max(axis=0) + GAP for points in shapes]
    xs, ys = [x for x, _ in above.values()], [y for _, y in above.values()]
    left, top = (min(xs), max(ys) + GAP[1]) if above else (0, 0)
    width = max(
        math.sqrt(ASPECT * sum(w * h for w, h in sizes)),
        max(w for w, _ in sizes),
        max(xs) - left + GAP[0] if above else 0,
    )
    # Each free rectangle is x, y, width, height; a group splits the first that holds it.
    free = [(0.0, 0.0, width, math.inf)]
    places: Places = {}
    for group, points, (w, h) in zip(groups, shapes, sizes, strict=True):
        index = next(i for i, spot in enumerate(free) if spot[2] >= w and spot[3] >= h)
        x, y, room_w, room_h = free[index]
        beside, below = (x + w, y, room_w - w, h), (x, y + h, room_w, room_h - h)
        free[index : index + 1] = [s for s in (beside, below) if s[2] >= GAP[0] and s[3] >= GAP[1]]
        for name, (dx, dy) in zip(group, points, strict=True):
            places[name] = (round(left + x + dx), round(top + y + dy))
    return places


def _join_neighbours(graph: "nx.Graph[str]", places: Places) -> None:
    """Put each newcomer who knows someone in the free spot nearest to those they know."""
    if len(places) in (0, len(graph)):
        return
    crowd = _Crowd(places.values())
    for layer in list(nx.bfs_layers(graph, list(places)))[1:]:
        for name in sorted(layer):
            friends = [complex(*places[other]) for other in graph[name] if other in places]
            places[name] = crowd.settle_near(sum(friends) / len(friends))


class _Crowd:
    """The spots that are taken, filed by square for quick look-up."""

    def __init__(self, places: Iterable[Place]) -> None:
        self.squares: dict[Place, list[complex]] = {}
        self.full_within: dict[complex, int] = {}
        for place in places:
            self._take(complex(*place))

    def settle_near(self, centre: complex) -> Place:
        for ring in count(self.full_within.get(centre, 0)):
            turns = 12 * ring or 1
            for turn in range(turns):
                spot = centre + cmath.rect(ring * LINK, math.tau * turn / turns)
                if self._is_free(spot):
                    self.full_within[centre] = ring
                    self._take(spot)
                    return round(spot.real), round(spot.imag)
        raise AssertionError("the plane has no end")

    def _square(self, spot: complex) -> Place:
        return int(spot.real // CLEARANCE), int(spot.imag // CLEARANCE)

    def _take(self, spot: complex) -> None:
        self.squares.setdefault(self._square(spot), []).append(spot)

    def _is_free(self, spot: complex) -> bool:
        x, y = self._square(spot)
        around = product((x - 1, x, x + 1), (y - 1, y, y + 1))
        near = (other for square in around for other in self.squares.get(square, ()))
        return all(abs(spot - other) >= CLEARANCE for other in near)
