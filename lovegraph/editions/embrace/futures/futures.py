"""The embrace edition's futures, as `simulate` asks for them."""

from collections import deque
from collections.abc import Collection, Iterator
from random import Random

from lovegraph.editions.embrace.futures.run import Run, Scene
from lovegraph.editions.embrace.futures.setting import Setting
from lovegraph.editions.futures.ledger import Ledger
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import agree, listed

_ENDS = {"bond": "and form a bond", "deep": "and their bond deepens", "union": "and are united"}
_ROWS = {
    "betrayal": "Betrayal follows",
    "violence": "Violence follows",
    "interruption": "Duty calls",
    "outcast": "They are outcast",
    "ruined": "Ruin follows",
    "custom": "Tragedy follows",
}


class EmbraceFutures:
    assumptions = (
        "Each round, everyone invites the one they love, in earnest. Only a foe is refused, and "
        "tragedies are rolled and resolved at once."
    )

    def __init__(self, campaign: Campaign) -> None:
        self.setting = Setting(campaign)

    def play(self, random: Random, rounds: int, followed: Collection[str]) -> Ledger:
        run = Run(self.setting, random, followed)
        deque(run.play(rounds), 0)
        return run.ledger

    def story(self, random: Random, rounds: int) -> Iterator[tuple[int, Collection[str], str]]:
        for scene in Run(self.setting, random).play(rounds):
            yield scene.round, scene.hook, _told(scene)


def _told(scene: Scene) -> str:
    who = listed(scene.hook)
    if scene.outcome == "safe":
        return f"{who} embrace, {_ENDS[scene.stage or 'bond']}."
    jealous = sorted(scene.jealous)
    why = f"but {agree(jealous, 'is', 'are')} jealous" if jealous else "with divided hearts"
    opening = f"{who} embrace, {why}." if scene.round else f"The tragedy of {who} strikes."
    changes = [
        f"{name} falls for {listed(loves)}" if loves else f"{name} gives up on love"
        for name, loves in scene.loves.items()
    ]
    if scene.killed:
        changes.append(f"{scene.killed} is killed")
    row = f"{scene.outsider} comes between them" if scene.outsider else _ROWS[scene.row]
    return f"{opening} {row}: {listed(changes)}." if changes else f"{opening} {row}."
