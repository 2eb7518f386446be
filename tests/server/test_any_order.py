"""Answers in any order, twice, late, from the wrong key and across kills, against the terminal."""

import os
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random

import pytest

import lovegraph
from tests.casts import toml

SEEDS = range(int(os.environ.get("LOVEGRAPH_SEEDS", "4")))
PLAYERS = ("Ann", "Bo", "Cy", "Di")
SHELF = Path("campaign.lovegraph/plays/plays.json")
# The terminal asks these once, of the whole table.
POLLED = {"vote": "obstacle"}


def cast(edition):
    sheet = {"influence": 15, "heart": 12, "wits": 9, "hits": 9, "location": "Quay"}
    sheets = {name: {"player": name in PLAYERS, **sheet} for name in (*PLAYERS, "Ed", "Fay")}
    sheets["Ann"]["love"], sheets["Bo"]["love"] = "Bo", "Ann"
    romances = [{"participants": ["Ann", "Bo", "Ed"], "nickname": "Trio", "passion": 5}]
    return toml(edition=edition, romance=romances if edition == "kiss" else (), **sheets)


PLAYS = {
    "embrace": [
        (["embrace", "Ann", "Bo", "Ed"], partial(lovegraph.play_embrace, with_tragedy=True))
    ],
    "kiss": [
        (["kiss", "Ann", "Bo", "Ed"], lovegraph.play_kiss),
        (["romance start", "Ann", "Fay"], lovegraph.start_romance),
    ],
}


class Minds:
    """What each would answer, however and whenever they are asked."""

    def __init__(self, seed):
        self.seed, self.dice = seed, {}

    def answer(self, kind, about, times, dice=None):
        random = Random(f"{self.seed} {kind} {about} {times}")
        if dice:
            return str(self.dice.get(dice["purpose"]) or random.choice(["roll", 6, 9, 14]))
        choices = {
            "attitude": ["intimate", "intimate", "frivolous"],
            "accept": ["yes"],
            "gift": ["Ann", "Bo", "Ed"],
            "holder": ["Ann", "Bo"],
            "relief": ["0", "1"],
            "bond name": ["Us"],
            "tragedy": ["violence"] if self.edition == "embrace" else ["inconvenient illness"],
            "interruption": ["sudden danger", "mood shift"],
            "new love": ["Fay", "Di", "refuse"] if about != ["Ed"] else ["Fay"],
            "obstacle": [["cheating heart", "suspicious past", "overlooked prospect"][times % 3]],
        }
        return random.choice(choices.get(kind, [""]))


def subject(kind, about):
    kind = POLLED.get(kind, kind)
    return kind, about if kind in ("attitude", "new love", "relief") else []


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("edition", PLAYS)
@pytest.mark.slow
def test_the_saved_result_is_that_of_the_same_answers_at_the_terminal(cli, serve, edition, seed):
    random, minds = Random(seed), Minds(seed)
    minds.edition = edition
    cli.write(cast(edition))
    start, table = lovegraph.load(cli.file), serve()
    words, rule = PLAYS[edition][seed % len(PLAYS[edition])]
    secretly = random.random() < 0.3
    table.begin("Ann", *words, id="once")
    table.say(None, "allow", "secretly" if secretly else "yes")
    sent, shelf = [], b""
    while questions := table.questions():
        asked, shelf = random.choice(questions), SHELF.read_bytes()
        by = random.choice([asked["to"], asked["to"], None])
        kind, about = subject(asked["kind"], asked["about"])
        # Each of a kind is asked in turn, so those that are settled say which time this is.
        settled = table.talk["events"]
        times = sum(each["kind"] == "obstacle" for each in settled) if kind == "obstacle" else 0
        body = {"id": asked["id"], "answer": minds.answer(kind, about, times, asked["dice"])}
        stranger = random.choice([name for name in (*PLAYERS, "") if name != asked["to"]])
        assert table.send(stranger, "answer", body).status_code == 404
        assert table.questions() == questions
        assert table.send(by, "answer", body).status_code == 200
        sent.append((by, body))
        talk = table.talk
        for each in talk["dice"] if talk else table.hand("Ann")[0]["dice"]:
            assert minds.dice.setdefault(each["purpose"], each["total"]) == each["total"]
        if random.random() < 0.15:
            table = serve()
        waiting, (by, body) = table.questions(), random.choice(sent)
        assert table.send(by, "answer", body | {"answer": "roll"}).status_code == 200
        table.begin("Ann", *words, id="once")
        assert table.questions() == waiting
    saved = cli.file.read_bytes()
    # As if it had been killed between saving the play and striking it off.
    serve.stop()
    SHELF.write_bytes(shelf)
    assert serve().questions() == [] and cli.file.read_bytes() == saved

    talk = lovegraph.Conversation(lambda table: _play(rule, start, words[1:], secretly, table))
    times = Counter()
    while question := talk.question:
        kind, about = subject(question.kind, [*question.about])
        talk.answer(minds.answer(kind, about, times[kind], question.to_json()["dice"]))
        times[kind] += kind == "obstacle"
    assert lovegraph.load(cli.file) == talk.result.campaign
    (entry,) = lovegraph.read_log(cli.file).entries
    assert entry.rolls == talk.result.rolls


def _play(rule, campaign, names, secretly, table):
    table.asks_who_sees = False
    return rule(campaign, names, secret=secretly, table=table)
