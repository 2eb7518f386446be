"""A player's advice and a comparison against `check`, and how well hidden rivals are guessed."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import lovegraph as library
from benchmarks.casts import write_story_cast
from benchmarks.measure import Figure, alternating, lovegraph, once
from lovegraph import Campaign, Verdict

SCENARIOS = {
    "embrace": ["P20 kills P21", "P0 loves P30", "P40 hates P1"],
    "kiss": ["P20 kills P21", "P0 gains interference", "P1 moves to L3"],
}
TANGLES, CAST, WARNED_OF = 200, 20, 3


def figures(folder: Path) -> Iterator[Figure]:
    for edition, statements in SCENARIOS.items():
        file = write_story_cast(folder, 200, edition)
        players = [f"P{index}" for index in range(4)] if edition == "embrace" else []
        once(lovegraph("tangle", *players, "--seed", 1, "-c", file))
        for name, statement in zip("abc", statements, strict=True):
            once(lovegraph("whatif", statement, "--keep", name, "-c", file))
        check, plan, compare = alternating(
            lovegraph("check", "P0", "P2", "-c", file),
            lovegraph("plan", "--for", "P0", "-c", file),
            lovegraph("whatif", "--compare", "-c", file),
        )
        where = f"200 characters in the {edition} edition / `check`"
        yield Figure(f"a player's `plan`, {where}", plan.seconds, check.seconds, 1.5)
        yield Figure(f"comparing three scenarios, {where}", compare.seconds, check.seconds, 10)
    yield from _suspects(folder)


def _suspects(folder: Path) -> Iterator[Figure]:
    found = [each for seed in range(TANGLES) for each in _guesses(_tangled(folder, seed))]
    ranked, in_file = (
        100 * column.count(False) / len(found) for column in zip(*found, strict=True)
    )
    what = (
        f"rivals not among the first {WARNED_OF} suspects, in {len(found)} matches / in file order"
    )
    yield Figure(what, ranked, in_file, 1, "%")


def _tangled(folder: Path, seed: int) -> Campaign:
    """The file is shuffled, so that its order tells nothing."""
    head, *tables = write_story_cast(folder, CAST, "embrace").read_text().split("\n[[")
    Random(seed).shuffle(tables)
    campaign = library.loads("\n[[".join([head, *tables]))
    players = [name for name in campaign if campaign[name].player]
    return library.tangle(campaign, players, seed=seed).campaign


def _guesses(campaign: Campaign) -> Iterator[tuple[bool, bool]]:
    """For each match with a hidden rival: whether one is among the first, ranked and unranked."""
    for name in (each for each in campaign if campaign[each].player and campaign.loves(each)):
        hook = [name, campaign.loves(name)[0]]
        truth, told = library.check(campaign, hook), library.check(campaign, hook, viewer=name)
        assert isinstance(truth, Verdict) and isinstance(told, Verdict) and told.doubts
        rivals, ranked = {x.who for x in truth.jealous}, [x.who for x in told.doubts.suspects]
        if rivals and rivals <= {*ranked}:
            in_file = sorted(ranked, key=campaign.order.__getitem__)
            yield bool(rivals & {*ranked[:WARNED_OF]}), bool(rivals & {*in_file[:WARNED_OF]})
