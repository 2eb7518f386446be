"""Whatever is written by hand, keeping it secret moves no view and loses no truth."""

import os
from dataclasses import replace
from random import Random

import pytest
import tomlkit

import lovegraph
from lovegraph.model.document.dumping import to_data
from lovegraph.model.document.reading import from_data
from lovegraph.storage.held_edits import keep_secret, secret_edit
from lovegraph.storage.history import History
from lovegraph.storage.holding import Hold
from tests.knowledge.histories import CAST, PLAYERS, as_bytes, start, statement, step

SEEDS = range(int(os.environ.get("LOVEGRAPH_SEEDS", "12")))


def played(random, campaign, count):
    """Open and secret steps, rumours, hidings and revealings."""
    for _ in range(count):
        people = [name for name in CAST if name in campaign.characters]
        rumour = f"{random.choice(PLAYERS)} believes {statement(random, campaign, people)}"
        name, roll = random.choice(people[3:]), random.random()
        try:
            if roll < 0.6:
                campaign = step(random, campaign, people)(campaign, secret=roll < 0.2).campaign
            elif roll < 0.75:
                campaign = lovegraph.apply(campaign, [rumour]).campaign
            else:
                rule = random.choice([lovegraph.hide, lovegraph.reveal])
                campaign = rule(campaign, name, random.choice([[], ["love"]])).campaign
        except lovegraph.LovegraphError:
            continue
    return campaign


def by_hand(random, shown):
    """Such steps with their beliefs or without, and what no step would do."""
    edited = played(random, shown, random.randint(1, 4))
    beliefs = random.choice([edited.beliefs, (), shown.beliefs])
    data = to_data(replace(edited, beliefs=beliefs))
    data |= random.choice([{}, {}, {"title": "The plot"}, {"denizen_secrets": ["foe"]}])
    if random.random() < 0.3:
        random.shuffle(data["character"])
    if random.random() < 0.2:
        data.pop("tie", None)
    return data


def views(campaign):
    return {x: lovegraph.players_view(campaign, x) for x in (None, *PLAYERS)}


def without_marks(data):
    def plain(table):
        return {key: value for key, value in table.items() if key != "secret"}

    kinds = data.keys() - {"format", "title", "edition", "denizen_secrets", "belief"}
    return {kind: [*map(plain, data[kind])] for kind in kinds}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("edition", ["embrace", "kiss"])
@pytest.mark.slow
def test_every_view_stays_as_it_was_but_for_own_sheets(cli, edition, seed):
    random = Random(seed)
    cli.write(tomlkit.dumps(to_data(played(random, start(random, edition), 6))))
    (hold := Hold(History(cli.file))).begin(cli.file.read_bytes())
    for _ in range(5):
        shown = lovegraph.load(cli.file)
        edited = from_data(data := by_hand(random, shown))
        cli.write(tomlkit.dumps(data))
        if secret_edit(cli.file, cli.file.read_bytes()):
            keep_secret(cli.file)
        kept = lovegraph.load(cli.file)
        assert without_marks(to_data(kept)) == without_marks(to_data(edited))
        assert kept.denizen_secrets == edited.denizen_secrets
        before, after = views(shown), views(kept)
        for viewer in before:
            if not viewer or before[viewer][viewer] == after[viewer][viewer]:
                assert as_bytes(after[viewer]) == as_bytes(before[viewer]), viewer
    hold.end()


def test_hiding_a_partner_in_a_secret_edit_leaves_a_player_their_legacy(cli):
    sheet = '[[character]]\nname = "{}"\nlegacies = [{{ name = "Vow", with = ["{}"] }}]\n'
    cli.write(sheet.format("Ann", "Di") + "player = true\n" + sheet.format("Di", "Ann"))
    (hold := Hold(History(cli.file))).begin(cli.file.read_bytes())
    before = lovegraph.players_view(lovegraph.load(cli.file), "Ann")
    cli.write(cli.file.read_text() + "secret = true\n")
    keep_secret(cli.file)
    hold.end()
    after = lovegraph.players_view(lovegraph.load(cli.file), "Ann")
    assert after["Ann"].legacies and as_bytes(after) == as_bytes(before)
