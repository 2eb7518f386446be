"""A player's verdict, against every way to fill what they do not know."""

from hypothesis import given, settings

import lovegraph
from lovegraph.model.document.reading import from_data
from tests.casts import half_hidden, randoms, toml
from tests.oracle import Oracle


@given(randoms)
@settings(max_examples=400)
def test_possible_is_what_some_filling_gives_and_holds_the_truth(random):
    plain, hook = half_hidden(random)
    told = lovegraph.check(from_data(plain), hook, players=True).to_json()
    assert told["possible"] == Oracle(plain).possible(hook)
    assert Oracle(plain).outcome(hook) in told["possible"]
    assert bool(told["unknown"]) == (len(told["possible"]) > 1)


def test_a_hidden_heart_is_unknown_and_not_empty(cli):
    cli.write(
        toml(Sable={"player": True, "love": "Finn"}, Finn={"love": "Sable", "secret": ["love"]})
    )
    told = cli("check", "Sable", "Finn", "--players").text
    assert told.startswith("UNCERTAIN") and "You do not know whom Finn loves." in told
    assert "Nobody you know of is jealous." in told and "loves nobody" not in told
    assert "loves unknown" in cli("show", "Finn", "--players").text
    assert "unknown" in cli("show", "--players").text


def test_a_hidden_score_leaves_a_kiss_in_doubt(cli):
    sheets = {"Ann": {"player": True, "heart": 9, "wits": 5}, "Bo": {"heart": 17, "wits": 5}}
    cli.write(toml(edition="kiss", romance=[{"participants": ["Ann", "Bo"]}], **sheets))
    cli("hide", "Bo", "heart")
    heart = {"who": "Bo", "slot": "heart", "why": "it sets the odds"}
    assert heart in cli.json("check", "Ann", "Bo", "--players")["unknown"]
    assert cli("check", "Ann", "Bo", "--players").out.startswith("UNCERTAIN")
    cli("reveal", "Bo", "heart", "--to", "Ann")
    assert cli.json("check", "Ann", "Bo", "--for", "Ann")["unknown"] == []
