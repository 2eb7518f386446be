"""Who strikes in a tragedy, and the costs that it offers."""

from itertools import product
from random import Random

import pytest

import lovegraph
from lovegraph import Table, apply, resolve_tragedy
from lovegraph.editions.embrace.harms import harms, strikers
from lovegraph.model import ruleset
from tests.casts import cast, from_data, random_cast, toml
from tests.tables import Players

PAIR = ["Ann", "Bob"]
ROWS = ruleset.row_names("embrace", "tragedy")
SEVERITIES = ("mild", "harsh", "deadly")
TURN = ["Bob loves Di"]


def parts(stage="deep", **more):
    return {
        "Ann": {"love": "Bob", "player": True, "assets": ["Boat"]},
        "Bob": {"love": "Ann"},
        "Cy": {"love": "Bob", "foe": "Ann"},
        "Di": {},
        "bond": [{"members": PAIR, "stage": stage, "name": "Anob"}],
        "tragedy": [{"members": PAIR}],
    } | more


def advised(result):
    return [event.data["statement"] for event in result.events if "statement" in event.data]


def deaths(result):
    return [event.text for event in result.events if event.kind == "death"]


def test_the_jealous_strike_first_then_the_hostile_then_the_wronged():
    tie = [{"from": "Di", "to": "Ann", "label": "husband"}]
    campaign = cast(**parts(Bob={"love": "Ann", "foe": "Ann"}, tie=tie))
    assert strikers(campaign, PAIR) == [
        ("Cy", "loves Bob and hates Ann", "Ann"),
        ("Bob", "hates Ann, even in their embrace", "Ann"),
        ("Di", "husband to Ann", "Bob"),
    ]


@pytest.mark.parametrize(("row", "severity"), list(product(ROWS, SEVERITIES)))
def test_every_row_has_a_cost_for_two_strangers_and_only_a_deadly_one_kills(row, severity):
    campaign = cast(Ann={}, Bob={})
    afters = [
        apply(campaign, [x.statement]).campaign for x in harms(campaign, PAIR, severity, row=row)
    ]
    assert afters
    assert any(len(after.living(PAIR)) < 2 for after in afters) == (severity == "deadly")


@pytest.mark.parametrize("seed", range(8))
def test_every_cost_applies_and_benefits_no_member(seed):
    random = Random(seed)
    campaign = from_data(random_cast(random, unions=False))
    members = random.sample(campaign.living(campaign), 2)
    for said in {x.statement for level in SEVERITIES for x in harms(campaign, members, level)}:
        after = lovegraph.suppose(campaign, [said]).campaign
        assert after != campaign
        for old, new in ((campaign[name], after[name]) for name in members):
            worse = (
                "infamy",
                "scorn",
                "injured",
                "kidnapped",
                "strapped",
                "destroyed",
                "initiated",
            )
            assert all(getattr(new, key) >= getattr(old, key) for key in worse)
            assert new.focus <= old.focus
            assert set(new.assets) <= set(old.assets)


def test_awkward_names_stay_names():
    odd, asset = 'Ann and "Nan"', "Cloak and dagger, old"
    campaign = cast(
        **{odd: {"assets": [asset]}, "Bob": {}, "Cy kills": {"foe": odd}},
        bond=[{"members": [odd, "Bob"], "name": "Love, Actually"}],
    )
    found = {x.statement for level in SEVERITIES for x in harms(campaign, [odd, "Bob"], level)}
    afters = [lovegraph.suppose(campaign, [said]).campaign for said in found]
    assert any(not after[odd].assets for after in afters)
    assert any(not after.bonds for after in afters)


@pytest.mark.parametrize("stage", ["bond", "deep"])
@pytest.mark.parametrize("row", ROWS)
def test_advice_changes_nothing_and_can_be_pasted(row, stage):
    campaign = cast(**parts(stage))
    then = [*TURN, "Ann loves Cy"] if row == "betrayal" else TURN
    plain = resolve_tragedy(campaign, kind=row, then=then)
    assert plain.campaign.living(campaign) == list(campaign)
    assert plain.campaign.bonds == campaign.bonds
    assert advised(plain)
    for said in advised(plain):
        costlier = resolve_tragedy(campaign, kind=row, then=[*then, said])
        assert costlier.campaign != plain.campaign
        assert said not in advised(costlier)


def test_a_cost_is_picked_from_the_menu_and_a_death_ends_the_offers():
    table = Players("Cy kills Ann and gains 3 infamy", "")
    result = resolve_tragedy(cast(**parts()), kind="outcast", then=TURN, table=table)
    first, last = table.asked
    assert first.reasons[first.menu[0]] == "in the name of honour"
    assert (last.choices, last.hint) == ([], "Ann will die when you finish.")
    assert deaths(result) == ["Cy kills Ann."]


@pytest.mark.parametrize(
    ("answer", "told"), [("", "Cy kills Ann."), ("di", "Di kills Ann."), ("unnamed", "Ann dies.")]
)
def test_the_one_who_strikes_is_the_killer(answer, told):
    table = Players("Ann", "killed", answer, "")
    assert deaths(resolve_tragedy(cast(**parts()), kind="violence", then=TURN, table=table)) == [
        told
    ]


@pytest.mark.parametrize(
    ("secret", "told"), [(False, "Cy kills Ann."), (["foe", "love"], "Ann dies.")]
)
def test_a_default_names_no_killer_whose_grievance_is_secret(secret, told):
    campaign = cast(**parts(Cy={"love": "Bob", "foe": "Ann", "secret": secret}))
    options = {"victim": "Ann", "harm": "killed", "table": Table()}
    assert deaths(resolve_tragedy(campaign, kind="violence", then=TURN, **options)) == [told]


@pytest.mark.parametrize("edition", ["embrace", "kiss"])
def test_check_mentions_a_kidnapping_to_those_who_know_of_it(cli, edition):
    cli.write(toml(edition=edition, Ann={"player": True}, Bob={}))
    cli("apply", "Bob is kidnapped", "--secret")
    assert "Bob is kidnapped, and must first be reached or freed." in cli("check", *PAIR).text
    assert cli.json("check", *PAIR)["notes"]
    assert "kidnapped" not in cli("check", *PAIR, "--for", "Ann").text
