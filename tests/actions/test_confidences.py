"""The finer points of who knows what, and of recaps across renamings and undoings."""

import pytest

import lovegraph


@pytest.fixture
def verona(cli):
    cli("init", "--example", "verona")
    return cli


def view(viewer=None):
    return lovegraph.players_view(lovegraph.load("campaign.toml"), viewer)


def test_a_player_knows_their_own_secret_sheet_and_nobody_else_does(verona):
    verona("hide", "Romeo", "foe", "influence")
    assert (view("Romeo")["Romeo"].foe, view("Romeo")["Romeo"].influence) == (("Tybalt",), 11)
    assert view("Juliet")["Romeo"].unknown == ("foe", "influence")


def test_ones_own_belief_about_one_slot_leaves_everyones_about_the_other(verona):
    verona("hide", "Tybalt", "love", "foe")
    verona("apply", "the players believe Tybalt hates Paris", "Romeo believes Tybalt loves Nurse")
    assert (view("Romeo")["Tybalt"].love, view("Romeo")["Tybalt"].foe) == (("Nurse",), ("Paris",))
    verona(
        "apply", "Romeo believes Tybalt hates Nurse", "Romeo no longer believes Tybalt loves Nurse"
    )
    assert (view("Romeo")["Tybalt"].love, view("Romeo")["Tybalt"].foe) == ((), ("Nurse",))
    assert "go on believing" not in verona("apply", "Tybalt loves Rosaline").err


def test_players_go_on_believing_in_a_dissolved_union_by_its_name(verona):
    before = view()["Lord Montague"].love
    verona("apply", "Lord Montague loves Nurse", "--secret")
    assert view()["Lord Montague"].love == before == ("Old Oak",)


def test_a_confidence_says_what_it_cannot_do(verona):
    assert "known to every player" in verona.refused("reveal", "Paris", "faction", "--to", "Romeo")
    verona("apply", "Paris loves Apothecary", "Romeo is heir to Paris", "--secret")
    assert (
        "Romeo does not know of Apothecary"
        in verona("reveal", "Paris", "love", "--to", "Romeo").err
    )
    verona("hide", "Romiet")
    assert "all the same" in verona("hide", "Romiet", "--from", "Romeo").err
    assert not verona("hide", "Romeo", "--tie", "Paris", "--from", "Romeo").err


def test_a_recap_follows_renamings_that_the_reader_saw(verona):
    verona("hide", "Paris", "love")
    verona("reveal", "Paris", "love", "--to", "Juliet")
    verona("evening")
    verona("rename", "Tybalt", "Tibbald")
    verona("rename", "Romeo", "Masked")
    assert "Nothing has happened" in verona("recap", "--for", "Juliet").text


def test_a_told_line_does_not_betray_a_name_that_was_never_known(verona):
    verona("evening")
    verona("rename", "Apothecary", "Druggist")
    verona("undo")
    verona("reveal", "Apothecary")
    verona("apply", "Paris dies", "--tell", "The Apothecary smiles.")
    verona("rename", "Apothecary", "Druggist")
    assert "smiles" in verona("recap", "--players").text
    verona("hide", "Druggist")
    assert "smiles" not in verona("recap", "--players").text


def test_what_was_undone_is_no_play_but_what_is_told_of_it_stands(verona):
    verona("apply", "Paris dies")
    verona("undo")
    verona("apply", "Apothecary dies")
    assert "Apothecary died" in verona("recap").text
    verona("evening")
    verona("embrace", "Romeo", "Juliet", "--passed")
    assert "A tragedy is open" not in verona("recap").text
    verona("undo", "--tell", "It was all a dream.")
    assert "It was all a dream." in verona("recap", "--players").text
