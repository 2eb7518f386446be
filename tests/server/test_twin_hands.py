"""A player's questions, menus and errors are the same in twin campaigns that differ by secrets."""

from pathlib import Path
from random import Random

import pytest

import lovegraph
from tests.casts import toml
from tests.server.clients import Client

SECRETS = {
    "embrace": ["Fay dies", "Fay bonds with Gus", "Fey arrives", "Gus loves Ann", "Anda arrives"],
    "kiss": ["Fay dies", "Fay quits Anfay", "Fey arrives", "Fay moves to Rome", "Anda arrives"],
}
TRIES = {
    "embrace": [["embrace", "Ann", x] for x in ("Fey", "Fa", "Nobody", "Ann", "Fay")],
    "kiss": [
        ["kiss", "Ann", "Fey"],
        ["ceremony", "Nofay"],
        ["kiss", "Ann", "Fay"],
        ["ceremony", "Anfay"],
    ],
}
ANSWERS = {
    "attitude": ["sulky", "intimate"],
    "dice": ["99", "3"],
    "bond name": ["Gus", "Us"],
    "new love": ["Fey", "Ed", "Gus"],
    "accept": ["maybe", "yes"],
    "gift": ["Fey", "Ann"],
    "holder": ["Fey", "Ann"],
}


def all_that_ann_gets(table, edition):
    got = []

    def look():
        got.extend([table.questions("Ann"), table.hand("Ann"), table.hand("")])

    for number, words in enumerate(TRIES[edition]):
        response = table.send("Ann", "play", {"words": words, "id": str(number)})
        got.append((response.status_code, response.text))
        look()
    while table.questions() and table.questions()[0]["kind"] == "allow":
        table.say(None, "allow", "no")
        look()
    table.begin("Ann", edition, "Ann", "Ed", id="last")

    while questions := [x for x in table.questions() if x["play"] == table.hand("Ann")[-1]["id"]]:
        look()
        asked = questions[0]
        for text in ANSWERS[asked["kind"]] if asked["to"] == "Ann" else ():
            response = table.send("Ann", "answer", {"id": asked["id"], "answer": text})
            got.append((response.status_code, response.text))
        if asked["to"] is None:
            text = {"dice": "3", "tragedy": "outcast", "allow": "yes"}.get(asked["kind"], "")
            assert (
                table.send(None, "answer", {"id": asked["id"], "answer": text}).status_code == 200
            )
    look()
    return got


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("edition", SECRETS)
@pytest.mark.slow
def test_inviting_the_secretly_dead_or_busy_looks_like_any_other_wait(cli, edition, seed):
    sheet = {"influence": 12, "heart": 12, "wits": 9, "location": "Quay"}
    sheets = {name: {**sheet} for name in ("Ann", "Bo", "Ed", "Fay", "Gus")}
    sheets["Ann"] |= {"player": True, "love": "Ed"}
    sheets["Bo"] |= {"player": True}
    pairs = {"Anfay": ["Ann", "Fay"], "Aned": ["Ann", "Ed"]} if edition == "kiss" else {}
    romances = [{"participants": x, "nickname": name, "passion": 5} for name, x in pairs.items()]
    secrets = Random(seed).sample(SECRETS[edition][1:], 3) + SECRETS[edition][: seed % 2]
    got = []
    for name, said in (("plain", []), ("secret", secrets)):
        (file := Path(f"{name}.toml")).write_text(toml(edition=edition, romance=romances, **sheets))
        for statement in said:
            cli("apply", statement, "--secret", "-c", file)
        with lovegraph.serve(file, port=0) as links:
            table = Client(links)
            if said and not seed:
                busy = (
                    ["embrace", "Bo", "Fay"]
                    if edition == "embrace"
                    else ["romance start", "Bo", "Fay"]
                )
                table.begin("Bo", *busy)
                table.say(None, "allow", "secretly")
                table.questions = lambda who=None, ask=table.questions, held=table.talk["id"]: [
                    each for each in ask(who) if each["play"] != held
                ]
            got.append(all_that_ann_gets(table, edition))
            table.close()
    assert got[0] == got[1]
    assert sum(isinstance(each, tuple) and each[0] == 400 for each in got[0]) >= 4
