"""The kiss, its interruptions and its tragedies."""

import pytest

import lovegraph
from lovegraph import RuleError
from tests.editions.kiss.scenes import after, kiss, obstacles, romance, scene, scores, sheet, told

TRIO = {"participants": ["Bob", "Jenny", "Ann"]}


def allowed(campaign, *names):
    return lovegraph.check(campaign, names or ["Bob", "Jenny"]).allowed


def test_all_pass_and_passion_rises():
    result = kiss(
        scene(sheet=TRIO), 10, 4, 9, names=TRIO["participants"], gifts={"Jenny": "Bob"}, at="Quay"
    )
    assert (result.ended, result.control) == ("passion", "Jenny")
    assert result.margins == {"Bob": 0, "Jenny": 6, "Ann": 1}
    assert scores(result.campaign, "wits") == [10 - 2 + 2, 10 - 1]
    kept = sheet(result.campaign)
    assert (kept.passion, kept.holder, kept.kisses[0].circumstances) == (1, None, "Quay")


def test_the_one_in_control_may_move_the_sheet_and_ties_go_to_the_first_named():
    result = kiss(scene(), 12, 12, 2, names=["Jenny", "Bob"], holder="Jenny")
    assert (result.control, sheet(result.campaign).holder) == ("Jenny", "Jenny")


@pytest.mark.parametrize(
    ("campaign", "cause"),
    [
        (scene(Bob={"location": "Quay"}, Jenny={"location": "Mill"}), "place to meet"),
        (scene(Bob={"wits": 0}), "costs 1 wits"),
        (scene(Bob={"wits": 0, "horde": True}), "costs 1 wits"),
        (scene(Bob={"mourning": True}), "mourning"),
        (scene(sheet={"participants": ["Bob", "Ann"]}), "share no romance"),
    ],
)
def test_a_kiss_that_cannot_be_offered(campaign, cause):
    assert not allowed(campaign)
    with pytest.raises(RuleError, match=cause):
        kiss(campaign)


@pytest.mark.parametrize(
    ("jenny", "rolls", "decline", "ended"),
    [
        ({}, [], ["Jenny"], "declined"),
        ({"mourning": True}, [], [], "declined"),
        ({"wits": 0}, [], [], "unable"),
        ({"horde": True, "wits": 6}, [7], [], "unable"),
    ],
)
def test_a_kiss_that_does_not_happen_costs_only_the_initiator(jenny, rolls, decline, ended):
    campaign = scene(sheet=TRIO, Jenny=jenny)
    result = kiss(campaign, *rolls, names=TRIO["participants"], decline=decline)
    assert (result.ended, result.control) == (ended, None)
    assert result.campaign == after(campaign, "Bob loses 2 wits")


def test_a_horde_guest_checks_instead_of_paying():
    assert scores(kiss(scene(Jenny={"horde": True}), 10, 5, 5).campaign, "wits") == [10, 11]


def test_a_fumble_fails_by_at_least_one_and_brings_a_tragedy():
    result = kiss(scene(Bob={"heart": 19}), 18, 5, 5, 4)
    assert (result.ended, result.margins["Bob"], result.campaign["Bob"].hits) == ("tragedy", -1, 9)
    assert kiss(scene(rules={"fumble_from": 12}), 12, 5, 5, 4).ended == "tragedy"


def test_interference_spreads_stays_and_turns_a_failure_tragic():
    passed = kiss(scene(Jenny={"interference": True}), 5, 5)
    assert (passed.ended, scores(passed.campaign, "interference")) == ("passion", [True, True])
    assert kiss(passed.campaign, 11, 5, 2, 4).ended == "tragedy"
    cleared = after(passed.campaign, "Bob loses interference", "Jenny loses interference")
    assert kiss(cleared, 11, 5, 2).ended == "interruption"


def test_a_grudge_buys_interference_for_one_passion():
    campaign = scene(romance("Old", "Ann", passion=1, quitters=["Bob"]))
    assert lovegraph.check(campaign, ["Bob", "Jenny"], grudge="Old").fraught
    assert sheet(kiss(campaign, decline="Jenny", grudge="Old").campaign, "Old").passion == 1
    result = kiss(campaign, 11, 5, 2, 4, grudge="Old")
    assert (result.ended, sheet(result.campaign, "Old").passion) == ("tragedy", 0)
    with pytest.raises(RuleError, match="no Grudge"):
        kiss(result.campaign, grudge="Old")


def owed(campaign):
    debts = {debt.who: debt.owed for debt in sheet(campaign).debts}
    return [debts.get(name, 0) for name in ("Bob", "Jenny")]


@pytest.mark.parametrize(
    ("face", "measure", "alone", "shared"),
    [
        (1, lambda c: scores(c, "wits"), [2, 10], [5, 7]),
        (3, owed, [7, 0], [4, 3]),
        (4, owed, [4, 0], [2, 2]),
        (5, lambda c: scores(c, "hits"), [3, 10], [6, 7]),
        (6, lambda c: scores(c, "troubled_days"), [7, 0], [4, 3]),
    ],
)
def test_each_interruption_alone_and_shared(face, measure, alone, shared):
    assert measure(kiss(scene(), 17, 5, face).campaign) == alone
    assert measure(kiss(scene(), 17, 5, face, relieve={"Bob": None}).campaign) == shared
    assert measure(kiss(scene(), 17, 5, face, relieve={"Bob": 99}).campaign) == shared


def test_one_roll_serves_all_and_the_one_in_control_may_relieve_several():
    names, relieve = TRIO["participants"], {"Bob": 1, "Ann": None}
    told = [
        e.text for e in kiss(scene(sheet=TRIO), 15, 11, 14, 2, names=names, relieve=relieve).events
    ]
    assert told[-3:] == [
        f"{n} disapproving people find out about {name} (now {n})."
        for n, name in zip((4, 4, 2), names, strict=True)
    ]


def test_a_mood_shift_blocks_only_the_debtor_here_until_they_kiss_elsewhere():
    campaign = kiss(scene(romance("Fling", "Bob", "Doug"), sheet=TRIO), 12, 5, 3).campaign
    assert allowed(campaign, "Jenny", "Ann") and allowed(after(campaign, "Bob's mood shift ends"))
    campaign = kiss(campaign, names=["Bob", "Doug"], decline="Doug").campaign
    for rolls in ([5, 5], [5, 11, 2]):
        assert not allowed(campaign)
        campaign = kiss(campaign, *rolls, names=["Bob", "Doug"]).campaign
    assert allowed(campaign)


def test_a_mysterious_issue_takes_pointers():
    campaign = kiss(scene(), 13, 5, 4).campaign
    assert not allowed(after(campaign, "Bob finds a pointer"))
    assert allowed(after(campaign, "Bob finds 2 pointers"))
    assert allowed(after(campaign, "Bob’s mysterious issue ends"))
    with pytest.raises(RuleError, match="Jenny has no mysterious issue"):
        after(campaign, "Jenny finds a pointer")


def test_a_troubling_realization_is_a_penalty_for_days():
    campaign = after(kiss(scene(), 13, 5, 6).campaign, "2 days pass")
    assert kiss(campaign, 5, 5).margins["Bob"] == 3
    assert kiss(campaign, 5, 5, penalty="Bob").margins["Bob"] == 3
    assert kiss(campaign, 5, 5, bonus="Bob").margins["Bob"] == 5
    assert kiss(after(campaign, "a day passes"), 5, 5).margins["Bob"] == 5


def tragedy(campaign, face, **options):
    """Bob fumbles; the interruption is one that leaves no mark."""
    return kiss(campaign, 18, 5, 2, face, **options).campaign


def test_every_other_partner_is_alerted():
    others = romance("A", "Jenny", "Doug", quitters=["Cy"]), romance("B", "Doug", "Di")
    result = kiss(scene(*others, sheet=TRIO, Cy={}, Di={}), 18, 5, 2, 4)
    assert result.alerted == ("Ann", "Doug")
    assert not kiss(scene(*others, Cy={}, Di={}), 11, 5, 2).alerted


def test_apathetic_attitude():
    campaign = tragedy(scene(romance("Fling", "Bob", "Ann"), sheet={"passion": 1}), 1)
    assert (sheet(campaign).quitters, obstacles(campaign)) == (("Bob",), ["apathetic attitude"])
    assert sheet(tragedy(campaign, 4, names=["Ann", "Bob"])).dedication == 1
    assert sheet(tragedy(scene(), 1, who="Jenny")).quitters == ("Jenny",)


def test_bitter_betrayal():
    campaign = tragedy(scene(sheet=TRIO), 2)
    assert (scores(campaign, "wits"), campaign["Ann"].wits) == ([9, 0], 0)
    campaign = after(campaign, "Jenny has wits 5")
    assert sheet(tragedy(campaign, 2)).dedication == 0
    again = tragedy(campaign, 2, who="Ann")
    assert (sheet(again).dedication, obstacles(again)) == (1, ["bitter betrayal"])


def test_falling_fortune():
    campaign = tragedy(
        scene(sheet=TRIO, Ann={"assets": ["Mill"]}, Doug={"assets": ["Net"]}), 3, allies="Doug"
    )
    assert all(sheet.strapped for sheet in campaign.characters.values())
    assert (campaign["Ann"].assets, len(campaign["Doug"].assets)) == ((), 1)
    assert sheet(campaign).obstacles[0].about == "lost Mill"
    assert sheet(lovegraph.tick_obstacle(campaign, "Benny", "fortune").campaign).dedication == 1


def test_inconvenient_illness():
    campaign = after(tragedy(scene(sheet=TRIO), 4), "Bob is cured", "Jenny is cured")
    assert obstacles(campaign) == ["inconvenient illness"]
    for last in ("Ann is cured", "Ann dies"):
        assert sheet(after(campaign, last)).dedication == 1


@pytest.mark.parametrize(
    ("death", "cleared"),
    [("Doug dies", 1), ("Ann kills Doug", 1), ("Bob kills Doug", 0), ("Ann dies", 0)],
)
def test_influential_rival(death, cleared):
    assert sheet(after(tragedy(scene(), 5, rival="Doug"), death)).dedication == cleared


def test_senseless_death():
    campaign = tragedy(scene(), 6, victim="Doug")
    assert campaign["Doug"].destroyed and obstacles(campaign) == ["senseless death"]
    assert kiss(campaign, names=["Jenny", "Bob"]).ended == "declined"
    assert not allowed(campaign) and allowed(after(campaign, "Bob takes a respite"))


def test_an_invented_interruption_and_tragedy():
    result = kiss(scene(), 18, 5, interruption="custom", tragedy="scandal: live it down")
    assert (result.interruption, obstacles(result.campaign)) == ("custom", ["scandal"])
    assert "Bob owes a consequence of 8" in told(result)


@pytest.mark.parametrize(
    "mistake", [{"interruption": "rain"}, {"tragedy": "rain"}, {"who": "Doug"}, {"victim": "Zed"}]
)
def test_a_mistaken_choice_is_refused_even_if_the_dice_would_pass(mistake):
    with pytest.raises(lovegraph.LovegraphError, match=next(iter(mistake.values()))):
        kiss(scene(), 3, 3, **mistake)


def test_a_secret_tragedy_is_not_said_to_reach_a_player_who_does_not_see_it():
    others = romance("A", "Jenny", "Doug"), romance("B", "Bob", "Cy")
    campaign = scene(*others, Cy={"player": True})
    hushed = kiss(campaign, 18, 5, 2, 4, secret=True)
    assert [x.text for x in hushed.events if x.kind == "alerted"] == ["Doug hears of it."]
    (advice,) = hushed.warnings
    assert advice == "By the rules Cy hears of it, but this step is secret."
    assert advice.cure == {"command": ("reveal", sheet(campaign).name), "to": ["Cy"]}
    assert not kiss(campaign, 18, 5, 2, 4, seen_by=["Cy"]).warnings
