"""Statements as a referee types them without looking at the manual."""

from pathlib import Path

import pytest

import lovegraph
from tests.casts import cast, toml

CAST = cast(
    Pip={"initiated": True, "loyalties": {"Lamplighters": 1}, "faction": "Lamplighters"},
    Nessa={"initiated": True, "location": "Harbour"},
    **{"Isolde of Ash": {}, "Ghost": {"destroyed": True, "initiated": True}},
)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Pip is brother of Isolde", ["Pip is brother to Isolde"]),
        ("Pip is the brother of Isolde of Ash.", ["Pip is brother to Isolde"]),
        ("Pip is in love with Nessa", ["Pip loves Nessa"]),
        ("Pip and Nessa love each other", ["Pip loves Nessa", "Nessa loves Pip"]),
        (
            "Pip, Nessa and Isolde hate one another.",
            [
                "Pip hates Nessa and Isolde",
                "Nessa hates Pip and Isolde",
                "Isolde hates Pip and Nessa",
            ],
        ),
        (
            "Pip and Nessa move to Rome, are players",
            ["Pip moves to Rome, is a player", "Nessa moves to Rome, is a player"],
        ),
        ("everyone regains the attempt", ["Pip regains the attempt", "Nessa regains the attempt"]),
        ("Everybody hates Pip", ["Nessa hates Pip", "Isolde hates Pip"]),
        ("Pip gains loyalty to the lamplighter", ["Pip gains loyalty to Lamplighters"]),
    ],
)
def test_it_means_what_it_says(typed, meant):
    assert lovegraph.apply(CAST, typed).campaign == lovegraph.apply(CAST, meant).campaign != CAST


def test_several_people_can_be_kin_and_can_be_new():
    after = lovegraph.apply(CAST, "Pip and Zed are cousins", new=True).campaign
    assert [(str(tie), tie.mutual) for tie in after.ties] == [("Pip and Zed: cousin", True)]
    with pytest.raises(lovegraph.InputError, match='Did you mean "Nessa"'):
        lovegraph.apply(CAST, "Pip and Nesa love each other")


def test_a_tie_that_was_meant_as_a_feeling_is_pointed_out():
    assert "`Pip hates Nessa`" in lovegraph.apply(CAST, "Pip is enemy of Nessa").warnings[0]


@pytest.mark.parametrize(
    ("keys", "meant"),
    [
        ({"faction": "Lamplighter"}, "Lamplighters"),
        ({"faction": "lamplighters"}, "Lamplighters"),
        ({"loyalties": ["Lamplihgters"]}, "Lamplighters"),
        ({"location": "Harbor"}, "Harbour"),
        ({"location": "harbour"}, None),
        ({"faction": "Ferrymen"}, None),
    ],
)
def test_a_label_that_is_nearly_a_known_one_is_pointed_out(keys, meant):
    warnings = lovegraph.set_keys(CAST, "Isolde", keys).warnings
    assert [f'Did you mean "{meant}"' in each for each in warnings] == [True] * bool(meant)


@pytest.mark.parametrize(
    "line", ["rename Ann/Bo Bo", "set Ann/Bo nickname=bo", "set Bo aliases=Ano"]
)
def test_a_romance_and_a_character_share_no_name(cli, line):
    romance = {"participants": ["Ann", "Bo"], "nickname": "Ano"}
    cli.write(toml(edition="kiss", Ann={}, Bo={}, romance=[romance]))
    assert "already in use" in cli.refused(*line.split())


def test_a_mistake_in_a_file_has_its_line(harbour):
    Path("lines.txt").write_text("# Tuesday\nBob dies\n\nJenny frolics about\n")
    assert 'lines.txt, line 4, "Jenny frolics about"' in harbour.refused("apply", "-f", "lines.txt")
