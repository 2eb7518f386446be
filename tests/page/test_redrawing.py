"""A scene that reuses an earlier one is the scene that would be drawn afresh."""

from random import Random

import pytest

import lovegraph
from lovegraph.page.scene import scene
from tests.knowledge.histories import PLAYERS, start
from tests.storage.test_secret_edits import played


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("edition", ["embrace", "kiss"])
def test_whatever_was_played_since(cli, edition, seed):
    random = Random(seed)
    before = start(random, edition)
    kinship = ["Bob is parent to Cy", "Cy is parent to Di", "Bob is no longer parent to Cy"]
    for number in range(18):
        after = played(random, before, 1)
        if number % 6 == 5:
            after = lovegraph.apply(after, [kinship[number // 6]]).campaign
        views = [[lovegraph.players_view(x, PLAYERS[0]) for x in (before, after)], [before, after]]
        for old, new in views:
            assert scene(new, (old, scene(old))) == scene(new)
        before = after
