"""What each way of saying something does to each player's memory, through the commands."""

import pytest

import lovegraph
from tests.casts import toml


@pytest.fixture
def table(cli):
    players = {name: {"player": True} for name in ("Ann", "Bo")}
    denizens = {"Cy": {"love": "Di"}, "Di": {"love": "Cy"}, "Ed": {}}
    cli.write(toml(**players, **denizens, Duke={"secret": True, "notes": "Poisons", "love": "Ann"}))
    cli("evening")
    return cli


def view(viewer=None):
    return lovegraph.players_view(lovegraph.load("campaign.toml"), viewer)


def story(viewer=None):
    recap = lovegraph.recap("campaign.toml", players=True, viewer=viewer)
    return list(recap.parts[0].lines) if recap.eventful else []


def test_counts_and_lists_are_learned_as_changes(table):
    table("apply", "Cy gains 2 focus", "Cy gains asset Knife", "Cy also loves Ed", "--secret")
    table("apply", "Cy gains 1 focus", "Cy gains asset Hat", "Cy also loves Ann")
    cy = view()["Cy"]
    assert (cy.focus, [*map(str, cy.assets)], cy.love) == (1, ["Hat"], ("Di", "Ann"))
    table("set", "Cy", "focus=3")
    assert view()["Cy"].focus == 3


@pytest.mark.parametrize(
    "said",
    ["Cy dies", "Cy loves Ed", "Cy no longer loves Di", "Cy bonds with Di", "Cy is heir to Di"],
)
def test_what_was_secretly_so_is_learned_when_it_is_said_openly(table, said):
    before = view()
    table("apply", said)
    openly, told = view(), story()
    table("undo")
    table("apply", said, "--secret")
    assert view() == before != openly
    table("apply", said)
    assert (view(), story()) == (openly, told)
    assert "belief" not in table.data()


def test_what_everyone_knows_to_be_so_is_still_refused(table):
    table("apply", "Cy dies")
    assert "already destroyed" in table.refused("apply", "Cy dies")


def test_secretly_covers_only_its_own_statement_and_its_subject_sees_it(table):
    table("apply", "Ann secretly kills Cy", "Di moves to Rome", "secretly, Bo hates Ed")
    assert story() == ["Di moved to Rome."]
    assert story("Ann") == ["Ann killed Cy. Di moved to Rome."]
    assert story("Bo") == ["Di moved to Rome. Bo turned against Ed."]


@pytest.mark.parametrize(
    "said",
    [
        "Ann believes Cy dies",
        "Ann hears that Cy is dead.",
        "ann THINKS cy is dead",
        "tell Ann that Cy is dead",
    ],
)
def test_the_ways_to_say_a_rumour(table, said):
    table("apply", said)
    assert [view(x)["Cy"].destroyed for x in ("Ann", "Bo", None)] == [True, False, False]
    assert story("Ann") == ["Cy died."] and not lovegraph.load(table.file)["Cy"].destroyed
    table("reveal", "Cy", "destroyed", "--to", "Ann")
    assert story("Ann")[-1] == "Cy is alive." and "belief" not in table.data()


def test_a_source_is_kept_and_follows_a_renaming(table):
    table("apply", "Ed tells Ann and Bo that Cy moves to Rome")
    table("rename", "Ed", "Edgar")
    assert story("Bo") == ["Edgar told Bo that Cy moved to Rome."]


def test_a_rumour_can_rest_on_another_and_can_be_ended(table):
    said = ["Zed arrives", "Cy bonds with Zed", "Cy/Zed deepens", "Di loves Zed"]
    table("apply", *(f"Ann believes {each}" for each in said))
    assert view("Ann").bond_of(["Cy", "Zed"]).stage == "deep" and "Zed" not in view("Bo")
    table("apply", "Ann no longer believes Zed arrives")
    assert "Zed" not in view("Ann") and not view("Ann").bonds
    assert "Zed" not in " ".join(story("Ann"))
    assert "no such belief" in table.refused("apply", "Ann no longer believes Cy dies")


def test_nobody_is_misled_about_their_own_sheet(table):
    assert "own sheet" in table.refused("apply", "Ann believes Ann loves Cy")
    assert "own sheet" in table.refused("apply", "Ann believes Cy kills Ann")
    table("apply", "the players believe Ann loves Cy")
    assert (view("Ann")["Ann"].love, view("Bo")["Ann"].love) == ((), ("Cy",))


def test_a_rumour_tells_a_secret_name_and_nothing_else(table):
    assert "secret name Duke" in table("apply", "Ann believes Cy loves Duke").err
    table("apply", "Duke moves to Rome")
    duke = view("Ann")["Duke"]
    assert (duke.notes, duke.love, duke.location) == ("", (), "") and "love" in duke.unknown
    assert "Duke" not in view("Bo")


def test_a_scene_with_a_secret_character_tells_those_in_it_the_name_and_the_bond(table):
    table("apply", "Ann loves Duke")
    before = view("Bo")
    table("embrace", "Ann", "Duke", "--passed")
    ann = view("Ann")
    assert (ann["Ann"].love, ann["Duke"].notes) == (("Duke",), "") and ann.bond_of(["Ann", "Duke"])
    assert "Ann and Duke embraced, and all was well." in story("Ann")[-1]
    assert view("Bo") == before and story("Bo") == []


def test_someone_who_is_told_a_key_is_not_told_when_it_changes(table):
    table("apply", "Cy moves to Rome")
    table("hide", "Cy", "location")
    table("reveal", "Cy", "location", "--to", "Ann")
    table("apply", "Cy moves to Paris")
    assert [view(x)["Cy"].location for x in ("Ann", "Bo")] == ["Rome", ""]
    assert (story("Ann"), story("Bo")) == (["Cy is at Rome."], [])
    table("reveal", "Cy", "location")
    table("apply", "Cy moves to Oslo")
    assert view("Ann")["Cy"].location == "Oslo" and "belief" not in table.data()


def test_a_secret_love_does_not_come_out_with_the_secret_character(table):
    table("apply", "Cy secretly also loves Duke", "Di also loves Duke")
    table("reveal", "Duke")
    assert (view()["Cy"].love, view()["Di"].love) == (("Di",), ("Cy", "Duke"))


def test_a_line_goes_to_the_witnesses_and_needs_one(table):
    assert "nobody to tell" in table.refused("apply", "Cy dies", "--secret", "--tell", "A thud.")
    table("apply", "--tell", "Meet me.", "--seen-by", "Ann")
    table("apply", "Bo hates Cy", "--secret", "--tell", "It rankles.")
    assert (story(), story("Ann")) == ([], ["Meet me."])
    assert story("Bo") == ["Bo turned against Cy.", "It rankles."]


def test_a_line_with_a_secret_name_waits_until_the_reader_knows_it(table):
    assert "held back" in table("apply", "Cy dies", "--tell", "The Duke smiles.").err
    table("reveal", "Duke", "--to", "Ann")
    assert "The Duke smiles." in story("Ann") and story("Bo") == ["Cy died."]


def test_everything_is_revealed_to_a_spy_and_then_to_all(table):
    table("apply", "Cy secretly dies", "Ann believes Zed arrives", "Di secretly bonds with Ed")
    before = view("Bo")
    table("reveal", "--all", "--to", "Ann")
    spied = view("Ann")
    assert spied["Cy"].destroyed and spied["Duke"].notes and spied.bonds and "Zed" not in spied
    table("apply", "Duke moves to Rome")
    assert view("Bo") == before and view("Ann") == spied
    table("reveal", "--all")
    assert view("Bo")["Duke"].location == "Rome" and "belief" not in table.data()


def test_a_bond_that_ends_is_told_and_one_that_is_hidden_is_not(cli):
    cli("init", "--example", "verona")
    cli("evening")
    cli("hide", "Hearthfire")
    assert story() == story("Juliet") == []
    cli("apply", "Romiet ends")
    assert story() == ["The bond of Romeo and Juliet is over."]


def test_a_scene_is_told_with_its_cause_as_far_as_each_knows_it(cli):
    cli("init", "--example", "verona")
    cli("evening")
    cli("hide", "Tybalt", "love")
    cli("reveal", "Tybalt", "love", "--to", "Juliet")
    cli("embrace", "Romeo", "Juliet", "--rolls", "18")
    assert story("Romeo") == ["Romeo's invitation to Juliet fell flat. Romeo gained 1 scorn."]
    cli("embrace", "Juliet", "Romeo", "--passed")
    assert "Tybalt was jealous" in story("Juliet")[-1] and "not known" in story("Romeo")[-1]


def test_an_open_tragedy_does_not_tell_of_the_secret_embrace_behind_it(table):
    table("embrace", "Ann", "Ed", "--passed", "--secret")
    table("tragedy", "--kind", "violence", "--then", "Ed loves Di")
    assert story("Bo") == ["Ed fell for Di and was injured."]
    assert story("Ann")[-1].startswith("Tragedy struck Ann and Ed (violence).")


def test_a_hidden_focus_is_not_taken_for_none(table):
    table("hide", "Cy", "focus")
    assert table.json("check", "Cy", "Di", "--frivolous", "Di", "--players")["focus"]["Cy"] == -1


def test_undoing_one_secret_step_leaves_another_on_the_same_sheet(table):
    before = view()
    moved = table.json("apply", "Cy moves to Rome", "--secret")["step"]
    table("apply", "Cy gains 1 focus", "--secret")
    table("apply", "Cy is injured")
    table("undo", moved)
    assert view()["Cy"] == before["Cy"].but(injured=True)
    assert table.data()["belief"] == [{"about": "Cy", "keys": {"focus": 0}}]


def test_merging_and_removing_give_away_no_secret_step(table):
    table("apply", "Cy dies", "Ed gains asset Knife", "Di loves Ed", "--secret")
    table("merge", "Cy", "Ed")
    assert (view()["Ed"].destroyed, view()["Ed"].assets) == (False, ())
    table("remove", "Ed", "--force")
    assert "Ed" not in view() and "belief" not in table.data()


@pytest.mark.parametrize(
    ("belief", "mistake"),
    [
        ('about = "Zed"\nkeys = { focus = 1 }', 'nobody is called "Zed"'),
        ('about = "Cy"\nkeys = { fokus = 1 }', 'Did you mean "focus"'),
        ('about = "Cy"\nkeys = { love = "Dy" }', 'nobody is called "Dy"'),
        ('about = "Cy"\nkind = "bond"\nexists = true', "with is missing"),
    ],
)
def test_a_mistake_in_a_belief_written_by_hand_is_named(table, belief, mistake):
    table.write(f"{table.file.read_text()}\n[[belief]]\n{belief}\n")
    assert mistake in table.refused("show")
