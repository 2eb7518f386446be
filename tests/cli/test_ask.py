import subprocess
import sys
from pathlib import Path

import pytest

import lovegraph
from lovegraph.storage.starters import example_names, example_text
from tests.casts import AWKWARD, HARBOUR, toml


def test_check_prints_the_promised_json(harbour):
    assert (
        harbour.json("check", "Bob", "Jenny").items()
        >= {
            "hook": ["Bob", "Jenny"],
            "outcome": "tragic",
            "tragedy": True,
            "loveless": [],
            "hostile": [],
            "jealous": [{"who": "Doug", "loves": ["Jenny"], "foes": ["Bob"]}],
            "focus": {"Bob": 1, "Jenny": 1},
            "bond": {"name": "Benny", "before": "deep", "after": "deep"},
            "odds": {"culminate": "7/54"},
        }.items()
    )


def test_check_reads_without_colour_on_one_screen(harbour):
    run = harbour("check", "robert", "JENNY", "--frivolous", "bob")
    assert run.out.startswith("TRAGIC")
    assert "discretion BROKEN Doug loves Jenny and hates Bob." in run.text
    assert "Influence 8 for Jenny" in run.text
    assert "With Jenny initiating" in run.text
    assert "\x1b" not in run.out


def test_a_crowd_of_culprits_still_fits_one_screen(cli):
    rivals = {f"Rival number {n}": {"love": "Ann", "foe": "Bob"} for n in range(60)}
    cli.write(toml(Ann={}, Bob={"foe": "Ann"}, **rivals))
    lines = cli("check", "Ann", "Bob").out.splitlines()
    assert len(lines) <= 24
    assert max(map(len, lines)) <= 80


def test_exit_code_tells_a_tragedy(harbour):
    assert "TRAGIC" in harbour("check", "Bob", "Jenny", "--exit-code", code=1).out
    harbour.write(HARBOUR.replace('foe = "Bob"', ""))
    assert "SAFE" in harbour("check", "Bob", "Jenny", "--exit-code").out


def test_the_campaign_is_found_by_option_then_variable(harbour, monkeypatch):
    Path("other.toml").write_text('title = "Other"')
    monkeypatch.setenv("LOVEGRAPH_CAMPAIGN", "other.toml")
    assert harbour.json("show")["title"] == "Other"
    assert harbour.json("show", "-c", "campaign.toml")["title"] == "Harbour Lights"


def test_show_sees_a_character_from_both_sides(harbour):
    assert "loves Bob loved by Bob and Doug" in harbour("show", "jenny").text
    assert harbour.json("show", "Bob")["hated_by"] == ["Doug"]


@pytest.mark.parametrize("name", AWKWARD)
def test_names_come_out_as_typed(cli, name):
    cli.write(toml(Zed={"love": name}, **{name: {}}))
    assert name in cli("check", "Zed", name).text
    assert name in cli("show", "Zed").text
    assert name in cli("show", name).text
    assert cli.json("check", name, "Zed")["hook"][0] == name


def test_control_characters_never_reach_the_terminal(cli):
    cli.write('[[character]]\nname = "A\\u001b[2J\\u009b\\u202e"\nnotes = "\\u0007"')
    name = cli.json("show")["characters"][0]["name"]
    assert name == "A\x1b[2J\x9b\u202e"
    runs = [cli("show"), cli("show", name), cli("show", "--json"), cli("show", name + "x", code=2)]
    runs.append(cli("show", "--\x1b[2J", code=2))
    assert not set("\x1b\x9b\u202e\x07") & set("".join(run.out + run.err for run in runs))


def test_validate_points_out_what_is_odd(cli):
    union = {"members": ["Ann", "Bob"], "stage": "union"}
    cli.write(toml(Ann={"love": "Cy"}, Bob={}, Cy={"love": ["Ann", "Bob"]}, bond=[union]))
    text = cli("validate").text
    assert "Cy has several loves; the book gives one" in text
    assert "disagrees with the union" in text


def test_rules_shows_house_rules_in_force(cli):
    cli.write(toml(rules={"outcast_infamy": 5}))
    assert cli.json("rules")["house_rules"] == ["outcast_infamy"]
    assert "Each member gains 5 infamy" in cli("rules").text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (HARBOUR.encode("utf-16"), "not UTF-8"),
        (b'title = "a"\n# caf\xe9', "line 2 is not UTF-8"),
        (b"#" * (16 * 1024 * 1024 + 1), "16 MB"),
        (b"\x00\x01", "line 1"),
    ],
    ids=range(4),
)
def test_unreadable_files_are_refused_by_cause(cli, content, cause):
    cli.file.write_bytes(content)
    assert cause in cli.refused("show")


def test_a_missing_file_or_a_folder_is_explained(cli):
    assert "lovegraph init" in cli.refused("show")
    assert "Cannot read" in cli.refused("show", "-c", ".")


def test_init_never_overwrites(cli):
    cli("init", "--title", 'The "Last" Ball')
    assert cli.data()["title"] == 'The "Last" Ball'
    assert cli.data()["denizen_secrets"] == ["love", "foe"]
    assert "never overwritten" in cli.refused("init", "--example", "verona")


def test_the_examples_show_every_outcome_and_stage():
    examples = {name: lovegraph.loads(example_text(name)) for name in example_names()}
    assert all(10 <= len(campaign.characters) <= 20 for campaign in examples.values())
    verona = examples["verona"]
    hooks = [["Benvolio", "Rosaline"], ["Romeo", "Juliet"], ["Romeo", "Tybalt"]]
    assert [lovegraph.check(verona, h).outcome for h in hooks] == ["safe", "tragic", "failed"]
    assert {bond.stage for bond in verona.bonds} == {"bond", "deep", "union", "dissolved"}
    assert not lovegraph.check(examples["illyria"], ["Viola", "Orsino", "Olivia"]).loveless


@pytest.mark.parametrize(
    ("words", "heavy"), [(["--help"], "networkx"), (["check", "Bob", "Jenny"], "pyvis")]
)
def test_a_command_imports_only_what_it_needs(harbour, words, heavy):
    command = [sys.executable, "-X", "importtime", "-m", "lovegraph", *words]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "typer" in imported
    assert heavy not in imported


def test_the_shell_completes_names(harbour, monkeypatch):
    monkeypatch.setenv("_LOVEGRAPH_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", "lovegraph check Bob Je")
    monkeypatch.setenv("COMP_CWORD", "3")
    done = subprocess.run([sys.executable, "-m", "lovegraph"], capture_output=True, text=True)
    assert done.stdout.split() == ["Jenny"]
