"""Planning in the kiss edition: the kisses possible now, the way to a union, and what if."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from typing import Any

from lovegraph.campaign import Campaign, require_edition
from lovegraph.events import Change
from lovegraph.groups import gather
from lovegraph.kiss import obstacles
from lovegraph.kiss.ceremony import Disruptor, disruptors, eliminated_by, shortfall
from lovegraph.kiss.finding import shared_romance
from lovegraph.kiss.forecast import Forecast, foresee, pass_chance
from lovegraph.kiss.sheet import headline
from lovegraph.planning.supposing import suppose
from lovegraph.records import Obstacle, Romance


@dataclass(frozen=True)
class Courtship:
    """The answer to `plan` in the kiss edition. `romance` is None if they have yet to start one.

    `missing` is the passion or dedication still needed, and `obstacles` are those that would
    give dedication, nearest to cleared first. The expectations are for making it all up by
    the likeliest `kiss`, as scores stand; they are None if that can never bring passion.
    """

    romance: str | None
    united: bool
    missing: int
    obstacles: tuple[Obstacle, ...]
    kiss: Forecast
    expected_kisses: Fraction | None
    expected_wits: Fraction | None
    expected_wits_back: Fraction | None
    disruptors: tuple[Disruptor, ...]
    eliminates: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        amounts = {k: str(v) for k, v in vars(self).items() if isinstance(v, Fraction)}
        left = [
            {"name": each.name, "left": [condition.text for condition in obstacles.unmet(each)]}
            for each in self.obstacles
        ]
        return {
            **vars(self),
            **amounts,
            "obstacles": left,
            "kiss": self.kiss.to_json(),
            "disruptors": [dict(vars(each)) for each in self.disruptors],
            "eliminates": list(self.eliminates),
        }


@dataclass(frozen=True)
class Fallout(Change):
    """The answer to `whatif` in the kiss edition, with the campaign as supposed.

    `romances` pairs each sheet that changes with what it becomes, or with None if it is gone.
    """

    romances: tuple[tuple[Romance, Romance | None], ...]
    gained: tuple[tuple[str, ...], ...]
    lost: tuple[tuple[str, ...], ...]

    def to_json(self) -> dict[str, Any]:
        def brief(romance: Romance) -> dict[str, Any]:
            counts = {key: getattr(romance, key) for key in ("passion", "dedication", "union")}
            names = [obstacle.name for obstacle in romance.obstacles]
            return {"participants": list(romance.participants), **counts, "obstacles": names}

        return {
            "romances": [
                {"name": old.name, "before": brief(old), "after": new and brief(new)}
                for old, new in self.romances
            ],
            "hooks": {"gained": [*map(list, self.gained)], "lost": [*map(list, self.lost)]},
            "events": [event.to_json() for event in self.events],
        }


def find_kisses(campaign: Campaign, names: Iterable[str] = ()) -> list[Forecast]:
    """Each pair's kiss in each open romance, and its whole circle's, that holds `names`.

    Those that are allowed come first, then the likeliest to bring passion.
    """
    require_edition(campaign, "kiss", "A kiss", "hooks")
    around = set(gather(campaign, names, "a kiss", least=0))
    sheets = [romance for romance in campaign.romances if not campaign.locked(romance)]
    return _best_first(kiss for romance in sheets for kiss in _kisses(campaign, romance, around))


def plan_courtship(
    campaign: Campaign, names: Iterable[str], *, romance: str | None = None
) -> Courtship:
    """What these people still lack for a union, and what it should take."""
    require_edition(campaign, "kiss", "This plan", "plan")
    people = gather(campaign, names, "a romance")
    found = shared_romance(campaign, people, romance)
    sheet = found or Romance(people)
    kisses = _kisses(campaign, sheet, set())
    kiss = max(
        kisses, key=lambda k: (k.passion, k.allowed), default=foresee(campaign, people, sheet)
    )
    united = campaign.locked(sheet)
    missing = 0 if united else shortfall(campaign, sheet)
    count = missing / kiss.passion if kiss.passion else None if missing else Fraction(0)
    successes = sum(pass_chance(campaign, name) for name in kiss.kiss)
    worthwhile = (each for each in sheet.obstacles if each.name != obstacles.QUITTING)
    return Courtship(
        romance=found.name if found else None,
        united=united,
        missing=missing,
        obstacles=tuple(sorted(worthwhile, key=_ticks_left)),
        kiss=kiss,
        expected_kisses=count,
        expected_wits=count and count * sum(kiss.cost.values()),
        expected_wits_back=count and count * successes,
        disruptors=() if united else tuple(disruptors(campaign, sheet)),
        eliminates=tuple(other.name for other in eliminated_by(campaign, sheet)),
    )


def what_if_romances(campaign: Campaign, statements: Iterable[str]) -> Fallout:
    """What these statements would do to every romance. `Benny unites` supposes a ceremony."""
    require_edition(campaign, "kiss", "This forecast", "whatif")
    change = suppose(campaign, statements)
    after = {romance.identity: romance for romance in change.campaign.romances}

    def differs(old: Romance, new: Romance | None) -> bool:
        return (
            new is None or new != old or headline(campaign, old) != headline(change.campaign, new)
        )

    pairs = ((old, after.get(old.identity)) for old in campaign.romances)
    was, now = (
        {frozenset(kiss.kiss): kiss.kiss for kiss in find_kisses(each) if kiss.allowed}
        for each in (campaign, change.campaign)
    )
    return Fallout(
        change.campaign,
        change.events,
        change.rolls,
        romances=tuple(pair for pair in pairs if differs(*pair)),
        gained=tuple(kiss for key, kiss in now.items() if key not in was),
        lost=tuple(kiss for key, kiss in was.items() if key not in now),
    )


def _kisses(campaign: Campaign, romance: Romance, around: set[str]) -> Iterator[Forecast]:
    living = tuple(campaign.living(romance.participants))
    for group in (*combinations(living, 2), *[living] * (len(living) > 2)):
        if around.issubset(group):
            orders = ((name, *(other for other in group if other != name)) for name in group)
            forecasts = (foresee(campaign, order, romance) for order in orders)
            yield max(forecasts, key=lambda kiss: (kiss.allowed, kiss.happens))


def _best_first(kisses: Iterable[Forecast]) -> list[Forecast]:
    return sorted(kisses, key=lambda kiss: (kiss.allowed, kiss.passion), reverse=True)


def _ticks_left(obstacle: Obstacle) -> int:
    return sum(condition.times - count for condition, count in obstacles.standing(obstacle))
