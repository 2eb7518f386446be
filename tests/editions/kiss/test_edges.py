"""The kiss edition at its thresholds, and what it says there."""

from fractions import Fraction

import pytest

import lovegraph
from lovegraph import InputError, RuleError, limits
from lovegraph.cli.cures import cured
from lovegraph.editions.kiss.romance_text import headline, romance_lines
from tests.casts import cast
from tests.editions.kiss.scenes import after, kiss, obstacles, romance, scene, scores, sheet, told

PAIR = ["Bob", "Jenny"]
TRIO = {"participants": ["Bob", "Jenny", "Ann"]}


def test_there_is_no_kiss_in_the_embrace_edition():
    with pytest.raises(lovegraph.LovegraphError, match="embrace"):
        lovegraph.play_kiss(cast(Bob={}, Jenny={}), PAIR)


def test_the_last_wits_pay_for_a_kiss_and_a_margin_of_0_passes():
    result = kiss(scene(Bob={"wits": 1}, Jenny={"wits": 1}), 10, 10)
    assert scores(result.campaign, "wits") == [1, 1]
    assert "10 against 10, passes by 0" in told(result)


def test_a_bonus_helps_a_horde_guest_to_their_wits():
    campaign = scene(Jenny={"horde": True, "wits": 8})
    assert lovegraph.check(campaign, PAIR, bonus="Jenny").happens == Fraction(1, 2)


@pytest.mark.parametrize(
    ("campaign", "fraught"),
    [
        (scene(), False),
        (scene(Bob={"heart": 17}, Jenny={"heart": 17}), True),
        (scene(rules={"fumble_from": 19}, Bob={"heart": 18}, Jenny={"heart": 18}), False),
    ],
)
def test_a_kiss_is_fraught_if_it_can_fail_and_only_tragically(campaign, fraught):
    assert lovegraph.check(campaign, PAIR).fraught is fraught


def test_a_debt_names_what_pays_it_and_says_when_it_is_over():
    mystery, mood = (kiss(scene(), 13, 5, face).campaign for face in (4, 3))
    assert "finds a pointer" in lovegraph.check(mystery, PAIR).reasons[0]
    assert "finds a pointer" not in lovegraph.check(mood, PAIR).reasons[0]
    assert "mysterious issue is over" in told(lovegraph.apply(mystery, ["Bob finds 2 pointers"]))


@pytest.mark.parametrize(
    ("name", "cure"), [("Bob/Zed", "romance show"), ("Zzz", "romance show"), ("Bennie", "Benny")]
)
def test_an_unknown_romance_comes_with_a_cure(name, cure):
    with pytest.raises(InputError, match="No romance is called") as refusal:
        lovegraph.count_favor(scene(), name)
    assert cure in cured(refusal.value)


def test_a_quitter_hands_on_the_sheet_and_loses_the_asset():
    campaign = scene(sheet=TRIO | {"starting": True, "asset_of": "Bob"})
    quit = lovegraph.quit_romance(campaign, "Benny", "Bob")
    assert (sheet(quit.campaign).holder, sheet(quit.campaign).asset_of) == ("Jenny", None)
    assert "Jenny holds the sheet" in told(quit)
    assert "holds the sheet" not in told(lovegraph.quit_romance(campaign, "Benny", "Ann"))
    left = sheet(lovegraph.quit_romance(campaign, "Benny", "Jenny", holder="Ann").campaign)
    assert (left.holder, left.asset_of) == ("Ann", "Bob")


def test_a_sheet_is_given_a_nickname_only_to_tell_it_from_a_twin():
    campaign = scene({"participants": ["Bob", "Jenny", "Ann"]})
    assert after(campaign, "Ann dies").romances[1].nickname
    assert (
        not after(scene({"participants": ["Doug", "Jenny", "Ann"]}), "Ann dies")
        .romances[1]
        .nickname
    )


def test_a_quitter_comes_to_the_ceremony_unless_they_rejoin():
    campaign = lovegraph.quit_romance(scene(sheet=TRIO | {"passion": 5}), "Benny", "Ann").campaign
    held = lovegraph.hold_ceremony(campaign, "Benny", passed=False)
    assert [each.who for each in held.disruptors] == ["Ann"]
    assert "Ann rejoins" in told(lovegraph.join_romance(campaign, "Benny", "Ann"))
    assert "Doug joins" in told(lovegraph.join_romance(campaign, "Benny", "Doug"))


def test_a_betrayal_clears_when_the_only_one_not_betrayed_leaves():
    campaign = kiss(scene(sheet=TRIO), 18, 5, 2, 2).campaign
    assert obstacles(after(campaign, "Ann dies")) == ["bitter betrayal"]
    assert obstacles(after(campaign, "Bob dies")) == []


def test_a_betrayal_leaves_other_obstacles_alone():
    campaign = kiss(scene(), 18, 5, 2, 5, rival="Doug").campaign
    assert sheet(kiss(campaign, 18, 5, 2, 2).campaign).obstacles[0].who == ("Doug",)


@pytest.mark.parametrize(
    ("death", "said"),
    [("Bob kills Doug", True), ("Ann kills Doug", False), ("Bob kills Ann", False)],
)
def test_killing_ones_own_rival_is_said_to_be_no_use(death, said):
    campaign = kiss(scene(), 18, 5, 2, 5, rival="Doug").campaign
    assert ("keeps that obstacle" in told(lovegraph.apply(campaign, [death]))) is said


def test_ticking_all_finishes_a_condition_that_is_partly_met():
    campaign = lovegraph.add_obstacle(scene(), "Benny", "cheating heart").campaign
    campaign = lovegraph.tick_obstacle(campaign, "Benny", "1", "2").campaign
    ticked = lovegraph.tick_obstacle(campaign, "Benny", "1", "all").campaign
    assert (sheet(ticked).dedication, obstacles(ticked)) == (1, [])


@pytest.mark.parametrize(("passion", "left"), [(2, "is now tier 0"), (1, "is gone")])
def test_a_favor_says_what_is_left_of_the_grudge(passion, left):
    campaign = scene(sheet={"passion": passion, "quitters": ["Ann"]})
    assert left in told(lovegraph.count_favor(campaign, "Benny"))


def test_the_most_powerful_denizen_decides_a_starting_romance():
    campaign = scene(Bob={"player": True, "power": 10}, Doug={"power": 2}, Ann={"power": 11})
    with pytest.raises(RuleError, match="Ann's power of 11"):
        lovegraph.start_romance(campaign, ["Bob", "Doug", "Ann"], starting=True)


def test_a_full_romance_takes_nobody_else():
    crowd = {f"Guest {n}": {} for n in range(limits.HOOK_MEMBERS)}
    with pytest.raises(InputError, match="limit"):
        lovegraph.join_romance(scene(romance("Crowd", *crowd), **crowd), "Crowd", "Bob")


@pytest.mark.parametrize(
    ("keys", "ready"),
    [
        ({"passion": 5}, True),
        ({"passion": 4}, False),
        ({"passion": 5, "union": True}, False),
        ({"passion": 5, "participants": ["Bob"]}, False),
    ],
)
def test_the_headline_says_when_a_ceremony_may_be_held(keys, ready):
    campaign = scene(sheet=keys)
    assert ("ready for a ceremony" in headline(campaign, sheet(campaign))) is ready


def test_a_sheet_tells_the_last_12_kisses_and_counts_the_rest():
    campaign, heads = scene(), []
    for _ in range(14):
        campaign = kiss(campaign, 5, 5).campaign
        heads.append(dict(romance_lines(campaign, sheet(campaign)))["kisses"].splitlines()[0])
    assert "earlier" not in heads[11]
    assert heads[13] == "2 earlier ones, and"
