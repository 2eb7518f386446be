"""The campaign as networkx graphs. Who loves and hates whom is looked up here."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, get_args

from lovegraph.text.names import pick

if TYPE_CHECKING:
    import networkx as nx

    from lovegraph.model.campaign import Campaign

Graph: TypeAlias = "nx.MultiDiGraph[str]"
Edge: TypeAlias = tuple[str, str, dict[str, Any]]
EdgeKind = Literal["love", "foe", "bond", "union", "tie", "romance", "rival", "grudge"]
WARM = frozenset({"love", "bond", "union", "romance"})
COLD = frozenset({"foe", "rival", "grudge"})


def to_graph(campaign: Campaign) -> Graph:
    """A new `MultiDiGraph` with a node for each character and a `kind` on each edge.

    Nodes carry `player`, `destroyed`, `faction` and `united` (in a union). The kinds are
    `love`, `foe`, `bond`, `union`, `tie`, `romance`, `rival` and `grudge`. Bonds, unions and
    romances join each pair of their members both ways and carry a `name`; so does a mutual tie,
    with its `label`. A rival points at each participant, and each participant at a quitter.

    Many algorithms refuse a multigraph. For those, use `simple_graph` or `signed_graph`.

    Args:
        campaign: The campaign to draw.

    Example:
        >>> sorted(edge["kind"] for edge in lovegraph.to_graph(verona)["Romeo"]["Juliet"].values())
        ['bond', 'love']
    """
    graph: Graph = _networkx().MultiDiGraph()
    graph.add_nodes_from(campaign.characters)
    graph.add_edges_from(_edges(campaign))
    _describe(graph, campaign)
    return graph


def simple_graph(campaign: Campaign, kind: EdgeKind) -> nx.DiGraph[str]:
    """A new `DiGraph` of everyone, with the edges of one kind. Nodes are as in `to_graph`.

    Args:
        campaign: The campaign to draw.
        kind: `love`, `foe`, `bond`, `union`, `tie`, `romance`, `rival` or `grudge`.

    Raises:
        InputError: There is no such kind.

    Example:
        >>> list(lovegraph.simple_graph(verona, "love").pred["Juliet"])
        ['Romeo', 'Tybalt', 'Paris']
    """
    graph = campaign.graph(pick(kind, get_args(EdgeKind), "a kind of edge")).copy()
    _describe(graph, campaign)
    return graph


def signed_graph(campaign: Campaign) -> nx.Graph[str]:
    """A new undirected `Graph` of the living, with one edge for each pair that is related at all.

    An edge's `sign` is 1 if the pair is warm (a love, bond, union or romance) and -1 if it is cold
    (a foe, rival or Grudge). It is 0 for a pair that is both, which is `torn`, and for a pair with
    only a plain tie. `kinds` lists what joins them. Nodes are as in `to_graph`.

    Args:
        campaign: The campaign to draw.

    Example:
        >>> lovegraph.signed_graph(verona)["Romeo"]["Juliet"]
        {'kinds': ('love', 'bond'), 'sign': 1, 'torn': False}
    """
    graph = campaign.signed.copy()
    _describe(graph, campaign)
    return graph


def of_kind(campaign: Campaign, kind: EdgeKind) -> nx.DiGraph[str]:
    """Builds what `Campaign.graph` keeps."""
    graph: nx.DiGraph[str] = _networkx().DiGraph()
    graph.add_nodes_from(campaign.characters)
    if kind in ("love", "foe"):
        graph.add_edges_from((n, to) for n in campaign.characters for to in slot(campaign, n, kind))
    else:
        graph.add_edges_from(e for e in _links(campaign) if e[2]["kind"] == kind and e[0] != e[1])
    return graph


def with_signs(campaign: Campaign) -> nx.Graph[str]:
    """Builds what `Campaign.signed` keeps."""
    graph: nx.Graph[str] = _networkx().Graph()
    graph.add_nodes_from(campaign.living(campaign.characters))
    pairs: dict[tuple[str, str], dict[str, None]] = {}
    for one, other, edge in _edges(campaign):
        if one != other and one in graph and other in graph:
            pair = (other, one) if (other, one) in pairs else (one, other)
            pairs.setdefault(pair, {})[edge["kind"]] = None
    for pair, kinds in pairs.items():
        warm, cold = not WARM.isdisjoint(kinds), not COLD.isdisjoint(kinds)
        graph.add_edge(*pair, kinds=tuple(kinds), sign=warm - cold, torn=warm and cold)
    return graph


def slot(campaign: Campaign, name: str, kind: str) -> tuple[str, ...]:
    """Where one character's `love` or `foe` edges lead."""
    return campaign.loves(name) if kind == "love" else campaign.characters[name].foe


def _networkx() -> Any:
    import networkx  # Slow to import, and many commands have no use for it.

    return networkx


def _describe(graph: nx.Graph[str], campaign: Campaign) -> None:
    graph.graph.update(title=campaign.title, edition=campaign.edition)
    for name, node in graph.nodes(data=True):
        sheet = campaign.characters[name]
        node.update(player=sheet.player, destroyed=sheet.destroyed, faction=sheet.faction)
        node["united"] = bool(campaign.united_with(name))


def _edges(campaign: Campaign) -> Iterator[Edge]:
    for name in campaign.characters:
        for kind in ("love", "foe"):
            yield from ((name, other, {"kind": kind}) for other in slot(campaign, name, kind))
    yield from _links(campaign)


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
