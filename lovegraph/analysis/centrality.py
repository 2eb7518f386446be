"""Who stands between others, and whose death would split the web."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

import networkx as nx

N = TypeVar("N", int, float)

EXACT_UP_TO = 500
FEWEST_SAMPLES = 32


def betweenness(web: nx.Graph[str], seed: int) -> tuple[dict[str, float], bool]:
    """Everyone's share of the shortest chains between others, and whether it is sampled."""
    # An exact count takes a search from everyone, which grows with the square of the cast.
    samples = max(FEWEST_SAMPLES, 100_000 // len(web)) if len(web) > EXACT_UP_TO else None
    return dict(nx.betweenness_centrality(web, k=samples, seed=seed)), samples is not None


def keystones(web: nx.Graph[str]) -> dict[str, int]:
    """How many people each keystone's death would part from the largest piece that is left."""
    # In the tree of people and the blocks that they are in, a keystone's branches are the pieces.
    tree: nx.Graph[Any] = nx.Graph()
    for index, block in enumerate(nx.biconnected_components(web)):
        tree.add_edges_from((index, name) for name in block)
    parted: dict[str | int, int] = {}
    for component in nx.connected_components(tree):
        size = {node: int(isinstance(node, str)) for node in component}
        whole, largest = sum(size.values()), dict.fromkeys(component, 0)
        for parent, child in reversed(list(nx.bfs_edges(tree, next(iter(component))))):
            size[parent] += size[child]
            largest[parent] = max(largest[parent], size[child])
        parted |= {node: whole - 1 - max(largest[node], whole - size[node]) for node in component}
    return dict(ranked({name: parted.get(name, 0) for name in web}))


def cut_off(web: nx.Graph[str], name: str) -> list[str]:
    """Those people themselves."""
    rest = web.subgraph(nx.node_connected_component(web, name) - {name}).copy()
    pieces = sorted(nx.connected_components(rest), key=lambda piece: (-len(piece), min(piece)))
    parted = set[str]().union(*pieces[1:])
    return [other for other in web if other in parted]


def ranked(values: Mapping[str, N]) -> list[tuple[str, N]]:
    """Those above 0, highest first, and equals in the order of the file."""
    return sorted(((name, n) for name, n in values.items() if n), key=lambda pair: -pair[1])
