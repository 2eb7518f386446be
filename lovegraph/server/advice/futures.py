"""A simulation, played in a process of its own so that it stalls nobody, and drawn as a chart."""

import asyncio
import pickle
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from subprocess import PIPE
from typing import Any, cast

from lovegraph.editions.embrace.futures.simulate import ASSUMPTIONS, Simulation
from lovegraph.editions.embrace.futures.tally import Estimate
from lovegraph.editions.embrace.futures.wording import (
    differences_headline,
    future_headline,
    rough_percent,
)
from lovegraph.errors import FileError, LovegraphError
from lovegraph.model.campaign import Campaign
from lovegraph.server.advice.cards import Bar, Card, Parts
from lovegraph.text.prose import counted, listed

MOST_BARS = 8


async def simulated(campaign: Campaign, options: Mapping[str, Any]) -> Simulation:
    """The process ends with the task, if that is cancelled."""
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", "lovegraph.server.advice.simulator",
        stdin=PIPE, stdout=PIPE, start_new_session=True,
    )  # fmt: skip
    assert process.stdin and process.stdout
    try:
        # `replace` leaves behind the indexes that the campaign has built.
        process.stdin.write(pickle.dumps((replace(campaign), options)))
        reply = await process.stdout.read()
    finally:
        process.stdin.close()
        await process.wait()
    found = pickle.loads(reply) if reply else FileError("The simulation broke off. Try again.")
    if isinstance(found, LovegraphError):
        raise found
    return cast(Simulation, found)


def chart(found: Simulation, supposing: Sequence[str]) -> tuple[str, Parts]:
    """With a supposition, each figure has a second bar."""
    futures = [each for each in (found.future, found.supposed) if each]
    real = {(each.kind, each.who) for each in found.differences if each.real}
    never = Estimate(0, 0)

    def rows(kind: str, figures: list[dict[tuple[str, ...], Estimate]]) -> Iterator[Card]:
        names = dict.fromkeys(who for each in figures for who in each)
        paired = {who: [each.get(who, never) for each in figures] for who in names}
        for who in sorted(paired, key=lambda who: -max(x.value for x in paired[who]))[:MOST_BARS]:
            bars = [Bar(x.value, x.margin, rough_percent(x.value)) for x in paired[who]]
            noise = bool(found.supposed) and (kind, who) not in real
            yield Card(listed(who), "within the noise" * noise, who, bars=bars)

    means = [each.tragedies for each in futures]
    most = max(each.value + each.margin for each in means) or 1
    tragedies = [Bar(x.value / most, x.margin / most, f"{x.value:,.1f}") for x in means]
    blamed = [*found.future.jealous.items()][: MOST_BARS * (not found.supposed)]
    shares = {name: mean / means[0].value for name, mean in blamed}
    deaths: list[dict[tuple[str, ...], Estimate]] = [
        {(name,): x for name, x in each.deaths.items()} for each in futures
    ]
    headline = future_headline(found.future)
    if found.supposed:
        headline = differences_headline(found.differences, listed(supposing, most=3))
    span = f"{counted(found.future.runs, 'run')} of {counted(found.rounds, 'round')}."
    return headline, {
        "Tragedies": [Card("To expect", bars=tragedies)] * bool(found.supposed),
        "Chance of a union": [*rows("union", [x.unions for x in futures])] or ["None in any run."],
        "Share of the tragedies, by whose jealousy": [
            Card(name, who=[name], bars=[Bar(x, 0, rough_percent(x))]) for name, x in shares.items()
        ],
        "Chance of death": rows("death", deaths),
        "": [f"{span} {ASSUMPTIONS}"],
    }
