import networkx as nx

import lovegraph
from tests.casts import HARBOUR, cast


def kinds(graph, one, other):
    return sorted(edge["kind"] for edge in graph.get_edge_data(one, other, default={}).values())


def test_parallel_edges_keep_their_kinds():
    graph = lovegraph.to_graph(lovegraph.loads(HARBOUR))
    assert type(graph) is nx.MultiDiGraph
    assert kinds(graph, "Bob", "Jenny") == ["bond", "love"]
    assert kinds(graph, "Doug", "Jenny") == ["love", "tie"]
    assert kinds(graph, "Jenny", "Doug") == ["tie"]
    assert kinds(graph, "Bob", "Doug") == ["foe"]


def test_a_union_decides_its_members_loves():
    union = {"members": ["Ann", "Bob"], "stage": "union"}
    graph = lovegraph.to_graph(cast(Ann={"love": "Cy"}, Bob={}, Cy={}, bond=[union]))
    assert kinds(graph, "Ann", "Bob") == kinds(graph, "Bob", "Ann") == ["love", "union"]
    assert kinds(graph, "Ann", "Cy") == []
