"""Signs, triangles, camps and keystones, worked out again from the plain data."""

from itertools import chain, combinations, product
from random import Random

import networkx as nx
import numpy as np
import pytest
import tomlkit
from hypothesis import given, settings

import lovegraph
from lovegraph import analyse
from lovegraph.model.document.reading import from_data
from tests.casts import NAMES, data, random_cast, random_kiss_cast, randoms


def signs(plain):
    """Each signed pair of the living, and the torn ones."""
    sheets = {sheet["name"]: sheet for sheet in plain["character"]}
    bonds = {bond["name"]: bond["members"] for bond in plain.get("bond", [])}
    living = {name for name, sheet in sheets.items() if not sheet.get("destroyed")}
    united = {n for b in plain.get("bond", []) if b["stage"] == "union" for n in b["members"]}
    warm = {frozenset(pair) for members in bonds.values() for pair in combinations(members, 2)}
    warm |= {frozenset((n, x)) for n in sheets.keys() - united for x in sheets[n].get("love", [])}
    cold = {frozenset((n, x)) for n in sheets for x in sheets[n].get("foe", [])}
    for romance in plain.get("romance", []):
        warm |= set(map(frozenset, combinations(romance["participants"], 2)))
        enemies = [n for o in romance["obstacles"] if isinstance(o, dict) for n in o["who"]]
        enemies += romance.get("quitters", []) * (romance["passion"] > 0)
        cold |= set(map(frozenset, product(enemies, romance["participants"])))
    warm, cold = ({pair for pair in pairs if pair <= living} for pairs in (warm, cold))
    return dict.fromkeys(warm - cold, 1) | dict.fromkeys(cold - warm, -1), warm & cold


def splits(people):
    if not people:
        yield []
    for rest in splits(people[1:]) if people else ():
        yield [{people[0]}, *rest]
        yield from ([*rest[:i], {people[0], *x}, *rest[i + 1 :]] for i, x in enumerate(rest))


def against(sign, camps):
    return {pair for pair, s in sign.items() if any(pair <= set(c) for c in camps) != (s > 0)}


def any_cast(random):
    if random.random() < 0.7:
        return random_cast(random, size=7, loves=3, foes=4)
    plain = random_kiss_cast(random, size=7)
    for romance in plain["romance"]:
        quitter, rival = (
            random.choice([n for n in NAMES[:7] if n not in romance["participants"]]) for _ in "ab"
        )
        romance["quitters"] = [quitter]
        romance["obstacles"].append({"name": "influential rival", "who": [rival]})
    return plain


@settings(max_examples=250)
@given(randoms)
@pytest.mark.slow
def test_triangles_and_camps(random):
    plain = any_cast(random)
    (sign, torn), found = signs(plain), analyse(from_data(plain)).to_json()
    people = sorted(set().union(*sign))
    colds = {
        frozenset(three): sum(sign[side] < 0 for side in sides)
        for three in combinations(people, 3)
        if (sides := set(map(frozenset, combinations(three, 2)))) <= sign.keys()
    }
    unstable = {three for three, count in colds.items() if count % 2}
    triangles, camps = found["triangles"], found["camps"]
    assert set(map(frozenset, found["torn"])) == torn
    assert set(map(frozenset, triangles["unstable"])) == unstable
    assert (triangles["unstable_count"], triangles["balanced"]) == (
        len(unstable),
        len(colds) - len(unstable),
    )
    assert sorted(chain(*camps["members"])) == people and camps["exact"]
    assert set(map(frozenset, camps["against"])) == against(sign, camps["members"])
    assert len(camps["against"]) == min(len(against(sign, split)) for split in splits(people))


@settings(max_examples=120)
@given(randoms)
def test_each_statement_settles_its_triangle_and_each_keystone_splits_the_web(random):
    campaign = from_data(any_cast(random))
    found, web = analyse(campaign), lovegraph.signed_graph(campaign)
    for each in found.triangles.unstable:
        after = analyse(lovegraph.apply(campaign, each.settle).campaign)
        assert each.people not in [other.people for other in after.triangles.unstable]
    assert set(found.keystones) == set(nx.articulation_points(web))
    assert found.keystones == {name: len(people) for name, people in found.cut_off.items()}
    assert found.go_betweens == pytest.approx(
        {n: x for n, x in nx.betweenness_centrality(web).items() if x}
    )


def half_signed(random, size, share=0.5):
    sheets = {f"P{index}": {"love": [], "foe": []} for index in range(size)}
    pairs = list(combinations(sheets, 2))
    for one, other in random.sample(pairs, int(share * len(pairs))):
        sheets[one][random.choice(["love", "foe"])].append(other)
    return data(**sheets)


def least_against(sign):
    """The best split of every subset in turn, each from those of the smaller ones."""
    people = sorted(set().union(*sign))
    masks = np.arange(2 ** len(people))
    worth = np.zeros_like(masks)
    for pair, s in sign.items():
        both = sum(1 << people.index(name) for name in pair)
        worth += s * (masks & both == both)
    best = worth.copy()
    for top in range(1, len(people)):
        for camp in np.flatnonzero(worth[1 << top : 2 << top] >= 0):
            rest = masks[: 1 << top][masks[: 1 << top] & camp == 0]
            whole = rest | camp | 1 << top
            best[whole] = np.maximum(best[whole], best[rest] + worth[camp | 1 << top])
    return sum(s > 0 for s in sign.values()) - best[-1]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_sixteen_people_with_half_their_pairs_signed_are_split_exactly(seed, monkeypatch):
    plain = half_signed(Random(seed), 16)
    least, camps = least_against(signs(plain)[0]), analyse(from_data(plain)).camps
    assert (camps.exact, len(camps.against)) == (True, least)
    # The annealing is usually right already, so the proof must also be seen to work alone.
    monkeypatch.setattr("lovegraph.analysis.camp_search._annealed", lambda w, _: {n: n for n in w})
    assert len(analyse(from_data(plain)).camps.against) == least


def test_a_large_tangle_is_searched_repeatably_and_says_so(cli):
    cli.write(tomlkit.dumps(half_signed(Random(1), 60, 0.2)))
    assert "a better may exist" in cli("analyse").text
    camps = cli.json("analyse")["camps"]
    assert not camps["exact"] and camps == cli.json("analyze")["camps"]


def test_two_planted_camps_are_found_through_noise():
    random, sheets = Random(1), {f"P{index}": {"love": [], "foe": []} for index in range(120)}
    for one, other in random.sample(list(combinations(range(120), 2)), 900):
        warm = (one % 2 == other % 2) != (random.random() < 0.1)
        sheets[f"P{one}"]["love" if warm else "foe"].append(f"P{other}")
    camps = analyse(from_data(data(**sheets))).camps.members
    assert [len({int(name[1:]) % 2 for name in camp}) for camp in camps[:2]] == [1, 1]
    assert len(camps[1]) >= 57
