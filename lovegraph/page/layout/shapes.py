"""The shape of one connected group: points whose distances follow the graph's.

A small group gets stress majorization from several starts, and keeps the tidiest. That is
quadratic, so a large one is projected from a few pivots and spread over a grid instead.
"""

import math

import networkx as nx
import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]
Pairs = NDArray[np.int64]

LINK = 180.0
CLEARANCE = 135.0
SMALL = 60
LARGE = 500
PIVOTS = 30


def shape(count: int, pairs: Pairs) -> Points:
    """Places for the nodes `0..count-1` of a connected graph, lying wider than tall."""
    random = np.random.default_rng(count)
    pivots = np.sort(random.permutation(count)[: count if count <= LARGE else PIVOTS])
    hops = _hops(count, pairs, pivots.tolist())
    start = _projected(hops) + random.normal(scale=0.01, size=(count, 2))
    if count > LARGE:
        return _on_grid(start)
    # Crowded groups need longer links, or their middle jams.
    wanted = hops**0.9 * LINK * max(1.0, math.sqrt(count) / hops.mean() / 2.4)
    starts = [start, *random.normal(size=(11 if 4 < count <= SMALL else 0, count, 2))]
    tries = [_relaxed(points * LINK, wanted) for points in starts]
    best = min(tries, key=lambda points: _untidiness(points, pairs)) if starts[1:] else tries[0]
    best = best - best.mean(axis=0)
    level: Points = best @ np.linalg.svd(best, full_matrices=False)[2].T
    # An axis has no sign of its own, so the first node decides it.
    upright: Points = level * np.where(level[0] > 0, -1, 1)
    # Names are wide, and so are screens.
    return upright * (1.3, 1) if count > SMALL else upright


def _hops(count: int, pairs: Pairs, pivots: list[int]) -> Points:
    """The fewest links from each pivot to every node."""
    graph: nx.Graph[int] = nx.Graph(pairs.tolist())
    lengths = (nx.single_source_shortest_path_length(graph, pivot) for pivot in pivots)
    return np.array([[row[node] for node in range(count)] for row in lengths], dtype=float)


def _projected(hops: Points) -> Points:
    """Pivot MDS: the two main axes of everyone's distance to the pivots."""
    squares = hops.T**2
    centred = squares - squares.mean(axis=0) - squares.mean(axis=1, keepdims=True) + squares.mean()
    axes = np.linalg.svd(centred, full_matrices=False)[0][:, :2]
    scaled: Points = axes * math.sqrt(len(axes))
    return scaled


def _relaxed(start: Points, wanted: Points) -> Points:
    points = start[:, 0] + 1j * start[:, 1]
    weights = np.divide(1, wanted**2, out=np.zeros_like(wanted), where=wanted > 0)
    totals, pulls = weights.sum(axis=1), weights * wanted
    for _ in range(150 if len(points) <= SMALL else 60):
        apart = points[:, None] - points
        aim = (weights @ points + (pulls * apart / (abs(apart) + 1e-9)).sum(axis=1)) / totals
        points = 0.2 * points + 0.8 * aim
    for _ in range(60):
        apart = points[:, None] - points
        gaps = abs(apart) + 1e-9
        overlap = np.maximum(CLEARANCE - gaps, 0)
        np.fill_diagonal(overlap, 0)
        if overlap.max() < 1:
            break
        points = points + 0.5 * (overlap * apart / gaps).sum(axis=1)
    return np.column_stack([points.real, points.imag])


def _untidiness(places: Points, pairs: Pairs) -> int:
    """Links that cross each other, and (worse) links that run through a third character."""
    points = places[:, 0] + 1j * places[:, 1]
    starts, spans = points[pairs[:, 0]], points[pairs[:, 1]] - points[pairs[:, 0]]
    # Each point in each link's own frame, where the link runs from 0 to 1 on the real axis.
    local = (points - starts[:, None]) / spans[:, None]
    across = local.imag * abs(spans)[:, None]
    grazes = (abs(across) < 45) & (local.real > 0.05) & (local.real < 0.95)
    straddles = across[:, pairs[:, 0]] * across[:, pairs[:, 1]] < -1
    return int((straddles & straddles.T).sum() + 4 * grazes.sum())


def _on_grid(points: Points) -> Points:
    """Keep the order from left to right and from top to bottom, and even out the crowding."""
    rows = math.ceil(math.sqrt(len(points) / 1.4))
    placed = np.zeros_like(points)
    by_x = np.argsort(points[:, 0], kind="stable")
    for column, first in enumerate(range(0, len(points), rows)):
        strip = by_x[first : first + rows]
        strip = strip[np.argsort(points[strip, 1], kind="stable")]
        placed[strip, 0] = column * LINK
        placed[strip, 1] = (np.arange(len(strip)) + column % 2 / 2) * LINK
    return placed
