"""What a tragedy asks of the people at the table, and whom it suggests."""

import pytest

import lovegraph
from lovegraph import InputError, RuleError, resolve_tragedy
from lovegraph.cli.cures import cured
from lovegraph.editions.embrace import suggestions
from tests.casts import cast
from tests.tables import Players

PAIR = ["Ann", "Bob"]


def lovers(**sheets):
    usual = {"Ann": {"love": "Bob", "player": True}, "Bob": {"love": "Ann"}, "Cy": {}}
    return cast(**usual | sheets, tragedy=[{"members": PAIR}])


def resolve(campaign, kind, *answers, **details):
    table = Players(*answers, "")  # The last asks for other consequences.
    after = resolve_tragedy(campaign, kind=kind, table=table, **details).campaign
    assert not table.answers
    return after, table


def loves(campaign):
    return [campaign[name].love for name in PAIR]


def test_a_player_is_offered_the_change_first():
    after, table = resolve(lovers(), "outcast", "Cy")
    assert loves(after) == [("Cy",), ("Ann",)]
    assert table.asked[0].prompt.startswith("Ann loves Bob.")
    assert table.asked[0].menu == ["Cy", "nobody"]


def test_when_the_player_refuses_a_denizen_must_change():
    after, table = resolve(lovers(), "outcast", "refuse", "refuse", "Ann", "Bob", "nobody")
    assert loves(after) == [("Bob",), ()]
    assert len(table.refusals) == 3


def test_when_every_player_refuses_the_referee_picks_one():
    both = lovers(Bob={"love": "Ann", "player": True})
    after, _ = resolve(both, "outcast", "refuse", "refuse", "Bob", "+Zed")
    assert loves(after) == [("Bob",), ("Zed",)]


def test_a_betrayal_takes_only_living_outsiders():
    campaign = lovers(Bob={}, Eve={"destroyed": True})
    after, table = resolve(campaign, "betrayal", "nobody", "Eve", "Cy", "Ann", "Cy")
    assert loves(after) == [("Cy",), ("Cy",)]
    assert table.asked[0].menu == ["Cy"]
    assert [said.split()[-1] for said in table.refusals] == ["hook.", "another.", "hook."]


def test_a_betrayal_with_no_outsider_leaves_them_loving_nobody():
    after, table = resolve(lovers(Cy={"destroyed": True}), "betrayal", "Ann", "nobody", "")
    assert loves(after) == [(), ()]
    assert len(table.refusals) == 1


def test_a_complication_takes_only_an_outsider_who_is_free():
    campaign = lovers(Fay={}, Gus={}, bond=[{"members": ["Fay", "Gus"], "stage": "union"}])
    after, table = resolve(campaign, "complication", "Fay", "nobody", "Cy", "", "")
    assert (after["Cy"].love, after["Cy"].foe) == (("Ann",), ("Bob",))
    assert table.asked[0].menu == ["Cy"]
    assert "in no union: not Fay" in table.refusals[0]
    after, _ = resolve(campaign, "outcast", "Fay")
    assert after["Ann"].love == ("Fay",)


def test_of_two_new_loves_the_free_one_is_the_complication():
    campaign = lovers(Fay={}, Gus={}, bond=[{"members": ["Fay", "Gus"], "stage": "union"}])
    then = ["Ann loves Fay", "Bob loves Cy"]
    after = resolve_tragedy(campaign, kind="complication", then=then).campaign
    assert (after["Cy"].love, after["Cy"].foe) == (("Bob",), ("Ann",))


def test_a_named_outsider_is_the_whole_menu():
    _, table = resolve(lovers(Di={}), "complication", "Di", "", "", outsider="Di")
    assert table.asked[0].menu == ["Di"]


def test_with_no_outsider_a_fellow_member_is_suggested():
    _, table = resolve(lovers(Ann={"player": True}, Cy={"destroyed": True}), "outcast", "Bob")
    assert table.asked[0].menu == ["Bob"]


@pytest.mark.parametrize(
    ("kind", "cy", "cure"),
    [
        ("complication", {}, '--then "Bob loves Cy"'),
        (
            "complication",
            {"destroyed": True},
            '--then "Stranger arrives" --then "Bob loves Stranger"',
        ),
        ("outcast", {"destroyed": True}, '--then "Bob loves nobody"'),
    ],
)
def test_the_cure_invents_a_stranger_only_when_it_must(kind, cy, cure):
    with pytest.raises(RuleError) as refusal:
        resolve_tragedy(lovers(Cy=cy), kind=kind)
    assert cured(refusal.value).endswith(f"--kind {kind} {cure}")


def test_a_complication_must_win_the_outsider_that_was_named():
    with pytest.raises(RuleError, match="goes to the outsider"):
        resolve_tragedy(lovers(Di={}), kind="complication", then="Bob loves Cy", outsider="Di")


def test_violence_adds_only_the_harm_that_was_asked_for():
    def harmed(*then, **details):
        then = ["Bob loves Cy", *then]
        after = resolve_tragedy(lovers(), kind="violence", then=then, **details).campaign
        return {(n, s) for n in PAIR for s in ("injured", "destroyed") if getattr(after[n], s)}

    assert harmed() == {("Bob", "injured")}
    assert harmed("Ann dies") == {("Ann", "destroyed")}
    assert harmed("Ann dies", victim="Bob") == {("Ann", "destroyed"), ("Bob", "injured")}


def test_duty_calls_on_the_commonest_loyalty():
    campaign = lovers(
        Ann={"love": "Bob", "loyalties": {"Crown": 2, "Guild": 2}},
        Bob={"love": "Ann", "loyalties": {"Guild": 2}},
    )
    after = resolve_tragedy(campaign, kind="interruption", then="Bob loves Cy").campaign
    assert after["Ann"].loyalties == {"Crown": 2, "Guild": 1}


def test_ruin_falls_on_the_owner_of_the_named_asset():
    campaign = lovers(Ann={"assets": ["Net"]}, Bob={"love": "Ann", "assets": ["Boat"]})
    after = resolve_tragedy(campaign, kind="ruined", then="Bob loves Cy", asset="net").campaign
    assert (after["Ann"].strapped, after["Ann"].assets) == (True, ())
    with pytest.raises(InputError):
        resolve_tragedy(campaign, kind="ruined", then="Bob loves Cy", asset="Mill")


@pytest.mark.parametrize(
    "parts",
    [
        {"Ann": {"foe": "Cy"}, "Cy": {"love": "Ann"}},
        {"Di": {"love": "Ann"}},
        {"tie": [{"from": "Di", "to": "Ann"}]},
        {"Cy": {"foe": "Ann"}},
        {"Cy": {"love": "Bob"}},
        {"Ann": {"faction": "Guild"}, "Di": {"faction": "guild"}},
    ],
    ids=["no foe", "admirer", "close", "no hater", "unattached", "same faction"],
)
def test_the_fitter_love_is_suggested_first(parts):
    campaign = cast(**{"Ann": {}, "Bob": {}, "Cy": {}, "Di": {}} | parts)
    assert suggestions.new_loves(campaign, "Ann", PAIR) == ["Di", "Cy"]


def test_a_denizen_is_likelier_to_change_than_a_player():
    assert suggestions.likely_to_change(lovers(), PAIR) == "Bob"
    assert suggestions.likely_to_change(lovers(Ann={"love": "Bob"}, Bob={}), PAIR) == "Bob"


def test_a_player_characters_new_love_has_no_default():
    _, table = resolve(lovers(), "betrayal", "Cy", "")
    assert [question.default for question in table.asked[:2]] == [None, "Cy"]


def test_a_member_with_no_focus_to_lose_is_told_so():
    campaign = cast(Ann={"love": "Bob"}, Bob={"love": "Ann"})
    events = lovegraph.play_embrace(campaign, PAIR, frivolous="Ann", passed=True).events
    assert "Bob has no focus to lose." in [event.text for event in events]
