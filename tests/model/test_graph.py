from itertools import combinations

import networkx as nx
from hypothesis import given

import lovegraph
from lovegraph.model.document.reading import from_data
from tests.casts import HARBOUR, cast, random_cast, random_kiss_cast, randoms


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


@given(randoms)
def test_the_simple_and_signed_graphs_agree_with_the_whole(random):
    campaign = from_data(random.choice([random_cast, random_kiss_cast])(random))
    whole, signed = lovegraph.to_graph(campaign), lovegraph.signed_graph(campaign)
    for kind in ("love", "foe", "bond", "union", "romance"):
        edges = {(a, b) for a, b, each in whole.edges(data="kind") if each == kind}
        assert set(lovegraph.simple_graph(campaign, kind).edges) == edges
    for one, other in combinations(campaign.living(campaign), 2):
        found = {*kinds(whole, one, other), *kinds(whole, other, one)}
        sign = bool(found - {"foe"}) - ("foe" in found) if found else None
        assert signed.get_edge_data(one, other, {}).get("sign") == sign
    assert nx.core_number(signed).keys() == nx.triangles(signed).keys()


def test_a_graph_that_is_handed_out_is_a_copy():
    campaign = lovegraph.loads(HARBOUR)
    lovegraph.simple_graph(campaign, "love").clear()
    assert campaign.lovers("Jenny") == ["Bob", "Doug"]
    assert list(campaign) == ["Bob", "Jenny", "Doug"] and "robert" in campaign
