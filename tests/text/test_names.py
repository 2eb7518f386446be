import pytest
from hypothesis import given
from hypothesis import strategies as st

import lovegraph
from lovegraph import AmbiguousError, InputError
from lovegraph.text.blend import blend
from lovegraph.text.names import checked_name, fold
from tests.casts import cast, toml

STARKS = cast(**{"Sansa Stark": {}, "Arya Stark": {"aliases": ["Cat"]}, "Zoë": {}, "Søren": {}})


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" SANSA  stark ", "Sansa Stark"),
        ("sansa", "Sansa Stark"),
        ("cat", "Arya Stark"),
        ("Zoe\u0308", "Zoë"),
        ("zoe", "Zoë"),
        ("soren", "Søren"),
    ],
)
def test_a_typed_name_finds_its_owner(typed, name):
    assert STARKS.find(typed) == name


def test_a_word_that_fits_two_is_ambiguous():
    with pytest.raises(AmbiguousError, match="Sansa Stark or Arya Stark"):
        STARKS.find("stark")


def test_strict_matching_takes_no_part_of_a_name():
    with pytest.raises(InputError, match="Sansa Stark"):
        STARKS.find("sansa", loose=False)


@pytest.mark.parametrize(
    ("names", "blended"),
    [
        (["Bob", "Jenny"], "Benny"),
        (["Jenny", "Bob"], "Job"),
        (["Bob", "Doug", "Jenny"], "Bouny"),
        (["Isolde", "Corvin"], "Isorvin"),
        (["Tam", "Marguerite"], "Tamite"),
        (["Elizabeth", "Darcy"], "Elizarcy"),
        (["Sir Toby", "Maria"], "Taria"),
        (["Иван", "Мария"], "Ивария"),
        (["宝玉", "黛玉儿"], "宝玉儿"),
    ],
)
def test_blends(names, blended):
    assert blend(names, lambda name: False) == blended


@given(st.lists(st.text(min_size=1, max_size=6).filter(str.strip), min_size=2, max_size=4))
def test_a_blend_in_any_script_never_repeats_a_name(names):
    taken = set(map(fold, names))
    for _ in range(45):
        name = blend(names, lambda text: fold(text) in taken)
        assert fold(name) not in taken
        assert checked_name(name) == name
        taken.add(fold(name))


def test_a_title_is_no_part_of_a_blend():
    assert blend(["Sgt. Bob", "The Duchess Jenny"], lambda name: False) == "Benny"


def test_a_bond_with_no_name_in_the_file_keeps_the_one_that_its_slots_hold():
    pair = {"Isolde": {"love": "Isoorvin"}, "Corvin": {"love": "Isoorvin"}}
    campaign = lovegraph.loads(toml(**pair, bond=[{"members": [*pair], "stage": "union"}]))
    assert campaign.loves("Isolde") == ("Corvin",)
