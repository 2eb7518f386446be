"""What a referee meets over several evenings, and must not be misled by."""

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
    assert 'Did you mean "Wickham"? `lovegraph undo`' in longbourn("add", "Wickam").err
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
