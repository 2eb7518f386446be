import re
import shlex

import pytest

import lovegraph
from lovegraph import Table, apply, resolve_tragedy
from tests.casts import cast, toml

CAST = {
    "Ann": {
        "love": "Bob",
        "player": True,
        "initiated": True,
        "loyalties": {"Guild": 2, "Crown": 1},
    },
    "Bob": {"love": "Ann", "assets": ["Boat", "Net"], "loyalties": {"guild": 1}},
    "Cy": {"love": "Bob", "foe": "Ann", "loyalties": {"Guild": 1}},
    "Di": {},
    "Eve": {"destroyed": True},
    "Fay": {},
    "Gus": {},
    "bond": [{"members": ["Fay", "Gus"], "stage": "union"}],
    "tragedy": [{"members": ["Ann", "Bob"]}],
}


def resolve(kind, *then, **details):
    campaign = resolve_tragedy(cast(**CAST), kind=kind, then=then, **details).campaign
    assert not campaign.tragedies
    return campaign


def test_betrayal_turns_every_member_outward():
    after = resolve("betrayal", "Ann loves Di", "Bob loves Cy")
    assert (after["Ann"].love, after["Bob"].love) == (("Di",), ("Cy",))


def test_betrayal_ends_in_nobody_when_there_is_no_one():
    alone = cast(Ann={"love": "Bob"}, Bob={}, tragedy=CAST["tragedy"])
    assert resolve_tragedy(alone, kind="betrayal", then="Ann loves nobody").changed == ("Ann",)


@pytest.mark.parametrize(
    ("harm", "state"), [(None, "injured"), ("kidnapped", "kidnapped"), ("killed", "destroyed")]
)
def test_violence_strikes_one_member(harm, state):
    after = resolve("violence", "Bob loves Cy", victim="Ann", harm=harm)
    assert [c.name for c in after.characters.values() if getattr(c, state) and c.name != "Eve"] == [
        "Ann"
    ]


def test_violence_that_the_table_has_named_is_not_doubled():
    after = resolve("violence", "Bob loves Cy", "Ann is kidnapped")
    assert not after["Ann"].injured and not after["Bob"].injured


@pytest.mark.parametrize("then", [[], ["Ann loses loyalty to Guild"]])
def test_interruption_costs_each_holder_a_level_and_returns_the_attempt(then):
    after = resolve("interruption", "Bob loves Cy", *then)
    levels = [after[name].loyalties for name in ("Ann", "Bob", "Cy")]
    assert levels == [{"Guild": 1, "Crown": 1}, {}, {"Guild": 1}]
    assert not after["Ann"].initiated


def test_interruption_takes_the_chosen_loyalty():
    assert resolve("interruption", "Bob loves Cy", loyalty="crown")["Ann"].loyalties == {"Guild": 2}


@pytest.mark.parametrize("then", [["Bob loves Di"], ["Hal arrives", "Bob loves Hal"]])
def test_complication_makes_the_new_love_jealous(then):
    after = resolve("complication", *then)
    outsider = after[after["Bob"].love[0]]
    assert (outsider.love, outsider.foe) == (("Bob",), ("Ann",))


def test_outcast_gives_each_member_infamy():
    after = resolve("outcast", "Bob loves nobody")
    assert [after[name].infamy for name in ("Ann", "Bob", "Cy")] == [2, 2, 0]


@pytest.mark.parametrize(
    ("then", "details", "left"),
    [
        ([], {"asset": "net"}, "Boat"),
        (["Bob loses asset Net"], {}, "Boat"),
        ([], {"victim": "Bob"}, "Net"),
    ],
)
def test_ruined_straps_one_member_and_takes_one_asset(then, details, left):
    after = resolve("ruined", "Ann loves Di", *then, **details)
    assert [asset.name for asset in after["Bob"].assets] == [left]
    assert (after["Ann"].strapped, after["Bob"].strapped) == (False, True)


def test_agreed_consequences_and_loves_change_before_deaths():
    after = resolve("custom", "Cy kills Bob", "Di dies", "Bob loves Di", "Ann faces the trial")
    assert after["Bob"].destroyed and after["Bob"].love == ("Di",)
    assert after["Ann"].challenges == ("the trial",)


@pytest.mark.parametrize(
    ("kind", "then", "cause"),
    [
        ("outcast", [], "must change"),
        ("custom", ["Bob loves Ann", "Cy loves Di"], "must change"),
        ("custom", ["Bob dies"], "must change"),
        ("custom", ["Bob loves Eve"], "must be living"),
        ("betrayal", ["Bob loves Di"], "every member"),
        ("betrayal", ["Bob loves Di", "Ann loves nobody"], "every member"),
        ("betrayal", ["Bob loves Di", "Ann also loves Di"], "every member"),
        ("complication", ["Bob loves nobody"], "goes to the outsider"),
        ("complication", ["Bob loves Fay"], "in no union"),
        ("outcats", [], 'Did you mean "outcast"'),
    ],
)
def test_what_the_rules_forbid_is_refused(kind, then, cause):
    with pytest.raises(lovegraph.LovegraphError, match=cause):
        resolve(kind, *then)


@pytest.mark.parametrize(
    ("face", "kind"),
    list(
        enumerate(["betrayal", "violence", "interruption", "complication", "outcast", "ruined"], 1)
    ),
)
def test_the_d6_picks_the_row_and_the_refusal_offers_a_cure_that_works(cli, face, kind):
    cli.write(toml(**CAST))
    cure = re.search(r"--kind .*", cli.refused("tragedy", "--rolls", face))[0]
    assert cli.json("tragedy", *shlex.split(cure))["kind"] == kind


@pytest.mark.parametrize(
    ("stage", "severity"), [(None, "mild"), ("bond", "harsh"), ("deep", "deadly")]
)
def test_severity_follows_the_bond(stage, severity):
    bond = [{"members": ["Ann", "Bob"], "stage": stage}] * bool(stage)
    result = resolve_tragedy(cast(**{**CAST, "bond": bond}), then="Bob loves Cy", table=Table([5]))
    assert result.severity == severity
    assert [event.text for event in result.events[:2]] == [
        f"The tragedy should be {severity}.",
        "Cy could strike at Ann (loves Bob and hates Ann).",
    ]


def test_a_tragedy_closes_when_no_member_lives():
    assert apply(cast(**CAST), "Ann dies").campaign.tragedies
    assert not apply(cast(**CAST), "Cy kills Ann and Bob").campaign.tragedies


def test_a_name_picks_one_of_several():
    campaign = cast(**{**CAST, "tragedy": [*CAST["tragedy"], {"members": ["Cy", "Di"]}]})
    with pytest.raises(lovegraph.InputError, match="Several"):
        resolve_tragedy(campaign, kind="custom", then="Cy loves Di")
    after = resolve_tragedy(campaign, ["di"], kind="custom", then="Cy loves Di").campaign
    assert [tragedy.members for tragedy in after.tragedies] == [("Ann", "Bob")]


@pytest.mark.parametrize("kind", ["betrayal", "complication", "outcast"])
@pytest.mark.parametrize("love", [{}, {"love": "Bob"}])
def test_the_cure_works_in_a_cast_of_two(cli, kind, love):
    cli.write(toml(Ann=love, Bob={}, tragedy=CAST["tragedy"]))
    cure = re.search(r"--kind .*", cli.refused("tragedy", "--kind", kind))[0]
    assert cli.json("tragedy", *shlex.split(cure))["love_changed"]


def test_a_complication_keeps_what_the_referee_said_of_the_outsider():
    after = resolve("complication", "Bob loves Di", "Di loves Cy", "Di hates Gus")
    assert (after["Di"].love, after["Di"].foe) == (("Cy", "Bob"), ("Gus", "Ann"))
