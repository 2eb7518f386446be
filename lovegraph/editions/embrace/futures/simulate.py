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
from lovegraph.editions.embrace.futures.tally import Comparison, Future, compared, tally
from lovegraph.editions.supposing import suppose
from lovegraph.engine import progress
from lovegraph.engine.participants import several
from lovegraph.errors import InputError
from lovegraph.model.campaign import Campaign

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
    """

    names: tuple[str, ...]
    rounds: int
    future: Future
    supposed: Future | None
    differences: tuple[Comparison, ...]
    story: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        found = {"names": list(self.names), "rounds": self.rounds, **self.future.to_json()}
        if self.supposed:
            found["supposed"] = {"rounds": self.rounds, **self.supposed.to_json()}
            found["differences"] = [each.to_json() for each in self.differences]
        return {**found, "story": list(self.story), "assumptions": ASSUMPTIONS}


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
    statements = several(supposing)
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
    return Simulation(chosen, rounds, futures[0], futures[1], compared(*futures), story)


def _check_size(people: int, rounds: int, runs: int) -> None:
    if min(rounds, runs) < 1:
        raise InputError("A simulation needs at least one run of one round.")
    if runs > (most := limits.TURNS // (max(people, 10) * rounds)):
        raise InputError(
            f"Characters times rounds times runs is past the limit of {limits.TURNS:,} turns.",
            **({"runs": str(most)} if most else {"rounds": "10"}),
        )
