"""What the coming evenings may bring, if everyone follows their heart."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Any

from lovegraph import limits
from lovegraph.editions import require_edition
from lovegraph.editions.embrace.futures.run import Run
from lovegraph.editions.embrace.futures.setting import Setting
from lovegraph.editions.embrace.futures.story import story_of
from lovegraph.editions.embrace.futures.tally import (
    Comparison,
    Estimate,
    Future,
    compared,
    share,
    tally,
)
from lovegraph.editions.supposing import suppose
from lovegraph.engine import progress
from lovegraph.engine.participants import several
from lovegraph.errors import InputError
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import counted, listed
from lovegraph.text.report import Bar, Line, Part, Report, part

ASSUMPTIONS = (
    "Each round, everyone invites the one they love, in earnest. Only a foe is refused, and "
    "tragedies are rolled and resolved at once."
)


@dataclass(frozen=True)
class Simulation:
    """The answer to `simulate`.

    Attributes:
        names: Those to whose embraces it was narrowed.
        rounds: How many rounds each run lasted.
        future: The number of `runs`; the chance of each of the `unions` and `deaths`, and of
            `any_tragedy`; the mean number of `tragedies`; and how many are caused by each of the
            `jealous`. A chance or a mean has a `value` and a `margin`.
        supposed: The same for the campaign as it was supposed, or None.
        differences: Each figure `now` and as `supposed`, and whether the difference is `real`.
        story: The first run, with a paragraph for each round. It is of the supposed campaign, if
            any.
        statements: What was supposed.
    """

    names: tuple[str, ...]
    rounds: int
    future: Future
    supposed: Future | None
    differences: tuple[Comparison, ...]
    story: tuple[str, ...]
    statements: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        found = {"names": list(self.names), "rounds": self.rounds, **self.future.to_json()}
        if self.supposed:
            found["supposed"] = {"rounds": self.rounds, **self.supposed.to_json()}
            found["differences"] = [each.to_json() for each in self.differences]
        return {**found, "story": list(self.story), "assumptions": ASSUMPTIONS}

    def report(self) -> Report:
        whose = f", for {listed(self.names, most=4)}" if self.names else ""
        span = f" ({counted(self.future.runs, 'run')} of {counted(self.rounds, 'round')}{whose})."
        if self.supposed:
            real = sum(each.real for each in self.differences)
            change = (
                counted(real, "figure changes", "figures change") if real else "nothing changes"
            )
            title = f"If {listed(self.statements, most=3)}, {change} beyond the noise"
            rows = (_compared(each, self.future, self.supposed) for each in self.differences)
            columns = "", "now", "supposed", "difference"
            parts = [part("Side by side", rows, most=10, columns=columns)]
        else:
            mean, chance = self.future.tragedies.value, _percent(self.future.any_tragedy.value)
            title = f"Expect {mean:,.1f} tragedies, with a {chance} chance of any"
            parts = _figures(self.future)
        return Report(title, [*parts, part("", [ASSUMPTIONS])], aside=span)


def _figures(future: Future) -> list[Part]:
    unions = [Line(listed(who), who=who, bars=[_chance(x)]) for who, x in future.unions.items()]
    shares = {name: mean / future.tragedies.value for name, mean in future.jealous.items()}
    jealous = (
        Line(f"{name}'s share of the tragedies", who=[name], bars=[Bar(_percent(x), x)])
        for name, x in shares.items()
    )
    deaths = (Line(name, who=[name], bars=[_chance(x)]) for name, x in future.deaths.items())
    return [
        part("unions", unions or ["None in any run."], "rows", most=5),
        part("jealous", jealous, "rows", most=3),
        part("deaths", deaths, "rows", most=3),
    ]


def _compared(figure: Comparison, *futures: Future) -> Line:
    way = "up" if figure.supposed > figure.now else "down"
    verdict = f"real, {way}" if figure.real else "within the noise"
    if figure.kind == "tragedies":
        means = [each.tragedies for each in futures]
        widest = max(x.value + x.margin for x in means) or 1
        bars = [Bar(f"{x.value:,.1f}", x.value / widest, x.margin / widest) for x in means]
        return Line("tragedies to expect", verdict, bars=bars)
    never = share(0, futures[0].runs)
    if figure.kind == "union":
        chances = [each.unions.get(figure.who, never) for each in futures]
    else:
        chances = [each.deaths.get(figure.who[0], never) for each in futures]
    bars = [Bar(_percent(x.value), x.value, x.margin) for x in chances]
    return Line(f"{figure.kind} of {listed(figure.who)}", verdict, who=figure.who, bars=bars)


def _chance(x: Estimate) -> Bar:
    return Bar(f"{_percent(x.value)} ±{max(1, round(100 * x.margin))}", x.value, x.margin)


def _percent(chance: float) -> str:
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def simulate(
    campaign: Campaign,
    names: Iterable[str] = (),
    *,
    rounds: int = 10,
    runs: int = 1000,
    seed: int = 0,
    supposing: Iterable[str] = (),
) -> Simulation:
    """Play many possible futures, and count the unions, tragedies and deaths in them.

    Args:
        campaign: A campaign of the embrace edition.
        names: Count only the embraces that hold one of these people.
        rounds: How many turns each character takes in a run.
        runs: How many futures to play.
        seed: Another seed plays other futures.
        supposing: Statements, as in `suppose`. The campaign is then played with and without them.

    Raises:
        InputError: A name or statement cannot be read, or a number is past its limit.
        RuleError: The rules forbid a statement, or the campaign plays the other edition.

    Example:
        >>> list(lovegraph.simulate(verona, runs=100).future.unions)[0]
        ('Benvolio', 'Rosaline')
    """
    require_edition(campaign, "embrace", "A simulation", "prep")
    _check_size(len(campaign.characters), rounds, runs)
    statements = tuple(several(supposing))
    worlds = [campaign, *([suppose(campaign, statements).campaign] if statements else [])]
    chosen = tuple(dict.fromkeys(map(worlds[-1].find, several(names))))
    futures = []
    for world, task in zip(worlds, ("Simulating", "Simulating as supposed"), strict=False):
        setting, numbers = Setting(world), progress.tracked(range(runs), task)
        played = (Run(setting, Random(f"{seed}/{number}")).play(rounds) for number in numbers)
        futures.append(tally(played, chosen, world.order))
    first = Run(setting, Random(f"{seed}/0")).play(rounds)
    story = tuple(story_of(s for s in first if not chosen or {*chosen}.intersection(s.hook)))
    if not statements:
        return Simulation(chosen, rounds, futures[0], None, (), story)
    return Simulation(chosen, rounds, futures[0], futures[1], compared(*futures), story, statements)


def _check_size(people: int, rounds: int, runs: int) -> None:
    if min(rounds, runs) < 1:
        raise InputError("A simulation needs at least one run of one round.")
    if runs > (most := limits.TURNS // (max(people, 10) * rounds)):
        raise InputError(
            f"Characters times rounds times runs is past the limit of {limits.TURNS:,} turns.",
            **({"runs": str(most)} if most else {"rounds": "10"}),
        )
