"""The referee's sheet, in both editions. Each command on it runs."""

import shutil
from pathlib import Path

import pytest

import lovegraph


@pytest.mark.parametrize("example", ["verona", "midsummer", "longbourn"])
def test_it_fits_a_page_and_its_commands_run(cli, example):
    cli("init", "--example", example)
    assert len(cli("prep").out.splitlines()) <= 60
    parts, campaign = cli.json("prep")["parts"], lovegraph.load(cli.file)
    players = [name for name in campaign.living(campaign) if campaign[name].player]
    assert [part["heading"] for part in parts[:-2]] == players and parts[-1]["commands"][0]
    for words in filter(None, (words for part in parts for words in part["commands"])):
        shutil.copy(cli.file, "trial.toml")
        cli(*words, "-c", "trial.toml", "--dry-run", *["--passed"] * (words[0] == "ceremony"))


def test_it_draws_on_the_last_evening(cli):
    cli("init", "--example", "verona")
    cli("apply", "Paris kills Nurse")
    cli("evening")
    cli("hide", "Paris", "love")
    cli("apply", "Mercutio kills Rosaline", "Romeo believes Paris loves nobody")
    cli("embrace", "Romeo", "Juliet", "--passed")
    cli("evening")
    told = cli("prep").text
    assert "Mercutio killed Rosaline. Benvolio will want revenge." in told
    assert 'lovegraph apply "Benvolio hates Mercutio"' in told and "killed Nurse" not in told
    assert "Secret: Paris loves Juliet, whatever Romeo believes." in told
    assert "Romeo believes, wrongly" in told and "lovegraph tragedy Romeo Juliet" in told
    cli("prep", "-o", "tonight.md")
    assert "`lovegraph tragedy Romeo Juliet`" in Path("tonight.md").read_text()
    cli("recap", "--players", "-o", "theirs.md")
    assert "players" in cli.refused("prep", "-o", "theirs.md")


def test_the_kiss_edition_has_levers_and_knots(cli):
    cli("init", "--example", "longbourn")
    levers = cli.json("whatif")
    for lever in (*levers["upset"], *levers["mend"]):
        assert cli.json("whatif", lever["statement"])["hooks"] == lever["hooks"]
    assert levers["upset"] and levers["mend"][0]["hooks"]["gained"] == [["Jane", "Bingley"]]
    assert "stuck Jingley: They are apart" in cli("show", "--knots").text
