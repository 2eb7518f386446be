"""The last touches to a small group: each person in turn steps to the least cluttered spot."""

import numpy as np
from numpy.typing import NDArray

from lovegraph.page.layout.shapes import LINK, Pairs, Points

Spots = NDArray[np.complex128]

ROUNDS = 30
CANDIDATES = 40
GRAZE = 70.0
CROSSING = 1.5
WIDTH = 1.5


def tidied(places: Points, pairs: Pairs) -> Points:
    """Fewer crossings, no line through a face, and a group that fills a screen."""
    random = np.random.default_rng(len(places))
    points: Spots = places[:, 0] + 1j * places[:, 1]
    for reach in np.geomspace(2 * LINK, LINK / 20, ROUNDS):
        points -= points.mean()
        for node in range(len(points)):
            steps = reach * (random.normal(size=CANDIDATES) + 1j * random.normal(size=CANDIDATES))
            spots = points[node] + np.append(0, steps)
            points[node] = spots[_clutter(spots, node, points, pairs).argmin()]
    return np.column_stack([points.real, points.imag])


def _clutter(spots: Spots, node: int, points: Spots, pairs: Pairs) -> NDArray[np.float64]:
    """The cost of putting `node` at each spot."""
    own = (pairs == node).any(axis=1)
    friends, others = points[pairs[own].sum(axis=1) - node], np.delete(points, node)
    starts, ends = points[pairs[~own, 0]], points[pairs[~own, 1]]
    here, fan = spots[:, None], spots[:, None, None]

    stretch = ((abs(here - friends) / LINK - 1) ** 2).sum(axis=1)
    crowding = ((LINK / (abs(here - others) + 1)) ** 4).sum(axis=1)
    spread = (spots.real / WIDTH) ** 2 + spots.imag**2
    on_a_line = _grazing(here, starts, ends).sum(axis=1)
    through_a_face = _grazing(others, fan, friends[:, None]).sum(axis=(1, 2))
    crosses = _straddles(starts, ends, fan, friends[:, None])
    crosses &= _straddles(fan, friends[:, None], starts, ends)
    cost: NDArray[np.float64] = (
        stretch
        + 0.3 * crowding
        + 1.5 * spread / (LINK**2 * len(points))
        + 6 * (on_a_line + through_a_face)
        + CROSSING * crosses.sum(axis=(1, 2))
    )
    return cost


def _grazing(points: Spots, starts: Spots, ends: Spots) -> NDArray[np.float64]:
    """From 1 on a line to 0 well clear of it."""
    local = (points - starts) / (ends - starts + 1e-9)
    nearness = np.maximum(0, 1 - abs(local.imag * abs(ends - starts)) / GRAZE)
    return np.where((local.real > 0.02) & (local.real < 0.98), nearness, 0)


def _straddles(one: Spots, other: Spots, starts: Spots, ends: Spots) -> NDArray[np.bool_]:
    """Whether two points lie on opposite sides of a line."""
    along = np.conj(ends - starts)
    return ((one - starts) * along).imag * ((other - starts) * along).imag < -1
