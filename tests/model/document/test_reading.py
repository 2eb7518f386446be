import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lovegraph
from lovegraph.model.document import schema
from lovegraph.model.document.dumping import to_data
from lovegraph.model.document.reading import from_data
from tests.casts import HARBOUR, cast, data, random_cast, randoms


def problems(read, *arguments, **keywords):
    with pytest.raises(lovegraph.CampaignError) as caught:
        read(*arguments, **keywords)
    return caught.value.problems


def test_five_mistakes_come_at_once_with_near_names():
    text = (
        HARBOUR.replace('love = "Bob"', 'love = "Bbo"')
        .replace("influence = 10", "influense = 10")
        .replace("focus = 1", 'focus = "some"')
        .replace('"deep"', '"depe"')
        .replace('to = "Jenny"', 'to = "Jeny"')
    )
    assert problems(lovegraph.loads, text) == (
        'character "Bob": unknown key "influense". Did you mean "influence"?',
        'character "Bob": focus: Expected a whole number, found "some".',
        'bond "Benny": stage: "depe" is not a stage. Did you mean "deep"?',
        'tie "Doug" to "Jeny": to: nobody is called "Jeny". Did you mean "Jenny"?',
        'character "Jenny": love: nobody is called "Bbo". Did you mean "Bob"?',
    )


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace('love = "Bob"', 'Love = [" robert "]'),
        lambda text: text.replace("[[character]]", "[[Character]]"),
        lambda text: text.replace("= 10", '= "10"').replace("true", '"Yes"'),
        lambda text: text.replace("= 10", "= 10.0").replace('"deep"', '"Deep"'),
        lambda text: text.replace('"Benny"', '"Benny*"'),
        lambda text: text.replace('name = "Benny"\n', ""),
        lambda text: text.replace('love = "Bob"', 'love = "Bob"\nfoe = ""'),
    ],
)
def test_a_file_as_people_type_it_reads_the_same(retype):
    assert retype(HARBOUR) != HARBOUR
    assert lovegraph.loads(retype(HARBOUR)) == lovegraph.loads(HARBOUR)


PAIR = {"members": ["Ann", "Bob"]}


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"Ann": {"love": "Ann"}}, "own slot"),
        ({"Ann": {"foe": "Bob, Cy"}}, 'as a list: ["Bob", "Cy"]'),
        ({"Ann": {"love": "nobody"}}, "leave the key out"),
        ({"Ann": {"aliases": ["bob"]}}, "already used"),
        ({"Ann": {"focus": -1}}, "0 or more"),
        ({"Ann": {"influence": True}}, "whole number"),
        ({"Ann": {"influence": 10**7}}, "limit"),
        ({"Ann": {"mood": 1}}, "unknown key"),
        ({"Ann": {"secret": ["lvoe"]}}, 'Did you mean "love"'),
        ({"x" * 201: {}}, "200 letters"),
        ({"rules": {"penalti": 1}}, 'Did you mean "penalty"'),
        ({"bond": [{"members": ["Ann"]}]}, "from 2"),
        ({"bond": [{"name": "Ab"}]}, "members is missing"),
        ({"bond": [PAIR, PAIR]}, "same members"),
        ({"bond": [{**PAIR, "name": "cy"}]}, "already used"),
        ({"Ann": {"love": "Ab"}, "bond": [{**PAIR, "name": "Ab"}]}, "not a union"),
        ({"Cy": {"love": "Ab*"}, "bond": [{**PAIR, "name": "Ab", "stage": "union"}]}, "only its"),
        (
            {"bond": [{**PAIR, "stage": "union"}, {"members": ["Ann", "Cy"], "stage": "union"}]},
            "also in the union",
        ),
        ({"tie": [{"from": "Ann", "to": "ann"}]}, "two different"),
        ({"romance": [{"participants": ["Ann"], "holder": "Bob"}]}, "not a participant"),
        (
            {"romance": [{"participants": ["Ann"], "obstacles": ["cheating hart"]}]},
            "cheating heart",
        ),
    ],
)
def test_a_mistake_is_named(parts, cause):
    assert cause in problems(cast, **{"Ann": {}, "Bob": {}, "Cy": {}, **parts})[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format = 2\nnovelty = 1", "Upgrade"),
        ('title = "a"\nname = Bob', "line 2"),
        ("title = “Bob”", "straight quotes"),
        ('[character]\nname = "Bob"', "[[character]]"),
        ("extra = " + "[" * 9000, "nested"),
        ("extra." + "a." * 50_000 + "a = 1", "nested"),
        ("extra." + "a." * 40 + "a = 1", "nested"),
        ("format = " + "9" * 9000, "too long"),
        ("title = 0x" + "f" * 9000, "huge"),
        ('[[character]]\nname = "a"\n' * 50_001, "limit of 50,000"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused_by_cause(text, cause):
    assert cause in problems(lovegraph.loads, text)[0]


def test_a_union_with_a_destroyed_member_is_dissolved():
    campaign = cast(
        Ann={}, Bob={"destroyed": True}, bond=[{**PAIR, "name": "Ab", "stage": "union"}]
    )
    assert campaign.bonds[0].stage == "dissolved"
    assert campaign.love_slot("Ann") == ("Ab",)
    assert campaign.loves("Ann") == ()


@given(randoms)
def test_dumping_and_reading_are_inverse(random):
    campaign = from_data(random_cast(random))
    assert from_data(to_data(campaign)) == campaign


KEYS = st.sampled_from(sorted({key for shape in schema.SHAPES.values() for key in shape.readers}))
WORDS = st.sampled_from(["Ann", "Bob", "", "*", "union", "Ann/Bob"])
JUNK = st.recursive(
    WORDS | st.booleans() | st.integers() | st.floats() | st.dates() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=5,
)


@given(
    st.sampled_from([*schema.TABLES, *schema.SETTINGS]),
    st.dictionaries(KEYS, JUNK, max_size=2),
    JUNK,
)
@settings(max_examples=500)
def test_no_data_gives_anything_but_a_campaign_or_its_mistakes(kind, keys, junk):
    sound = data(
        Ann={},
        Bob={},
        bond=[dict(PAIR)],
        tragedy=[dict(PAIR)],
        tie=[{"from": "Ann", "to": "Bob"}],
        romance=[{"participants": ["Ann", "Bob"]}],
    ) | {"belief": [{"about": "Ann", "love": "Bob"}]}
    sound["scenario"] = [{"name": "Peace", "statements": ["Ann loves Bob"]}]
    damaged = [{**sound, kind: junk}]
    if kind in schema.TABLES:
        damaged.append({**sound, kind: [{**sound[kind][0], **keys}, *sound[kind][1:]]})
    for each in damaged:
        with contextlib.suppress(lovegraph.CampaignError):
            campaign = from_data(each)
            assert from_data(to_data(campaign)) == campaign
