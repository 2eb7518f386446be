"""A simulation in sentences, for the terminal and the browser alike."""

from collections.abc import Sequence

from lovegraph.editions.embrace.futures.tally import Comparison, Future
from lovegraph.text.prose import counted


def future_headline(future: Future) -> str:
    chance = rough_percent(future.any_tragedy.value)
    return f"Expect {future.tragedies.value:,.1f} tragedies, with a {chance} chance of any"


def differences_headline(differences: Sequence[Comparison], supposed: str) -> str:
    real = sum(each.real for each in differences)
    verdict = counted(real, "figure changes", "figures change") if real else "nothing changes"
    return f"If {supposed}, {verdict} beyond the noise"


def rough_percent(share: float) -> str:
    return "<1%" if 0 < share < 0.005 else ">99%" if 0.995 <= share < 1 else f"{share:.0%}"
