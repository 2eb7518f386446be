"""The campaign as a networkx MultiDiGraph with typed edges."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import permutations
from typing import TYPE_CHECKING, Any, TypeAlias

from lovegraph.campaign import Campaign

if TYPE_CHECKING:
    import networkx as nx

Graph: TypeAlias = "nx.MultiDiGraph[str]"
Edge: TypeAlias = tuple[str, str, dict[str, Any]]


def to_graph(campaign: Campaign) -> Graph:
    """A new graph with a node for each character and a `kind` on each edge.

    Nodes carry `player`, `destroyed`, `faction` and `united` (in a union). The kinds are
    `love`, `foe`, `bond`, `union`, `tie`, `romance`, `rival` and `grudge`. Bonds, unions and
    romances join each pair of their members both ways and carry a `name`; so does a mutual tie,
    with its `label`. A rival points at each participant, and each participant at a quitter.
    """
    everyone = campaign.characters
    graph = _graph(campaign, everyone)
    graph.add_edges_from(_feelings(campaign, everyone, everyone))
    graph.add_edges_from(_links(campaign))
    return graph


def graph_around(campaign: Campaign, hook: Collection[str]) -> Graph:
    """The part of the graph that decides a hook: its members, and love and foe edges into them."""
    members = set(hook)
    around = (who for name in hook for who in (*campaign.lovers(name), *campaign.haters(name)))
    near = dict.fromkeys([*hook, *around])
    graph = _graph(campaign, near)
    graph.add_edges_from(_feelings(campaign, near, members))
    return graph


def targets(graph: Graph, name: str, kind: str) -> list[str]:
    """Where `name`'s edges of one kind lead."""
    return [to for _, to, edge in graph.out_edges(name, data=True) if edge["kind"] == kind]


def sources(graph: Graph, name: str, kind: str) -> list[str]:
    """Who has an edge of one kind to `name`."""
    return [who for who, _, edge in graph.in_edges(name, data=True) if edge["kind"] == kind]


def _graph(campaign: Campaign, names: Collection[str]) -> Graph:
    import networkx as nx  # Slow to import, and `--help` has no use for it.

    graph: Graph = nx.MultiDiGraph(title=campaign.title, edition=campaign.edition)
    for name in names:
        sheet = campaign.characters[name]
        graph.add_node(
            name,
            player=sheet.player,
            destroyed=sheet.destroyed,
            faction=sheet.faction,
            united=bool(campaign.united_with(name)),
        )
    return graph


def _feelings(campaign: Campaign, of: Collection[str], toward: Collection[str]) -> Iterator[Edge]:
    for name in of:
        for kind, slot in (("love", campaign.loves(name)), ("foe", campaign.characters[name].foe)):
            yield from ((name, other, {"kind": kind}) for other in slot if other in toward)


def _links(campaign: Campaign) -> Iterator[Edge]:
    for bond in campaign.bonds:
        kind = "union" if bond.stage == "union" else "bond"
        for one, other in permutations(bond.members, 2):
            yield one, other, {"kind": kind, "name": bond.name, "stage": bond.stage}
    for romance in campaign.romances:
        for one, other in permutations(romance.participants, 2):
            yield one, other, {"kind": "romance", "name": romance.name, "passion": romance.passion}
        for name in romance.participants:
            for rival in campaign.rivals(romance):
                yield rival, name, {"kind": "rival", "name": romance.name}
            for quitter in campaign.grudges(romance):
                yield name, quitter, {"kind": "grudge", "name": romance.name}
    for tie in campaign.ties:
        yield tie.source, tie.target, {"kind": "tie", "label": tie.label}
        if tie.mutual:
            yield tie.target, tie.source, {"kind": "tie", "label": tie.label}
