"""Simulated runs against the real engine, and their chances against closed forms."""

from math import comb
from random import Random

import pytest
from hypothesis import given, settings

import lovegraph
from lovegraph.editions.embrace.futures.run import Run
from lovegraph.editions.embrace.futures.setting import Setting
from lovegraph.model.document.reading import from_data
from tests.casts import cast, random_cast, randoms, with_boundaries
from tests.oracle import PASSES, boundaries


def replayed(campaign, scene):
    if scene.round:
        campaign = lovegraph.set_keys(campaign, scene.hook[0], {"initiated": False}).campaign
        assert scene.hook[1] in campaign.loves(scene.hook[0])
        assert scene.hook[0] not in campaign[scene.hook[1]].foe
        played = lovegraph.play_embrace(campaign, scene.hook, passed=True)
        assert played.culmination.outcome == scene.outcome
        assert {each.who for each in played.culmination.jealous} == set(scene.jealous)
        campaign = played.campaign
    if scene.outcome == "safe":
        return campaign
    then = [f"{name} loves {''.join(love) or 'nobody'}" for name, love in scene.loves.items()]
    harm = {"victim": scene.killed, "harm": "killed"} if scene.killed else {}
    return lovegraph.resolve_tragedy(
        campaign, scene.hook, kind=scene.row, then=then, outsider=scene.outsider, **harm
    ).campaign


@given(randoms)
@settings(max_examples=200)
@pytest.mark.slow
def test_a_run_replays_through_the_engine_and_crosses_no_boundary(random):
    plain = with_boundaries(random, random_cast(random, size=random.randint(2, 8)))
    campaign = from_data(plain)
    lovers = [name for name in Setting(campaign).free if campaign.loves(name)]
    if len(lovers) > 1 and random.random() < 0.3:
        campaign = from_data(plain | {"tragedy": [{"members": lovers[:2]}]})
    run = Run(Setting(campaign), Random(random.random()))
    for scene in run.play(15):
        before, campaign = campaign, replayed(campaign, scene)
        for name, slot in run.loves.items():
            living = campaign.living(campaign.loves(name))
            assert set(campaign.living(slot)) == set(living) or name in run.dead
            assert run.foes[name] == campaign[name].foe
            fresh = set(living) - set(before.loves(name))
            assert all(frozenset((name, love)) not in boundaries(plain) for love in fresh)
        assert run.stages == {frozenset(bond.members): bond.stage for bond in campaign.bonds}
        assert run.dead == {name for name in run.loves if campaign[name].destroyed}


def within(found, exact):
    return abs(found["chance"] - exact) < 2 * found["margin"]


@pytest.mark.parametrize(("rounds", "rungs"), [(10, 3), (3, 3), (2, 1)])
def test_a_couples_union_is_a_binomial_tail(rounds, rungs):
    bond = [{"members": ["Ann", "Bo"], "stage": "deep"}] * (rungs == 1)
    couple = cast(
        Ann={"love": "Bo", "influence": 11}, Bo={"love": "Ann", "influence": 9}, bond=bond
    )
    odds, tries = PASSES[11] * PASSES[9] / 216**2, 2 * rounds
    exact = 1 - sum(comb(tries, k) * odds**k * (1 - odds) ** (tries - k) for k in range(rungs))
    found = lovegraph.simulate(couple, rounds=rounds, runs=4000).to_json()
    assert within(found["unions"][0], exact) and found["tragedies"]["mean"] == 0


def test_a_first_tragedy_is_geometric_and_a_foe_is_refused():
    pining = cast(Ann={"love": "Bo", "influence": 10}, Bo={"influence": 10})
    found = lovegraph.simulate(pining, rounds=3, runs=4000).to_json()
    assert within(found["tragedies"], 1 - 0.75**3)
    spurned = cast(Ann={"love": "Bo", "influence": 17}, Bo={"foe": "Ann", "influence": 17})
    assert lovegraph.simulate(spurned).to_json()["tragedies"]["chance"] == 0


def test_only_a_difference_beyond_the_noise_is_real(cli):
    cli("init", "--example", "verona")
    before = cli.folder()
    found = cli.json("simulate", "Romeo", "--if", "Tybalt dies", "--runs", 300)
    real = [each["who"] for each in found["differences"] if each["real"]]
    assert ["Romeo", "Juliet"] in real and found["jealous"][0]["who"] == "Tybalt"
    assert all("Romeo" in each["members"] for each in found["supposed"]["unions"])
    assert "nothing changes" in cli("simulate", "--if", "Paris gains 1 infamy", "--runs", 300).out
    assert cli("simulate", "--story").out == cli("simulate", "--story").out
    assert cli("simulate", "--story", "--seed", 1).out != cli("simulate", "--story").out
    assert "limit" in cli.refused("simulate", "--runs", 10**9) and cli.folder() == before


def test_a_fate_names_whoever_is_in_the_way():
    sure = {"influence": 18}
    campaign = cast(
        Ann={"love": "Bo", "player": True, **sure},
        Bo={"love": "Cy", "foe": "Ann", **sure},
        Cy={"love": "Bo", **sure},
        Di={"player": True},
    )
    found = lovegraph.simulate(campaign, runs=50)
    ann, di = found.future.fates.values()
    assert ann.losses["Bo"].value == ann.endings["heartbreak"].value == 1
    assert di.endings["nothing"].value == 1 and not di.hindrances
    assert [(x.who, x.way) for x in ann.hindrances] == [("Bo", "refusal"), ("Cy", "union")]
    assert "About equally in their way are Bo" in found.report().parts[0].items[0].detail


def test_nobody_under_age_embraces_whatever_is_written():
    found = lovegraph.simulate(cast(Ann={"love": "Bo", "age": 17}, Bo={"love": "Ann"}), rounds=99)
    assert not (found.story or found.future.unions)
