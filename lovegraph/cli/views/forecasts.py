"""A kiss's forecast, as the referee reads it."""

from lovegraph.cli.cures import cured
from lovegraph.cli.terminal import row, say
from lovegraph.cli.views.listing import assumption
from lovegraph.editions.kiss.forecast import Forecast
from lovegraph.engine import dice
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import clauses, listed


def print_forecast(campaign: Campaign, kiss: Forecast) -> None:
    word = ("ALLOWED", "bold green") if kiss.allowed else ("NOT ALLOWED", "bold red")
    if kiss.allowed and kiss.unknown:
        word = ("UNCERTAIN", "bold yellow")
    say(
        word,
        f"  {listed(kiss.kiss, most=6)}",
        f", in {kiss.romance}." if kiss.romance else ".",
        "\n",
    )
    for index, reason in enumerate(kiss.reasons[:4]):
        _row("" if index else "because", cured(reason))
    paying = (
        f"{name} {cost} wits" if cost else f"{name} a check" for name, cost in kiss.cost.items()
    )
    _row("costs", f"{listed(paying, most=6)}.")
    if kiss.happens != 1:
        _row("happens", f"{dice.shown(kiss.happens)}, by the horde's wits. If it does:")
    cause = "any failure, through interference" if kiss.interference else "a fumble"
    _row("passion", dice.shown(kiss.passion))
    _row("interruption", dice.shown(kiss.interruption))
    _row("tragedy", f"{dice.shown(kiss.tragedy)}, on {cause}.")
    _row(
        "would hear",
        f"{listed(kiss.alerted, most=8) or campaign.nobody.capitalize()}, of a tragedy.",
    )
    if kiss.boundaries:
        _row("boundary", f"{clauses(kiss.boundaries, 3)}.")
    for key, names in kiss.assumed.items():
        _row("assumed", assumption(campaign, key, names))


def _row(label: str, text: str) -> None:
    row(label, text, width=14)
