"""Kin by blood, against true family trees of which the ties tell only a part."""

from itertools import combinations

import pytest
from hypothesis import given, settings

import lovegraph
from lovegraph.model.ages import is_minor
from lovegraph.model.boundaries import boundary
from lovegraph.model.pedigree import Pedigree, kinship
from lovegraph.model.records import Character, Tie
from tests.casts import randoms, toml
from tests.families import WORDS, family, relation, told
from tests.oracle import blood


@given(randoms)
@settings(max_examples=60)
def test_with_every_parent_written_it_is_exact_whatever_else_is_told(random):
    parents = family(random)
    people, ties = told(random, parents, 0.1)
    pairs = {(parent, child) for child, couple in parents.items() for parent in couple}
    ties += [
        random.choice([Tie(a, b, label="father"), Tie(b, a, label="child")])
        for a, b in sorted(pairs)
    ]
    pedigree = Pedigree(tuple(random.sample(ties, len(ties))))
    assert {frozenset(x) for x in combinations(people, 2) if pedigree.blood(*x)} == blood(pairs)


@given(randoms)
@settings(max_examples=150)
def test_two_ties_that_could_make_kin_do_and_no_parents_are_made_kin(random):
    parents = family(random)
    _, ties = told(random, parents, random.choice([0.04, 0.15]))
    pedigree = Pedigree(tuple(ties))
    for first, second in combinations(ties, 2):
        ends = {first.source, first.target} ^ {second.source, second.target}
        if len(ends) == 2 and (found := relation(parents, *ends)) and found in WORDS:
            assert pedigree.blood(*ends), (first, second)
    for child, couple in parents.items():
        if all(Tie(name, child, label="mother") in ties for name in couple):
            assert not pedigree.blood(*couple)


@pytest.mark.parametrize(
    ("chain", "found"),
    [
        ("mother mother mother mother mother mother", "sure"),
        ("grandson son granddaughter daughter", "sure"),
        ("sister brother twin", "sure"),
        ("son sister mother", "sure"),
        ("daughter aunt", "sure"),
        ("mother cousin", "possible"),
        ("mother mother cousin", "possible"),
        ("grandmother daughter", "possible"),
        ("mother mother mother mother grandmother daughter", "possible"),
        ("father son mother", "possible"),
        ("mother son", None),
        ("grandmother grandson", None),
        ("son cousin mother", None),
        ("mother wife", None),
        ("sister husband sister", None),
        ("mother-in-law mother", None),
        ("godfather brother", None),
    ],
)
def test_the_ends_of_a_chain(chain, found):
    ties = tuple(Tie(f"P{n}", f"P{n + 1}", label=x) for n, x in enumerate(chain.split()))
    assert Pedigree(ties).blood("P0", f"P{len(ties)}") == found


def test_an_aunt_and_an_uncle_are_kin_unless_they_are_wed():
    ties = Tie("Ann", "Kit", label="aunt"), Tie("Bo", "Kit", label="uncle")
    assert Pedigree(ties).blood("Ann", "Bo") == "possible"
    assert not Pedigree((*ties, Tie("Ann", "Bo", label="wife"))).blood("Ann", "Bo")


@pytest.mark.parametrize("circle", [False, True])
def test_a_long_line_and_a_circle_of_bad_ties(circle):
    ties = [Tie(f"P{n}", f"P{n + 1}", label="father") for n in range(3000)]
    ties += [Tie("Ann", "P3000", label="mother"), Tie("Ann", "Ann", label="sister")]
    if circle:
        ties.append(Tie("P2000", "P0", label="father"))
    pedigree = Pedigree(tuple(ties))
    assert all(pedigree.blood(f"P{n}", "P3000") for n in range(3000))
    assert not pedigree.blood("Ann", "P0")


@pytest.mark.parametrize(
    ("label", "kind"),
    [
        ("Half-Sister", "sibling"),
        ("father of", "parent"),
        ("sons", "child"),
        ("mother-in-law", "other"),
        ("aunt by marriage", "other"),
        ("mason", None),
    ],
)
def test_words_of_kinship(label, kind):
    assert kinship(label) == kind


YOUNG = ["9", "9 years", 9.0, 0, "17 or so", "17-19", "about Nine", "18 months", "under 18", "teen"]
GROWN = [18, "18.5", "40s", "twenty-one", "1,200", "34 years, 2 months", "3 centuries", "?", "old"]


@pytest.mark.parametrize("age", YOUNG + GROWN)
def test_an_age_in_extra_counts_unless_the_sheet_has_its_own(age):
    sheet = Character("Kit", extra={"AGE (years)": age, "page": 3})
    assert is_minor(sheet) == (age in YOUNG)
    assert is_minor(sheet.but(age=17)) and not is_minor(sheet.but(age=18))


def test_an_age_is_set_shown_exported_and_imported(cli):
    cli.write(toml(Ann={"extra": {"Age": "17 or so"}}, Bo={}))
    cli("add", "Kit", "--set", "age=9 years")
    cli("set", "Bo", "age=0")
    assert "age 9" in cli("show", "Kit").text
    cli("export", "-o", "cast.csv")
    cli("import", "cast.csv", "-c", "copy.toml")
    copy = lovegraph.load("copy.toml")
    assert [copy[name].age for name in ("Ann", "Bo", "Kit")] == [None, 0, 9]
    assert boundary(copy, "Ann", "Kit") == "Ann and Kit are under 18"
