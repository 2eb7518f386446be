"""What a player's key can do, and what it is asked."""

import pytest

import lovegraph
from lovegraph import limits
from tests.casts import toml
from tests.server.clients import eventually

SCORES = {"influence": 12, "heart": 12, "wits": 9, "hits": 9}


def cast(edition="embrace", **more):
    players = {name: {"player": True, **SCORES} for name in ("Ann", "Bo", "Cy", "Di")}
    players["Ann"]["love"], players["Bo"]["love"] = "Bo", "Ann"
    denizens = {"Ed": SCORES, "Fay": SCORES, "Duke": {"secret": True, **SCORES}}
    return toml(edition=edition, **(players | denizens | more))


@pytest.fixture
def table(cli, serve):
    cli.write(cast())
    return serve()


@pytest.fixture
def kissing(cli, serve):
    romances = [
        {"participants": ["Ann", "Bo"], "nickname": "Anbo", "passion": 5},
        {"participants": ["Cy"], "nickname": "Cold", "passion": 2, "quitters": ["Ann"]},
    ]
    cli.write(cast("kiss", romance=romances))
    return serve()


def now():
    return lovegraph.load("campaign.toml")


def test_a_secret_embrace_is_played_from_two_phones_and_a_third_gets_nothing(table):
    others = [table.watch(table.link(who)) for who in ("Cy", "")]
    before = [(each.until(lambda parts: "news" in parts), each.read())[1] for each in others]
    table.begin("Ann", "embrace", "ann", "bo")
    assert table.waiting() == [("allow", None)] and table.hand("Bo") == []
    assert table.questions()[0]["choices"] == ["yes", "secretly", "no"]
    table.say(None, "allow", "secretly")
    table.say("Ann", "attitude", "intimate")
    table.say("Ann", "dice", "2 3 4")
    assert table.hand("Bo")[0]["lines"] == ["The invitation is intimate."]
    table.say("Bo", "attitude", "intimate")
    table.say("Bo", "dice", "10")
    assert table.say("Ann", "bond name", "Us") == {}
    assert now().bond_named("Us").secret and not table.questions()
    (card,) = table.hand("Bo")
    assert [each["total"] for each in card["dice"]] == [9, 10]
    assert card["ending"] == "" and "all was well" in card["lines"][-1]
    assert table.data()["table"]["finished"]["step"] == 1
    assert [each.read().replace(b":\n\n", b"") for each in others] == before
    table.play("undo")
    eventually(lambda: table.hand("Bo") == [])


def test_an_open_scene_unfolds_on_the_shared_screen_and_guests_are_asked_at_once(table):
    table.begin("Ann", "embrace", "Ann", "Bo", "Cy", "Ed")
    table.say(None, "allow", "yes")
    table.say("Ann", "attitude", "frivolous")
    for _ in range(3):
        table.say("Ann", "dice", "3")
    assert table.waiting() == [("attitude", "Bo"), ("attitude", "Cy"), ("attitude", None)]
    (card,) = table.hand("")
    assert (card["title"], len(card["dice"])) == ("Ann invites Bo, Cy and Ed to an embrace", 3)
    table.say("Cy", "attitude", "refuse")
    table.answer("", "")
    assert table.hand("")[0]["lines"][-1] == "Cy refused Ann's invitation."


def test_a_player_may_do_only_what_is_theirs(table):
    file = now()
    for words in (["embrace", "Bo", "Ann"], ["apply", "Ed dies"], ["undo"], ["reveal", "Duke"]):
        table.begin("Ann", *words, status=400)
    for options in ({"passed": True}, {"secret": True}, {"bonus": ["Ann"]}, {"seen_by": ["Cy"]}):
        table.begin("Ann", "embrace", "Ann", "Bo", status=400, **options)
    assert table.send("", "play", {"words": ["embrace", "Ann", "Bo"]}).status_code == 404
    table.play("embrace", "Ann", "Bo", secret=False)
    (asked,) = table.questions()
    theirs = table.send("Bo", "answer", {"id": asked["id"], "answer": "frivolous"})
    missing = table.send("Bo", "answer", {"id": "none", "answer": "frivolous"})
    assert (theirs.status_code, theirs.text) == (missing.status_code, missing.text)
    for verb in ("back", "stop", "answer"):
        table.begin("Ann", verb, status=400, turn=table.talk["turn"])
    assert table.questions() == [asked] and now() == file


def test_nobody_can_invite_a_child(table):
    table.play("set", "Fay", keys={"age": "12"})
    assert "under 18" in table.begin("Ann", "embrace", "Ann", "Fay", status=400)["error"]["text"]


def test_dice_that_were_rolled_stay_rolled(table, serve):
    table.play("embrace", "Ann", "Bo", "Cy", secret=False)
    table.say("Ann", "attitude", "intimate")
    table.say("Ann", "dice", "roll")
    (fell,) = table.talk["dice"]
    assert (fell["rolled"], fell["by"]) == (True, "Ann")
    table.play("back", turn=table.talk["turn"])
    table = serve()
    table.say("Ann", "dice", "3" if fell["total"] != 3 else "4")
    assert table.talk["dice"] == [fell]


def test_a_tragedy_asks_the_players_first_and_takes_suggestions(table):
    table.play("apply", "Ed loves Ann, hates Bo")
    play = table.play("embrace", "Ann", "Bo", secret=False, passed=True, bond_name="Us")["play"]
    table.answer("", "", "yes", "violence")
    assert table.waiting() == [("new love", "Ann"), ("new love", "Bo")]
    for number in range(limits.SUGGESTIONS):
        table.begin("Bo", "suggest", f"<b>A duel {number}", play=play)
    table.begin("Bo", "suggest", "More", play=play, status=400)
    table.begin("Ann", "suggest", "x" * 281, play=play, status=400)
    table.begin("Cy", "suggest", "Mine", play=play, status=404)
    assert table.talk["suggestions"][0] == {"who": "Bo", "text": "<b>A duel 0"}
    assert "Duke" not in str(table.questions("Ann"))
    assert "Did you mean" not in table.say("Ann", "new love", "Duk", 400)["error"]["text"]
    table.say("Bo", "new love", "refuse")
    table.play("apply", "Fay secretly dies")
    table.say("Ann", "new love", "Fay")
    assert table.questions("Ann") == [] and 'Ann answered "Fay"' in table.questions()[0]["prompt"]
    table.say(None, "new love", "Ed")
    while table.talk:
        table.answer("")
    assert (now()["Ann"].love, now()["Bo"].love) == (("Ed",), ("Ann",))


def test_a_play_goes_on_through_a_renaming_and_waits_out_what_forbids_it(table):
    table.begin("Ann", "embrace", "Ann", "Ed")
    table.say(None, "allow", "yes")
    table.say("Ann", "attitude", "frivolous")
    table.play("rename", "Ed", "Edgar")
    table.play("apply", "Fay dies")
    hand = table.hand("Ann")
    assert hand[0]["questions"][0]["prompt"].startswith("3d6 for Ann's invitation to Edgar")
    table.play("apply", "Edgar secretly dies")
    table.play("apply", note="Later")
    assert table.hand("Ann") == hand and "Edgar is destroyed" in table.talk["notice"]
    table.say("Ann", "dice", "5")
    table.play("reveal", "Edgar", "destroyed")
    table.play("apply", note="Later")
    assert table.hand("Ann")[0]["problem"] == "It cannot go on, with Edgar dead."
    table.play("set", "Edgar", keys={"destroyed": "no"})
    table.play("apply", note="Later")
    assert table.waiting() == [("attitude", None)] and table.talk["dice"][0]["total"] == 5


def test_a_player_can_have_only_a_few_plays_waiting(table):
    for guest in ("Bo", "Cy", "Di"):
        first = table.begin("Ann", "embrace", "Ann", guest, id=guest)
    assert table.begin("Ann", "embrace", "Ann", "Di", id="Di") == first
    assert "limit" in table.begin("Ann", "embrace", "Ann", "Ed", status=400)["error"]["text"]
    table.begin("Bo", "embrace", "Bo", "Ed" * 9000, status=400)
    table.say(None, "allow", "no")
    assert table.hand("Ann")[0]["ending"] == "It does not happen." and table.hand("Bo") == []
    table.begin("Ann", "embrace", "Ann", "Ed")


def test_a_vote_goes_by_the_majority_and_the_referee_breaks_a_tie(kissing):
    kissing.play("set", keys={"starting_obstacles": "2"})
    kissing.begin("Ann", "romance start", "Ann", "Ed", nickname="Aned", met="At sea")
    kissing.say(None, "allow", "yes")
    assert kissing.waiting() == [*(("vote", x) for x in ("Bo", "Cy", "Di")), ("obstacle", None)]
    kissing.say("Bo", "vote", "suspicious past")
    kissing.say("Cy", "vote", "suspicious past")
    for who, row in (("Bo", "cheating heart"), ("Cy", "overlooked prospect"), ("Di", "roll")):
        kissing.say(who, "vote", row)
    assert (
        kissing.waiting() == [("obstacle", None)]
        and "Votes: 1 for" in kissing.talk["question"]["hint"]
    )
    kissing.say(None, "obstacle", "overlooked prospect")
    assert [x.name for x in now().romances[-1].obstacles] == [
        "suspicious past",
        "overlooked prospect",
    ]


def test_nobody_votes_on_a_secret_romance(kissing):
    kissing.begin("Ann", "romance start", "Ann", "Ed", nickname="Aned", met="At sea")
    kissing.say(None, "allow", "secretly")
    assert kissing.waiting() == [("obstacle", None)] and kissing.hand("Bo") == []


def test_a_kiss_asks_each_for_what_is_theirs(kissing):
    kissing.begin("Bo", "kiss", "Bo", "Ann", circumstances="Rain")
    kissing.say(None, "allow", "yes")
    kissing.say("Ann", "accept", "yes")
    kissing.say("Cy", "grudge", "no")
    assert kissing.waiting() == [("dice", "Bo"), ("dice", "Ann")]
    kissing.say("Ann", "dice", "16")
    kissing.say("Bo", "dice", "5")
    kissing.say("Bo", "gift", "Ann")
    kissing.say("Bo", "holder", "Bo")
    kissing.say(None, "interruption", "sudden danger")
    kissing.say("Bo", "relief", "2")
    assert (now()["Ann"].hits, now()["Bo"].hits, now().romances[0].holder) == (7, 7, "Bo")


def test_a_ceremony_takes_everyones_consent(kissing):
    for consent in ("no", "yes"):
        kissing.begin("Ann", "ceremony", "Anbo")
        kissing.say(None, "allow", "yes")
        assert kissing.waiting() == [("consent", "Ann"), ("consent", "Bo")]
        kissing.say("Ann", "consent", "yes")
        kissing.say("Bo", "consent", consent)
        assert bool(kissing.questions()) == (consent == "yes")
    kissing.say(None, "combat", "yes")
    assert now().romances[0].union


def test_joining_handing_over_quitting_and_interfering(kissing):
    for who, *words in (
        ("Bo", "romance hand", "Anbo", "Bo"),
        ("Di", "romance quit", "Anbo", "Ann"),
    ):
        kissing.begin(who, *words, status=400)
    kissing.begin("Di", "apply", "Cy interferes with Ann", status=400)
    for who, *words in (
        ("Ann", "romance hand", "Anbo", "Bo"),
        ("Cy", "apply", "Cy interferes with Ann"),
        ("Di", "romance join", "Anbo", "Di"),
        ("Bo", "romance quit", "Anbo", "Bo"),
    ):
        kissing.begin(who, *words)
        kissing.say(None, "allow", "yes")
        for kind, to in kissing.waiting():
            kissing.say(to, kind, "Di" if kind == "holder" else "yes")
    anbo, cold = now().romances
    assert (anbo.participants, anbo.holder, cold.passion) == (("Ann", "Di"), "Di", 1)
    assert now()["Ann"].interference


def test_the_referee_sees_whose_pages_are_open(table):
    referee, phone = table.watch(), table.watch(table.link("Bo"))
    referee.until(lambda parts: parts["connected"] == ["Bo"])
    phone.socket.close()
    referee.until(lambda parts: parts["connected"] == [])


@pytest.mark.parametrize(("kind", "offered"), [("betrayal", False), ("ruined", True)])
def test_a_phone_offers_to_love_nobody_only_where_the_tragedy_allows(cli, serve, kind, offered):
    cli("init", "--example", "verona")
    cli("embrace", "Romeo", "Juliet", "--passed")
    (table := serve()).play("tragedy", kind=kind, secret=False)
    (question,) = table.questions("Romeo")
    assert question["kind"] == "new love" and ("nobody" in question["choices"]) == offered


@pytest.mark.parametrize(
    ("words", "title"),
    [
        (["kiss", "Ann", "Bo"], "Ann offers Bo a kiss"),
        (["romance start", "Ann", "Cy"], "Ann begins a romance with Cy"),
    ],
)
def test_an_invitation_names_everyone_though_a_score_is_still_to_be_asked(cli, serve, words, title):
    cli.write(cast("kiss", Ann={"player": True}, romance=[{"participants": ["Ann", "Bo"]}]))
    table = serve()
    table.begin("Ann", *words)
    assert (table.talk["title"], table.hand("Ann")[0]["title"]) == (title, title)
    assert table.hand(words[-1]) == []


def test_the_referee_is_told_which_romance_and_who_would_be_seen_at_its_ceremony(cli, serve):
    wedding = {"participants": ["Ann", "Bo"], "nickname": "Anbo", "passion": 5}
    affair = {"participants": ["Ann", "Cy"], "nickname": "Hush", "secret": True}
    cli.write(cast("kiss", romance=[wedding, affair]))
    table = serve()
    table.begin("Cy", "romance quit", "Hush")
    assert table.talk["verdict"] == "The romance is Hush (Ann/Cy), which is secret."
    table.say(None, "allow", "no")
    table.begin("Bo", "ceremony", "Anbo")
    assert "come Cy (of Hush). Its witnesses see who comes" in table.talk["verdict"]


def test_someone_rumoured_dead_who_is_seen_at_a_ceremony_is_known_to_live(cli):
    romances = [{"participants": ["Ann", "Bo"], "passion": 5}, {"participants": ["Ann", "Ed"]}]
    cli.write(cast("kiss", romance=romances))
    cli("apply", "Cy believes Ed dies")
    assert lovegraph.players_view(now(), "Cy")["Ed"].destroyed
    held = lovegraph.hold_ceremony(now(), "Ann/Bo", passed=False).campaign
    assert not lovegraph.players_view(held, "Cy")["Ed"].destroyed
