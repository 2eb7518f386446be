import io
from pathlib import Path

from tests.casts import HARBOUR, toml


def test_from_strangers_to_union_death_and_a_new_love(cli):
    cli("init")
    cli("add", "Bob", "Jenny", "Ann", "--set", "influence=10")
    cli("apply", "Bob loves Jenny, is a player")

    first = cli.json("embrace", "Bob", "Jenny", "--rolls", "10,9")
    assert (first["ended"], first["culmination"]["loveless"]) == ("culmination", ["Jenny"])
    assert cli.data()["bond"] == [{"members": ["Bob", "Jenny"], "name": "Benny", "stage": "bond"}]
    assert cli.data()["tragedy"] == [{"members": ["Bob", "Jenny"]}]
    assert "tragedy Open for Bob and Jenny (harsh)" in cli("show").text

    cli("tragedy", "--rolls", "5", "--then", "Jenny loves Bob")
    assert "tragedy" not in cli.data()
    assert (cli.sheet("Jenny")["love"], cli.sheet("Jenny")["infamy"]) == ("Bob", 2)

    cli("embrace", "Jenny", "Bob", "--passed")
    assert cli.data()["bond"][0]["stage"] == "deep"

    assert "spent their attempt" in cli.refused("embrace", "Bob", "Jenny", "--passed")
    cli("apply", "Bob gains loyalty to Guild")
    cli("embrace", "Bob", "Jenny", "--passed", "--note", "The masked ball")
    assert cli.data()["bond"][0]["stage"] == "union"
    assert (cli.sheet("Bob")["love"], cli.sheet("Bob")["focus"]) == ("Benny*", 3)
    assert len(cli.sheet("Bob")["legacies"]) == 1

    assert "Jenny mourns Bob" in cli("apply", "Bob dies").text
    assert (cli.data()["bond"][0]["stage"], cli.sheet("Jenny")["love"]) == ("dissolved", "Benny")

    cli("apply", "Jenny loves Ann")
    assert (cli.sheet("Jenny")["love"], len(cli.sheet("Jenny")["legacies"])) == ("Ann", 1)
    assert "The masked ball Bob and Jenny embrace safely" in cli("log", "jenny").text
    assert "masked" not in cli("log", "Ann").text


def test_rolls_too_few_impossible_or_spare(harbour):
    assert "Jenny's reply to Bob" in harbour.refused("embrace", "Bob", "Jenny", "--rolls", "9")
    assert "3 to 18" in harbour.refused("embrace", "Bob", "Jenny", "--rolls", "19")
    assert "commas" in harbour.refused("embrace", "Bob", "Jenny", "--rolls", "nine")
    assert "not used: 7" in harbour("embrace", "Bob", "Jenny", "--rolls", "11,7").err


def test_a_dry_run_with_a_seed_repeats_and_writes_nothing(harbour):
    before = harbour.folder()
    runs = [harbour.json("embrace", "Bob", "Doug", "--seed", 4, "--dry-run") for _ in range(2)]
    assert runs[0] == runs[1] and runs[0]["rolls"]
    assert harbour.folder() == before


def test_apply_is_all_or_none(harbour):
    assert "Dug" in harbour.refused("apply", "Bob loves Doug", "Dug dies")


def test_apply_reads_a_file_or_standard_input(harbour, monkeypatch):
    Path("scene.txt").write_text("# Act one\r\n\r\n  Zoë loves Bob \r\n", "utf-16")
    harbour("apply", "--new", "--file", "scene.txt")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"Jenney hates Doug\n")))
    assert 'Did you mean "Jenny"' in harbour("apply", "--new").err
    assert harbour.sheet("Zoë") == {"name": "Zoë", "love": "Bob"}


def test_set_writes_and_clears_keys_as_typed(harbour):
    harbour("set", "jenny", "Influence=12", "aliases=Jen,J", "loyalties=Guild 2, Crown", "foe=doug")
    harbour("set", "Jenny", "love=")
    harbour("set", "Benny", "notes", "[sic], she said")
    harbour("set", "title=Quay", "penalty=-3")
    assert harbour.sheet("Jenny") == {
        "name": "Jenny",
        "foe": "Doug",
        "influence": 12,
        "aliases": ["Jen", "J"],
        "loyalties": {"Guild": 2, "Crown": 1},
    }
    data = harbour.data()
    assert (data["title"], data["rules"]) == ("Quay", {"penalty": -3})
    assert data["bond"][0]["notes"] == "[sic], she said"
    assert "influence" in harbour.refused("set", "Bob", "influense=3")
    assert "already in use" in harbour.refused("set", "Bob", "aliases=Jen")
    assert "already in use" in harbour.refused("add", "Cy", "ROBERT")


def test_rename_is_followed_by_every_reference_and_by_the_log(harbour):
    harbour("apply", "Jenny gains 1 scorn")
    harbour("undo")
    harbour("rename", "jenny", "Jennifer")
    assert harbour.file.read_text() == HARBOUR.replace('"Jenny"', '"Jennifer"')
    assert "(undone) Jenny gains 1 scorn" in harbour("log", "Jennifer").text
    harbour("apply", "Benny deepens")
    harbour("rename", "Benny", "Harbourers")
    assert harbour.sheet("Bob")["love"] == "Harbourers*"
    assert "already in use" in harbour.refused("rename", "Doug", "bob")


def test_remove_first_says_what_refers_to_them(harbour):
    refusal = harbour.refused("remove", "Doug")
    assert "Bob's foe" in refusal and "tie" in refusal
    harbour("remove", "Doug", "--force")
    assert "Doug" not in harbour.file.read_text()
    assert "Doug is removed" in harbour("log", "Doug").text


def test_removing_a_member_of_a_union_leaves_the_others_their_love(cli):
    union = {"members": ["Ann", "Bob", "Cy"], "name": "Abc", "stage": "union"}
    cli.write(toml(Ann={"love": "Abc*"}, Bob={}, Cy={}, bond=[union]))
    cli("remove", "Cy", "--force")
    assert cli.data()["character"] == [{"name": "Ann", "love": "Bob"}, {"name": "Bob"}]
