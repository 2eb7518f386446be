"""Scenarios beside the present, by what matters to each player character."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from lovegraph.actions.simulate import ROUNDS, RUNS, check_size, future_of
from lovegraph.editions import edition_of
from lovegraph.editions.futures.comparing import compared
from lovegraph.editions.futures.noise import Estimate
from lovegraph.editions.futures.tally import Future
from lovegraph.editions.futures.wording import give_or_take
from lovegraph.editions.protocol import Lot
from lovegraph.editions.supposing import suppose
from lovegraph.engine.participants import several
from lovegraph.errors import InputError, LovegraphError
from lovegraph.model.campaign import Campaign
from lovegraph.model.scenario import Scenario
from lovegraph.statements.scenarios import find_scenario, statements_of
from lovegraph.text.prose import clauses, counted, listed
from lovegraph.text.report import Command, Line, Part, Report, part

# Characters times runs, so that a large cast is compared as soon as a small one.
EFFORT, FEWEST_RUNS = 15_000, 20


@dataclass(frozen=True)
class Prospects:
    """How one player character stands.

    Attributes:
        lot: Their `match`, its `verdict`, the length of its `road`, and who is `jealous`.
        union: Their simulated chance of a new union. None if they are dead, a child or in one.
        real: Whether that differs from the present's by more than luck would make it.
    """

    lot: Lot
    union: Estimate | None
    real: bool | None = None

    def to_json(self) -> dict[str, Any]:
        lot = {key: [*x] if isinstance(x, tuple) else x for key, x in self.lot._asdict().items()}
        return lot | {"union": self.union and self.union.as_chance(), "real": self.real}


@dataclass(frozen=True)
class Column:
    """The present, or one scenario. One with a `problem` no longer fits, and has no `players`."""

    name: str
    statements: tuple[str, ...]
    problem: str | None
    players: dict[str, Prospects]

    def to_json(self) -> dict[str, Any]:
        players = [{"who": who, **each.to_json()} for who, each in self.players.items()]
        return {**vars(self), "statements": [*self.statements], "players": players}


@dataclass(frozen=True)
class Compared:
    """Scenarios beside the present.

    Attributes:
        present: How each of its `players` stands now.
        scenarios: The same for each, with its `name`, its `statements` and any `problem`.
        runs: How many futures were played for each, of as many rounds as `simulate` plays.
    """

    present: Column
    scenarios: tuple[Column, ...]
    runs: int

    def to_json(self) -> dict[str, Any]:
        columns = [each.to_json() for each in self.scenarios]
        present = self.present.to_json()["players"]
        return {"scenarios": columns, "present": present, "runs": self.runs, "rounds": ROUNDS}

    def report(self) -> Report:
        kept = part("", map(_described, self.scenarios), "list")
        title = f"{counted(len(self.scenarios), 'scenario')} beside the present"
        return Report(title, [kept, *self.tables()])

    def tables(self) -> Iterator[Part]:
        columns = {"now": self.present} | {f"@{each.name}": each for each in self.scenarios}
        people = dict.fromkeys(name for each in columns.values() for name in each.players)
        for name in people:
            rows = (
                Line(label, cells=_cells(name, each.players[name]))
                for label, each in columns.items()
                if name in each.players
            )
            yield part("", rows, columns=(name, "match", "road", "jealous", "union"))
        note = (
            f"The chance of a union is from {counted(self.runs, 'run')} of {ROUNDS} rounds. "
            'A difference that luck could have made is marked "noise".'
        )
        yield part("", [note if people else "Nobody is a player character yet."])


def _described(column: Column) -> Line:
    said, name = f"{clauses(column.statements, 4)}.", f"@{column.name}"
    if column.problem:
        drop = Command(("remove", name), label="Drop it")
        return Line(said, column.problem, lead=name, tone="bad", commands=[drop])
    return Line(said, lead=name, whole=f"{clauses(column.statements, len(column.statements))}.")


def _cells(name: str, prospects: Prospects) -> list[str]:
    lot, chance = prospects.lot, "–"
    if prospects.union:
        marks = {None: "", True: ", real", False: ", noise"}
        chance = give_or_take(prospects.union) + marks[prospects.real]
    others = listed([each for each in lot.match if each != name], most=2)
    road = "–" if lot.road is None else counted(lot.road, lot.unit)
    match = f"{others}: {lot.verdict}" if others else lot.verdict
    return [match, road, listed(lot.jealous, most=2) or "–", chance]


def compare(campaign: Campaign, names: Iterable[str] = (), *, runs: int | None = None) -> Compared:
    """Set scenarios beside the present. Each is played afresh on the campaign as it is now.

    Args:
        campaign: A campaign of either edition.
        names: Which scenarios. By default, all that are kept.
        runs: How many futures to play for each. By default 1,000, and fewer for a large cast.

    Raises:
        InputError: There is no such scenario, or none at all.

    Example:
        >>> kept = lovegraph.keep_scenario(verona, "peace", ["Tybalt forgives Romeo"]).campaign
        >>> lovegraph.compare(kept, runs=50).scenarios[0].players["Romeo"].lot.verdict
        'safe'
    """
    chosen = [*dict.fromkeys(find_scenario(campaign, x) for x in several(names))]
    if not (chosen := chosen or [*campaign.scenarios]):
        raise InputError("No scenario is kept yet. Give whatif a name to keep one under.")
    size = max(len(campaign.characters), len(campaign.romances), 1)
    runs = max(FEWEST_RUNS, min(RUNS, EFFORT // size)) if runs is None else runs
    check_size(size, ROUNDS, runs)
    present = cache(partial(future_of, campaign, runs=runs))
    players = _prospects(campaign, present(_players(campaign)), None)
    columns = (_column(campaign, each, runs, present) for each in chosen)
    return Compared(Column("", (), None, players), tuple(columns), runs)


def _players(campaign: Campaign) -> tuple[str, ...]:
    return tuple(name for name, sheet in campaign.characters.items() if sheet.player)


def _column(
    campaign: Campaign, scenario: Scenario, runs: int, present: Callable[[tuple[str, ...]], Future]
) -> Column:
    statements = tuple(statements_of(scenario))
    try:
        world = suppose(campaign, [f"@{scenario.name}"]).campaign
    except LovegraphError as error:
        return Column(scenario.name, statements, str(error), {})
    people = _players(world)
    players = _prospects(world, future_of(world, people, runs=runs), present(people))
    return Column(scenario.name, statements, None, players)


def _prospects(world: Campaign, future: Future, present: Future | None) -> dict[str, Prospects]:
    shifts = compared(present, future)[1] if present else ()
    real = {each.who[0]: each.real for each in shifts if each.kind == "union"}
    unions = {name: fate.endings["union"] for name, fate in future.fates.items()}
    return {
        name: Prospects(edition_of(world).lot(world, name), unions.get(name), real.get(name))
        for name in _players(world)
    }
