"""Simulated kisses against the real engine, and their chances against closed forms."""

from collections import Counter
from itertools import combinations
from math import comb
from random import Random

import pytest
from hypothesis import given, settings

import lovegraph
from lovegraph.editions.kiss.futures.run import Run
from lovegraph.editions.kiss.futures.setting import Setting
from lovegraph.editions.kiss.futures.sheets import hurdle_of, sheet_of
from lovegraph.editions.kiss.futures.steps import Offer, Progress, Relief, Wedding
from lovegraph.editions.kiss.obstacles import standing
from lovegraph.model import ruleset
from lovegraph.model.document.reading import from_data
from tests.casts import cast, random_kiss_cast, randoms, with_boundaries
from tests.oracle import PASSES, boundaries

NUMBERS = ruleset.book("simulation")["kiss"]
RELIEFS = {
    "pointer": "{} finds a pointer",
    "waiver": "{}'s mood shift ends",
    "respite": "{} takes a respite",
    "cure": "{} is cured",
    "interference": "{} loses interference",
    "wits": f"{{}} gains {NUMBERS['wits']} wits",
}


class Nameless(lovegraph.Table):
    def choose(self, question):
        if question.kind in ("rival", "victim"):
            return question.read("unnamed")
        return question.read("") if question.kind == "ally" else super().choose(question)


def replayed(campaign, step):
    if isinstance(step, Relief):
        return lovegraph.apply(campaign, [RELIEFS[step.what].format(step.who)]).campaign
    name = f"Suit{step.sheet}"
    if isinstance(step, Wedding):
        held = lovegraph.hold_ceremony(campaign, name, passed=step.united)
        assert len(held.disruptors) == len(step.coming)
        assert {each.who for each in held.disruptors} >= {*step.coming} - {None}
        return held.campaign
    if isinstance(step, Progress):
        obstacles = campaign.romances_named(name)[0].obstacles
        place = [*map(hurdle_of, obstacles)].index(step.hurdle)
        conditions = enumerate(standing(obstacles[place]), 1)
        which = next(n for n, (each, met) in conditions if not (each.watch or met))
        return lovegraph.tick_obstacle(campaign, name, str(place + 1), str(which)).campaign
    declines = step.ended == "declined" and not campaign[step.people[1]].mourning
    kissed = lovegraph.play_kiss(
        campaign,
        step.people,
        romance=name,
        at="Quay",
        decline=step.people[1:] if declines else (),
        grudge=[] if step.grudge is None else [f"Suit{step.grudge}"],
        interruption=step.interruption,
        tragedy=step.tragedy,
        rival=step.outsider,
        victim=step.outsider,
        table=Nameless(step.rolls),
    )
    assert kissed.ended == step.ended and not kissed.spare_rolls
    return kissed.campaign


def state(sheet):
    hurdles = Counter(sheet.hurdles)
    counts = sheet.passion, sheet.dedication
    return sheet.members, counts, sheet.quitters, hurdles, sheet.debts, sheet.open


def assert_alike(world, campaign):
    sheets = {x.nickname: state(sheet_of(campaign, 0, x)) for x in campaign.romances}
    assert {f"Suit{x.number}": state(x) for x in world.sheets if x.members} == sheets
    assert world.dead == {name for name in campaign if campaign[name].destroyed}
    for name, wits in world.wits.items():
        sheet = campaign[name]
        assert (wits, world.troubled.get(name, 0)) == (
            campaign.score(name, "wits"),
            sheet.troubled_days,
        )
        for key in ("mourning", "diseased", "interference"):
            assert (name in getattr(world, key)) == getattr(sheet, key)


def eventful_cast(random):
    plain = random_kiss_cast(random)
    if random.random() < 0.4:
        plain = with_boundaries(random, plain)
    names = [sheet["name"] for sheet in plain["character"]]
    for number, romance in enumerate(plain["romance"]):
        outsider = random.choice([name for name in names if name not in romance["participants"]])
        romance |= {"nickname": f"Suit{number}", "passion": random.randrange(4)}
        row = random.choice(["suspicious past", "jealous lover", "influential rival", "quitting"])
        romance["obstacles"] += [{"name": row, "who": [outsider] if "past" not in row else []}]
        if row == "quitting":
            romance["quitters"] = [outsider]
    return plain


def replay(random):
    plain = eventful_cast(random)
    campaign, seen = from_data(plain), set()
    run = Run(Setting(campaign), random)
    for _ in range(8):
        for step in run.round():
            campaign = replayed(campaign, step)
            if isinstance(step, Offer | Wedding):
                assert not boundaries(plain) & {*map(frozenset, combinations(step.people, 2))}
            if isinstance(step, Offer):
                seen |= {step.ended, step.interruption, step.tragedy}
            seen.add(step.what if isinstance(step, Relief) else type(step))
        campaign = lovegraph.apply(campaign, [f"{NUMBERS['days']} days pass"]).campaign
        assert_alike(run.world, campaign)
    return seen


@given(randoms)
@settings(max_examples=15)
def test_a_run_replays_through_the_engine_and_crosses_no_boundary(random):
    replay(random)


@pytest.mark.slow
def test_the_replays_reach_every_row_and_every_kind_of_step():
    seen = set().union(*(replay(Random(seed)) for seed in range(40)))
    rows = {*ruleset.row_names("kiss", "interruption"), *ruleset.row_names("kiss", "tragedy")}
    assert seen >= {*rows, *RELIEFS, "declined", "unable", "passion", Progress, Wedding}


def within(found, exact):
    return abs(found.value - exact) < 2 * found.margin


def couple(ann=(), rules=None, **romance):
    return cast(
        edition="kiss",
        rules=rules,
        Ann={"heart": 11, "wits": 30, "player": True, **dict(ann)},
        Bo={"heart": 12, "wits": 30},
        Cy={},
        romance=[{"participants": ["Ann", "Bo"], **romance}],
    )


@pytest.mark.parametrize("interference", [False, True])
def test_one_kiss_has_the_odds_of_the_dice(interference):
    found = lovegraph.simulate(couple({"interference": interference}), rounds=1, runs=4000).future
    spared = PASSES[11] * PASSES[12] / 216**2 if interference else (215 / 216) ** 2
    assert within(found.any_tragedy, (1 - NUMBERS["declines"]) * (1 - spared))


def test_where_no_kiss_can_fail_a_union_is_a_binomial_tail():
    sure = couple({"heart": 18}, {"fumble_from": 19})
    sure = lovegraph.set_keys(sure, "Bo", {"heart": 18}).campaign
    odds = 1 - NUMBERS["declines"]
    exact = sum(comb(6, k) * odds**k * (1 - odds) ** (6 - k) for k in (5, 6))
    fate = lovegraph.simulate(sure, rounds=7, runs=2000).future.fates["Ann"]
    assert within(fate.partners["Bo",], exact) and within(fate.endings["nothing"], 1 - exact)


def test_a_ceremony_is_geometric_and_its_rival_is_blamed():
    ready = couple(
        passion=5, obstacles=[{"name": "jealous lover", "who": ["Cy"]}, "cheating heart"]
    )
    once, twice = (lovegraph.simulate(ready, rounds=n, runs=3000).future for n in (1, 2))
    assert within(twice.unions["Ann", "Bo"], 1 - (1 - (1 - NUMBERS["disrupts"]) ** 2) ** 2)
    (rival,) = once.fates["Ann"].hindrances
    assert (rival.who, rival.way) == ("Cy", "ceremony")
    assert within(rival.chance, NUMBERS["disrupts"])


@pytest.mark.parametrize("passion", [0, 5])
def test_nobody_under_age_kisses_or_is_united_whatever_is_written(passion):
    found = lovegraph.simulate(couple({"age": 17, "love": "Bo"}, passion=passion), runs=20)
    assert not (found.story or found.future.unions or found.future.fates) and "Ann" in found.settled


def test_a_union_breaks_the_heart_that_it_leaves():
    romances = [{"participants": ["Bo", "Cy"], "passion": 5}, {"participants": ["Ann", "Bo"]}]
    campaign = cast(edition="kiss", Ann={"player": True}, Bo={}, Cy={}, romance=romances)
    line = lovegraph.simulate(campaign, runs=200).report().parts[0].items[0]
    assert line.lead == "Ann" and line.text.startswith("Most likely a broken heart over Bo")
    assert line.detail.startswith("Most in their way is Cy, who is united with their love")


def test_the_command_follows_the_players_and_compares(cli):
    cli("init", "--example", "longbourn")
    before = cli.folder()
    found = cli.json("simulate", "--runs", 200, "--if", "Bingley dies")
    assert [each["who"] for each in found["fates"]] == ["Elizabeth", "Darcy", "Jane"]
    for fate in found["fates"]:
        assert sum(each["chance"] for each in fate["endings"].values()) == pytest.approx(1)
    assert ("union", ["Jane"]) in [(x["kind"], x["who"]) for x in found["shifts"] if x["real"]]
    assert "In a union with Collins" in cli("simulate", "Charlotte", "--runs", 5).out
    assert "Round 1." in cli("simulate", "--story").out and cli.folder() == before
