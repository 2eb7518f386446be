"""What a referee meets over several evenings, and must not be misled by."""

import shlex

import pytest


@pytest.fixture
def longbourn(cli):
    cli("init", "--example", "longbourn")
    cli("evening")
    return cli


def test_a_told_line_with_a_secret_name_is_pointed_out_whenever_it_is_sent(cli):
    cli("init", "--example", "verona")
    cli("apply", "Paris dies", "--tell", "The Apothecary was seen.")
    for words in (["recap", "-o", "a.md"], ["web"]):
        assert "secret name Apothecary" in cli(*words, "--players").err
    cli("reveal", "Apothecary", "--to", "Romeo")
    assert "secret name" in cli("recap", "--for", "Juliet").err
    assert not cli("recap", "--for", "Romeo").err and not cli("recap").err
    assert "secret name" not in cli("recap", "--players", "--json").out


def test_a_slip_in_a_name_is_never_passed_over(longbourn):
    refusal = longbourn.refused("romance", "obstacle", "Jingley", "jealous lover: Carolne")
    assert 'Did you mean "Caroline"?' in refusal
    longbourn("romance", "obstacle", "Jingley", "jealous lover: a girl in London")
    assert 'Did you mean "Wickham"?\n  lovegraph undo' in longbourn("add", "Wickam").err
    assert "undo" not in longbourn("add", "Bingly", "--dry-run").err
    assert not longbourn("add", "Guard 1", "Guard 2").err


def test_after_a_quitting_the_advice_is_to_rejoin(longbourn):
    longbourn("romance", "quit", "Elickham", "Wickham")
    assert "Wickham has quit Elickham" in longbourn("check", "Elizabeth", "Wickham").text
    longbourn("set", "Wickham", "wits=0")
    assert "apply: Wickham gains 1 wits" in longbourn.refused(
        "romance", "join", "Elickham", "Wickham"
    )
    longbourn("romance", "quit", "Brighton", "Wickham")
    assert "Lydia is in the romance Brighton" in longbourn("secrets").text


def test_a_recap_tells_what_a_union_ended_and_counts_like_kisses(longbourn):
    for _ in range(2):
        longbourn("kiss", "Elizabeth", "Darcy", "--rolls", "5,5")
    longbourn("ceremony", "Elarcy", "--passed")
    longbourn("remove", "Brighton")
    longbourn("hide", "Jingley")
    told, own = longbourn("recap", "--players").text, longbourn("recap").text
    assert "kissed 2 times" in told and "The romance of Elizabeth and Wickham is over." in told
    assert told.count("is over") == 1 and "Lydia and Wickham is over" in own


def test_building_the_cast_is_no_evening_but_playing_is(cli, monkeypatch):
    cli("init")
    cli("apply", "--new", "Ann is a player, loves Bo")
    cli("tangle", "--seed", "1")
    assert "Evening 1 begins" in cli("evening", "--dry-run").text
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    assert "Noted, as step 3" in cli("apply", "--note", "Soon.").text
    cli("embrace", "Ann", "Bo", "--rolls", "18")
    assert "Evening 2 begins" in cli("evening").text


@pytest.mark.parametrize(
    ("label", "told"),
    [
        ("mistress", "Bo is mistress to Ann"),
        ("owes", "Bo → Ann: owes"),
        ("kin of", "Bo → Ann: kin of"),
    ],
)
def test_a_tie_reads_as_english(cli, label, told):
    cli("init")
    assert told in cli("apply", "--new", f'Bo is "{label}" to Ann').text


@pytest.fixture
def verona(cli):
    cli("init", "--example", "verona")
    cli("evening")
    return cli


def test_a_revealing_says_what_comes_out_with_it_and_how_to_keep_that(verona):
    verona(
        "apply",
        "Apothecary bonds with Nurse",
        "Apothecary is aunt to Paris",
        "Paris hates Apothecary",
    )
    notes = verona("reveal", "Apothecary").err
    cures = [line.strip() for line in notes.splitlines() if line.startswith("  lovegraph")]
    assert len(cures) == notes.count("With Apothecary comes") == 3
    for cure in cures:
        verona(*shlex.split(cure)[1:])
    sheet = verona("show", "Apothecary", "--players").text
    assert not any(name in sheet for name in ("Nurse", "Paris"))
    assert "learn that Paris hates Apothecary" in verona("reveal", "Paris", "foe").text


def test_an_open_change_that_a_player_will_not_see_says_so(verona):
    verona("apply", "Paris loves Nurse", "--secret")
    assert "lovegraph reveal Paris love" in verona("apply", "Paris loves Rosaline").err
    assert "reveal Apothecary --to Romeo" in verona("apply", "Romeo loves Apothecary").err
    verona("reveal", "Apothecary", "--to", "Romeo")
    assert "cannot see" not in verona("apply", "Romeo hates Apothecary").err


def test_a_rumour_that_is_put_right_is_not_told_as_a_change_of_heart(verona):
    verona("hide", "Paris", "love")
    verona("apply", "Romeo believes Paris loves Nurse")
    verona("evening")
    verona("reveal", "Paris", "love")
    assert "Paris loves Juliet, and not Nurse." in verona("recap", "--for", "Romeo").text


def test_only_the_referees_recap_has_the_scenes(verona):
    verona("embrace", "Romeo", "Juliet", "--passed")
    verona("tragedy", "--kind", "outcast", "--then", "Romeo loves nobody")
    own = verona("recap").text
    assert "it is tragic: Tybalt loves Juliet" in own and "Romeo and Juliet: outcast." in own
    assert "Scenes" not in verona("recap", "--players").text


def test_a_ceremony_that_fails_is_part_of_the_story(longbourn):
    longbourn("set", "Jingley", "passion=5")
    longbourn("ceremony", "Jingley", "--failed")
    assert "The ceremony fails." in longbourn("recap").text


def test_play_goes_on_after_a_rumour_of_a_foe_alone(verona):
    verona("apply", "Nurse hates Paris", "--secret")
    assert verona.json("apply", "Paris dies")["step"] == 3
