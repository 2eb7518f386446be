"""Twin histories that differ by secret steps put the same bytes on the wire for everyone else."""

import os
from contextlib import ExitStack, closing, suppress
from functools import partial
from random import Random

import pytest
import tomlkit

import lovegraph
from lovegraph.model.document.dumping import to_data
from lovegraph.server import room, watching
from lovegraph.storage.held_edits import keep_secret
from tests.knowledge.histories import CAST, PLAYERS, start, step
from tests.knowledge.test_twins import TWINS, fits, open_step
from tests.server.clients import Client

SEEDS = range(int(os.environ.get("LOVEGRAPH_SEEDS", "3")))
BYSTANDERS, INSIDER = PLAYERS[:2], PLAYERS[2]


class Twin:
    """A served campaign, with the table's screen and each bystander connected."""

    def __init__(self, file, stack):
        links = stack.enter_context(lovegraph.serve(file, port=0))
        self.file, self.table = file, stack.enter_context(closing(Client(links)))
        self.links = [links.players, *(links.characters[name] for name in BYSTANDERS)]
        self.streams = [self.table.watch(link) for link in self.links]
        for stream in self.streams:
            stream.until(bool)

    def all_that_is_got(self):
        # A play that does nothing has the server look at the file.
        self.table.play("apply", statements=[])
        found = []
        for link, stream in zip(self.links, self.streams, strict=True):
            data = self.table.data(link)
            stream.until(lambda parts, data=data: all(data[key] == parts[key] for key in parts))
            routes = ["", *(f"recap/{number}" for number in range(4))]
            found += [stream.bytes, *(self.table.http.get(link + x).content for x in routes)]
        return found


def own_sheets(campaign):
    return [campaign[name] for name in BYSTANDERS]


def secret_step(random, twin):
    """Its number, if it could be played and left the bystanders' own sheets be."""
    now = lovegraph.load(twin.file)
    rule = step(random, now, [now.find(name) for name in CAST[2:]])
    seen = random.choice([{"secret": True}, {"seen_by": [INSIDER]}, {}])
    change = fits(twin.file, partial(rule, **seen))
    if not change or change.campaign == now or own_sheets(change.campaign) != own_sheets(now):
        return None
    if seen:
        line = "A whisper." if change.news.witnesses else ""
        return lovegraph.update(twin.file, partial(rule, **seen), tell=line).step
    twin.file.write_text(tomlkit.dumps(to_data(change.campaign)), "utf-8")
    with suppress(lovegraph.RuleError):
        return keep_secret(twin.file).step
    return None


def play_openly(random, twins):
    if random.random() < 0.2:
        for twin in twins:
            lovegraph.open_evening(twin.file)
        return
    rule = open_step(random, lovegraph.load(twins[0].file))
    plain, secret = (fits(twin.file, rule) for twin in twins)
    if plain and secret and own_sheets(plain.campaign) == own_sheets(secret.campaign):
        line = "So it goes." if plain.news.witnesses is secret.news.witnesses is None else ""
        for twin in twins:
            lovegraph.update(twin.file, rule, tell=line)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("edition", ["embrace", "kiss"])
@pytest.mark.slow
def test_pages_recaps_and_streams_are_the_same_at_every_step(cli, monkeypatch, edition, seed):
    monkeypatch.setattr(room, "BEAT_SECONDS", 600)
    monkeypatch.setattr(watching, "SETTLING_SECONDS", 0)
    random, hidden, played = Random(seed), [], 0
    text = tomlkit.dumps(to_data(start(random, edition)))
    for file in TWINS:
        file.write_text(text, "utf-8")
        lovegraph.open_evening(file)
    with ExitStack() as stack:
        twins = plain, secret = [Twin(file, stack) for file in TWINS]
        # The plain twin's streams stand still during a secret step, so the other's must too.
        expected = plain.all_that_is_got()
        for _ in range(24):
            if (roll := random.random()) < 0.5:
                hidden += filter(None, [secret_step(random, secret)])
                played = max(played, len(hidden))
            elif roll < 0.65 and hidden:
                with suppress(lovegraph.RuleError):
                    lovegraph.undo(secret.file, number := random.choice(hidden), force=True)
                    hidden.remove(number)
            else:
                play_openly(random, twins)
                expected = plain.all_that_is_got()
            assert secret.all_that_is_got() == expected
    assert played
