"""No suggestion crosses a boundary, by an oracle that shares no code with lovegraph."""

import re
from contextlib import suppress
from itertools import combinations

import pytest
from hypothesis import given, settings

import lovegraph
from lovegraph import Table
from lovegraph.model.boundaries import boundary, may_embrace
from lovegraph.model.document.reading import from_data
from tests.casts import NAMES, random_cast, randoms, toml, with_boundaries
from tests.oracle import Oracle, boundaries, children

NEW_LOVE = re.compile(rf"({'|'.join(NAMES)}) (?:also )?loves (\w+)")


def assert_within(plain, statements):
    off_limits = {sheet["name"] for sheet in plain["character"] if sheet.get("off_limits")}
    off_limits |= children(plain)
    for pair in (found for text in statements for found in NEW_LOVE.findall(text)):
        assert frozenset(pair) not in boundaries(plain), pair
        assert pair[1] == "nobody" or off_limits.isdisjoint(pair), pair


def assert_called_for(plain, campaign, hook, named=()):
    assert children(plain).isdisjoint(hook), hook
    for a, b in combinations(hook, 2):
        if frozenset((a, b)) in boundaries(plain) and not {a, b} <= set(named):
            assert a in campaign.loves(b) or b in campaign.loves(a), hook


def bounded(random):
    plain = with_boundaries(random, random_cast(random, size=random.randint(3, 7)))
    return plain, from_data(plain), Oracle(plain).groups()


@given(randoms)
def test_the_boundaries_are_the_oracles(random):
    plain, campaign, _ = bounded(random)
    found = {frozenset(pair) for pair in combinations(campaign, 2) if boundary(campaign, *pair)}
    assert found == boundaries(plain)


@given(randoms)
@settings(max_examples=150)
@pytest.mark.slow
def test_hooks_levers_remedies_and_tangles_keep_within_them(random):
    plain, campaign, groups = bounded(random)
    hooks, levers = lovegraph.find_hooks(campaign, near=True), lovegraph.find_levers(campaign)
    for each in (*hooks.safe, *hooks.near, *lovegraph.find_hooks(campaign, tragic=True).verdicts):
        assert_called_for(plain, campaign, each.hook)
    said = [cure for each in hooks.near for cure in each.blocker.cures]
    said += [x for lever in (*levers.upset, *levers.mend) for x in (lever.statement, *lever.alike)]
    for hook in random.sample(groups, min(5, len(groups))):
        remedies = lovegraph.check(campaign, hook).remedies
        said += remedies.statements
        for guests in remedies.invite:
            assert_called_for(plain, campaign, (*hook, *guests), named=hook)
    with suppress(lovegraph.InputError):
        said += lovegraph.tangle(campaign, campaign, seed=1).to_json()["statements"]
    assert_within(plain, said)


@given(randoms)
@settings(max_examples=400)
@pytest.mark.slow
def test_a_plan_keeps_within_them_and_reaches_its_union_or_says_why_not(random):
    plain, campaign, groups = bounded(random)
    for goal in random.sample(groups, min(2, len(groups))):
        road, now = lovegraph.plan(campaign, goal), campaign
        assert_within(plain, [*road.fiat, *(x for step in road.steps for x in step.then)])
        assert_within(plain, [cure for blocker in road.blockers for cure in blocker.cures])
        if road.unfinished:
            assert road.blockers[-1].kind == "boundary" and boundaries(plain)
            continue
        now = lovegraph.suppose(now, road.fiat).campaign if road.fiat else now
        for step in road.steps:
            assert_called_for(plain, now, step.hook, named=goal)
            embrace = f"{step.hook[0]} embraces {' and '.join(step.hook[1:])}"
            now = lovegraph.suppose(now, [embrace, *step.then]).campaign
        assert set(now.united_with(goal[0])) == set(goal)


class Watchful(Table):
    decides = True

    def __init__(self, seed):
        super().__init__(seed=seed)
        self.offered = []

    def choose(self, question):
        if question.kind == "new love":
            self.offered += [f"{question.about[0]} loves {x.strip('+')}" for x in question.menu]
        return (
            question.read(question.default or "")
            if question.default is not None
            else super().choose(question)
        )


@given(randoms)
@settings(max_examples=150)
@pytest.mark.slow
def test_a_tragedys_new_loves_keep_within_them(random):
    plain, campaign, groups = bounded(random)
    for hook in [each for each in groups if Oracle(plain).outcome(each) != "safe"][:2]:
        outlook = lovegraph.what_if(campaign, [f"{hook[0]} embraces {' and '.join(hook[1:])}"])
        said, table = [x for each in outlook.previews for x in each.then], Watchful(random.random())
        with suppress(lovegraph.LovegraphError):
            lovegraph.resolve_tragedy(outlook.campaign, table=table)
        with pytest.raises(lovegraph.RuleError) as refusal:
            lovegraph.resolve_tragedy(outlook.campaign, kind="complication")
        assert_within(plain, [*said, *table.offered, *refusal.value.cure["then"]])


def test_the_referee_is_obeyed_and_told(cli):
    cli.write(toml(Ann={}, Bo={}, Wolf={}))
    cli("set", "Wolf", "off_limits=yes")
    cli("set", "Ann", "never=bo")
    assert "No road is suggested" in cli("plan", "Ann", "Bo").out
    assert "boundary Wolf is off limits." in cli("check", "Ann", "Wolf").text
    cli("apply", "Ann and Bo love each other")
    cli("rename", "Bo", "Bob")
    assert cli.json("check", "Ann", "Bob")["boundaries"] == ["Ann and Bob are never to be paired"]
    assert len(cli.json("plan", "Ann", "Bob")["steps"]) == 3
    cli("export", "-o", "cast.csv")
    cli("import", "cast.csv", "-c", "copy.toml")
    copy = lovegraph.load("copy.toml")
    assert copy["Ann"].never == ("Bob",) and copy["Wolf"].off_limits


@pytest.mark.parametrize(
    ("ann", "bo", "allowed"),
    [
        ({}, {}, True),
        ({"never": "Bo"}, {}, False),
        ({"never": "Bo", "love": "Bo"}, {}, True),
        ({"never": "Bo"}, {"love": "Ann"}, True),
    ],
)
def test_a_love_written_either_way_calls_for_an_embrace_across_a_boundary(ann, bo, allowed):
    assert may_embrace(lovegraph.loads(toml(Ann=ann, Bo=bo)), ["Ann", "Bo"]) == allowed
