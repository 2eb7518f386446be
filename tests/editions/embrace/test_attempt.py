from collections import Counter
from math import sqrt

import pytest
from hypothesis import given

import lovegraph
from lovegraph import Table, apply, play_embrace
from lovegraph.model.document.reading import from_data
from tests.casts import cast, random_cast, randoms
from tests.oracle import Oracle
from tests.tables import Players

TRIO = ["Ann", "Bob", "Cy"]


def lovers(stage=None, **more):
    bond = [{"members": ["Ann", "Bob"], "name": "Ab", "stage": stage}] if stage else []
    ann = {"love": "Bob", "influence": 10, "focus": 1, "project": "a boat"}
    bob = {"love": "Ann", "influence": 11, "focus": 1, "project": "a song"}
    return cast(**{"Ann": ann, "Bob": bob, "Cy": {"influence": 12}, "bond": bond, **more})


def play(campaign, names=("Ann", "Bob"), rolls=None, **options):
    return play_embrace(campaign, names, table=Table(rolls), passed=rolls is None, **options)


def test_rolls_come_in_order_with_their_targets():
    result = play(lovers(), TRIO, [3] * 6, frivolous=["Cy"])
    assert [(roll.purpose, roll.target) for roll in result.rolls] == [
        ("Ann's invitation to Bob", 8),
        ("Ann's invitation to Cy", 8),
        ("Bob's reply to Ann", 11),
        ("Bob's reply to Cy", 11),
        ("Cy's reply to Ann", 14),
        ("Cy's reply to Bob", 14),
    ]


@pytest.mark.parametrize(
    ("options", "targets"),
    [
        ({"frivolous": ["Ann"]}, [10, 12]),
        ({"frivolous": ["Bob"], "bonus": ["Bob"]}, [10, 13]),
        ({"frivolous": ["Bob"], "penalty": ["Bob", "Ann"]}, [8, 11]),
    ],
)
def test_tone_and_modifiers(options, targets):
    result = play(lovers(rules={"frivolous_invitation": 1}), rolls=[3, 3], **options)
    assert [roll.target for roll in result.rolls] == targets


@pytest.mark.parametrize(
    ("rolls", "refuse", "ended", "scorn"),
    [
        ([9, 9], [], "invitation", {"Ann": 2}),
        ([9, 8], ["Bob"], "invitation", {"Ann": 1}),
        ([8, 8], ["Cy"], "refusal", {}),
        ([8, 8, 12, 12, 12, 13], [], "reply", {"Bob": 2, "Cy": 1}),
    ],
)
def test_an_early_end_changes_only_scorn_and_the_attempt(rolls, refuse, ended, scorn):
    result = play(lovers(), TRIO, rolls, refuse=refuse)
    assert (result.ended, result.scorn, result.culmination) == (ended, scorn, None)
    assert len(result.rolls) == len(rolls)
    undone = [f"{name} loses {count} scorn" for name, count in scorn.items()]
    assert result.campaign["Ann"].initiated
    assert apply(result.campaign, [*undone, "Ann regains the attempt"]).campaign == lovers()


@pytest.mark.parametrize("loyalty", ["gains", "loses"])
def test_one_attempt_until_loyalty_changes_but_any_number_of_invitations(loyalty):
    spent = play(apply(lovers(), "Ann gains loyalty to Guild").campaign).campaign
    with pytest.raises(lovegraph.RuleError, match="spent their attempt"):
        play(spent)
    assert play(spent, ["Bob", "Ann"]).ended == "culmination"
    assert play(apply(spent, f"Ann {loyalty} loyalty to guild").campaign).ended == "culmination"


@pytest.mark.parametrize(
    ("tracked", "rolls", "projects"),
    [
        (False, [3, 3], ["a boat", "a song"]),
        (True, [3, 18], ["", "a song"]),
        (True, [3, 3], ["", ""]),
    ],
)
def test_projects_are_taken_where_time_is_tracked(tracked, rolls, projects):
    after = play(lovers(rules={"track_time": tracked}), rolls=rolls).campaign
    assert [after["Ann"].project, after["Bob"].project] == projects


@pytest.mark.parametrize(
    ("stage", "frivolous", "focus", "after"),
    [
        (None, ["Ann", "Bob"], [2, 2], None),
        ("bond", ["Ann", "Bob"], [2, 2], "bond"),
        (None, ["Ann"], [2, 0], "bond"),
        ("bond", ["Bob"], [0, 2], "bond"),
        (None, [], [2, 2], "bond"),
        ("bond", [], [2, 2], "deep"),
        ("dissolved", [], [2, 2], "deep"),
        ("deep", [], [2, 2], "union"),
    ],
)
def test_rewards_and_the_ladder(stage, frivolous, focus, after):
    campaign = play(lovers(stage), frivolous=frivolous).campaign
    assert [campaign["Ann"].focus, campaign["Bob"].focus] == focus
    assert [bond.stage for bond in campaign.bonds] == [after] * bool(after)
    assert not campaign.tragedies


def test_a_bond_belongs_to_an_exact_set_and_can_be_named():
    campaign = play(lovers("deep"), TRIO, bond_name="Three*").campaign
    assert [(b.name, b.stage) for b in campaign.bonds] == [("Ab", "deep"), ("Three", "bond")]
    with pytest.raises(lovegraph.InputError, match="already in use"):
        play(lovers(), bond_name="cy")


def test_an_open_tragedy_keeps_its_members_from_embracing():
    campaign = play(lovers("deep", Cy={"love": "Ann", "foe": "Bob"})).campaign
    assert campaign.bonds[0].stage == "deep"
    with pytest.raises(lovegraph.RuleError, match="is open"):
        play(campaign, ["Cy", "Bob"])
    assert "is open" in lovegraph.check(campaign, ["Cy", "Bob"]).notes[0]


def test_a_union_takes_the_slots_and_gives_one_legacy_for_ever():
    united = play(lovers("deep")).campaign
    assert united.love_slot("Ann") == united.love_slot("Bob") == ("Ab*",)
    with pytest.raises(lovegraph.RuleError, match="holds Ann's love slot"):
        apply(united, "Ann loves Cy")
    apart = apply(united, "Ab dissolves").campaign
    assert (apart.love_slot("Ann"), apart.loves("Ann")) == (("Ab",), ("Bob",))
    climbed = apply(apart, "Ab deepens").campaign
    assert climbed["Ann"].love == ("Bob",)
    anew = ["Ab ends", "Bob bonds with Ann", "Ann/Bob deepens", "Ann/Bob deepens"]
    for again in (apply(climbed, "Ab deepens"), apply(apart, anew)):
        assert again.campaign.bonds[0].stage == "union"
        assert [legacy.name for legacy in again.campaign["Bob"].legacies] == ["Ab"]


def test_a_union_written_by_hand_as_dissolved_has_had_its_legacy():
    assert not apply(lovers("dissolved"), ["Ab deepens"] * 2).campaign["Ann"].legacies


def test_a_union_shares_focus_while_together():
    spend = "Ann spends 1 focus from Bob"
    assert apply(lovers("union"), ["Ann moves to Quay", spend]).campaign["Bob"].focus == 0
    for first, cause in [
        (["Ann moves to Quay", "Bob moves to Inn"], "one place"),
        (["Ab dissolves"], "Only a union"),
        ([spend], "only 0 focus"),
    ]:
        with pytest.raises(lovegraph.RuleError, match=cause):
            apply(lovers("union"), [*first, spend])


def test_death_dissolves_a_union_and_tells_who_cares():
    change = apply(lovers("union", Cy={"foe": "Bob"}), "Cy kills Bob")
    assert [event.text for event in change.events] == [
        "Cy kills Bob.",
        "The union Ab is dissolved.",
        "Ann mourns Bob.",
        "Cy has lost a foe.",
    ]
    assert (change.campaign["Ann"].love, change.campaign["Cy"].foe) == (("Ab",), ("Bob",))


@pytest.mark.slow
def test_the_share_that_culminates_matches_the_odds():
    campaign, tries, options = lovers(), 4000, {"frivolous": ["Cy"], "bonus": ["Ann"]}
    odds = float(lovegraph.check(campaign, TRIO, **options).odds)
    results = (play_embrace(campaign, TRIO, table=Table(seed=n), **options) for n in range(tries))
    share = Counter(result.ended for result in results)["culmination"] / tries
    assert abs(share - odds) < 3 * sqrt(odds * (1 - odds) / tries)


@given(randoms)
@pytest.mark.slow
def test_a_culmination_is_what_check_foretold(random):
    data = random_cast(random)
    before = from_data(data)
    for hook in Oracle(data).groups(3):
        frivolous = [name for name in hook if random.random() < 0.2]
        foretold = lovegraph.check(before, hook, frivolous=frivolous)
        result = play(before, hook, [3] * 6, frivolous=frivolous)
        if foretold.odds:
            after, bond = result.campaign, result.campaign.bond_of(hook)
            assert result.culmination == foretold
            assert {n: after[n].focus - before[n].focus for n in hook} == foretold.focus
            assert (bond and (bond.name, bond.stage)) == (
                foretold.bond and (foretold.bond.name, foretold.bond.after)
            )
            assert len(after.tragedies) == foretold.tragedy


def test_scorn_lands_on_the_sheet():
    assert play(lovers(), TRIO, [18, 18]).campaign["Ann"].scorn == 2


def test_a_bond_name_is_checked_before_the_dice():
    with pytest.raises(lovegraph.LovegraphError, match="Cy"):
        play(lovers(), rolls=[18], bond_name="Cy")
    with pytest.raises(lovegraph.InputError, match="already have the bond Ab"):
        play(lovers("bond"), bond_name="Other")
    assert play(lovers("bond"), bond_name="ab").campaign.bonds[0].stage == "deep"


def test_a_missing_score_is_asked_for_at_the_table():
    table = Players("", "15", "", "", "", rolls=[15, 3])
    result = play_embrace(lovers(Ann={"love": "Bob"}), ["Ann", "Bob"], table=table)
    assert (result.ended, result.campaign["Ann"].influence) == ("culmination", 15)


def test_a_verdict_names_the_frivolous():
    assert lovegraph.check(lovers(), TRIO, frivolous=["Cy"]).frivolous == ("Cy",)


def test_only_the_last_rung_is_barred_by_another_union():
    bonds = [
        {"members": ["Ann", "Bob"], "name": "Ab"},
        {"members": ["Ann", "Cy"], "stage": "union"},
    ]
    deep = apply(lovers(bond=bonds), ["Ab deepens"]).campaign
    with pytest.raises(lovegraph.RuleError, match="already in the union"):
        apply(deep, ["Ab deepens"])


def test_ending_a_dissolved_union_leaves_the_loves_that_it_stood_for():
    parted = apply(lovers("union"), ["Ab dissolves", "Ab ends"]).campaign
    assert (parted["Ann"].love, parted["Bob"].love) == (("Bob",), ("Ann",))


def test_another_legacy_does_not_stand_in_for_the_union():
    ann = {"love": "Bob", "legacies": ["Old farm"]}
    united = play(lovers("deep", Ann=ann)).campaign
    assert [legacy.name for legacy in united["Ann"].legacies] == ["Old farm", "Ab"]


@pytest.mark.parametrize(
    ("names", "rolls", "mentioned"),
    [(TRIO, [3] * 6, True), (TRIO, None, False), (TRIO[:2], [3, 3], False)],
)
def test_the_penalty_for_several_guests_is_told_only_when_it_counts(names, rolls, mentioned):
    opening = play(lovers(), names, rolls).events[0].text
    assert ("Several guests" in opening) == mentioned
