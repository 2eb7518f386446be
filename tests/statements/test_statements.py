import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lovegraph
from lovegraph import apply
from lovegraph.editions.embrace import effects as embrace
from lovegraph.editions.kiss import effects as kiss
from lovegraph.model.records import Asset
from lovegraph.statements.forms import FORMS, RESERVED
from lovegraph.statements.phrasing import phrase
from lovegraph.text.names import fold
from tests.casts import AWKWARD, HARBOUR, cast

START = lovegraph.loads(HARBOUR)


@pytest.mark.parametrize(
    ("statement", "key", "value"),
    [
        ("Bob loves Doug", "love", ("Doug",)),
        ("robert LOVES doug.", "love", ("Doug",)),
        ("Bob also loves Doug", "love", ("Jenny", "Doug")),
        ("Bob loves Doug, and Jenny", "love", ("Doug", "Jenny")),
        ("Bob no longer loves Jenny", "love", ()),
        ("Bob loves nobody", "love", ()),
        ("Bob hates “Jenny”.", "foe", ("Jenny",)),
        ("Bob also hates Jenny", "foe", ("Doug", "Jenny")),
        ("Bob forgives Doug", "foe", ()),
        ("Bob hates no one", "foe", ()),
        ("Bob dies", "destroyed", True),
        ("Doug kills Bob", "destroyed", True),
        ("Bob moves to Salt and Pepper Inn.", "location", "Salt and Pepper Inn"),
        ("Bob moves to Quay and loves Doug", "location", "Quay"),
        ("Bob gains loyalty to guild", "loyalties", {"Guild": 3}),
        ("Bob loses loyalty to Guild", "loyalties", {"Guild": 1}),
        ("Bob is a denizen", "player", False),
        ("Bob is a player, has influence 11, loves Doug", "influence", 11),
        ("Bob gains 2 infamy", "infamy", 2),
        ("Bob gains 3 scorn, loses 1 scorn", "scorn", 2),
        ("Bob loses 5 focus", "focus", 0),
        ("Bob spends 1 focus", "focus", 0),
        ("Bob gains 3 wits", "wits", 11),
        ("Bob loses 20 hits", "hits", 0),
        ("Bob loses asset fishing boat", "assets", (Asset("Guild seat", 2),)),
        ("Bob gains asset Net", "assets", (*START["Bob"].assets, Asset("Net"))),
        ("Bob is injured", "injured", True),
        ("Bob is strapped, is no longer strapped", "strapped", False),
        ("Bob faces a duel, faces a trial, overcomes a duel", "challenges", ("a trial",)),
    ],
)
def test_a_statement_changes_the_sheet(statement, key, value):
    assert getattr(apply(START, statement).campaign["Bob"], key) == value


def test_an_event_concerns_the_characters_in_it_and_no_bond():
    campaign = cast(Bob={"love": "Ann"}, Ann={}, Doug={})
    assert apply(campaign, "Bob loves Doug").events[0].who == ("Bob", "Doug", "Ann")


def test_nobody_arrives_in_a_full_cast(monkeypatch):
    monkeypatch.setattr(lovegraph.limits, "CHARACTERS", len(START.characters))
    with pytest.raises(lovegraph.InputError, match="limit"):
        apply(START, "Zed arrives")


def test_every_form_has_an_effect():
    assert {form.verb for form in FORMS} == {*embrace.EFFECTS, *kiss.EFFECTS}


def test_bonds_and_ties_by_decree():
    after = apply(
        START, ["Bob bonds with Doug and Jenny", "Benny* ends", "Bob is next of kin to Doug"]
    ).campaign
    assert [bond.members for bond in after.bonds] == [("Bob", "Doug", "Jenny")]
    assert str(after.ties[-1]) == "Bob is next of kin to Doug"
    assert not apply(START, "Jenny is no longer cousin to Doug").campaign.ties


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("Bob loves Jeny", 'Did you mean "Jenny"'),
        ("Bbo also loves Jenny", 'Nobody is called "Bbo"'),
        ("Bob lovse Jenny", 'Did you mean "loves"'),
        ("", "not a statement"),
        ("Bob loves Jenny and", "unfinished"),
        ("Bob loves Bob", "own slot"),
        ("Bob forgives Jenny", "does not hate"),
        ("Bob moves to Quay, Doug hates Jenny", "several things"),
        ("Jenny loses loyalty to Guild", "not a loyalty"),
        ("Bob loses asset Fishing bote", "Fishing boat"),
        ("Bob gains -1 focus", "0 or more"),
        ("benny arrives", "already in use"),
        ("Bob bonds with Jenny", "already have"),
        ("Benny dissolves", "Only a union"),
        ("Bob kills Bob", "twice"),
        ("Bob embraces Jenny", "must be played"),
        ("Bob loves " + "and " * 400, "limit"),
    ],
)
def test_a_bad_statement_names_its_cause(statement, cause):
    with pytest.raises(lovegraph.LovegraphError, match=cause):
        apply(START, statement)


def test_a_statement_that_reads_two_ways_is_an_error():
    campaign = cast(Ann={}, Ros={}, Guil={}, **{"Ros and Guil": {}})
    with pytest.raises(lovegraph.AmbiguousError):
        apply(campaign, "Ann loves Ros and Guil")
    assert apply(campaign, 'Ann loves "Ros and Guil"').campaign["Ann"].love == ("Ros and Guil",)


def test_new_names_come_in_any_order_and_never_match_loosely():
    lines = ["Sansa loves Mary Jane", "mary jane hates Sansa Stark", "Mary Jane arrives"]
    after = apply(cast(**{"Sansa Stark": {}}), lines, new=True).campaign
    assert list(after.characters) == ["Sansa Stark", "Sansa", "Mary Jane"]
    assert after["Mary Jane"].foe == ("Sansa Stark",)


WORDS = st.sampled_from([*sorted(RESERVED), "no", "one", "Ann", '"', "“", ".", "to", "'s", "3"])
NAMES = st.sampled_from(AWKWARD) | st.lists(
    WORDS | st.text(max_size=3), min_size=1, max_size=3
).map(" ".join)


@given(st.lists(NAMES.map(str.strip).filter(fold), min_size=3, max_size=3, unique_by=fold))
@settings(max_examples=500)
@pytest.mark.slow
def test_whatever_is_printed_can_be_pasted_back(names):
    one, *others = names
    campaign = lovegraph.add_characters(lovegraph.Campaign(), names).campaign
    for people in (others, others[:1], []):
        after = apply(campaign, phrase(one, "loves", *people)).campaign
        assert after.characters[one].love == tuple(people)
