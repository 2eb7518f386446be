"""The embrace edition's futures, as `simulate` asks for them."""

from collections import deque
from collections.abc import Collection, Iterator
from random import Random

from lovegraph.editions.embrace.futures.run import Run
from lovegraph.editions.embrace.futures.setting import Setting
from lovegraph.editions.embrace.futures.story import told
from lovegraph.editions.futures.ledger import Ledger
from lovegraph.model.campaign import Campaign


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
            yield scene.round, scene.hook, told(scene)
