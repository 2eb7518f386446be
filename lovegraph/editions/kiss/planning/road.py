"""What a romance still lacks for a union, and what it should take."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from lovegraph.editions.caveats import assumptions, players_among, whose_consent
from lovegraph.editions.kiss import obstacles
from lovegraph.editions.kiss.ceremony import eliminated_by, shortfall
from lovegraph.editions.kiss.disruptors import Disruptor, disruptors
from lovegraph.editions.kiss.forecast import Forecast, forecast_of, pass_chance
from lovegraph.editions.kiss.lookup import shared_romance
from lovegraph.editions.kiss.planning.hooks import kisses_in
from lovegraph.engine.dice import percent
from lovegraph.engine.participants import gather
from lovegraph.model.boundaries import crossed, minors
from lovegraph.model.campaign import Campaign
from lovegraph.model.reaching import ways_to
from lovegraph.model.records import Obstacle, Romance
from lovegraph.text.prose import about, clauses, listed
from lovegraph.text.report import Command, Line, Report, part


@dataclass(frozen=True)
class Courtship:
    """The answer to `plan` in the kiss edition: what a romance lacks for a union.

    The expectations are for making it all up by the likeliest kiss, as scores stand. They are None
    if that kiss can never bring passion.

    Attributes:
        romance: Its name, or None if they have yet to start one.
        united: Whether it is a union already.
        missing: The passion or dedication that a ceremony still needs.
        obstacles: Those that would give dedication, nearest to cleared first.
        kiss: The forecast of the kiss that is likeliest to bring passion.
        expected_kisses: How many such kisses it should take.
        expected_wits: The wits that they would cost.
        expected_wits_back: The wits that their successes would win back.
        disruptors: Who would come to disrupt the ceremony, or is `suggested` for it.
        eliminates: The names of the romances that a union would end.
        boundaries: Why no road is suggested, a clause each: someone is under 18, or a new romance
            would cross a boundary.
        reach: For each who is named among the disruptors, ways to reach them beforehand.
        consent: The player characters whose players must agree to each kiss and to the ceremony.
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
    boundaries: tuple[str, ...] = ()
    reach: dict[str, tuple[str, ...]] = field(default_factory=dict)
    consent: tuple[str, ...] = ()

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
            "disruptors": [each.to_json() for each in self.disruptors],
            "eliminates": list(self.eliminates),
            "boundaries": list(self.boundaries),
            "reach": {who: [*ways] for who, ways in self.reach.items()},
            "consent": [*self.consent],
        }

    def report(self) -> Report:
        name = self.romance or f"A romance of {listed(self.kiss.kiss)}"
        if self.united:
            return Report(f"{name} is already a union.", ())
        if self.boundaries:
            why = Line(f"{clauses(self.boundaries, 3)}.", who=self.kiss.kiss)
            return Report(f"No road is suggested for {listed(self.kiss.kiss)}.", [part("", [why])])
        lack = f"needs {self.missing} more passion or dedication" if self.missing else "is ready"
        parts = [part(label, lines, "rows", most=6) for label, lines in self._rows()]
        if self.missing:
            guessed = self.kiss.assumed.get("heart", ())
            parts.append(part("", assumptions(self.kiss.campaign, "heart", guessed)))
        return Report(f"{name} {lack} for a ceremony.", parts)

    def _rows(self) -> Iterator[tuple[str, Iterable[Line | str]]]:
        """What is left to do, and who would come to stop it."""
        people = self.kiss.kiss
        if not self.romance:
            text = "Their romance must begin, with obstacles of its own."
            yield "first", [Line(text, who=people, commands=[Command(("romance start", *people))])]
        elif not self.missing:
            ceremony = Command(("ceremony", self.romance))
            yield "next", [Line("Hold it when you like.", who=people, commands=[ceremony])]
        if self.missing:
            yield "dedication", map(_unmet, self.obstacles)
            yield "passion", [Line(self._by_kisses(), who=people)]
            yield "but", (Line(reason, who=people) for reason in self.kiss.reasons)
        yield "consent", [whose_consent(self.consent)]
        yield "disruptors", [*map(self._coming, self.disruptors)] or ["Nobody."]
        if self.eliminates:
            yield (
                "eliminates",
                [Line(listed(self.eliminates, most=8), whole=listed(self.eliminates))],
            )

    def _coming(self, disruptor: Disruptor) -> Line:
        if not (who := disruptor.who):
            return Line(str(disruptor))
        return Line(str(disruptor), f"Reach them {self.reach[who][0]}.", who=[who])

    def _by_kisses(self) -> str:
        if not (self.expected_kisses and self.expected_wits and self.expected_wits_back):
            return "As their Heart stands, no kiss can bring any."
        return (
            f"A kiss of {listed(self.kiss.kiss)} brings 1 at {percent(self.kiss.passion)}. By "
            f"kisses alone, expect {about(self.expected_kisses)} of them, costing "
            f"{about(self.expected_wits)} wits and winning back {about(self.expected_wits_back)}, "
            "before any interruption's toll."
        )


def _unmet(obstacle: Obstacle) -> Line:
    return Line(f"{obstacle}: {obstacles.left(obstacle)}.", who=obstacle.who)


def plan(campaign: Campaign, names: Iterable[str], *, romance: str | None = None) -> Courtship:
    """What these people still lack for a union, and what it should take."""
    people = gather(campaign, names, "a romance")
    return courtship(campaign, people, shared_romance(campaign, people, romance))


def courtship(campaign: Campaign, people: tuple[str, ...], found: Romance | None) -> Courtship:
    sheet = found or Romance(people)
    kisses = kisses_in(campaign, sheet, set())
    kiss = max(
        kisses, key=lambda k: (k.passion, k.allowed), default=forecast_of(campaign, people, sheet)
    )
    united = campaign.locked(sheet)
    missing = 0 if united else shortfall(campaign, sheet)
    count = missing / kiss.passion if kiss.passion else None if missing else Fraction(0)
    barred = not found or minors(campaign, sheet.participants)
    if boundaries := crossed(campaign, sheet.participants) if barred else ():
        count = None
    successes = sum(pass_chance(campaign, name) for name in kiss.kiss)
    worthwhile = (each for each in sheet.obstacles if each.name != obstacles.QUITTING)
    coming = () if united else tuple(disruptors(campaign, sheet))
    members = campaign.living(sheet.participants)
    return Courtship(
        romance=found.name if found else None,
        united=united,
        missing=missing,
        obstacles=tuple(sorted(worthwhile, key=obstacles.ticks_left)),
        kiss=kiss,
        expected_kisses=count,
        expected_wits=count and count * sum(kiss.cost.values()),
        expected_wits_back=count and count * successes,
        disruptors=coming,
        eliminates=tuple(other.name for other in eliminated_by(campaign, sheet)),
        boundaries=boundaries,
        reach={each.who: ways_to(campaign, each.who, members) for each in coming if each.who},
        consent=players_among(campaign, members),
    )
