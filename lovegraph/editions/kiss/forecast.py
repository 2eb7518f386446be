"""What a kiss would come to: whether it is allowed, its cost and its exact odds."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import prod
from typing import Any

from lovegraph.editions.caveats import captives
from lovegraph.editions.kiss.aftereffects import MYSTERY, debt_text, waiver
from lovegraph.editions.kiss.doubts import Doubts, deciding, extremes, of_consequence
from lovegraph.editions.kiss.lookup import find_romance, other_partners, unlocked
from lovegraph.editions.protocol import Checked
from lovegraph.engine.dice import NO_MODIFIERS, Modifiers, chance
from lovegraph.errors import Advice, RuleError
from lovegraph.model.boundaries import crossed
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Romance
from lovegraph.statements.phrasing import quoted
from lovegraph.text.prose import agree, listed

ENDINGS = ("passion", "interruption", "tragedy")


@dataclass(frozen=True)
class Forecast(Checked):
    """The answer to `check` in the kiss edition: whether a kiss is allowed, and its odds.

    Attributes:
        kiss: Those who would kiss, initiator first.
        romance: The name of their romance, or None if they share none.
        reasons: Why it is not allowed. Empty if it is.
        cost: The wits that each would pay.
        interference: Whether any failed check would bring a tragedy through interference.
        passion: The chance of passion, given that the kiss happens.
        interruption: The chance of an interruption, likewise.
        tragedy: The chance of a tragedy, likewise.
        happens: The chance that every horde guest passes their wits check.
        assumed: For `heart` and `wits`, those whose sheet gives none.
        doubts: In a players' view, where the other fields take an unknown key as empty: what is
            `unknown` and `possible`, and whether it is `barred` whatever those keys hold.
    """

    kiss: tuple[str, ...]
    romance: str | None
    reasons: tuple[str, ...]
    cost: dict[str, int]
    interference: bool

    passion: Fraction
    interruption: Fraction
    tragedy: Fraction
    happens: Fraction
    assumed: dict[str, tuple[str, ...]]
    doubts: Doubts | None = field(default=None, compare=False)

    @property
    def alerted(self) -> tuple[str, ...]:
        """Who would hear of a tragedy."""
        # Not a field: one person may be in every romance, and most lists of kisses never ask.
        return tuple(other_partners(self.campaign, self.kiss))

    @property
    def boundaries(self) -> tuple[str, ...]:
        """A clause for each boundary between them. None of them stops a kiss."""
        return crossed(self.campaign, self.kiss)

    @property
    def notes(self) -> tuple[str, ...]:
        """What the story must see to though the rules allow it: that one of them is kidnapped."""
        return captives(self.campaign, self.kiss)

    @property
    def unknown(self) -> tuple[tuple[str, str], ...]:
        """In a players' view, the hidden keys that the answer turns on, as name and key."""
        return self.doubts.unknown if self.doubts else ()

    @property
    def possible(self) -> tuple[str, ...]:
        """Every way in which the excite checks could end, whatever the unknown keys hold."""
        return self.doubts.possible if self.doubts else _endings(self)

    @property
    def allowed(self) -> bool:
        return not self.reasons

    @property
    def fraught(self) -> bool:
        """Whether any failed check would bring a tragedy."""
        return self.interference or (not self.interruption and self.tragedy > 0)

    tragic = fraught

    def to_json(self) -> dict[str, Any]:
        return {
            "kiss": list(self.kiss),
            "romance": self.romance,
            "allowed": self.allowed,
            "reasons": list(self.reasons),
            "alerted": list(self.alerted),
            "boundaries": list(self.boundaries),
            "notes": list(self.notes),
            "odds": {key: str(getattr(self, key)) for key in ENDINGS},
            "happens": str(self.happens),
            "cost": dict(self.cost),
            "interference": self.interference,
            "assumed": {key: list(names) for key, names in self.assumed.items()},
            **(self.doubts.to_json() if self.doubts else {}),
        }


def forecast_of(
    campaign: Campaign,
    people: tuple[str, ...],
    romance: Romance | None,
    modifiers: Modifiers = NO_MODIFIERS,
    grudge: bool = False,
) -> Forecast:
    found = _as_written(campaign, people, romance, modifiers, grudge)
    if campaign.viewer is None:
        return found
    fillings = extremes(campaign, people, romance)
    best, *worse = (_as_written(each, people, romance, modifiers, grudge) for each in fillings)
    unknown = [*of_consequence(campaign, people, modifiers, interference=found.interference)]
    if best.allowed:
        unknown += deciding(campaign, people, romance)
    return replace(found, doubts=Doubts(tuple(unknown), _endings(best, *worse), not best.allowed))


def _endings(*forecasts: Forecast) -> tuple[str, ...]:
    return tuple(key for key in ENDINGS if any(getattr(each, key) for each in forecasts))


def _as_written(
    campaign: Campaign,
    people: tuple[str, ...],
    romance: Romance | None,
    modifiers: Modifiers,
    grudge: bool,
) -> Forecast:
    sheets = [campaign.characters[name] for name in people]
    passion = prod((pass_chance(campaign, name, modifiers) for name in people), start=Fraction(1))
    interference = grudge or any(sheet.interference for sheet in sheets)
    no_tragedy = passion if interference else chance(campaign.rules.fumble_from - 1) ** len(people)
    hordes = (wits_target(campaign, guest.name, modifiers) for guest in sheets[1:] if guest.horde)
    missing = {k: tuple(c.name for c in sheets if getattr(c, k) is None) for k in ("heart", "wits")}
    return Forecast(
        kiss=people,
        romance=romance.name if romance else None,
        reasons=(*prohibitions(campaign, people, romance), *_guests_unable(campaign, people)),
        cost=costs(campaign, people),
        interference=interference,
        campaign=campaign,
        passion=passion,
        interruption=no_tragedy - passion,
        tragedy=1 - no_tragedy,
        happens=prod(map(chance, hordes), start=Fraction(1)),
        assumed={key: names for key, names in missing.items() if names},
    )


def heart_target(campaign: Campaign, name: str, modifiers: Modifiers) -> int:
    troubled = campaign.characters[name].troubled_days > 0
    return campaign.score(name, "heart") + modifiers.of(name, campaign.rules, penalty=troubled)


def wits_target(campaign: Campaign, name: str, modifiers: Modifiers) -> int:
    return campaign.score(name, "wits") + modifiers.of(name, campaign.rules)


def pass_chance(campaign: Campaign, name: str, modifiers: Modifiers = NO_MODIFIERS) -> Fraction:
    """The chance of an excite check, which a fumble fails whatever the score."""
    return chance(min(heart_target(campaign, name, modifiers), campaign.rules.fumble_from - 1))


def costs(campaign: Campaign, people: tuple[str, ...]) -> dict[str, int]:
    initiator, *guests = people
    return {initiator: len(guests)} | {g: int(not campaign.characters[g].horde) for g in guests}


def prohibitions(
    campaign: Campaign, people: tuple[str, ...], romance: Romance | None
) -> Iterator[str]:
    """Why this kiss cannot even be offered."""
    initiator = people[0]
    if romance is None and campaign.viewer is not None:
        yield f"{listed(people)} share no romance that you know of."
    elif romance is None and (left := _left_by_one(campaign, people)):
        name, quitters = left[0], agree(left[1], "has", "have")
        yield Advice(
            f"{quitters} quit {name}, and can rejoin it.",
            command=("romance join", name, left[1][0]),
        )
    elif romance is None:
        yield Advice(f"{listed(people)} share no romance.", command=("romance start", *people))
    elif outsiders := [name for name in people if name not in romance.participants]:
        joining = "romance join", romance.name, outsiders[0]
        yield Advice(f"{romance.name} does not hold {listed(outsiders)}.", command=joining)
    elif campaign.locked(romance):
        yield f"{romance.name} is a union, in which no kisses are rolled."
    else:
        for debt in romance.debts:
            if debt.who in people and debt.owed:
                pointer = f"`{quoted(debt.who)} finds a pointer` counts one, and "
                found = pointer if debt.kind == MYSTERY else ""
                yield f"First {debt_text(debt)}; {found}`{waiver(debt)}` waives that."
    if not campaign.together(people):
        places = (f"{n} at {place}" for n in people if (place := campaign.characters[n].location))
        yield Advice(f"They are apart: {listed(places)}. They need a place to meet.", at="PLACE")
    if campaign.characters[initiator].mourning:
        yield f"{initiator} is mourning, and initiates no kiss until they take a respite."
    if (wits := campaign.score(initiator, "wits")) < (cost := costs(campaign, people)[initiator]):
        yield f"Initiating costs {cost} wits, and {initiator} has {wits}."


def cannot_pay(campaign: Campaign, people: tuple[str, ...]) -> list[str]:
    cost = costs(campaign, people)
    return [guest for guest in people[1:] if campaign.score(guest, "wits") < cost[guest]]


def grudges_against(campaign: Campaign, people: tuple[str, ...]) -> list[Romance]:
    """The romances whose passion could buy interference on a kiss of these people."""
    open_sheets = (r for r in campaign.romances if r.quitters and not campaign.locked(r))
    return [r for r in open_sheets if not set(people).isdisjoint(campaign.grudges(r))]


def named_grudge(campaign: Campaign, people: tuple[str, ...], name: str) -> Romance:
    romance = unlocked(campaign, find_romance(campaign, name))
    if romance not in grudges_against(campaign, people):
        raise RuleError(f"{romance.name} holds no Grudge against {listed(people, 'or')}.")
    return romance


def _guests_unable(campaign: Campaign, people: tuple[str, ...]) -> Iterator[str]:
    for guest in people[1:]:
        if campaign.characters[guest].mourning:
            yield f"{guest} is mourning, and declines every kiss until they take a respite."
    for guest in cannot_pay(campaign, people):
        yield f"{guest} has no wits to accept with."


def _left_by_one(campaign: Campaign, people: tuple[str, ...]) -> tuple[str, list[str]] | None:
    """A romance that would hold them all but for its quitters, and those."""
    for each in (romance for name in people for romance in campaign.romances_of(name)):
        if {*people} <= {*each.participants, *each.quitters}:
            return each.name, [name for name in people if name not in each.participants]
    return None
