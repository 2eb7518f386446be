"""What the coming evenings may bring, if everyone follows their heart."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import groupby
from random import Random
from typing import Any

from lovegraph import limits
from lovegraph.editions import edition_of
from lovegraph.editions.caveats import assumptions
from lovegraph.editions.futures.comparing import Comparison, compared
from lovegraph.editions.futures.tally import Future, tally
from lovegraph.editions.futures.wording import changed, figures, foretold, side_by_side
from lovegraph.editions.protocol import Futures
from lovegraph.editions.supposing import suppose
from lovegraph.engine import progress
from lovegraph.engine.participants import several
from lovegraph.errors import InputError
from lovegraph.model.acquaintance import linked
from lovegraph.model.ages import ADULT, is_minor
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import counted, listed
from lovegraph.text.report import Line, Report, part

ROUNDS, RUNS = 10, 1000
_NOISE = "After ± is how far luck may have moved a chance."


@dataclass(frozen=True)
class Simulation:
    """The answer to `simulate`.

    Attributes:
        names: Those to whom it was narrowed.
        rounds: How many rounds each run lasted.
        future: The number of `runs`; the chance of each of the `unions` and `deaths`, and of
            `any_tragedy`; the mean number of `tragedies`; and how many are caused by each of the
            `jealous`. A chance or a mean has a `value` and a `margin`. Its `fates` have, for each
            player character or each who was named, the chance of five `endings`, their `partners`
            in a union, the `losses` that break their heart, and the `hindrances` in their way.
        supposed: The same for the campaign as it was supposed, or None.
        differences: Each figure `now` and as `supposed`, and whether the difference is `real`.
        story: The first run, with a paragraph for each round. It is of the supposed campaign, if
            any.
        statements: What was supposed.
        shifts: Like `differences`, for each ending of each fate.
        settled: A sentence for each of those people who is dead, under age or in a union.
        assumptions: What the runs take for granted, in brief.
        caveats: Whose scores were assumed.
    """

    names: tuple[str, ...]
    rounds: int
    future: Future
    supposed: Future | None
    differences: tuple[Comparison, ...]
    story: tuple[str, ...]
    statements: tuple[str, ...] = ()
    _: KW_ONLY
    shifts: tuple[Comparison, ...] = ()
    settled: dict[str, str] = field(default_factory=dict)
    assumptions: str = ""
    caveats: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        found = {"names": list(self.names), "rounds": self.rounds, **self.future.to_json()}
        if self.supposed:
            found["supposed"] = {"rounds": self.rounds, **self.supposed.to_json()}
            found["differences"] = [each.to_json() for each in self.differences]
            found["shifts"] = [each.to_json() for each in self.shifts]
        told = {"story": list(self.story), "assumptions": self.assumptions}
        told["caveats"] = list(self.caveats)
        return {**found, "settled": dict(self.settled), **told}

    def report(self) -> Report:
        whose = f", for {listed(self.names, most=4)}" if self.names else ""
        span = f" ({counted(self.future.runs, 'run')} of {counted(self.rounds, 'round')}{whose})."
        if self.supposed:
            title = f"If {listed(self.statements, most=3)}, {self._change()} beyond the noise"
            cast = [side_by_side(self.differences, (self.future, self.supposed))]
        else:
            title, cast = "What may come", figures(self.future)
        fates = [*self._fates()] or [Line("Name someone, to see what may become of them.")]
        notes = [" ".join((_NOISE, self.assumptions, *self.caveats))]
        return Report(title, [part("", fates, "list", most=8), *cast, part("", notes)], aside=span)

    def _fates(self) -> Iterator[Line]:
        for name, fate in (self.supposed or self.future).fates.items():
            if self.supposed and name in self.future.fates:
                yield changed(name, fate, self.shifts)
            else:
                yield foretold(name, fate)
        for name, text in self.settled.items():
            yield Line(text, lead=name, who=[name])

    def _change(self) -> str:
        if moved := dict.fromkeys(each.who[0] for each in self.shifts if each.real):
            return f"the prospects of {listed(moved, most=3)} change"
        real = sum(each.real for each in self.differences)
        return counted(real, "figure changes", "figures change") if real else "nothing changes"


def simulate(
    campaign: Campaign,
    names: Iterable[str] = (),
    *,
    rounds: int = ROUNDS,
    runs: int = RUNS,
    seed: int = 0,
    supposing: Iterable[str] = (),
) -> Simulation:
    """Play many possible futures, and tell what may become of each player character.

    Args:
        campaign: A campaign of either edition.
        names: Follow these people instead, and count only what befalls one of them.
        rounds: How many turns each character, or in the kiss edition each romance, takes in a run.
        runs: How many futures to play.
        seed: Another seed plays other futures.
        supposing: Statements, as in `suppose`. The campaign is then played with and without them.

    Raises:
        InputError: A name or statement cannot be read, or a number is past its limit.
        RuleError: The rules forbid a statement.

    Example:
        >>> list(lovegraph.simulate(verona, runs=100).future.unions)[0]
        ('Benvolio', 'Rosaline')
        >>> lovegraph.simulate(longbourn, runs=100).future.fates["Jane"].hindrances[0].who
        'Caroline'
    """
    check_size(max(len(campaign.characters), len(campaign.romances)), rounds, runs)
    statements = tuple(several(supposing))
    worlds = [campaign]
    if statements:
        worlds.append(suppose(campaign, statements).campaign)
    last = worlds[-1]
    chosen = tuple(dict.fromkeys(map(last.find, several(names))))
    people = chosen or [name for name, sheet in last.characters.items() if sheet.player]
    tallies = [future_of(x, people, chosen, rounds=rounds, runs=runs, seed=seed) for x in worlds]
    futures = edition_of(last).futures(last)
    story = tuple(_story(futures, Random(f"{seed}/0"), rounds, chosen))
    settled = {name: text for name in people if (text := _settled(last, name))}
    found = Simulation(
        chosen, rounds, tallies[0], None, (), story, statements,
        settled=settled, assumptions=futures.assumptions, caveats=_caveats(last, people),
    )  # fmt: skip
    if not statements:
        return found
    differences, shifts = compared(*tallies)
    return replace(found, supposed=tallies[1], differences=differences, shifts=shifts)


def future_of(
    world: Campaign,
    people: Iterable[str],
    chosen: Collection[str] = (),
    *,
    rounds: int = ROUNDS,
    runs: int,
    seed: int = 0,
) -> Future:
    """With the fates of `people`. If some are `chosen`, only what befalls them is counted."""
    futures, numbers = edition_of(world).futures(world), progress.tracked(range(runs), "Simulating")
    present = (name for name in people if name in world.characters)
    followed = dict.fromkeys(name for name in present if not _settled(world, name))
    played = (futures.play(Random(f"{seed}/{n}"), rounds, followed) for n in numbers)
    return tally(played, chosen, world.order)


def _settled(campaign: Campaign, name: str) -> str:
    if campaign.characters[name].destroyed:
        return "Dead."
    if is_minor(campaign.characters[name]):
        return f"Under {ADULT}, and left out."
    others = [other for other in campaign.united_with(name) if other != name]
    return f"In a union with {listed(others)}." if others else ""


def _caveats(campaign: Campaign, people: Collection[str]) -> tuple[str, ...]:
    """A missing score is a poor one, and so shapes the fate of anyone near it."""
    key = edition_of(campaign).scores[0]
    near = [x for name in people for x in (name, *campaign.loves(name), *linked(campaign, name))]
    playing = (name for name in near or campaign if not _settled(campaign, name))
    unscored = (name for name in playing if getattr(campaign.characters[name], key) is None)
    return tuple(map(str, assumptions(campaign, key, unscored)))


def _story(futures: Futures, random: Random, rounds: int, names: Collection[str]) -> Iterator[str]:
    """A paragraph for each round in which something happens."""
    scenes = (x for x in futures.story(random, rounds) if not names or {*names}.intersection(x[1]))
    for number, some in groupby(scenes, key=lambda scene: scene[0]):
        when = f"Round {number}" if number else "At once"
        yield f"{when}. {' '.join(text for _, _, text in some)}"


def check_size(people: int, rounds: int, runs: int) -> None:
    if min(rounds, runs) < 1:
        raise InputError("A simulation needs at least one run of one round.")
    if runs > (most := limits.TURNS // (max(people, 10) * rounds)):
        raise InputError(
            f"Characters times rounds times runs is past the limit of {limits.TURNS:,} turns.",
            **({"runs": str(most)} if most else {"rounds": "10"}),
        )
