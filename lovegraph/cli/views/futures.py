"""A simulation, as the referee reads it."""

from collections.abc import Sequence

from lovegraph.cli.terminal import UNABRIDGED, heading, say, table
from lovegraph.cli.views.listing import labelled
from lovegraph.editions.embrace.futures.simulate import ASSUMPTIONS, Simulation
from lovegraph.editions.embrace.futures.tally import Comparison, Estimate, Future
from lovegraph.editions.embrace.futures.wording import (
    differences_headline,
    future_headline,
    rough_percent,
)
from lovegraph.text.prose import counted, listed

COMPARED = 10


def print_simulation(found: Simulation, statements: Sequence[str]) -> None:
    whose = f", for {listed(found.names, most=4)}" * bool(found.names)
    span = f"{counted(found.future.runs, 'run')} of {counted(found.rounds, 'round')}{whose}"
    if found.supposed:
        _print_differences(found.differences, listed(statements, most=3), span)
    else:
        _print_future(found.future, span)
    say("\n", ASSUMPTIONS)


def print_story(found: Simulation) -> None:
    say(("One way that it could go", "bold"))
    for paragraph in found.story or ["No embrace culminates."]:
        say("\n", paragraph)
    say("\nAnother --seed tells another.")


def _print_future(future: Future, span: str) -> None:
    mean = future.tragedies.value
    say((future_headline(future), "bold"), f" ({span}).\n")
    unions = [f"{_chance(x)}  {listed(who)}" for who, x in future.unions.items()]
    labelled("unions", unions or ["None in any run."], 5)
    blamed = [
        f"{who}, in {rough_percent(x / mean)} of the tragedies" for who, x in future.jealous.items()
    ]
    labelled("jealous", blamed, 3)
    labelled("deaths", [f"{_chance(x)}  {who}" for who, x in future.deaths.items()], 3)


def _print_differences(differences: Sequence[Comparison], supposed: str, span: str) -> None:
    say((differences_headline(differences, supposed), "bold"), f" ({span}).")
    heading("Side by side")
    shown = differences if UNABRIDGED.get() else differences[:COMPARED]
    table(["", "now", "supposed", "difference"], map(_row, shown))
    if more := len(differences) - len(shown):
        say(f"And {more:,} more; --all lists them.", indent=2)


def _row(each: Comparison) -> list[str]:
    label = f"{each.kind} of {listed(each.who)}" if each.who else "tragedies to expect"
    values = [rough_percent(x) if each.who else f"{x:,.1f}" for x in (each.now, each.supposed)]
    way = "up" if each.supposed > each.now else "down"
    return [label, *values, f"real, {way}" if each.real else "within the noise"]


def _chance(estimate: Estimate) -> str:
    return f"{rough_percent(estimate.value):>4} ±{max(1, round(100 * estimate.margin))}"
