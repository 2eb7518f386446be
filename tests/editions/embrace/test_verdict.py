from fractions import Fraction

import pytest
from hypothesis import given, settings

import lovegraph
from lovegraph.model.document.reading import from_data
from tests.casts import cast, random_cast, randoms
from tests.oracle import Oracle


@given(randoms)
@settings(max_examples=150)
def test_check_agrees_with_brute_force(random):
    data = random_cast(random, random.randint(3, 7), loves=3, foes=2)
    campaign, oracle = from_data(data), Oracle(data)
    for group in oracle.groups(4):
        hook = random.sample(group, len(group))
        some = {
            k: [n for n in hook if random.random() < 0.3] for k in ("frivolous", "bonus", "penalty")
        }
        verdict = lovegraph.check(campaign, hook, **some)
        loveless, hostile, jealous = oracle.culprits(hook)
        assert verdict.outcome == oracle.outcome(hook)
        assert set(verdict.loveless) == loveless
        assert {h.who: set(h.foes) for h in verdict.hostile} == {
            name: oracle.foe[name] & set(hook) for name in hostile
        }
        assert {j.who: (set(j.loves), set(j.foes)) for j in verdict.jealous} == {
            name: (oracle.love[name] & set(hook), oracle.foe[name] & set(hook)) for name in jealous
        }
        assert verdict.focus == oracle.focus(hook, some["frivolous"])
        assert (verdict.bond and verdict.bond.before) == oracle.stage.get(frozenset(hook))
        assert (verdict.bond and verdict.bond.after) == oracle.stage_after(hook, some["frivolous"])
        assert verdict.odds == oracle.odds(hook, **some)
        leads = [[name, *(n for n in hook if n != name)] for name in hook]
        assert verdict.best_odds == max(oracle.odds(led, **some) for led in leads)


def test_two_assumed_scores_culminate_one_attempt_in_fifteen():
    verdict = lovegraph.check(cast(Ann={}, Bob={}), ["Ann", "Bob"])
    assert verdict.odds == Fraction(49, 729)
    assert verdict.assumed == ("Ann", "Bob")


def test_an_outsider_whose_love_is_their_foe_is_jealous():
    campaign = cast(Ann={"love": "Bob"}, Bob={"love": "Ann"}, Cy={"love": "Ann", "foe": "Ann"})
    (jealous,) = lovegraph.check(campaign, ["Ann", "Bob"]).jealous
    assert str(jealous) == "Cy both loves and hates Ann"


@pytest.mark.parametrize(
    ("hook", "cause"),
    [
        (["Ann"], "two people or more"),
        (["Ann", "ann"], "named twice"),
        (["Ann", "Bob"], "destroyed"),
        (["Ann", "Cy"], "union"),
        (["Ann", "Anne"], 'Did you mean "Ann"'),
        (["Ann"] * 41, "limit of 40 members"),
    ],
)
def test_a_hook_that_cannot_exist_is_refused(hook, cause):
    union = {"members": ["Cy", "Di"], "stage": "union"}
    campaign = cast(Ann={}, Bob={"destroyed": True}, Cy={}, Di={}, bond=[union])
    with pytest.raises(lovegraph.LovegraphError, match=cause):
        lovegraph.check(campaign, hook)


def test_the_largest_hook_has_exact_odds():
    sheets = {f"P{n}": {"influence": 17} for n in range(40)}
    odds = lovegraph.check(cast(**sheets), sheets).to_json()["odds"]["culminate"]
    assert Fraction(odds) == (Fraction(206, 216) * Fraction(215, 216) ** 39) ** 39


def test_a_spent_initiator_is_told_who_still_has_an_attempt():
    campaign = cast(Ann={"initiated": True}, Bob={"initiated": True}, Cy={})
    [note] = lovegraph.check(campaign, ["Ann", "Bob", "Cy"]).notes
    assert note.endswith(". Cy could initiate instead.")
