"""Finding a romance, and whom it concerns."""

from collections.abc import Iterable

from lovegraph.editions import require_edition
from lovegraph.engine.draft import Draft
from lovegraph.errors import AmbiguousError, InputError, RuleError
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Romance
from lovegraph.text.names import suggestion
from lovegraph.text.prose import excerpt, listed


def find_romance(campaign: Campaign, name: str) -> Romance:
    """The romance with this nickname or title, or the only one that holds these people."""
    require_edition(campaign, "kiss", "A romance", "embrace")
    fits = campaign.romances_named(name)
    if not fits and all(people := [campaign.matches(part) for part in name.split("/")]):
        fits = holding(campaign, [each[0] for each in people if len(each) == 1] or [""])
    if len(fits) > 1:
        names = listed((romance.name for romance in fits), "or", most=6)
        raise AmbiguousError(f"{excerpt(name)} could be {names}. Name one romance.")
    if not fits:
        hint = suggestion(name, (romance.name for romance in campaign.romances))
        cure = {} if hint else {"command": ("romance show",)}
        raise InputError(f"No romance is called {excerpt(name)}.{hint}", **cure)
    return fits[0]


def shared_romance(campaign: Campaign, people: tuple[str, ...], name: str | None) -> Romance | None:
    """The romance that these people would kiss in: the one named, or else the one they share."""
    if name is not None:
        return find_romance(campaign, name)
    fits = holding(campaign, people)
    fits = [r for r in fits if len(campaign.living(r.participants)) == len(people)] or fits
    if len(fits) > 1:
        names = listed((romance.name for romance in fits), "or", most=6)
        raise AmbiguousError(f"{listed(people)} share several romances: {names}.", romance=...)
    return fits[0] if fits else None


def holding(campaign: Campaign, people: Iterable[str]) -> list[Romance]:
    wanted = set(people)
    fewest = min((campaign.filed("participant", name) for name in sorted(wanted)), key=len)
    return [romance for romance in fewest if wanted.issubset(romance.participants)]


def latest(draft: Draft, romance: Romance) -> Romance:
    """The same romance, after whatever has been done to it in this draft."""
    found: Romance = draft.campaign.filed("identity", romance.identity)[0]
    return found


def unlocked(campaign: Campaign, romance: Romance) -> Romance:
    if campaign.locked(romance):
        raise RuleError(f"{romance.name} is a union, and its sheet is locked until a member dies.")
    return romance


def holder_of(campaign: Campaign, romance: Romance) -> str | None:
    living = campaign.living(romance.participants)
    return romance.holder if romance.holder in living else next(iter(living), None)


def other_partners(campaign: Campaign, people: tuple[str, ...]) -> list[str]:
    """Every living participant of these people's romances, themselves apart."""
    partners = (n for name in people for r in campaign.romances_of(name) for n in r.participants)
    return campaign.living(dict.fromkeys(name for name in partners if name not in people))
