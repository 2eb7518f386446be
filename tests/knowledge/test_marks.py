"""What is marked secret stays so, whatever else is done to the campaign."""

import shlex
from pathlib import Path

import pytest

import lovegraph
from lovegraph import Table, players_view
from tests.casts import cast, toml
from tests.tables import Players

PAIR = ["Ann", "Bo"]


@pytest.mark.parametrize("written", [False, True], ids=["played", "from an older file"])
@pytest.mark.parametrize(
    "later",
    [
        ["rename", "Bo", "Bob"],
        ["rename", "Ann/Bo", "Us"],
        ["remove", "Ann/Bo"],
        ["apply", "Bo dies"],
    ],
)
def test_a_secret_romances_legacy_stays_secret(cli, later, written):
    sheet = {"legacies": ["Ann/Bo"]} if written else {}
    romance = {"participants": PAIR, "passion": 5, "secret": True, "union": written}
    cli.write(toml(edition="kiss", Ann=sheet, Bo=sheet, romance=[romance]))
    if not written:
        assert not cli("ceremony", "Ann/Bo", "--passed").err
    cli(*later)
    assert "legac" not in cli("show", "Ann", "--players").out
    assert "(secret)" in cli("show", "Ann").text.partition("legacies")[2]


def test_a_legacy_is_hidden_and_revealed_with_its_union_and_outlasts_it(cli):
    cli.write(toml(Ann={}, Bo={}, bond=[{"members": PAIR, "name": "Ano", "stage": "deep"}]))
    seen = []
    for line in ["apply Ano deepens", "hide Ano", "reveal Ano", "set Ano secret=yes"]:
        cli(*line.split())
        seen.append("legacies" in cli.json("show", "Ann", "--players"))
    cli("apply", "Ano dissolves", "Ano ends")
    assert seen == [True, False, True, False]
    assert "legacies" not in cli.json("show", "Ann", "--players")


def test_what_a_secret_character_hid_stays_hidden_without_them():
    romances = [
        {"participants": [*PAIR, "Spy"]},
        {"participants": ["Ann", "Cy"], "obstacles": [{"name": "jealous lover", "who": ["Spy"]}]},
    ]
    ann = {"legacies": [{"name": "Ann/Spy", "with": ["Spy"]}]}
    campaign = cast(edition="kiss", Ann=ann, Bo={}, Cy={}, Spy={"secret": True}, romance=romances)
    for change in (
        lovegraph.remove(campaign, "Spy", force=True),
        lovegraph.apply(campaign, "Spy dies"),
    ):
        assert players_view(change.campaign) == players_view(campaign)


@pytest.mark.parametrize(
    "through", ["source.toml", "a.csv", "a.xlsx", "a.gexf", "a.canvas", "a.json"]
)
def test_an_import_keeps_what_denizen_secrets_hid(cli, through):
    sheets = {"Ann": {"love": "Bo", "location": "Crypt"}, "Bo": {"secret": True, "love": "Ann"}}
    Path("source.toml").write_text('denizen_secrets = ["love", "location"]\n' + toml(**sheets))
    if through != "source.toml":
        cli("export", "-c", "source.toml", "-o", through)
    cli.write(toml(Cy={}))
    cli("import", through)
    cli("reveal", "Bo")
    assert cli.json("show", "--players")["characters"] == [
        {"name": "Cy"},
        *({"name": name, "unknown": ["love"]} for name in PAIR),
    ]


@pytest.mark.parametrize("word", ["true", "top secret", "?", "GM only"])
def test_any_word_for_a_secret_hides_a_person_a_tie_a_bond_or_a_love(harbour, word):
    Path("people.csv").write_text(f"Name,Secret\nSpy,{word}\nAnn,no\n")
    rows = ["Doug,Jenny,cousin,undirected", "Bob,Jenny,bond,", "Ann,Bob,loves,"]
    Path("links.csv").write_text(
        "From,To,Type,Direction,Secret\n" + "".join(f"{row},{word}\n" for row in rows)
    )
    harbour("import", "people.csv", "links.csv")
    view = players_view(lovegraph.load(harbour.file))
    assert (list(view), view.ties, view.bonds) == (["Bob", "Jenny", "Doug", "Ann"], (), ())
    assert view["Ann"].love == ()


def test_an_import_reveals_only_when_it_may_overrule(harbour):
    harbour("hide", "Doug", "love")
    harbour("hide", "Doug", "--tie", "Jenny")
    Path("people.csv").write_text("Name,Secret\nDoug,false\n")
    Path("links.csv").write_text("From,To,Type,Mutual,Secret\nDoug,Jenny,cousin,yes,false\n")
    assert "Nothing changed" in harbour("import", "people.csv", "links.csv").text
    assert "replaces 2 values" in harbour("import", "people.csv", "links.csv", "--replace").text
    assert harbour.json("show", "Doug", "--players")["ties"]


def test_the_table_is_asked_whether_an_embrace_or_a_romance_was_seen():
    table = Players("", "", "no", "")
    played = lovegraph.play_embrace(cast(Ann={"love": "Bo"}, Bo={}), PAIR, passed=True, table=table)
    assert played.campaign.bonds[0].secret and played.news.witnesses == ()
    lovers = cast(edition="kiss", rules={"starting_obstacles": 0}, Ann={"wits": 3}, Bo={})
    assert (
        lovegraph.start_romance(lovers, PAIR, table=Players("", "", "no"))
        .campaign.romances[0]
        .secret
    )


def test_hiding_a_love_that_a_union_shows_says_so(cli):
    cli("init", "--example", "verona")
    told = cli("hide", "Lord Capulet", "love")
    assert "not their love" not in told.out and "shows whom Lord Capulet loves" in told.err
    cli(*shlex.split(told.err.splitlines()[-1])[1:])
    assert cli.json("show", "Lord Capulet", "--players")["loves"] == []


@pytest.mark.parametrize(
    ("keys", "slips"),
    [
        ({"loyalties": {"Friar Laurence": 1}}, True),
        ({"location": "Laurence's cell"}, True),
        ({"faction": "Friends of LAURENCE"}, True),
        ({"aliases": ["Laurence's shadow"]}, True),
        ({"notes": "Confesses to Laurénce."}, True),
        ({"assets": ["Letter from Laurence"]}, True),
        ({"notes": "Knows a friar, and Lawrence."}, False),
        ({"referee_notes": "Laurence"}, False),
    ],
)
def test_public_text_with_a_secret_name_is_held_back_until_it_is_let_through(cli, keys, slips):
    def is_read():
        return "aur" in cli("show", "Ann", "--players", "--json").out.lower().replace("law", "lau")

    cli.write(toml(Ann=keys, **{"Friar Laurence": {}}))
    readable = is_read()
    told = cli("hide", "Laurence").err
    assert ("held back" in told) == slips == bool(cli.json("web", "--players")["slips"])
    assert is_read() == (readable and not slips)
    if slips:
        cli(*shlex.split(told.splitlines()[-1])[1:])
        assert is_read()
    blank = cast(Ann={}, **{"Friar Laurence": {"secret": True}})
    written = lovegraph.set_keys(blank, "Ann", keys)
    assert bool(written.warnings) == slips
    assert "aur" not in repr(players_view(written.campaign)["Ann"]).lower()


def test_a_tie_is_hidden_one_way(cli):
    cli.write(toml(Pim={}, Orla={}))
    cli("apply", "Pim is spy to Orla", "Pim is pupil to Orla", "Orla is mentor to Pim")

    def known():
        return [tie["label"] for tie in cli.json("show", "--players")["ties"]]

    cli("hide", "Pim", "--tie", "Orla", "--label", "Spy")
    assert known() == ["pupil", "mentor"]
    assert '"Orla is mentor to Pim" is still known' in cli("hide", "Pim", "--tie", "Orla").err
    assert known() == ["mentor"]


@pytest.mark.parametrize("secret", [False, True])
def test_a_public_tragedy_brings_a_secret_to_light(secret):
    bond = {"members": PAIR, "name": "Ano", "secret": True}
    shunned = cast(Ann={"love": "Bo"}, Bo={}, bond=[bond], tragedy=[{"members": PAIR}])
    outcast = lovegraph.resolve_tragedy(
        shunned, kind="outcast", then="Ann loves nobody", secret=secret
    )
    romance = {"participants": PAIR, "nickname": "Ano", "secret": True}
    lovers = cast(edition="kiss", Ann={}, Bo={}, romance=[romance])
    fumbled = lovegraph.play_kiss(lovers, PAIR, secret=secret, table=Table([18, 5, 1, 4]))
    assert outcast.campaign.bonds[0].secret == fumbled.campaign.romances[0].secret == secret
    for change in (outcast, fumbled):
        assert ("Ano is no longer secret." in [event.text for event in change.events]) != secret
        assert players_view(change.campaign).in_use("Ano") != secret
