"""A witness learns what a step changed, and cannot tell a rumour from it."""

import os
from random import Random

import pytest

import lovegraph
from lovegraph import LovegraphError
from lovegraph.model.document.dumping import to_data
from lovegraph.model.document.reading import from_data
from lovegraph.model.secrets import secret_keys
from tests.knowledge.histories import CAST, PLAYERS, as_bytes, start, statement, step

SEEDS = range(int(os.environ.get("LOVEGRAPH_SEEDS", "25")))
WITNESS = PLAYERS[0]
UNSEEN = ("secret", "known_to")


def plainly(campaign, but):
    """The file's data without its marks of secrecy, and without some keys of some sheets."""
    data = to_data(campaign)
    for sheet in data["character"]:
        for key in but.get(sheet["name"], ()):
            sheet.pop(key, None)
        # A secret union's legacy is a secret of its own, and its name stands for its members.
        sheet.pop("legacies", None)
        if "love" not in but.get(sheet["name"], ()):
            sheet["love"] = sorted(campaign.loves(sheet["name"]))
    return {
        kind: [{k: x for k, x in each.items() if k not in UNSEEN} for each in data.get(kind, ())]
        for kind in ("character", "bond", "tie", "romance")
    }


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("edition", ["embrace", "kiss"])
@pytest.mark.slow
def test_whoever_sees_every_step_knows_the_truth_but_for_hidden_keys(cli, edition, seed):
    random = Random(seed)
    now = start(random, edition, hidden=False)
    now = lovegraph.hide(now, CAST[4], ["location", "focus"]).campaign
    played = 0
    for _ in range(16):
        try:
            now = step(random, now, CAST)(now, seen_by=[WITNESS]).campaign
        except LovegraphError:
            continue
        played += 1
        now = from_data(to_data(now))
        view = lovegraph.players_view(now, WITNESS)
        hidden = {name: {*secret_keys(now, now[name])} - {"name"} for name in now}
        assert plainly(view, hidden) == plainly(now, hidden)
        assert view[CAST[4]].location == ""
        assert "location" in view[CAST[4]].unknown
    assert played


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("edition", ["embrace", "kiss"])
@pytest.mark.slow
def test_a_rumour_gives_the_same_bytes_as_the_truth(cli, edition, seed):
    random = Random(seed)
    seen = heard = start(random, edition, hidden=False)
    compared = 0
    for _ in range(12):
        said = statement(random, seen, CAST[1:])
        openly = random.random() < 0.5
        try:
            true = lovegraph.apply(seen, [said], seen_by=[] if openly else [WITNESS])
            false = lovegraph.apply(
                heard, [f"{'everyone' if openly else WITNESS} hears that {said}"]
            )
        except LovegraphError:
            continue
        # What is said of a secret bond is secret by itself.
        if openly and any(bond.secret and "/".join(bond.members) in said for bond in seen.bonds):
            continue
        seen, heard, compared = true.campaign, false.campaign, compared + 1
        views = [as_bytes(lovegraph.players_view(each, WITNESS)) for each in (seen, heard)]
        assert views[0] == views[1]
        assert true.news.of(WITNESS) == false.news.of(WITNESS)
    assert compared
    assert heard.characters == start(Random(seed), edition, hidden=False).characters
