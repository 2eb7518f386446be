"""Whatever the referee does, in any order, every view is valid and only witnesses' views move."""

import os
from functools import partial
from random import Random

import pytest

import lovegraph
from lovegraph import LovegraphError
from lovegraph.model.document.dumping import to_data
from lovegraph.model.document.reading import from_data
from tests.knowledge.histories import PLAYERS, as_bytes, start, statement, step

SEEDS = range(int(os.environ.get("LOVEGRAPH_SEEDS", "15")))


def any_step(random, now):
    cast, player = list(now), random.choice(PLAYERS)
    one, other = random.sample(cast[len(PLAYERS) :], 2)
    links = [each.name for each in (*now.bonds, *now.romances)] or [one]
    thing, key = random.choice([one, *links]), random.choice(["love", "destroyed", "location"])
    said, only = statement(random, now, cast), random.choice([[], [player]])
    hearer = random.choice(["everyone", player])
    seen = random.choice([{}, {"secret": True}, {"seen_by": [player]}])
    return random.choice(
        [partial(step(random, now, cast), **seen)] * 12
        + [partial(lovegraph.apply, statements=[f"{hearer} believes {said}"])] * 4
        + [
            partial(lovegraph.apply, statements=[f"{hearer} no longer believes {said}"]),
            partial(lovegraph.apply, statements=[f"{hearer} hears Zed arrives, loves {one}"]),
            partial(lovegraph.apply, statements=[f"{one} is a player"], **seen),
            partial(lovegraph.hide, name=thing, only_from=only),
            partial(lovegraph.hide, name=one, keys=[key], only_from=only),
            partial(lovegraph.reveal, name=thing, to=only),
            partial(lovegraph.reveal, name=one, keys=[key], to=only),
            partial(lovegraph.reveal, everything=True, to=only),
            partial(lovegraph.rename, old=thing, new=f"Named {random.getrandbits(16)}"),
            partial(lovegraph.remove, name=thing, force=True),
            partial(lovegraph.merge, name=one, into=other),
        ]
    )


def views(campaign):
    viewers = (None, *(name for name in campaign if campaign[name].player))
    return {viewer: as_bytes(lovegraph.players_view(campaign, viewer)) for viewer in viewers}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("edition", ["embrace", "kiss"])
@pytest.mark.slow
def test_only_witnesses_views_move(cli, edition, seed):
    random = Random(seed)
    now = start(random, edition)
    before, unseen = views(now), 0
    for _ in range(40):
        if len(now.characters) < len(PLAYERS) + 2:
            break
        rule = any_step(random, now)
        try:
            change = rule(now)
        except LovegraphError as error:
            assert not isinstance(error, lovegraph.CampaignError) or rule.func is lovegraph.merge
            continue
        after, witnesses = (
            views(later := from_data(to_data(change.campaign))),
            change.news.witnesses,
        )
        assert after == views(change.campaign), change.events
        for viewer in before.keys() & after.keys() if witnesses is not None else ():
            if viewer not in witnesses and (not viewer or now[viewer] == later[viewer]):
                assert after[viewer] == before[viewer], (viewer, change.events)
                assert not change.news.of(viewer or "")
                unseen += 1
        now, before = later, after
    assert unseen
