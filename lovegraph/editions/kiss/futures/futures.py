"""The kiss edition's futures, as `simulate` asks for them."""

from collections.abc import Collection, Iterator
from random import Random

from lovegraph.editions.futures.ledger import Ledger
from lovegraph.editions.kiss.futures.run import Run
from lovegraph.editions.kiss.futures.setting import Setting
from lovegraph.editions.kiss.futures.steps import Offer, Progress, Relief, Wedding
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import listed

_TRAGEDIES = {
    "apathetic attitude": "{worst} quits",
    "bitter betrayal": "{worst} betrays the romance",
    "falling fortune": "their fortune is lost",
    "inconvenient illness": "they fall ill",
    "influential rival": "{outsider} vows to wreck it",
    "senseless death": "{outsider} dies, and {worst} mourns",
}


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
                    yield number, step.people, _told(step)


def _told(step: Offer | Progress | Wedding) -> str:
    if isinstance(step, Offer):
        return _offered(step)
    who = listed(step.people)
    if isinstance(step, Progress):
        verb = "overcome" if step.cleared else "make headway against"
        return f"{who} {verb} their {step.hurdle.name}."
    if step.united:
        return f"{who} hold a ceremony, and are united."
    return f"{who} hold a ceremony, and {step.spoiler or 'an intruder'} breaks it up."


def _offered(offer: Offer) -> str:
    name, guest = offer.people
    if offer.ended == "declined":
        return f"{guest} declines {name}'s kiss."
    if offer.ended == "unable":
        return f"{guest} lacks the wits for {name}'s kiss."
    if offer.ended == "passion":
        return f"{name} kisses {guest}, and passion grows."
    if offer.tragedy is None:
        return f"{name} kisses {guest}, and is interrupted: {offer.interruption}."
    blow = _TRAGEDIES.get(offer.tragedy, "{row}").format(
        worst=offer.worst, outsider=offer.outsider or "someone", row=offer.tragedy
    )
    return f"{name} kisses {guest}, and tragedy strikes: {blow}."
