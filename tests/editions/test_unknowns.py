"""A verdict names just the hidden keys that it turns on, against every way to fill them."""

from copy import deepcopy
from itertools import product

import pytest
from hypothesis import given, settings

import lovegraph
from lovegraph import RuleError
from lovegraph.model.document.reading import from_data
from tests.casts import NAMES, data, randoms, toml
from tests.oracle import Oracle

FLAG = [False, True]
KISS_FILLINGS = {
    **dict.fromkeys(["destroyed", "mourning", "horde", "interference"], FLAG),
    "location": ["", "Quay", "Mill"],
    "heart": [0, 11, 18],
    "wits": [0, 9],
    "troubled_days": [0, 2],
    "hits": [1, 9],
}


def fillings(plain, choices):
    """Every campaign that reads the same to the players, by what its hidden keys hold."""
    for values in product(*choices.values()):
        filled = deepcopy(plain)
        sheets = {sheet["name"]: sheet for sheet in filled["character"]}
        for (name, key), value in zip(choices, values, strict=True):
            sheets[name][key] = [*value] if isinstance(value, tuple) else value
        yield values, filled


def of_consequence(choices, answers):
    """The keys whose value changes the answer, for some value of the others."""
    return {
        hidden
        for place, hidden in enumerate(choices)
        for values, answer in answers.items()
        for other in choices[hidden]
        if answers[*values[:place], other, *values[place + 1 :]] != answer
    }


def hide(plain, keys):
    for sheet in plain["character"]:
        sheet["secret"] = [key for name, key in keys if name == sheet["name"]] or False


@given(randoms)
@settings(max_examples=100)
def test_an_embrace(random):
    names, hook = NAMES[:4], NAMES[:2]

    def slots(name):
        return [(), *((other,) for other in hook if other != name)]

    plain = data(**{n: {k: [*random.choice(slots(n))] for k in ("love", "foe")} for n in names})
    values = {"destroyed": FLAG, "initiated": FLAG, "influence": [6, 12], "location": ["", "Quay"]}
    keys = random.sample([*product(names, ["love", "foe", *values])], 4)
    keys += [(names[2], "destroyed")] if random.random() < 0.5 else []
    choices = {(name, key): values.get(key) or slots(name) for name, key in keys}
    hide(plain, choices)
    answers, told = {}, []
    for filling, filled in fillings(plain, choices):
        oracle = Oracle(filled)
        spent = bool(oracle.sheets[hook[0]].get("initiated"))
        living = oracle.dead.isdisjoint(hook)
        answers[filling] = (oracle.outcome(hook), oracle.odds(hook), spent) if living else None
        if random.random() < 0.1 or not told:
            told.append(lovegraph.check(from_data(filled), hook, players=True).to_json())
    assert all(each == told[0] for each in told)
    assert {(x["who"], x["slot"]) for x in told[0]["unknown"]} == of_consequence(choices, answers)
    assert {*told[0]["possible"]} == {answer[0] for answer in answers.values() if answer}


@given(randoms)
@settings(max_examples=100)
def test_a_kiss(random):
    names = NAMES[:3]
    people, penalty = names[: random.choice([2, 2, 3])], random.choice([[], [], names[:1]])
    sheets = {name: {"heart": 11, "wits": 9} for name in names}
    for sheet in sheets.values():
        rare = {"mourning": True, "horde": True, "interference": True, "wits": 0}
        sheet |= {key: value for key, value in rare.items() if random.random() < 0.08}
        sheet["location"] = random.choice(["", "Quay", "Quay", "Quay", "Mill"])
    romance = {"participants": names, "union": random.random() < 0.15}
    plain = data(edition="kiss", romance=[romance], **sheets)
    keys = random.sample([*product(names, KISS_FILLINGS)], 4)
    choices = {(name, key): KISS_FILLINGS[key] for name, key in keys}
    hide(plain, choices)
    told = lovegraph.check(from_data(plain), people, penalty=penalty, players=True)
    gates, odds, endings = {}, {}, set()
    for filling, filled in fillings(plain, choices):
        campaign = from_data(filled)
        if random.random() < 0.1:
            again = lovegraph.check(campaign, people, penalty=penalty, players=True)
            assert again.to_json() == told.to_json()
        try:
            true = lovegraph.check(campaign, people, penalty=penalty)
        except RuleError:
            gates[filling], odds[filling] = False, None
            continue
        gates[filling] = true.allowed
        odds[filling] = true.cost, true.happens, true.passion, true.tragedy
        endings |= {*true.possible}
    assert told.doubts.barred == (not any(gates.values()))
    assert {*told.possible} == endings
    scores = {(name, key) for name, key in choices if name in people and key in ("heart", "wits")}
    priced = {each for each in of_consequence(choices, odds) if each[1] != "destroyed"}
    assert {*told.unknown} == scores | priced | of_consequence(choices, gates)


@pytest.fixture
def courting(cli):
    sheets = {name: {"heart": 9, "wits": 5, "location": "Quay"} for name in ("Ann", "Bo", "Cy")}
    sheets["Ann"]["player"] = sheets["Cy"]["player"] = True
    cli.write(toml(edition="kiss", romance=[{"participants": ["Ann", "Bo"]}], **sheets))
    return cli


def test_a_hidden_location_is_unknown_until_they_are_brought_together(courting):
    courting("hide", "Bo", "location")
    told = courting("check", "Ann", "Bo", "--for", "Ann").text
    assert told.startswith("UNCERTAIN") and "You do not know where Bo is." in told
    assert "location unknown" in courting("show", "Bo", "--players").text
    assert courting("check", "Ann", "Bo", "--players", "--at", "Mill").out.startswith("ALLOWED")
    courting("set", "Ann", "mourning=true")
    assert courting("check", "Ann", "Bo", "--players").out.startswith("NOT ALLOWED")


def test_a_jealous_outsider_who_may_be_dead_and_an_attempt_that_may_be_spent(harbour):
    harbour("hide", "Doug", "destroyed")
    told = harbour("check", "Bob", "Jenny", "--players").text
    assert "it could be safe or tragic" in told and "whether Doug is alive." in told
    harbour("hide", "Jenny", "initiated")
    told = harbour("check", "Jenny", "Bob", "--players", "--if", "Doug forgives Bob").text
    assert told.startswith("UNCERTAIN") and "whether Jenny has their attempt." in told
    assert "attempt unknown" in harbour("show", "Jenny", "--players").text


@pytest.mark.parametrize(
    "command", ["show", "romance show", "check Ann Bo", "analyse", "recap", "web", "export"]
)
def test_two_viewers_are_refused(courting, command):
    assert "--for takes one name" in courting.refused(*command.split(), "--for", "Ann", "--for=Cy")
