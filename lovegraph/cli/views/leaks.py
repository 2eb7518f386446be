"""What a players' file gives away, as the referee reads it."""

from typing import Any

from lovegraph.cli.terminal import row, say
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import counted, listed


def print_disclosure(headline: str, told: dict[str, Any]) -> None:
    def amounts(key: str) -> list[str]:
        return [counted(count, kind) for kind, count in told[key].items()]

    say(headline)
    row("reveals", f"{listed(amounts('reveals')) or 'Nothing'}.")
    if hearts := told["open_hearts"]:
        row("", f"Among them, what these denizens feel: {listed(hearts, most=5)}.")
    row("holds back", f"{listed([*amounts('held_back'), 'the history'])}.")
    if told["held_back"].keys() & {"love", "foe"}:
        row("", "`lovegraph reveal NAME love foe` lets them know more.")
    for slip in told["slips"][:5]:
        row(("look", "bold yellow"), slip)


def say_as_known(view: Campaign) -> None:
    if view.viewer is not None:
        say(f"\nThis rests on what {f'{view.viewer} knows' if view.viewer else 'players know'}.")
