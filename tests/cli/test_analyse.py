import pytest

from lovegraph.storage.starters import example_names
from tests.casts import toml


@pytest.mark.parametrize("example", example_names())
def test_the_analysis_fits_one_screen(cli, example):
    cli("init", "--example", example)
    lines = cli("analyse").out.splitlines()
    assert len(lines) <= 24 and max(map(len, lines)) <= 80


def test_one_character_one_faction_and_two(cli):
    cli("init", "--example", "verona")
    assert cli.json("analyse", "Romeo")["cut_off"] == ["Benvolio", "Rosaline"]
    capulets = cli.json("analyse", "the capulets")
    assert capulets["faction"] and "Romeo" in capulets["loved_by"]
    assert "Juliet" not in capulets["loved_by"]
    between = cli.json("analyse", "Mercutio", "Juliet")
    assert between["friends"] == ["Romeo"] and ["Mercutio", "Romeo", "Juliet"] in between["chains"]
    assert cli.json("analyse", "Romeo", "Mercutio")["foes"] == ["Tybalt"]
    assert "1 step apart" in cli("analyse", "Montague", "Capulet").text
    assert "1 step apart" in cli("analyse", "Juliet", "Capulet").text
    assert "is dead" in cli.refused("analyse", "Lady Montague")
    assert 'Did you mean "Capulet"' in cli.refused("analyse", "Capulit")
    assert "Apothecary" not in cli("analyse", "--players", "--json").out


def test_factions_against_each_other_and_the_loves_between(cli):
    cli.write(
        toml(
            Ann={"faction": "Red", "love": "Bo", "foe": "Cy"},
            Bo={"faction": "Blue", "love": "Di"},
            Cy={"faction": "blue", "foe": "Eve"},
            Di={"faction": "Green"},
            Eve={"faction": "Red", "destroyed": True, "foe": "Bo"},
        )
    )
    found = cli.json("analyse")
    assert found["factions"] == [
        {"from": "Red", "to": "Blue", "loves": 1, "foes": 1},
        {"from": "Blue", "to": "Green", "loves": 1, "foes": 0},
    ]
    assert found["across_feuds"] == [["Ann", "Bo"]]
    assert [sheet["name"] for sheet in cli.json("show", "blue")["characters"]] == ["Bo", "Cy"]
    assert "Red: Ann and Eve" in cli("show").text


def test_a_large_cast_is_summed_up(cli):
    cli.write(toml(**{f"P{n}": {"faction": f"F{n % 3}", "player": n == 7} for n in range(600)}))
    short = cli("show").out
    assert len(short.splitlines()) < 24 and "F0 (200)" in short and "P7" in short
    assert "P599" in cli("show", "--all").out
    assert "nothing to analyse" in cli("analyse").text
    assert cli.json("analyse")["sampled"]


def test_someones_standing_has_only_the_triangles_that_they_are_in(cli):
    cli("init", "--example", "verona")
    counts = [
        cli.json("analyse", name)["triangles"]["unstable_count"] for name in ("Juliet", "Nurse")
    ]
    assert counts == [1, 0]


def test_a_triangle_of_romances_is_settled_by_a_quitting(cli):
    cli("init", "--edition", "kiss")
    cli("add", "Ann", "Bo", "Cy")
    for other in ("Bo", "Cy"):
        cli("romance", "start", "Ann", other, *["--obstacle", "cheating heart"] * 3)
    cli("apply", "Bo and Cy hate each other", "Bo and Cy are players")
    assert "To settle it: Ann quits" in cli("analyse").text
