"""The steps of a run, told."""

from lovegraph.editions.kiss.futures.steps import Offer, Progress, Wedding
from lovegraph.text.prose import listed

_TRAGEDIES = {
    "apathetic attitude": "{worst} quits",
    "bitter betrayal": "{worst} betrays the romance",
    "falling fortune": "their fortune is lost",
    "inconvenient illness": "they fall ill",
    "influential rival": "{outsider} vows to wreck it",
    "senseless death": "{outsider} dies, and {worst} mourns",
}


def told(step: Offer | Progress | Wedding) -> str:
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
