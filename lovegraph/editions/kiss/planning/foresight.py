"""How a scene's command would go, in a sentence or two."""

from collections.abc import Iterator, Sequence

from lovegraph.editions.kiss.ceremony import eliminated_by, require_ready, shortfall
from lovegraph.editions.kiss.forecast import Forecast, forecast_of, named_grudge
from lovegraph.editions.kiss.lookup import find_romance, shared_romance
from lovegraph.editions.kiss.starting import start_romance
from lovegraph.engine.character_edits import move
from lovegraph.engine.dice import percent
from lovegraph.engine.draft import Draft
from lovegraph.engine.participants import gather
from lovegraph.engine.table import Rehearsal
from lovegraph.errors import RuleError
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import listed
from lovegraph.text.report import Command


def foresee(campaign: Campaign, command: Command) -> str | None:
    verb, *names = command.words
    if verb == "kiss":
        return _kiss(campaign, gather(campaign, names, "a kiss"), command)
    if verb == "ceremony":
        return _ceremony(campaign, "/".join(names))
    if verb == "romance start":
        after = start_romance(campaign, names, table=Rehearsal()).campaign
        forecast = forecast_of(after, after.romances[-1].participants, after.romances[-1])
        cost = f"It costs {names[0]} {campaign.rules.romance_cost} wits"
        return f"{cost}, and a kiss would be {percent(forecast.passion)} passion{_guess(forecast)}."
    return None


def _kiss(campaign: Campaign, people: tuple[str, ...], command: Command) -> str:
    options = {k: str(x[0] if isinstance(x, list) else x) for k, x in command.options.items()}
    if "at" in options and not campaign.together(people):
        draft = Draft(campaign)
        for name in people:
            move(draft, name, options["at"])
        campaign = draft.campaign
    grudge = "grudge" in options and bool(named_grudge(campaign, people, options["grudge"]))
    romance = shared_romance(campaign, people, options.get("romance"))
    forecast = forecast_of(campaign, people, romance, grudge=grudge)
    if not (romance and forecast.allowed):
        raise RuleError(forecast.reasons[0])
    if "decline" in options:
        return ""
    told = f"{percent(forecast.passion)} passion, {percent(forecast.tragedy)} tragedy"
    told += f"{_guess(forecast)}."
    if shortfall(campaign, romance) == 1:
        told += " Passion would allow the ceremony."
    if forecast.fraught and forecast.alerted:
        told += f" {listed(forecast.alerted, most=3)} would hear of a tragedy."
    return told


def _guess(forecast: Forecast) -> str:
    score = forecast.campaign.rules.default_score
    return f" (Heart {score} assumed)" if "heart" in forecast.assumed else ""


def _ceremony(campaign: Campaign, name: str) -> str:
    romance = find_romance(campaign, name)
    require_ready(campaign, romance)
    ended = [each.name for each in eliminated_by(campaign, romance)]
    return f"The union would end {listed(ended, most=3)}." if ended else ""


def knock_ons(before: Campaign, after: Campaign, names: Sequence[str]) -> Iterator[str]:
    """What would change for the kisses and ceremonies of these people's romances."""
    romances = {each.identity: each for name in names for each in after.romances_of(name)}
    for identity, romance in romances.items():
        pair = tuple(after.living(romance.participants))
        for old in before.filed("identity", identity) if len(pair) > 1 else ():
            then, now = forecast_of(before, pair, old), forecast_of(after, pair, romance)
            if shortfall(before, old) and not shortfall(after, romance):
                yield f"{romance.name} is then ready for its ceremony."
            elif then.allowed != now.allowed:
                yield f"{listed(pair)} can {'kiss again' if now.allowed else 'no longer kiss'}."
            elif then.tragedy != now.tragedy:
                odds = f"from {percent(then.tragedy)} to {percent(now.tragedy)}"
                yield f"A kiss of {listed(pair)} goes {odds} tragedy."
