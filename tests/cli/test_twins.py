"""Twin histories that differ by secret steps, through every command that a player is given."""

import contextlib
import os
from functools import partial
from pathlib import Path
from random import Random

import pytest
import tomlkit

import lovegraph
from lovegraph.cli.app import run
from lovegraph.model.document.dumping import to_data
from tests.knowledge.histories import CAST, start, step
from tests.knowledge.test_twins import BYSTANDER, fits, open_step

SEEDS = range(int(os.environ.get("LOVEGRAPH_SEEDS", "2")))
TWINS = (Path("plain/campaign.toml"), Path("secret/campaign.toml"))


def play(random, edition):
    """Returns how many steps only the second twin has."""
    text, secrets = tomlkit.dumps(to_data(start(random, edition))), 0
    for file in TWINS:
        file.parent.mkdir()
        file.write_text(text, "utf-8")
        lovegraph.open_evening(file)
    for _ in range(24):
        plain, now = map(lovegraph.load, TWINS)
        if random.random() < 0.6:
            seen = random.choice([{"secret": True}, {"seen_by": [CAST[1]]}])
            rule = partial(step(random, now, [now.find(name) for name in CAST[1:]]), **seen)
            change = fits(TWINS[1], rule)
            if change and change.campaign[BYSTANDER] == now[BYSTANDER]:
                line = "A whisper." if change.news.witnesses else ""
                secrets += bool(lovegraph.update(TWINS[1], rule, tell=line).step)
            continue
        rule = open_step(random, plain)
        changes = [fits(file, rule) for file in TWINS]
        if all(changes) and changes[0].campaign[BYSTANDER] == changes[1].campaign[BYSTANDER]:
            for file in TWINS:
                lovegraph.update(file, rule)
    return secrets


def questions(random):
    """Some name what only the second twin has, or nearly do, so that errors are compared too."""
    truth = lovegraph.load(TWINS[1])
    links = [each.name for each in (*truth.bonds, *truth.romances)]
    newest, (one, other) = [*truth][-1], random.sample(CAST[1:], 2)
    asked = [
        *(["show", *words] for words in ([], ["--json"], ["--knots"], [one], [newest[:-1]])),
        *(["show", name] for name in links[-2:]),
        ["romance", "show", "--json"],
        ["romance", "show", links[-1] if links else one],
        ["check", BYSTANDER, one],
        ["check", one, other, "--json", "--if", f"{CAST[3]} dies"],
        ["check", one, newest],
        ["analyse", "--json"],
        ["analyse", one, other],
        ["recap"],
        ["recap", "--evening", "0", "--json"],
    ]
    written = [
        ["web", "-o", "out.html"],
        ["check", CAST[1], CAST[5], "--web", "out.html"],
        ["recap", "-o", "out.md"],
        *(["export", "-o", f"out.{x}"] for x in ("json", "csv", "graphml", "canvas")),
    ]
    return asked, written


def all_that_is_got(capsys, file, asked, written):
    """What a command prints as it writes a file is for the referee, so only the file counts."""
    found = {}
    with contextlib.chdir(file.parent):
        for who in (["--players"], ["--for", BYSTANDER]):
            for words in asked:
                capsys.readouterr()
                found[*words, *who] = run([*words, *who]), *capsys.readouterr()
            for words in written:
                code = run([*words, *who])
                files = sorted(Path().glob("out*"))
                found[*words, *who] = code, [each.read_bytes() for each in files]
                for each in files:
                    each.unlink()
    return found


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("edition", ["embrace", "kiss"])
@pytest.mark.slow
def test_every_command_gives_a_bystander_the_same_bytes(cli, capsys, edition, seed):
    random = Random(seed)
    assert play(random, edition)
    asked, written = questions(random)
    plain, secret = (all_that_is_got(capsys, file, asked, written) for file in TWINS)
    assert [words for words in plain if plain[words] != secret[words]] == []
    assert {each[0] for each in plain.values()} == {0, 2}
