import copy
import os
import tempfile
from pathlib import Path

import pytest
import tomlkit
from hypothesis import given, settings

import lovegraph
from lovegraph.model.document.linking import relinked
from lovegraph.model.document.reading import from_data
from tests.casts import random_cast, randoms, toml

MARK = "Hush"


def public_half(random):
    """A cast in which some keys are secret, and some bonds have no name."""
    plain = random_cast(random)
    plain["denizen_secrets"] = random.choice([[], ["love"], ["foe", "influence"]])
    for sheet in plain["character"]:
        if random.random() < 0.5:
            sheet["secret"] = random.sample(["love", "foe", "aliases", "destroyed", "notes"], 3)
    for bond in plain.get("bond", []):
        if bond["stage"] in ("bond", "deep"):
            del bond["name"]
    return plain


def with_secrets(public, random):
    """The same as players know it, with random secrets of every kind."""
    plain = copy.deepcopy(public)
    sheets, bonds = plain["character"], plain.setdefault("bond", [])
    names = [sheet["name"] for sheet in sheets]
    # Secret people take the very names that public bonds would be blended to.
    blends = [bond.name for bond in from_data(public).bonds if bond.blended]
    spies = [f"{MARK}{n}" for n in range(random.randint(1, 3))] + blends[: random.randrange(2)]
    for sheet in sheets:
        others = [name for name in names + spies if name != sheet["name"]]
        values = {
            "love": random.sample(others, 2),
            "foe": random.sample(others, 1),
            "aliases": [f"{MARK} {sheet['name']}"],
            "destroyed": random.random() < 0.5,
            "notes": f"{MARK} {random.random()}",
            "influence": random.randrange(20),
        }
        hidden = sheet.get("secret", [] if sheet["player"] else plain["denizen_secrets"])
        sheet |= {key: values[key] for key in hidden}
        sheet["foe"] = sheet["foe"] + random.sample(spies, random.randrange(2))
        sheet |= {"referee_notes": values["notes"], "extra": {MARK: random.random()}}
    for spy in spies:
        sheet = {"name": spy, "secret": True, "love": random.choice(names), "faction": MARK}
        sheets.insert(random.randrange(len(sheets)), sheet | {"destroyed": random.random() < 0.3})
    united = {name for bond in bonds if bond["stage"] == "union" for name in bond["members"]}
    for spy, name in zip(spies, random.sample(names, 4), strict=False):
        stage = "deep" if name in united else random.choice(["bond", "union", "dissolved"])
        bonds.insert(0, {"members": [name, spy], "name": f"{MARK} of {spy}", "stage": stage})
    bonds.append({"members": random.sample(names, 4), "name": MARK, "secret": True})
    a, b = random.sample(names, 2)
    plain["tie"] = [
        {"from": a, "to": spies[0]},
        {"from": a, "to": b, "label": MARK, "secret": True},
    ]
    return plain | {"tragedy": [{"members": [a, b]}], "extra": {"plot": MARK}}


@settings(max_examples=400)
@given(randoms)
@pytest.mark.slow
def test_the_view_is_a_valid_campaign_that_no_secret_changes(random):
    public = public_half(random)
    one, other = (lovegraph.players_view(from_data(with_secrets(public, random))) for _ in "ab")
    assert one == other == lovegraph.players_view(from_data(public)) == relinked(one)


@pytest.mark.slow
def test_players_outputs_are_byte_identical(cli):
    @settings(max_examples=15)
    @given(randoms)
    def check(random):
        public, outputs = public_half(random), []
        for stem in ("one", "other"):
            os.chdir(tempfile.mkdtemp(dir=home))
            file = ["-c", f"{stem}.toml"]
            Path(file[1]).write_text(tomlkit.dumps(with_secrets(public, random)))
            cli("set", f"{MARK}0", f"notes={MARK} {stem}", *file)
            cli("web", *file)
            cli("web", "--players", *file)
            view = lovegraph.players_view(lovegraph.load(file[1]))
            free = [n for n in view.living(view.characters) if not view.union_of(n)]
            asked = [["show"], ["show", "--knots"], ["show", "Ann"], ["show", "--json"]]
            asked += [["check", *free[:2], "--web", "check.html"]] * (len(free) > 1)
            printed = [cli(*words, "--players", *file).out for words in asked]
            pages = [f"{stem}-players.html", *Path().glob("check.html")]
            outputs.append(printed + [Path(page).read_text("utf-8") for page in pages])
        assert outputs[0] == outputs[1]
        assert MARK not in "".join(outputs[0])

    home = Path.cwd()
    check()


def test_hiding_someone_takes_their_trace_out_of_a_stored_layout(cli):
    cli("init", "--example", "verona")
    cli("web", "--players")
    cli("hide", "Tybalt")
    cli("web", "--players")
    cli("web", "--players", "--fresh", "-o", "fresh.html")
    assert Path("campaign-players.html").read_bytes() == Path("fresh.html").read_bytes()


def test_the_command_says_what_it_gives_away(harbour):
    harbour("hide", "Doug")
    harbour("set", "Jenny", "notes=Avoids doug.", "referee_notes=With reason")
    text = harbour("web", "--players").text
    assert "reveals 2 characters, 2 loves and 1 bond." in text
    assert (
        "holds back 1 character, 1 foe, 1 other key, 1 tie, 1 referee note and the history." in text
    )
    assert 'notes of character "Jenny" holds a secret name, and is held back' in text
    assert "rests on what players know" in harbour("check", "Bob", "Jenny", "--players").text
    assert "Doug" not in harbour.refused("show", "Dou", "--players")
    assert "players' file" in harbour.refused("web", "-o", "campaign-players.html")


@pytest.mark.parametrize(
    ("start", "commands", "end"),
    [
        (None, ["hide"], True),
        (None, ["hide", "reveal"], None),
        (None, ["reveal"], False),
        (None, ["reveal LOVE"], ["foe"]),
        (None, ["hide notes"], ["love", "foe", "notes"]),
        (["notes"], ["hide", "reveal"], ["notes"]),
        (True, ["reveal love"], ["name", "foe"]),
    ],
)
def test_hide_and_reveal(cli, start, commands, end):
    cli.write('denizen_secrets = ["love", "foe"]\n' + toml(Ann={"secret": start} if start else {}))
    for verb, *keys in map(str.split, commands):
        cli(verb, "Ann", *keys)
    assert cli.sheet("Ann").get("secret") == end


def test_bonds_and_ties_are_hidden_whole(harbour):
    harbour("hide", "Benny")
    harbour("hide", "Jenny", "--tie", "Doug")
    shown = harbour.json("show", "--players")
    assert shown["bonds"] == shown["ties"] == []
    harbour("hide", "Bob")
    assert "stays hidden while Bob is secret" in harbour("reveal", "Benny").text
    assert 'Did you mean "love"' in harbour.refused("hide", "Bob", "lvoe")


def test_secret_romances_and_what_involves_secret_people_leave_no_trace(cli):
    public = {"participants": ["Ann", "Bob"], "passion": 2}
    tainted = {
        "quitters": [MARK],
        "obstacles": [{"name": "influential rival", "who": [MARK]}],
        "kisses": [{"who": ["Ann", MARK]}],
    }
    hidden = [
        {"participants": ["Ann", "Cy"], "nickname": f"{MARK}ed", "secret": True, "asset_of": "Ann"},
        {"participants": ["Bob", MARK], "passion": 3, "quitters": ["Cy"]},
    ]
    cast = {"edition": "kiss", "Ann": {}, "Bob": {}, "Cy": {}}
    outputs = []
    for text in (
        toml(**cast, romance=[public]),
        toml(**cast, **{MARK: {"secret": True}}, romance=[*hidden, public | tainted]),
    ):
        cli.write(text)
        cli("web", "--players", "--fresh")
        asked = [["show"], ["show", "Ann"], ["check", "Ann", "Bob"], ["romance", "show", "Ann/Bob"]]
        printed = [cli(*words, "--players").out for words in asked]
        outputs.append([*printed, Path("campaign-players.html").read_text("utf-8")])
    assert outputs[0] == outputs[1]


def test_a_secret_union_leaves_the_loves_that_players_knew(cli):
    bond = {"members": ["Ann", "Bob"], "name": "Anob", "stage": "deep", "secret": True}
    cli.write(toml(Ann={"love": "Bob"}, Bob={"love": "Ann"}, bond=[bond]))
    known = lovegraph.players_view(lovegraph.load(cli.file))
    cli("embrace", "Ann", "Bob", "--passed")
    after = lovegraph.load(cli.file)
    assert after.love_slot("Ann") == ("Anob*",)
    assert lovegraph.players_view(after)["Ann"].love == known["Ann"].love == ("Bob",)
    assert "disagrees" not in cli("validate").text
    cli("reveal", "Anob")
    assert cli.sheet("Ann")["love"] == "Anob*"
