"""The referee's scenes, in both editions."""

import re
import shlex
from itertools import combinations
from pathlib import Path
from random import Random

import pytest
import tomlkit

import lovegraph
from lovegraph.actions.scenes.choosing import vocabulary
from lovegraph.actions.scenes.patterns import read_book
from tests.casts import cast, random_cast, random_kiss_cast, toml, with_boundaries
from tests.oracle import boundaries, children
from tests.settings import SETTINGS, commands

MANUAL = (Path(__file__).parents[2] / "docs" / "scenes.md").read_text("utf-8")
OWN = Path("campaign.scenes.toml")
LABELS = ["betrothed", "wife", "creditor", "debtor", "blackmailer", "master", "friend", "captor"]
OBSTACLES = ["different world", "suspicious past", "contrary promise", "falling fortune"]


def scenes(cli, *options):
    return cli.json("prep", *options)["scenes"]


def assert_playable(cli, found):
    """Every command runs, nothing is told twice, and each player character has their own."""
    campaign = lovegraph.load(cli.file)
    sheets = [campaign[name] for name in campaign.living(campaign)]
    assert {x["player"] for x in found} >= {sheet.name for sheet in sheets if sheet.player}
    played = [tuple(words) for scene in found for words in scene["commands"]]
    assert len(set(played)) == len(played)
    groups = [frozenset(scene["who"]) for scene in found if scene["who"][1:]]
    assert len(set(groups)) == len(groups)
    for scene in found:
        assert scene["because"] and scene["commands"] and "{" not in scene["text"]
        assert campaign.living(scene["who"]) == scene["who"]
        assert scene["pattern"] == "the captive" or not any(
            campaign[name].kidnapped for name in scene["who"]
        )
    for words in played:
        cli(*words, "--dry-run")


@pytest.mark.parametrize("edition", ["embrace", "kiss"])
@pytest.mark.parametrize("setting", SETTINGS)
@pytest.mark.slow
def test_a_setting_gets_a_sheet_that_runs_and_changes_with_play(cli, setting, edition):
    for words in commands(setting, edition):
        cli(*words)
    found = scenes(cli)
    assert_playable(cli, found)
    assert all(scene["player"] for scene in found[:5]) and found == scenes(cli)
    cli(*found[0]["commands"][0])
    cli("evening")
    assert scenes(cli)[0] != found[0]


@pytest.mark.parametrize("example", ["verona", "midsummer", "longbourn"])
def test_the_terminal_shows_the_best_and_its_commands_are_those_of_the_json(cli, example):
    cli("init", "--example", example)
    found, told = scenes(cli), cli("prep", "--all").out
    assert_playable(cli, found)
    pasted = [shlex.split(line) for line in re.findall(r"^ +lovegraph (.*)", told, re.M)]
    assert pasted == [words for scene in found for words in scene["commands"]]
    assert len(re.findall(r"^\d+\. ", cli("prep").out, re.M)) == 5 < len(found)
    assert all(part["lines"] for part in cli.json("prep")["parts"])


def random_story(random, edition):
    plain = (random_cast if edition == "embrace" else random_kiss_cast)(random, size=7)
    bounds = with_boundaries(random, plain)
    plain = bounds | {"tie": [*bounds["tie"]]}
    names = [sheet["name"] for sheet in plain["character"]]
    for sheet in plain["character"]:
        rare = {"player": True, "kidnapped": True, "initiated": True, "loyalties": {"Sea, Sky": 1}}
        sheet |= {key: value for key, value in rare.items() if random.random() < 0.2}
        sheet["secret"] = random.choice(
            [False, False, False, ["love", "foe"], not sheet.get("player")]
        )
    for a, b in random.sample([*combinations(names, 2)], 6):
        secret = random.random() < 0.3
        plain["tie"].append({"from": a, "to": b, "label": random.choice(LABELS), "secret": secret})
    for romance in plain.get("romance", ()):
        rival = random.choice([name for name in names if name not in romance["participants"]])
        rivalry = {"name": random.choice(["jealous lover", "influential rival"]), "who": [rival]}
        romance["obstacles"] += [random.choice(OBSTACLES), rivalry]
        romance["secret"] = random.random() < 0.2
    return plain, boundaries(bounds)


def play_at_random(cli, random):
    for _ in range(4):
        a, b = random.sample([*lovegraph.load(cli.file)], 2)
        said = [f"{a} kills {b}", f"{a} embraces {b}", f"{a} quits {a}/{b}", f"{a} loves {b}"]
        said += [f"the players believe {a} loves {b}", f"the players believe {a} dies"]
        try:
            statement = random.choice(said)
            rule = lovegraph.suppose if "embraces" in statement else lovegraph.apply
            lovegraph.update(cli.file, lambda campaign: rule(campaign, [statement]))  # noqa: B023
        except lovegraph.LovegraphError:
            continue


@pytest.mark.parametrize("edition", ["embrace", "kiss"])
@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_a_random_campaigns_sheet_runs_and_crosses_no_boundary(cli, seed, edition):
    plain, barred = random_story(random := Random(seed), edition)
    cli.write(tomlkit.dumps(plain))
    play_at_random(cli, random)
    assert_playable(cli, found := scenes(cli))
    for verb, *words in (words for scene in found for words in scene["commands"]):
        pairs = re.findall(
            r"(\w+) loves (?!nobody)(\w+)", " | ".join(words).replace("longer ", "|")
        )
        if verb in ("embrace", "kiss"):
            pairs.append(words[:2])
        elif words[0] == "start":
            pairs.append(words[1:3])
        for pair in pairs:
            assert frozenset(pair) not in barred and children(plain).isdisjoint(pair)


def test_a_killing_calls_for_revenge_under_todays_names_until_it_is_undone_or_old(cli):
    cli.write(toml(Bram={}, Rook={}, Helka={"love": "Rook"}))
    supposed = scenes(cli, "--if", "Bram kills Rook")[0]
    assert supposed["because"] == ["Bram killed Rook just now.", "Helka loved Rook."]
    cli("apply", "Bram kills Rook")
    cli("rename", "Bram", "Brand")
    cli("add", "Bram")
    cli("evening")
    (scene,) = scenes(cli)
    assert scene["because"][0] == "Brand killed Rook last evening."
    assert scene["text"].startswith("Helka will want revenge")
    assert scene["commands"][0] == ["apply", "Helka hates Brand"]
    cli("apply", "Bram gains 1 scorn")
    assert scenes(cli)[0]["because"][0] == "Brand killed Rook in evening 1."
    cli("evening")
    assert not scenes(cli)


def test_odds_and_verdicts_are_the_engines_and_a_spent_attempt_is_not_offered(cli):
    ann = {"player": True, "love": "Bo", "influence": 10, "initiated": True}
    cli.write(toml(Ann=ann, Bo={"love": "Ann", "influence": 10}))
    (scene,) = scenes(cli)
    assert scene["commands"] == [["embrace", "Bo", "Ann"]]
    assert "25% to culminate, and then it is safe" in scene["outcomes"][0]


def test_every_player_character_has_their_own_however_many_and_however_lonely(cli):
    cli.write(toml(**{f"P{i}": {"player": True, "kidnapped": i < 2} for i in range(14)}))
    assert_playable(cli, scenes(cli))
    told = cli("prep").out
    assert all(f"(for P{i})" in told for i in range(14))


def test_a_scene_that_rests_on_a_secret_tells_the_other_players_nothing(cli):
    cli.write(toml(Ann={"player": True}, Bo={"player": True}, Cy={}, Di={}))
    cli("apply", "--seen-by", "Ann", "Cy kills Di")
    before = cli("show", "--for", "Bo", "--all").out
    cli(*scenes(cli)[0]["commands"][0])
    assert "blood money" in cli("show", "Ann", "--for", "Ann").out
    assert cli("show", "--for", "Bo", "--all").out == before


def test_a_scene_is_run_before_one_that_may_undo_it_and_never_beside_its_own_undoing(cli):
    def pattern(name, weight, victim, other):
        return {
            "name": name,
            "weight": weight,
            "title": name,
            "text": "…",
            "stakes": "…",
            "when": [f"{victim} is {name} to hero", f"{other} is kin to {victim}"],
            "who": ["hero", victim],
            "ways": [{"says": "…", "run": ["apply", f"{{{victim}}} dies"]}],
        }

    def sheet(*labels):
        ties = [{"from": a, "to": b, "label": label} for a, label, b in map(str.split, labels)]
        cli.write(toml(Ann={"player": True}, Bo={}, Cy={}, Di={}, tie=ties))
        found = [x for x in scenes(cli) if x["pattern"] in ("master", "creditor")]
        return [(x["pattern"], x["before"]) for x in found]

    own = [pattern("master", 90, "lord", "kin"), pattern("creditor", 80, "lender", "kin")]
    OWN.write_text(tomlkit.dumps({"scene": own}))
    usual = "Bo master Ann", "Cy creditor Ann"
    assert sheet(*usual, "Di sister Bo", "Bo cousin Cy") == [("master", []), ("creditor", [1])]
    assert sheet(*usual, "Bo cousin Cy")[0] == ("master", [])
    assert len(sheet(*usual, "Bo cousin Cy")) == 1


def test_it_is_written_out_whole_and_never_over_the_players_file(cli):
    cli("init", "--example", "verona")
    cli("prep", "-o", "tonight.md")
    assert Path("tonight.md").read_text().count("\n## ") == len(scenes(cli))
    cli("recap", "--players", "-o", "theirs.md")
    assert "players" in cli.refused("prep", "-o", "theirs.md")


@pytest.fixture
def confessed(cli):
    ties = [{"from": "Ann", "to": "{enemy}", "label": "penitent"}]
    cli.write(toml(Ann={"player": True}, Cy={"foe": "Ann"}, **{"{enemy}": {}}, tie=ties))
    OWN.write_text(re.search(r"```toml\n(.*?)```", MANUAL, re.S)[1])
    return cli


def test_a_campaign_adds_the_manuals_pattern_and_turns_another_off(confessed):
    found = scenes(confessed)
    assert found[0]["text"] == "Ann sees Cy press a purse on {enemy}, who does not give it back."
    OWN.write_text("")
    name = scenes(confessed)[0]["pattern"]
    OWN.write_text(f'[[scene]]\nname = "{name}"\nweight = 0')
    assert name not in {scene["pattern"] for scene in scenes(confessed)}


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("is against", "is againts", "is against"),
        ("{priest} talks", "{bishop} talks", '"bishop" is no role or word'),
        ("weight = 9", 'weight = "much"', "weight"),
        ("weight = 9", "weight = nan", "weight"),
        ("stakes =", "steaks =", "steaks"),
        ('["apply", "{hero} is strapped"]', '["remove", "{hero}"]', '"remove" is no command'),
        ("{hero} is strapped", "{hero} is skint", "is skint"),
        ('"enemy is against hero"', '"enemy hates other"', "after a clause"),
        ("[[scene]]", "[[scene]", "not TOML"),
    ],
)
def test_a_bad_pattern_is_refused_with_its_place_and_cause(confessed, old, new, said):
    OWN.write_text(OWN.read_text().replace(old, new))
    refusal = confessed.refused("prep")
    assert OWN.name in refusal and said in refusal


@pytest.mark.parametrize("edition", ["embrace", "kiss"])
def test_the_manual_has_every_term_and_word(edition):
    for name, term in vocabulary(cast(edition=edition), read_book(None), ()).items():
        assert all(f"`{each}`" in MANUAL for each in (name, *term.words)), name
