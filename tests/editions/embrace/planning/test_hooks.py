import networkx as nx
import pytest
from hypothesis import given, settings

import lovegraph
from lovegraph.engine.progress import watching
from lovegraph.model.document.reading import from_data
from tests.casts import cast, dense_cast, random_cast, randoms, toml
from tests.oracle import Oracle


def setting(random):
    data = random_cast(random, size=random.randint(3, 8), loves=random.choice([1, 2, 4]))
    oracle = Oracle(data)
    names = random.sample(oracle.free, min(len(oracle.free), random.choice([0, 0, 1, 2, 3])))
    return from_data(data), oracle, names


@settings(max_examples=600)
@given(randoms)
def test_hooks_equal_enumeration(random):
    campaign, oracle, names = setting(random)
    size = random.randint(3, 8)
    found = lovegraph.find_hooks(campaign, names, max_size=size)
    hooks = [prospect.hook for prospect in found.safe]
    assert sorted(map(sorted, hooks)) == sorted(map(sorted, oracle.hooks(names, size)))
    assert hooks == sorted(hooks, key=len)
    assert not found.partial
    assert bool(found.why_none) != bool(hooks)
    for prospect in found.safe:
        led = {n: oracle.odds([n, *(set(prospect.hook) - {n})]) for n in prospect.hook}
        assert prospect.odds == led[prospect.initiator] == max(led.values())


@given(randoms)
def test_without_foes_hooks_are_the_chordless_cycles(random):
    graph = nx.gnp_random_graph(14, 0.2, seed=random.randrange(10**6), directed=True)
    campaign = cast(**{f"P{n}": {"love": [f"P{m}" for m in graph[n]]} for n in graph})
    found = {frozenset(p.hook) for p in lovegraph.find_hooks(campaign, max_size=14).safe}
    assert found == {frozenset(f"P{n}" for n in cycle) for cycle in nx.chordless_cycles(graph)}


@settings(max_examples=200)
@given(randoms)
def test_every_cure_of_a_near_hook_makes_it_safe(random):
    campaign, oracle, names = setting(random)
    for near in lovegraph.find_hooks(campaign, names, near=True).near:
        assert oracle.outcome(near.hook) != "safe" and set(names) <= set(near.hook)
        for cure in near.blocker.cures:
            assert not lovegraph.check(lovegraph.apply(campaign, cure).campaign, near.hook).tragedy


@settings(max_examples=200)
@given(randoms)
@pytest.mark.slow
def test_every_remedy_makes_its_hook_safe(random):
    campaign, oracle, _ = setting(random)
    for hook in random.sample(oracle.groups(4), min(5, len(oracle.groups(4)))):
        found = lovegraph.check(campaign, hook).remedies
        assert len(found.statements) == sum(map(len, oracle.culprits(hook)))
        assert not lovegraph.check(
            lovegraph.apply(campaign, found.statements).campaign, hook
        ).tragedy
        assert all(oracle.outcome([*hook, *guests]) == "safe" for guests in found.invite)
        if oracle.outcome(hook) != "safe":
            assert bool(found.invite) == bool(oracle.hooks(hook, len(hook) + 4))


@given(randoms)
def test_tragic_hooks_are_the_wanted_ones_that_are_not_safe(random):
    campaign, oracle, names = setting(random)
    wanted = {
        frozenset(group)
        for group in oracle.groups()
        if frozenset(group) in oracle.stage
        or (len(group) == 2 and any(oracle.love[name] & set(group) for name in group))
    }
    found = [frozenset(v.hook) for v in lovegraph.find_hooks(campaign, names, tragic=True).verdicts]
    assert set(found) == {h for h in wanted if set(names) <= h and oracle.outcome(h) != "safe"}


def test_the_most_dramatic_trouble_comes_first():
    campaign = cast(
        A={"love": "B"},
        B={},
        C={"love": "D"},
        D={},
        J={"love": "K", "foe": "L"},
        K={},
        L={"love": "K"},
        P={"player": True, "love": "B"},
        bond=[{"members": ["C", "D"]}],
    )
    order = [
        "".join(verdict.hook) for verdict in lovegraph.find_hooks(campaign, tragic=True).verdicts
    ]
    assert order[:3] == ["PB", "CD", "LK"]


@pytest.mark.parametrize(
    ("sheets", "story"),
    [
        ({"B": {}}, "A loves B, who loves nobody."),
        ({"B": {"destroyed": True}}, "A loves B, who is destroyed."),
        ({"B": {"love": "A", "foe": "A"}}, "A loves B, who loves A; but B hates A."),
        (
            {"B": {"love": "A"}, "C": {"love": "A", "foe": "B"}},
            "A loves B, who loves A; but C would be jealous.",
        ),
        (
            {a: {"love": b} for a, b in zip("BCDEFGH", "CDEFGHA", strict=True)},
            "A loves B, who loves C, who loves D, who loves E, …, who loves H, who loves A; "
            "but that is more than 6 people, the most that was asked for.",
        ),
    ],
)
def test_why_there_is_none(sheets, story):
    assert lovegraph.find_hooks(cast(A={"love": "B"}, **sheets), "A").why_none == (story,)


@pytest.mark.parametrize("layers", [0, 7])
@pytest.mark.slow
def test_a_dense_cast_stops_at_the_bound_and_says_so(layers):
    campaign, reports = from_data(dense_cast(layers)), []
    with watching(lambda *report: reports.append(report)):
        found = lovegraph.find_hooks(campaign)
    assert found.to_json()["partial"] and reports and not found.why_none
    mutual = sum(n in campaign.loves(m) for n in campaign.characters for m in campaign.loves(n))
    assert sum(len(prospect.hook) == 2 for prospect in found.safe) == mutual // 2


def test_the_commands(harbour):
    assert harbour.json("hooks")["hooks"] == []
    assert "but Doug would be jealous" in harbour("hooks").text
    assert "if Doug forgives Bob, or Doug no longer loves Jenny" in harbour("hooks").text
    assert "Influence 8 is assumed for Jenny" in harbour("hooks", "--tragic").text
    assert "safe if Doug forgives Bob." in harbour("check", "Bob", "Jenny").text
    assert harbour.json("check", "Bob", "Jenny", "--if", "Doug dies")["outcome"] == "safe"
    assert "limit of 40" in harbour.refused("hooks", "--max-size", 41)
    harbour("apply", "Doug loves nobody")
    assert harbour.json("hooks")["hooks"] == [["Bob", "Jenny"]]


def test_a_long_list_is_cut_to_a_screen(cli):
    cli.write(toml(**{f"P{n}": {"love": f"P{n ^ 1}"} for n in range(100)}))
    out = cli("hooks").out
    assert len(out.splitlines()) < 24 and "And 32 more" in out


def test_check_offers_guests(cli):
    cli.write(toml(A={"love": "B"}, B={"love": "C"}, C={"love": "A"}))
    assert "safe if They also invite C. or if B loves A." in cli("check", "A", "B").text
