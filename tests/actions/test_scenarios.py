"""What-ifs that are kept, played afresh and compared."""

from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
import tomlkit
from hypothesis import assume, given, settings

import lovegraph
from lovegraph.engine.dice import percent
from lovegraph.model.document.reading import from_data
from tests.casts import AWKWARD, cast, random_cast, random_kiss_cast, randoms, toml
from tests.knowledge.histories import CAST, PLAYERS, as_bytes, start, statement


@pytest.fixture
def verona(cli):
    cli("init", "--example", "verona")
    cli("whatif", "Tybalt forgives Romeo", "Paris moves to Paris", "--keep", "peace")
    return cli


def kept(cli):
    found = cli.json("whatif", "--compare", "--runs", 2)["scenarios"]
    return [(each["name"], each["statements"], each["problem"]) for each in found]


def test_its_name_stands_for_its_statements_wherever_they_may(verona):
    said = ["--if", "Tybalt forgives Romeo", "--if", "Paris moves to Paris"]
    for asked in (["hooks"], ["plan", "Romeo", "Juliet"], ["simulate", "--runs", 20]):
        assert verona.json(*asked, "--if", "@peace") == verona.json(*asked, *said)
        assert verona.json(*asked, "--if", "@peace") != verona.json(*asked)
    assert verona.json("prep", "--if", "@Peace")["scenes"] == verona.json("prep", *said)["scenes"]
    assert verona.json("check", "Romeo", "Juliet", "--if", "@peace")["outcome"] == "safe"
    assert verona.json("whatif", "@peace") == verona.json("whatif", *said[1::2])
    assert 'Did you mean "peace"' in verona.refused("whatif", "@paece")
    before = verona.file.read_bytes()
    verona("apply", "@peace")
    assert lovegraph.load(verona.file)["Paris"].location == "Paris"
    verona("undo")
    assert verona.file.read_bytes() == before


def test_keeping_replacing_and_dropping_are_steps(verona):
    before = verona.file.read_bytes()
    verona("whatif", "Paris dies", "--keep", "war", "--dry-run")
    assert "Nobody is called" in verona.refused("whatif", "Parsi dies", "--keep", "war")
    assert verona.file.read_bytes() == before
    told = verona("whatif", "Paris", "dies", "--keep", "@Peace").text
    assert "in place of the old one" in told and kept(verona) == [("Peace", ["Paris dies"], None)]
    verona("remove", "@peace")
    assert "No scenario is kept" in verona.refused("whatif", "--compare")
    verona("undo", 3)
    verona("undo", 2)
    assert kept(verona)[0][1] == ["Tybalt forgives Romeo", "Paris moves to Paris"]


def test_it_follows_renames_and_merges_and_their_undoing(verona):
    verona("whatif", "Romiet deepens", "--keep", "wed")
    verona("rename", "Paris", "County")
    verona("whatif", "County dies", "--keep", "later")
    verona("rename", "Romiet", "Stars")
    verona("add", "Cat")
    verona("merge", "Tybalt", "Cat")
    assert [statements for _, statements, _ in kept(verona)] == [
        ["Cat forgives Romeo", "County moves to Paris"],
        ["Stars deepens"],
        ["County dies"],
    ]
    verona("undo", 3)
    assert kept(verona)[2][1] == ["Paris dies"]


def test_it_says_why_it_no_longer_fits_and_no_namesake_takes_the_part(verona):
    verona("whatif", "Mercutio kills Benvolio", "--keep", "brawl")
    verona("apply", "Benvolio dies")
    assert "scenario" in verona.refused("remove", "Paris")
    verona("remove", "Paris", "--force")
    verona("add", "Paris")
    (_, _, removed), (_, _, dead) = kept(verona)
    assert "Paris has been removed" in removed and "Benvolio" in dead
    assert removed in verona.refused("apply", "@peace")
    verona.write(verona.file.read_text().replace("{Mercutio}", "{Mercury}"))
    assert "Nobody is called" in kept(verona)[1][2]


@pytest.mark.parametrize("name", [*AWKWARD, "Ann and Bo", "back\\slash}", "@home", "Mr. Hale"])
def test_any_name_can_come_and_go(cli, name):
    cli.write(toml(Cy={}, Di={"player": True}, Eve={}))
    cli("whatif", "cy loves Eve", "Di believes Eve hates Cy.", "Quill arrives", "--keep", "x")
    cli("rename", "Cy", "--", name)
    cli("rename", "--", name, "Cyril")
    assert kept(cli) == [
        ("x", ["Cyril loves Eve", "Di believes Eve hates Cyril.", "Quill arrives"], None)
    ]
    cli("rename", "Cyril", "--", name)
    cli("apply", "@x")
    assert lovegraph.load(cli.file)[name].love == ("Eve",)


def test_a_romance_is_followed_under_its_nickname_or_its_people():
    romances = [{"participants": ["A", "B"], "nickname": "Vow"}, {"participants": ["C", "D"]}]
    campaign = cast(edition="kiss", A={}, B={}, C={}, D={}, romance=romances)
    campaign = lovegraph.keep_scenario(campaign, "x", ["Vow unites", "C quits C/D"]).campaign
    for old, new in (("Vow", "Oath"), ("D", "Dee")):
        campaign = lovegraph.rename(campaign, old, new).campaign
    (column,) = lovegraph.compare(campaign, runs=2).scenarios
    assert (column.statements, column.problem) == (("Oath unites", "C quits C/Dee"), None)


def random_scenario(random, campaign, people):
    said = []
    for _ in range(random.randint(1, 3)):
        one, other = random.sample(people, 2)
        romances = [f"{each.name} unites" for each in campaign.romances]
        played = romances if campaign.edition == "kiss" else [f"{one} embraces {other}"]
        choice = random.choice([statement(random, campaign, people)] * 3 + played[:1])
        try:
            lovegraph.suppose(campaign, [*said, choice])
            said.append(choice)
        except lovegraph.LovegraphError:
            continue
    return said


@pytest.mark.parametrize("edition", ["embrace", "kiss"])
@given(random=randoms)
@settings(max_examples=60)
@pytest.mark.slow
def test_it_is_applied_as_it_was_shown_and_no_player_learns_that_it_is_kept(edition, random):
    plain = start(random, edition)
    assume(said := random_scenario(random, plain, CAST))
    change = lovegraph.keep_scenario(plain, "x", said)
    campaign = change.campaign
    assert not change.news.players and not change.news.others
    for viewer in (None, *PLAYERS):
        views = (lovegraph.players_view(each, viewer) for each in (plain, campaign))
        assert as_bytes(next(views)) == as_bytes(next(views))
    shown = lovegraph.what_if(campaign, ["@x"]).campaign
    assert lovegraph.apply(campaign, ["@x"]).campaign == shown
    assert shown.characters == lovegraph.suppose(plain, said).campaign.characters


def test_nothing_that_is_written_for_players_changes_or_takes_one(cli):
    def handed_out():
        cli("web", "--for", "Romeo", "-o", "page.html")
        cli("export", "--players", "-o", "cast.json")
        files = [Path(name).read_text() for name in ("page.html", "cast.json")]
        asked = (["recap"], ["show"], ["hooks"], ["plan"], ["whatif"])
        refusal = cli.refused("plan", "--for", "Romeo", "--if", "@peace")
        return [*files, refusal, *(cli(*words, "--for", "Romeo").out for words in asked)]

    cli("init", "--example", "verona")
    cli("evening")
    before = handed_out()
    cli("whatif", "Tybalt forgives Romeo", "--keep", "peace")
    assert handed_out() == before
    assert "referee alone" in cli.refused("whatif", "--compare", "--players")
    cli("export", "-o", "all.json")
    cli("import", "all.json", "-c", "copy.toml")
    assert lovegraph.load("copy.toml").scenarios == lovegraph.load(cli.file).scenarios


@pytest.mark.parametrize("edition", ["embrace", "kiss"])
@pytest.mark.parametrize("seed", range(10))
@pytest.mark.slow
def test_each_figure_is_that_of_the_single_command(cli, edition, seed):
    random = Random(seed)
    plain = (random_cast if edition == "embrace" else random_kiss_cast)(random)
    for sheet in plain["character"][:3]:
        sheet["player"] = True
    for number, romance in enumerate(plain.get("romance", ())):
        romance["nickname"] = f"Suit{number}"
    cli.write(tomlkit.dumps(plain))
    campaign = from_data(plain)
    for name in "ab":
        said = random_scenario(random, campaign, campaign.living(campaign))
        cli("whatif", *said or ["Quill arrives"], "--keep", name)
    found = cli.json("whatif", "--compare", "--runs", 40)
    columns = [([], found["present"])]
    columns += [(["--if", f"@{each['name']}"], each["players"]) for each in found["scenarios"]]
    for supposing, players in columns:
        future = cli.json("simulate", "--runs", found["runs"], *supposing)
        fates = {x["who"]: x for x in future.get("supposed", future)["fates"]}
        real = {x["who"][0]: x["real"] for x in future.get("shifts", ()) if x["kind"] == "union"}
        assert len(players) >= 3
        for each in players:
            who, match = each["who"], each["match"]
            assert each["union"] == (fates[who]["endings"]["union"] if who in fates else None)
            assert each["real"] == real.get(who)
            if match and each["verdict"] != "united":
                match = [each["romance"]] if edition == "kiss" else match
                lot = {key: each[key] for key in ("verdict", "road", "jealous")}
                assert lot == single_commands(cli, edition, match, supposing)


def single_commands(cli, edition, match, supposing):
    if edition == "embrace":
        verdict, road = (cli.json(verb, *match, *supposing) for verb in ("check", "plan"))
        jealous = [each["who"] for each in verdict["jealous"]]
        length = None if road["unfinished"] else len(road["steps"])
        return {"verdict": verdict["outcome"], "road": length, "jealous": jealous}
    road = cli.json("plan", *match, *supposing)
    kiss = cli.json("check", *road["kiss"]["kiss"], "--romance", road["romance"], *supposing)
    passion = f"{percent(Fraction(kiss['odds']['passion']))} passion"
    rivals = [x["who"] for x in road["disruptors"] if x["who"] and not x["suggested"]]
    verdict = passion if kiss["allowed"] else "not allowed"
    return {"verdict": verdict, "road": road["missing"], "jealous": [*dict.fromkeys(rivals)]}
