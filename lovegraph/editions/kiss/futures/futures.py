"""The kiss edition's futures, as `simulate` asks for them."""

from collections.abc import Collection, Iterator
from random import Random

from lovegraph.editions.futures.ledger import Ledger
from lovegraph.editions.kiss.futures.run import Run
from lovegraph.editions.kiss.futures.setting import Setting
from lovegraph.editions.kiss.futures.steps import Relief
from lovegraph.editions.kiss.futures.story import told
from lovegraph.model.campaign import Campaign


class KissFutures:
    assumptions = (
        "Each round, every romance works at its obstacles and tries a kiss, or holds its ceremony "
        "if it can. They meet wherever they are, and no new romance begins."
    )

    def __init__(self, campaign: Campaign) -> None:
        self.setting = Setting(campaign)

    def play(self, random: Random, rounds: int, followed: Collection[str]) -> Ledger:
        run = Run(self.setting, random, followed)
        for _ in range(rounds):
            run.round()
        return run.world.ledger

    def story(self, random: Random, rounds: int) -> Iterator[tuple[int, Collection[str], str]]:
        run = Run(self.setting, random)
        for number in range(1, rounds + 1):
            for step in run.round():
                if not isinstance(step, Relief):
                    yield number, step.people, told(step)
