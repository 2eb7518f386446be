"""Starting, joining, obstacles, quitting and union."""

import pytest

import lovegraph
from lovegraph import InputError, RuleError, Table, start_romance
from tests.editions.kiss.scenes import after, kiss, obstacles, romance, scene, scores, sheet

THREE = ["cheating heart", "jealous lover", "suspicious past"]


def test_the_first_name_pays_holds_the_sheet_and_rolled_obstacles_differ():
    campaign = start_romance(
        scene(), ["Doug", "Jenny"], met="Ashore", table=Table([1, 1, 4, 1, 6])
    ).campaign
    made = sheet(campaign, "Denny")
    assert (made.title, made.holder, made.met) == ("Doug/Jenny", "Doug", "Ashore")
    assert (campaign["Doug"].wits, campaign["Jenny"].wits) == (9, 10)
    assert obstacles(campaign, "Denny") == THREE


def test_house_rules_set_the_price_and_the_number_of_obstacles():
    campaign = scene(rules={"romance_cost": 3, "starting_obstacles": 7}, Ann={"wits": 2})
    with pytest.raises(RuleError, match="costs 3 wits, and Ann has 2"):
        start_romance(campaign, ["Ann", "Doug"])
    started = start_romance(campaign, ["Doug", "Ann"], nickname="X").campaign
    assert (started["Doug"].wits, len(set(obstacles(started, "X")[:6]))) == (7, 6)


def test_obstacles_are_chosen_invented_or_rolled():
    given = ["Contrary Promise: avenge her", "feud: make peace; win her father"]
    campaign = start_romance(
        scene(), ["Doug", "Ann"], nickname="X", obstacles=given, table=Table([2, 3])
    ).campaign
    promise, feud, rolled = sheet(campaign, "X").obstacles
    assert (promise.about, feud.conditions) == ("avenge her", ("make peace", "win her father"))
    assert rolled.name == "different world"
    with pytest.raises(InputError, match=r'Did you mean "jealous lover".*To invent one'):
        lovegraph.add_obstacle(campaign, "X", "jelous lover")
    with pytest.raises(RuleError, match="already have"):
        start_romance(campaign, ["Ann", "Doug"])


@pytest.mark.parametrize(
    ("partner", "asset"),
    [
        ({"power": 2}, None),
        ({"power": 5}, None),
        ({"power": 6}, "Ann"),
        ({}, "Ann"),
        ({"power": 99, "player": True}, None),
    ],
)
def test_a_starting_romance_is_free_and_may_be_an_asset(partner, asset):
    campaign = start_romance(
        scene(Doug=partner), ["Ann", "Doug"], starting=True, nickname="X"
    ).campaign
    assert (sheet(campaign, "X").asset_of, campaign["Ann"].wits) == (asset, 10)


def test_the_limits_of_starting_romances():
    campaign = scene(Bob={"power": 5}, Jenny={"player": True}, Cy={"power": 1}, Di={"power": 11})
    for partner in ("Doug", "Bob", "Jenny"):
        campaign = start_romance(campaign, ["Ann", partner], starting=True).campaign
    with pytest.raises(RuleError, match="already has 2 starting romances"):
        start_romance(campaign, ["Ann", "Cy"], starting=True)
    with pytest.raises(RuleError, match="cannot predate play"):
        start_romance(campaign, ["Ann", "Di"], starting=True)


@pytest.mark.parametrize(("face", "conditions"), [(1, 2), (2, 1), (3, 2), (4, 2), (5, 2), (6, 2)])
def test_each_obstacle_gives_dedication_once_all_its_conditions_are_met(face, conditions):
    campaign = lovegraph.add_obstacle(scene(), "Benny", table=Table([face])).campaign
    ticks = ["1", "2", "2", "2"] if face == 1 else ["1", "2"][:conditions]
    for tick in ticks:
        assert sheet(campaign).dedication == 0
        campaign = lovegraph.tick_obstacle(campaign, "Bob/Jenny", "1", tick).campaign
    assert (sheet(campaign).dedication, obstacles(campaign)) == (1, [])


def test_ticking_by_words_and_its_mistakes():
    campaign = scene(sheet={"obstacles": THREE}, Bob={"faults": ["Gambler"]})
    campaign = lovegraph.tick_obstacle(campaign, "Benny", "past", "career").campaign
    for words, cause in [
        (["past", "1"], "ticked already"),
        (["jealous"], "Which condition"),
        (["e"], "more than one"),
    ]:
        with pytest.raises(lovegraph.LovegraphError, match=cause):
            lovegraph.tick_obstacle(campaign, "Benny", *words)
    campaign = lovegraph.tick_obstacle(campaign, "Benny", "cheating", "all").campaign
    campaign = lovegraph.drop_obstacle(campaign, "Benny", "jealous").campaign
    campaign = lovegraph.add_obstacle(campaign, "Benny", "world", fault="gambler").campaign
    assert (sheet(campaign).dedication, obstacles(campaign)) == (
        1,
        ["suspicious past", "different world"],
    )
    assert sheet(campaign).obstacles[1].about == "from the fault Gambler"


def test_a_cheating_heart_ticks_itself_only_for_voluntary_acts_elsewhere_and_afterwards():
    campaign = scene(romance("Fling", "Doug", "Jenny"))

    def decline(campaign, names):
        return kiss(campaign, names=names, decline=["Jenny"]).campaign

    campaign = decline(campaign, ["Doug", "Jenny"])
    campaign = lovegraph.add_obstacle(campaign, "Benny", "cheating heart").campaign
    campaign = decline(campaign, ["Bob", "Jenny"])
    mourning = lovegraph.set_keys(campaign, "Jenny", {"mourning": True}).campaign
    assert sheet(decline(mourning, ["Doug", "Jenny"])).obstacles[0].progress == ()
    for _ in range(4):
        campaign = decline(campaign, ["Doug", "Jenny"])
    assert sheet(campaign).obstacles[0].progress == (0, 3)
    change = lovegraph.quit_romance(campaign, "Fling", "Jenny")
    assert sheet(change.campaign).dedication == 1
    assert 'In Benny, "end another romance" ticks itself.' in [e.text for e in change.events]


def test_accepting_an_invitation_ticks_an_overlooked_prospect():
    campaign = scene(romance("Other", "Doug", "Ann"), sheet={"obstacles": ["overlooked prospect"]})
    joined = lovegraph.join_romance(campaign, "Other", "Jenny").campaign
    assert (sheet(joined).obstacles[0].progress, joined["Jenny"].wits) == ((0, 1), 9)
    assert sheet(start_romance(campaign, ["Ann", "Bob"]).campaign).obstacles[0].progress == (0, 1)
    assert sheet(start_romance(campaign, ["Bob", "Ann"]).campaign).obstacles[0].progress == ()


def test_quitting_leaves_an_obstacle_and_a_grudge_until_they_rejoin():
    trio = {
        "participants": ["Bob", "Jenny", "Ann"],
        "passion": 2,
        "debts": [{"who": "Bob", "kind": "mood shift"}],
    }
    campaign = lovegraph.quit_romance(scene(sheet=trio), "Benny", "Bob", holder="Ann").campaign
    left = sheet(campaign)
    assert (left.holder, left.debts, obstacles(campaign)) == ("Ann", (), ["quitting"])
    for holder in ("Jenny", "Ann"):
        assert (
            "Grudge against Bob (tier 1)"
            in lovegraph.to_html(campaign).split(f'"person {holder}"')[1][:400]
        )
    back = lovegraph.join_romance(campaign, "Benny", "Bob").campaign
    assert (sheet(back).quitters, obstacles(back), sheet(back).dedication) == ((), [], 0)
    assert back["Bob"].wits == 9
    for passion in (1, 0):
        campaign = lovegraph.count_favor(campaign, "Benny").campaign
        assert sheet(campaign).passion == passion
    with pytest.raises(RuleError, match="no Grudge"):
        lovegraph.count_favor(campaign, "Benny")


def test_the_last_to_quit_destroys_it():
    campaign = after(scene(), "Bob quits Benny")
    assert sheet(campaign).holder == "Jenny"
    assert not after(campaign, "Jenny quits Benny").romances


def test_the_dead_leave_without_obstacle_or_grudge():
    left = sheet(
        after(scene(sheet={"participants": ["Bob", "Jenny", "Ann"], "passion": 3}), "Bob dies")
    )
    assert (left.participants, left.holder, left.obstacles, left.quitters) == (
        ("Jenny", "Ann"),
        "Jenny",
        (),
        (),
    )


def test_a_secret_death_leaves_the_players_sheet_as_it_was():
    campaign = scene(Bob={"secret": ["destroyed"]}, sheet={"union": True})
    assert lovegraph.players_view(dead := after(campaign, "Bob dies")) == lovegraph.players_view(
        campaign
    )
    assert not dead.united_with("Jenny")


def test_sheets_with_one_title_can_still_be_told_apart():
    campaign = after(scene({"participants": ["Bob", "Jenny", "Doug"]}), "Doug quits Bob/Jenny/Doug")
    with pytest.raises(lovegraph.AmbiguousError, match="Benny or Beng"):
        kiss(campaign)
    assert lovegraph.hand_sheet(campaign, "Beng", "Jenny").campaign.romances[1].holder == "Jenny"


def ready(**more):
    rival = {"name": "influential rival", "who": ["Cy"]}
    return scene(
        romance("Fling", "Doug", "Jenny", passion=3),
        romance("Other", "Doug", "Ann", obstacles=["cheating heart"]),
        sheet={"passion": 3, "dedication": 2, "obstacles": [rival, "suspicious past"]},
        Cy={},
        Jenny={"focus": 2},
        **more,
    )


def test_who_disrupts_a_ceremony_and_a_failed_one_changes_nothing():
    failed = lovegraph.hold_ceremony(ready(), "Benny", passed=False)
    assert [each.who for each in failed.disruptors] == ["Cy", "Doug", None]
    assert failed.campaign == ready()
    with pytest.raises(InputError, match=r"Cy .a rival.*one exchange of combat"):
        lovegraph.hold_ceremony(ready(), "Benny")
    with pytest.raises(RuleError, match="1 short"):
        lovegraph.hold_ceremony(ready(rules={"union_threshold": 6}), "Benny", passed=True)
    with pytest.raises(RuleError, match="two living"):
        lovegraph.hold_ceremony(after(ready(), "Bob dies"), "Benny", passed=True)


def test_a_union_eliminates_locks_and_shares_focus():
    united = lovegraph.hold_ceremony(ready(), "Benny", passed=True).campaign
    assert united.romances[1:] == ready().romances[2:]
    assert [len(each) for each in scores(united, "legacies")] == [1, 1]
    assert after(united, "Bob spends 1 focus from Jenny")["Jenny"].focus == 1
    assert sheet(after(united, "Cy dies")) == sheet(united)
    for forbidden in (
        lambda: kiss(united),
        lambda: after(united, "Bob quits Benny"),
        lambda: start_romance(united, ["Ann", "Bob"]),
        lambda: lovegraph.join_romance(united, "Other", "Bob"),
        lambda: lovegraph.join_romance(united, "Benny", "Ann"),
        lambda: lovegraph.tick_obstacle(united, "Benny", "1"),
        lambda: lovegraph.hold_ceremony(united, "Benny", passed=True),
        lambda: after(
            united, "Bob moves to A", "Jenny moves to B", "Bob spends 1 focus from Jenny"
        ),
    ):
        with pytest.raises(RuleError):
            forbidden()


def test_a_death_ends_the_lock_and_the_romance_gives_no_second_legacy():
    campaign = after(lovegraph.hold_ceremony(ready(), "Benny", passed=True).campaign, "Bob dies")
    campaign = lovegraph.join_romance(campaign, "Benny", "Ann").campaign
    with pytest.raises(RuleError, match="Only a union"):
        after(campaign, "Ann spends 1 focus from Jenny")
    campaign = lovegraph.hold_ceremony(campaign, "Benny", passed=True).campaign
    assert (len(campaign["Jenny"].legacies), campaign["Ann"].legacies) == (1, ())


def test_a_characters_name_picks_a_romance_only_if_they_have_just_one():
    campaign = scene(romance("Alone", "Bob"))
    with pytest.raises(lovegraph.AmbiguousError, match="Benny or Alone"):
        lovegraph.hand_sheet(campaign, "Bob", "Bob")
    assert sheet(lovegraph.hand_sheet(campaign, "Jenny", "Jenny").campaign).holder == "Jenny"


def test_the_secretly_dead_are_seen_to_leave_their_sheets_when_the_death_is_revealed():
    hidden = {"secret": ["destroyed", "wits"]}
    played = after(scene(Jenny=hidden), "Jenny dies")
    assert sheet(played).participants == ("Bob",)
    for dead in (played, scene(Jenny=hidden | {"destroyed": True})):
        still = lovegraph.reveal(dead, "Jenny", ["wits"]).campaign
        assert sheet(lovegraph.players_view(still)).participants == ("Bob", "Jenny")
        known = lovegraph.reveal(still, "Jenny").campaign
        assert sheet(known).participants == ("Bob",)
        assert sheet(lovegraph.players_view(known)).participants == ("Bob",)
        assert not known.beliefs


@pytest.mark.parametrize("names", [["Ann", "Doug"], ["Doug", "Ann"]])
def test_a_starting_romance_is_measured_from_the_player_in_either_order(names):
    equal = scene(Ann={"player": True})
    assert (
        lovegraph.start_romance(equal, names, starting=True).campaign.romances[-1].asset_of == "Ann"
    )
    with pytest.raises(lovegraph.RuleError, match="above Ann's"):
        lovegraph.start_romance(scene(Ann={"player": True, "power": 9}), names, starting=True)


def test_a_locked_sheet_takes_notes_and_no_passion():
    locked = scene(sheet={"union": True})
    assert sheet(lovegraph.set_keys(locked, "Benny", {"notes": "Wed"}).campaign).notes == "Wed"
    with pytest.raises(lovegraph.RuleError, match="locked"):
        lovegraph.set_keys(locked, "Benny", {"passion": 9})
