"""Twin histories that differ by secret steps look the same to everyone who did not see those."""

import os
from functools import partial
from pathlib import Path
from random import Random

import pytest
import tomlkit

import lovegraph
from lovegraph import LovegraphError
from lovegraph.model.document.dumping import to_data
from tests.casts import NAMES, toml
from tests.knowledge.histories import CAST, as_bytes, start, statement, step

SEEDS = range(int(os.environ.get("LOVEGRAPH_SEEDS", "12")))
BYSTANDER = NAMES[0]
TWINS = (Path("plain.toml"), Path("secret.toml"))


def all_that_is_got(file):
    campaign = lovegraph.load(file)
    for viewer in (None, *(name for name in campaign if campaign[name].player)):
        as_bytes(lovegraph.players_view(campaign, viewer))
    return [
        (
            as_bytes(lovegraph.players_view(campaign, viewer)),
            lovegraph.recap(file, players=True, viewer=viewer).to_markdown(),
        )
        for viewer in (None, BYSTANDER)
    ]


def open_step(random, campaign):
    """One whose course no secret can change: a scene may rightly end otherwise."""
    one = random.choice(CAST)
    said = statement(random, campaign, CAST)
    hearer = random.choice(["the players believe", f"{BYSTANDER} hears that"])
    return random.choice(
        [partial(lovegraph.apply, statements=[said])] * 6
        + [partial(lovegraph.apply, statements=[f"{hearer} {said}"])] * 3
        + [
            partial(lovegraph.hide, name=one, keys=[random.choice(["love", "location"])]),
            partial(lovegraph.hide, name=random.choice(CAST[3:])),
            partial(lovegraph.set_keys, name=one, keys={"focus": 2, "faction": "Reds"}),
            partial(lovegraph.add_characters, names=[f"Comer {random.getrandbits(20)}"]),
            partial(lovegraph.rename, old=one, new=one.upper()),
        ]
    )


def fits(file, rule):
    try:
        return lovegraph.update(file, rule, dry_run=True)
    except LovegraphError as error:
        assert not isinstance(error, lovegraph.FileError | lovegraph.CampaignError), error
        return None


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("edition", ["embrace", "kiss"])
@pytest.mark.slow
def test_a_secret_step_changes_no_byte_for_anyone_else_then_or_later(cli, edition, seed):
    random, (plain, secret) = Random(seed), TWINS
    text = tomlkit.dumps(to_data(start(random, edition)))
    for file in TWINS:
        file.write_text(text, "utf-8")
        lovegraph.open_evening(file)
    hidden_steps = []
    for _ in range(24):
        now, roll = lovegraph.load(secret), random.random()
        if roll < 0.5:
            seen = random.choice([{"secret": True}, {"seen_by": [NAMES[1]]}])
            rule = partial(step(random, now, [now.find(name) for name in CAST[1:]]), **seen)
            change = fits(secret, rule)
            if change and change.campaign[BYSTANDER] == now[BYSTANDER]:
                line = "A whisper." if change.news.witnesses else ""
                hidden_steps.append(lovegraph.update(secret, rule, tell=line).step)
        elif roll < 0.6 and any(hidden_steps):
            number = random.choice([*filter(None, hidden_steps)])
            try:
                lovegraph.undo(secret, number)
                hidden_steps.remove(number)
            except lovegraph.RuleError:
                pass
        else:
            rule = open_step(random, lovegraph.load(plain))
            changes = [fits(file, rule) for file in TWINS]
            # Their own sheet is theirs to know, whatever brought it about.
            if all(changes) and changes[0].campaign[BYSTANDER] == changes[1].campaign[BYSTANDER]:
                for file in TWINS:
                    lovegraph.update(file, rule)
        assert all_that_is_got(plain) == all_that_is_got(secret)
    assert hidden_steps or seed


@pytest.mark.parametrize(
    ("rumour", "scene", "key", "seen"),
    [
        ([], ["romance", "start", "Ann", "Cy", "--seed", "1"], "wits", 7),
        ([], ["kiss", "Ann", "Bo", "--rolls", "3,3"], "wits", 8),
        ([], ["kiss", "Ann", "Bo", "--rolls", "11,3,5"], "hits", 5),
        (
            ["Cy believes Ann has wits 12"],
            ["romance", "start", "Ann", "Cy", "--seed", "1"],
            "wits",
            11,
        ),
    ],
)
def test_a_secret_loss_from_an_assumed_score_does_not_show_in_an_open_one(
    cli, rumour, scene, key, seen
):
    views = []
    for file in TWINS:
        players = {name: {"player": True} for name in ("Ann", "Bo", "Cy")}
        file.write_text(toml(edition="kiss", romance=[{"participants": ["Ann", "Bo"]}], **players))
        for said in rumour:
            cli("apply", said, "-c", str(file))
        if file == TWINS[1]:
            cli("apply", f"Ann loses 2 {key}", "--secret", "-c", str(file))
        cli(*scene, "-c", str(file))
        view = lovegraph.players_view(lovegraph.load(file), "Cy")
        assert getattr(view["Ann"], key) == seen
        views.append((as_bytes(view), lovegraph.recap(file, viewer="Cy").to_markdown()))
    assert views[0] == views[1]
