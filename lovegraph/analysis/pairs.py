"""What joins two people, in words."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import networkx as nx

from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import EdgeKind
from lovegraph.text.report import Line

ADMIRING: tuple[EdgeKind, ...] = ("love", "romance")
RESENTING: tuple[EdgeKind, ...] = ("foe", "rival", "grudge")
_VERBS: dict[EdgeKind, tuple[str, str]] = {
    "love": ("loves", "love"),
    "foe": ("hates", "hate"),
    "rival": ("is a rival of", "are rivals of"),
    "grudge": ("holds a Grudge against", "hold a Grudge against"),
}


def feelings_among_living(campaign: Campaign, kinds: Iterable[EdgeKind]) -> nx.DiGraph[str]:
    """Who has an edge of any of these kinds to whom."""
    living = campaign.signed
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(living)
    for kind in kinds:
        graph.add_edges_from(
            (a, b) for a, b in campaign.graph(kind).edges if a in living and b in living
        )
    return graph


def holders(campaign: Campaign, kind: EdgeKind, one: str, other: str) -> list[tuple[str, str]]:
    """The directions in which an edge of this kind runs between the two."""
    return [pair for pair in ((one, other), (other, one)) if campaign.graph(kind).has_edge(*pair)]


def told(campaign: Campaign, one: str, other: str) -> str:
    """The strongest thing between two related people; both things, if they are torn."""
    kinds = campaign.signed[one][other]["kinds"]
    warm = next((k for k in ("union", "love", "romance", "bond") if k in kinds), None)
    cold = next((k for k in RESENTING if k in kinds), None)
    if not (warm or cold):
        tie = campaign.ties_between(one, other)[0]
        return str(replace(tie, source=one, target=other, mutual=False) if tie.mutual else tie)
    return " but ".join(_clause(campaign, kind, one, other) for kind in (warm, cold) if kind)


def _clause(campaign: Campaign, kind: Any, one: str, other: str) -> str:
    if kind == "union":
        return f"{one} and {other} are united"
    if kind not in _VERBS:
        return f"{one} and {other} share a {kind}"
    (source, target), *back = holders(campaign, kind, one, other)
    singular, plural = _VERBS[kind]
    return f"{one} and {other} {plural} each other" if back else f"{source} {singular} {target}"


def pair_lines(campaign: Campaign, pairs: Iterable[tuple[str, str]]) -> list[Line]:
    """A pair that is given both ways round is told once."""
    couples = {frozenset(pair): pair for pair in pairs}.values()
    return [Line(f"{told(campaign, *pair)}.", who=pair) for pair in couples]
