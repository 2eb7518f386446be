"""Names from the cast, wherever the rules call for a person."""

import pytest

import lovegraph
from tests.editions.kiss.scenes import kiss, romance, scene, sheet, told
from tests.tables import Players

JILTED = "jilted when Bob quit Old"


class Referee(Players):
    """Answers the questions of one `kind`, and takes every other default."""

    def __init__(self, kind, *answers, rolls=()):
        super().__init__(*answers, rolls=rolls)
        self.kind = kind

    def choose(self, question):
        if question.kind == self.kind:
            return super().choose(question)
        return question.read(question.default or "yes")


def village(secret=False, **keys):
    """Bob has jilted Ann, who has no Grudge, and Doug is his friend."""
    campaign = scene(
        romance("Old", "Ann", quitters=["Bob"], secret=secret),
        sheet={"passion": 5, "obstacles": ["suspicious past"], **keys},
    )
    return lovegraph.apply(campaign, ["Doug is friend to Bob"]).campaign


def played(campaign, table, **options):
    result = lovegraph.play_kiss(campaign, ["Bob", "Jenny"], table=table, **options)
    assert not table.answers
    return result


def heard(result):
    return [tiding.who for tiding in result.news.players if tiding.what == "disrupted"]


def test_the_jilted_lover_is_suggested_for_a_ceremony_and_no_player_hears_of_it():
    held = lovegraph.hold_ceremony(village(), "Benny", passed=False)
    assert [*map(str, held.disruptors)] == [f"perhaps Ann (for suspicious past; {JILTED})"]
    assert held.disruptors == lovegraph.plan(village(), ["Bob", "Jenny"]).disruptors
    assert not heard(held)


@pytest.mark.parametrize(("answer", "came"), [("", "Ann"), ("doug", "Doug"), ("unnamed", None)])
def test_players_hear_of_whoever_really_came(answer, came):
    table = Referee("disruptor", answer)
    held = lovegraph.hold_ceremony(village(), "Benny", table=table)
    assert table.asked[0].reasons == {"Ann": JILTED}
    assert [each.who for each in held.disruptors] == [came]
    assert heard(held) == ([(came,)] if came else [])


def test_nobody_comes_for_two_obstacles():
    campaign = village(obstacles=["suspicious past", "cheating heart", "different world"])
    assert [x.who for x in lovegraph.plan(campaign, ["Bob", "Jenny"]).disruptors] == [
        "Ann",
        None,
        None,
    ]


def test_a_plan_for_players_suggests_nobody_on_secret_grounds():
    view = lovegraph.players_view(village(secret=True))
    told = [lovegraph.plan(x, ["Bob", "Jenny"]).report().to_markdown() for x in (village(), view)]
    assert ["Ann" in each for each in told] == [True, False]


@pytest.mark.parametrize(
    ("tragedy", "advice"),
    [
        ("influential rival", f"A fitting rival would be Ann ({JILTED})."),
        ("senseless death", "A fitting victim would be Doug (friend to Bob)."),
        ("falling fortune", "A fitting ally would be Doug (friend to Bob)."),
    ],
)
def test_unattended_a_name_is_only_advice(tragedy, advice):
    before = village()
    result = kiss(before, 18, 5, interruption="mistimed arrival", tragedy=tragedy)
    assert advice in told(result)
    assert [result.campaign[n] for n in ("Ann", "Doug")] == [before["Ann"], before["Doug"]]
    assert result.campaign.ties == before.ties
    assert not sheet(result.campaign).obstacles[-1].who


def test_a_jealous_lover_is_offered_with_a_reason():
    table = Referee("rival", "Ann")
    after = lovegraph.add_obstacle(village(), "Benny", "jealous lover", table=table).campaign
    assert (table.asked[0].choices, table.asked[0].default) == (["Ann", "unnamed"], "unnamed")
    assert sheet(after).obstacles[-1].who == ("Ann",)


@pytest.mark.parametrize("secret", [False, True])
def test_those_who_disapprove_stay_on_the_web_as_secret_as_the_romance(secret):
    campaign = lovegraph.hide(village(), "Benny").campaign if secret else village()
    # A margin of 1 is one person, so there is no second question.
    table = Referee("critic", "Jenny", "Ann", rolls=[11, 5])
    after = played(campaign, table, interruption="mistimed arrival").campaign
    assert table.refusals == ["That cannot be Jenny. Choose someone else."]
    assert (str(after.ties[-1]), after.ties[-1].secret) == ("Ann → Bob: disapproves of", secret)
    assert len(lovegraph.players_view(after).ties) == (1 if secret else 2)
