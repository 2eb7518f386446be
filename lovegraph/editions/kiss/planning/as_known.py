"""Kisses and courtships for a player, who is given no odds that rest on a hidden score."""

from collections.abc import Iterator, Sequence

from lovegraph.editions.chances import Chance
from lovegraph.editions.counsel import Counsel
from lovegraph.editions.kiss import obstacles
from lovegraph.editions.kiss.ceremony import shortfall
from lovegraph.editions.kiss.forecast import Forecast, forecast_of
from lovegraph.editions.kiss.lookup import find_romance, holding
from lovegraph.editions.kiss.planning.hooks import find_hooks
from lovegraph.editions.kiss.planning.levers import mends
from lovegraph.editions.kiss.planning.road import Courtship, courtship
from lovegraph.editions.unknowns import explained
from lovegraph.engine.dice import percent
from lovegraph.engine.participants import gather
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Romance
from lovegraph.text.prose import clauses, counted, listed
from lovegraph.text.report import Line

# These bear on the dice alone, and not on whether a kiss is allowed.
OF_THE_DICE = ("heart", "troubled_days", "interference")


def known_kisses(
    view: Campaign, names: Sequence[str], max_size: int
) -> tuple[list[tuple[str, ...]], bool]:
    kisses = find_hooks(view, names, max_size=max_size)
    return [*{frozenset(each.kiss): each.kiss for each in reversed(kisses)}.values()][::-1], False


def chance_of(view: Campaign, names: Sequence[str]) -> Chance:
    people = gather(view, names, "a kiss")
    romance = _nearest(view, people)
    return _chance(forecast_of(view, people, romance), [*mends(view, romance)] if romance else [])


def _nearest(view: Campaign, people: tuple[str, ...]) -> Romance | None:
    """A phone has no way to say which romance is meant, if they share several."""

    def distance(romance: Romance) -> tuple[int, int]:
        return len(view.living(romance.participants)), shortfall(view, romance)

    return min(holding(view, people), key=distance, default=None)


def _chance(kiss: Forecast, cures: Sequence[str] = ()) -> Chance:
    assert kiss.doubts
    keys = {key for _, key in kiss.unknown}
    if kiss.doubts.barred:
        possible: tuple[str, ...] = ("not allowed",)
    elif kiss.allowed and keys <= {*OF_THE_DICE}:
        possible = ("allowed",)
    else:
        possible = ("allowed", "not allowed")
    is_rolled_blind = not keys.isdisjoint(OF_THE_DICE) or "heart" in kiss.assumed
    dice = f"passion {percent(kiss.passion)}, tragedy {percent(kiss.tragedy)}"
    flaws = [reason.removesuffix(".") for reason in kiss.reasons] if kiss.doubts.barred else []
    return Chance(
        kiss.kiss,
        possible,
        certain=len(possible) == 1,
        tragic=kiss.interference,
        flaws=(*flaws, *(["Any failed check is a tragedy"] if kiss.interference else [])),
        cures=tuple(cures),
        unknown=explained(kiss.unknown),
        odds="" if is_rolled_blind else dice,
    )


def counsel(view: Campaign, names: Sequence[str], romance: str | None) -> Counsel:
    people = gather(view, names, "a romance")
    sheet = find_romance(view, romance) if romance else _nearest(view, people)
    road = courtship(view, people, sheet)
    if road.united:
        return Counsel(people, f"{road.romance} is already a union.")
    if road.boundaries:
        return Counsel(people, f"No road is suggested: {clauses(road.boundaries, 3)}.")
    now = _chance(road.kiss) if road.romance else None
    name = road.romance or f"A romance of {listed(people)}"
    lack = f"needs {road.missing} more passion or dedication" if road.missing else "is ready"
    move, risk = _move(road, now)
    title, learn = f"{name} {lack} for a ceremony.", now.unknown if now and road.missing else ()
    return Counsel(people, title, now, tuple(_steps(road, now)), move, (risk,), learn, "A kiss")


def _steps(road: Courtship, now: Chance | None) -> Iterator[Line]:
    people = road.kiss.kiss
    if not road.romance:
        yield Line("Begin the romance.", who=people)
    if road.missing and now and now.flaws:
        yield Line(f"Make a kiss possible, and safe. {clauses(now.flaws, 2)}.", who=people)
    if road.missing:
        nearest = [f"{each}: {obstacles.left(each)}." for each in road.obstacles[:2]]
        points = counted(road.missing, "point")
        text = f"Earn {points}: one for each kiss with passion, and each obstacle cleared."
        yield Line(text, nearest, who=people)
    for each in (x for x in road.disruptors if x.who and not x.suggested):
        reach = f"Try {', or '.join(road.reach[str(each.who)])}."
        yield Line(f"Be ready for {each}.", reach, who=[str(each.who)])
    yield Line("Hold the ceremony, if all consent, and stay standing.", who=people)


def _move(road: Courtship, now: Chance | None) -> tuple[Line, str]:
    """The best next move, and what it risks."""
    people, rules = road.kiss.kiss, road.kiss.campaign.rules
    if not now:
        risk = f"It costs {rules.romance_cost} wits, and brings obstacles of its own."
        return Line("Begin the romance.", who=people, hook=True), risk
    if not road.missing:
        known = [str(each.who) for each in road.disruptors if each.who and not each.suggested]
        risk = f"{listed([*known, 'anyone unknown who has cause'])} may come to disrupt it."
        ended = f" A union ends {listed(road.eliminates, most=3)}." if road.eliminates else ""
        return Line("Call for the ceremony.", who=people), f"{risk[0].upper()}{risk[1:]}{ended}"
    # An influential rival is cleared only by a death at someone else's hand.
    nearest = next((x for x in road.obstacles if x.name != "influential rival"), None)
    if nearest and (obstacles.ticks_left(nearest) == 1 or now.tragic):
        text = f"Work at the obstacle {nearest}: {obstacles.left(nearest)}."
        return Line(text, who=people), "No kiss is rolled, so it risks only what the story asks."
    if now.flaws:
        risk = "Until then, a kiss is not allowed or risks a tragedy."
        return Line(f"First see to this. {now.flaws[0]}.", who=people), risk
    dice = f"The dice give {now.odds}" if now.odds else "Its odds rest on what is not known"
    risk = f"It costs wits. {dice}. A tragedy is public, and adds an obstacle."
    return Line(f"Offer a kiss in {road.romance}.", who=people, hook=True), risk
