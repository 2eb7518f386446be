"""What the kiss edition asks the people at the table, and what their answers do."""

import pytest

import lovegraph
from lovegraph import RuleError
from tests.casts import cast
from tests.editions.kiss.scenes import kiss, romance, scene, scores, sheet
from tests.tables import Players

PAIR = ["Bob", "Jenny"]
# Jenny accepts, no circumstances, each keeps their own wits, and the sheet stays put.
USUAL = [""] * 5
# The same when one of them fails, and so has no wits to give.
FAILED = [""] * 4


def played(campaign, *answers, rolls, **options):
    table = Players(*answers, rolls=rolls)
    result = lovegraph.play_kiss(campaign, PAIR, table=table, **options)
    assert not table.answers
    return result, table


def sentences(result):
    return [event.text for event in result.events]


def test_missing_scores_are_asked_for_and_kept():
    campaign = cast(edition="kiss", romance=[romance("Benny", *PAIR)], Bob={}, Jenny={})
    bob_wits, jenny_wits, bob_heart, jenny_heart, bob_hits = "4", "5", "11", "12", "7"
    answers = [bob_wits, "", jenny_wits, "", bob_heart, jenny_heart, "", "", bob_hits]
    result, _ = played(campaign, *answers, rolls=[12, 5], interruption="sudden danger")
    assert scores(result.campaign, "wits") == [3, 5]
    assert scores(result.campaign, "heart") == [11, 12]
    assert scores(result.campaign, "hits") == [6, None]


def test_starting_asks_for_the_wits_or_the_power_that_it_needs():
    campaign = cast(edition="kiss", rules={"starting_obstacles": 0}, Bob={"player": True}, Jenny={})
    paid = lovegraph.start_romance(campaign, PAIR, table=Players("1", "", "", ""))
    assert scores(paid.campaign, "wits") == [0, None]
    free = lovegraph.start_romance(
        campaign, PAIR, starting=True, table=Players("9", "4", "", "", "")
    )
    assert scores(free.campaign, "power") == [9, 4]


def test_people_who_are_apart_are_asked_where_they_meet():
    campaign = scene(Bob={"location": "Quay"}, Jenny={"location": "Mill"})
    result, table = played(campaign, "Mill", *USUAL, rolls=[5, 5])
    assert list(table.asked[0].menu) == ["Quay", "Mill"]
    assert scores(result.campaign, "location") == ["Mill", "Mill"]


def test_no_more_than_half_can_be_taken_over():
    options = {"rolls": [16, 5], "interruption": "sudden danger"}
    result, table = played(scene(), *FAILED, "4", "3", **options)
    assert table.refusals == ["Bob bears at least half, so take 0 to 3."]
    assert scores(result.campaign, "hits") == [7, 7]


def test_the_one_in_control_is_not_offered_their_own_relief():
    result, _ = played(
        scene(), *FAILED[1:], rolls=[14, 14], relieve={"Jenny": 0}, interruption="sudden"
    )
    assert scores(result.campaign, "hits") == [6, 6]


FUMBLE = {"rolls": [18, 5], "relieve": {"Bob": 0}, "interruption": "mistimed arrival"}


def test_a_rival_may_be_someone_new():
    result, _ = played(scene(), *FAILED, "+Zed", tragedy="influential rival", **FUMBLE)
    assert sheet(result.campaign).obstacles[0].who == ("Zed",)
    assert "Zed" in result.campaign.characters
    assert "Zed lives to wreck Benny." in sentences(result)


def test_the_victim_is_not_the_mourner():
    result, table = played(scene(), *FAILED, "", "Bob", "Ann", tragedy="senseless death", **FUMBLE)
    assert table.refusals == ["That cannot be Bob. Choose someone else."]
    assert "Bob mourns Ann, and kisses nobody until a respite." in sentences(result)


def test_allies_are_named_until_an_empty_answer():
    result, _ = played(scene(), *FAILED, "Ann", "", tragedy="falling fortune", **FUMBLE)
    assert (result.campaign["Ann"].strapped, result.campaign["Doug"].strapped) == (True, False)


@pytest.mark.parametrize(
    "act",
    [
        lambda campaign, table: lovegraph.join_romance(campaign, "Benny", "Ann", table=table),
        lambda campaign, table: lovegraph.hold_ceremony(campaign, "Benny", table=table),
    ],
)
def test_one_refusal_stops_a_joining_or_a_ceremony(act):
    with pytest.raises(RuleError, match="everyone's consent"):
        act(scene(sheet={"passion": 5}), Players("no"))


def test_only_the_grudge_that_is_named_is_spent():
    grudges = [
        romance(n, who, passion=3, quitters=["Bob"]) for n, who in [("X", "Ann"), ("Y", "Doug")]
    ]
    assert kiss(scene(*grudges), 11, 5, 2).ended == "interruption"
    result = kiss(scene(*grudges), 5, 5, grudge="Y")
    assert [sheet(result.campaign, name).passion for name in "XY"] == [3, 2]
    assert "A Grudge interferes: Y cools to 2 passion." in sentences(result)


def test_the_grudge_of_a_union_is_not_offered():
    wed = romance("Wed", "Ann", "Doug", passion=3, quitters=["Bob"], union=True)
    _, table = played(scene(wed), *USUAL, rolls=[5, 5])
    assert not [question for question in table.asked if "Grudge" in question.prompt]


def test_a_mistaken_holder_is_refused_before_any_dice():
    with pytest.raises(lovegraph.LovegraphError, match="Zed"):
        kiss(scene(), holder="Zed")


def test_obstacles_ask_for_their_goal_asset_and_rival_and_faults_are_offered():
    campaign = scene(Doug={"faults": ["vain", "late"]})
    answers = ["", "", "", "promise", "win the cup", "3", "a guild seat", "jealous", "+Zed"]
    table = Players(*answers, "yes", "6", "no")
    started = lovegraph.start_romance(campaign, ["Doug", "Ann"], table=table).campaign.romances[-1]
    assert [*map(str, started.obstacles)] == [
        "contrary promise – win the cup",
        "different world – a guild seat",
        "jealous lover – Zed",
        "suspicious past – from the fault vain",
    ]


def test_a_named_rival_and_the_holder_of_a_grudge_come_to_the_ceremony():
    campaign = scene(romance("Old", "Ann", passion=2, quitters=["Bob"]), sheet={"passion": 5})
    campaign = lovegraph.add_obstacle(campaign, "Benny", "jealous lover: doug").campaign
    coming = lovegraph.hold_ceremony(campaign, "Benny", passed=False).disruptors
    assert [*map(str, coming)] == ["Doug (a rival)", "Ann (a rival, with a Grudge against Bob)"]


def test_a_mistimed_arrival_stays_on_the_sheet():
    after = kiss(scene(), 13, 5, interruption="mistimed arrival").campaign
    assert scores(after, "disapproval") == [3, 0]


def test_only_a_success_is_asked_who_gains_its_wits():
    _, table = played(scene(), *FAILED, rolls=[11, 5], interruption="sudden danger")
    assert [list(q.about) for q in table.asked if q.kind == "gift"] == [PAIR]
    assert "Jenny's success" in table.asked[2].prompt
