"""What a referee meets over several evenings, and must not be misled by."""

import shlex

import pytest


@pytest.fixture
def longbourn(cli):
    cli("init", "--example", "longbourn")
    cli("evening")
    return cli


def test_a_told_line_with_a_secret_name_is_held_back_until_the_reader_knows_it(cli):
    cli("init", "--example", "verona")
    assert "held back" in cli("apply", "Paris dies", "--tell", "The Apothecary was seen.").err
    for words in (["recap", "-o", "a.md"], ["web"]):
        assert "names Apothecary is held back" in cli(*words, "--players").err
    cli("reveal", "Apothecary", "--to", "Romeo")
    assert "Apothecary" not in cli("recap", "--for", "Juliet").out
    assert "The Apothecary was seen." in cli("recap", "--for", "Romeo").out
    assert not cli("recap", "--for", "Romeo").err and not cli("recap").err
    assert "Apothecary" not in cli("recap", "--players", "--json").out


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


def test_a_recap_tells_what_a_union_ended_and_not_what_was_hidden(longbourn):
    for _ in range(2):
        longbourn("kiss", "Elizabeth", "Darcy", "--rolls", "5,5")
    longbourn("ceremony", "Elarcy", "--passed")
    longbourn("remove", "Brighton")
    longbourn("hide", "Jingley")
    told, own = longbourn("recap", "--players").text, longbourn("recap").text
    assert told.count("their passion grew") == 2
    assert "The romance of Elizabeth and Wickham is over." in told
    assert told.count("is over") == 1 and "Jane and Bingley is over" not in own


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
    assert "reveal Apothecary --to Romeo" in verona("apply", "Romeo loves Apothecary").err
    verona("reveal", "Apothecary", "--to", "Romeo")
    assert not verona("apply", "Romeo hates Apothecary").err


def test_a_rumour_that_is_put_right_is_not_told_as_a_change_of_heart(verona):
    verona("hide", "Paris", "love")
    verona("apply", "Romeo believes Paris loves Nurse")
    verona("evening")
    verona("reveal", "Paris", "love")
    told = verona("recap", "--for", "Romeo").text
    assert "Paris loves Juliet." in told and "Nurse" not in told


def test_a_recap_gives_a_scenes_cause_as_far_as_its_reader_knows_it(verona):
    verona("hide", "Tybalt", "love")
    verona("embrace", "Romeo", "Juliet", "--passed")
    verona("tragedy", "--kind", "outcast", "--then", "Romeo loves nobody")
    own, told = verona("recap").text, verona("recap", "--players").text
    assert "Tybalt was jealous" in own and "Tybalt was" not in told
    assert "Tragedy struck Romeo and Juliet (outcast)." in told


def test_a_recap_tells_like_things_in_one_sentence(longbourn):
    longbourn("romance", "start", "Kitty", "Denny", "--seed", "1")
    assert longbourn("recap", "--players").text.count("The romance of Kitty and Denny met") == 1


def test_a_ceremony_that_fails_is_part_of_the_story(longbourn):
    longbourn("set", "Jingley", "passion=5")
    longbourn("ceremony", "Jingley", "--failed")
    assert "The ceremony failed." in longbourn("recap").text


def test_play_goes_on_after_a_rumour_of_a_foe_alone(verona):
    verona("apply", "Nurse hates Paris", "--secret")
    assert verona.json("apply", "Paris dies")["step"] == 3
