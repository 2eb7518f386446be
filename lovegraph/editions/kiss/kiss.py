"""A kiss played out: the offer, the excite checks, and what follows."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from lovegraph.editions import require_edition
from lovegraph.editions.kiss import aftereffects, forecast, obstacles
from lovegraph.editions.kiss.lookup import holder_of, latest, other_partners, shared_romance
from lovegraph.editions.kiss.setbacks import Choices, Setback
from lovegraph.engine.beats import Beat
from lovegraph.engine.character_edits import move
from lovegraph.engine.dice import Modifiers
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change
from lovegraph.engine.participants import among, gather, modifiers_for, several
from lovegraph.engine.questions import Dice, Question, optional_text, yes_or_no
from lovegraph.engine.table import Table
from lovegraph.errors import Advice, RuleError, cure_of
from lovegraph.knowledge.news import Tiding
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Kiss, Romance
from lovegraph.text.names import checked_name, fold
from lovegraph.text.prose import agree, listed

Ending = Literal["declined", "unable", "passion", "interruption", "tragedy"]


@dataclass(frozen=True)
class Kissed(Change):
    """A kiss that has been played.

    Attributes:
        ended: `declined`, `unable` (a guest lacked the wits), `passion`, `interruption` or
            `tragedy`.
        margins: Each one's score less their roll. Below 0 is a failure.
        control: Who had the best margin.
        alerted: The other partners who heard of a tragedy.
        interruption: The row of the interruption table that was played.
        tragedy: The row of the tragedy table that was played.
    """

    ended: Ending
    margins: dict[str, int]
    control: str | None = None
    alerted: tuple[str, ...] = ()
    interruption: str | None = None
    tragedy: str | None = None

    def to_json(self) -> dict[str, Any]:
        keys = ("ended", "margins", "control", "interruption", "tragedy")
        told = {key: getattr(self, key) for key in keys}
        return {**told, "alerted": list(self.alerted), **super().to_json()}


def play_kiss(
    campaign: Campaign,
    names: Iterable[str],
    *,
    romance: str | None = None,
    at: str | None = None,
    circumstances: str | None = None,
    decline: Iterable[str] = (),
    gifts: Mapping[str, str] | None = None,
    holder: str | None = None,
    grudge: Iterable[str] = (),
    bonus: Iterable[str] = (),
    penalty: Iterable[str] = (),
    interruption: str | None = None,
    relieve: Mapping[str, int | None] | None = None,
    tragedy: str | None = None,
    who: str | None = None,
    rival: str | None = None,
    victim: str | None = None,
    allies: Iterable[str] = (),
    secret: bool = False,
    seen_by: Iterable[str] = (),
    table: Table | None = None,
) -> Kissed:
    """Play one kiss, with any interruption or tragedy.

    The arguments from `interruption` to `allies` matter only if it goes wrong. Whatever is not
    given is left to the table.

    Args:
        campaign: A campaign of the kiss edition.
        names: Those who kiss, initiator first.
        romance: Which romance, if they share several.
        at: A place to which they all move first.
        circumstances: What the sheet says of it. By default, the place.
        decline: The guests who decline.
        gifts: Whom each one's success gives its wits. By default, themselves.
        holder: Who holds the sheet afterwards. By default it stays where it is.
        grudge: The romances whose Grudge is spent to put interference on it.
        bonus: Those who have a bonus this once.
        penalty: Those who have a penalty this once.
        interruption: A row of the interruption table, or `custom`. Without it, the d6 is rolled.
        relieve: How much the one in control takes over from each person. None is all that they may.
        tragedy: A row of the tragedy table, or `NAME: CONDITION`. Without it, the d6 is rolled.
        who: The quitter, betrayer or mourner. By default, whoever had the worst margin.
        rival: For an influential rival, who it is.
        victim: For a senseless death, who dies.
        allies: For a falling fortune, who else is strapped.
        secret: Only the player characters who act in it witness it. A secret romance stays so.
        seen_by: It is secret, and these player characters witness it too.
        table: Where dice and choices come from.

    Raises:
        InputError: A name or row fits nothing, or the table runs out of rolls.
        RuleError: The kiss cannot be offered, for a reason that `check` gives.

    Example:
        >>> dice = lovegraph.Table(rolls=[8, 9])
        >>> lovegraph.play_kiss(longbourn, ["Elizabeth", "Darcy"], table=dice).ended
        'passion'
    """
    require_edition(campaign, "kiss", "A kiss", "embrace")
    draft, people = Draft(campaign, table, secret, seen_by), gather(campaign, names, "a kiss")
    sheet = shared_romance(campaign, people, romance)

    def member(name: str, role: str) -> str:
        return min(among(campaign, [name], people, role))

    declining = among(campaign, decline, people[1:], "decline")
    given = {member(a, "give wits"): member(b, "gain wits") for a, b in (gifts or {}).items()}
    relief = {member(name, "be relieved"): amount for name, amount in (relieve or {}).items()}
    grudges = [forecast.named_grudge(campaign, people, name) for name in several(grudge)]
    friends = [campaign.find(name) for name in several(allies)]
    choices = Choices(interruption, relief, tragedy, who, rival, victim, friends)
    if holder is not None:
        campaign.find(holder)
    if sheet:
        draft.stage(people, sheet)
    with draft.beat(Beat()):
        _meet(draft, people, at)
    draft.need_score(people[0], "wits")
    if reasons := list(forecast.prohibitions(draft.campaign, people, sheet)):
        raise RuleError(" ".join(reasons), **cure_of(*reasons))
    assert sheet is not None
    choices.verify(campaign, sheet)

    kiss = _Kiss(draft, sheet, people, modifiers_for(campaign, people, bonus, penalty))
    if stopped := kiss.offer(declining):
        return draft.done_as(Kissed, ended=stopped, margins={})
    question = optional_text("circumstances", people, "In what circumstances?")
    scene = draft.ask(question, circumstances) or at or ""
    interference = kiss.interfere(grudges)
    margins, fumbled = kiss.excite(given)
    control = kiss.take_control(margins, holder)
    failed = min(margins.values()) < 0
    ended: Ending = "tragedy" if interference or fumbled else "interruption"
    kiss.record(ended := ended if failed else "passion", scene)

    results: dict[str, Any] = {"ended": ended, "margins": margins, "control": control}
    setback = Setback(draft, sheet, margins, control, choices)
    if failed:
        results["interruption"] = setback.interrupt()
    if ended == "tragedy":
        alerted = other_partners(draft.campaign, people)
        results |= {"tragedy": setback.strike(), "alerted": tuple(alerted)}
        _alert(draft, latest(draft, sheet), alerted)
    return draft.done_as(Kissed, **results)


def _alert(draft: Draft, romance: Romance, partners: list[str]) -> None:
    """A secret step outranks the rule, so a player outside it is told only if the referee says."""
    players = (name for name in partners if draft.sheet(name).player)
    untold = [name for name in players if draft.secret and name not in draft.seen_by]
    if heard := [name for name in partners if name not in untold]:
        draft.tell("alerted", f"{agree(heard, 'hears', 'hear')} of it.", *heard)
    if untold:
        text = f"By the rules {agree(untold, 'hears', 'hear')} of it, but this step is secret."
        draft.warnings.append(Advice(text, command=("reveal", romance.name), to=untold))


def _meet(draft: Draft, people: tuple[str, ...], place: str | None) -> None:
    if place is None and draft.table.attended and not draft.campaign.together(people):
        places = list(dict.fromkeys(filter(None, (draft.sheet(n).location for n in people))))
        prompt = "They are apart. Where do they meet?"
        place = draft.ask(Question("place", people, prompt, checked_name, places[0], places))
    for name in people:
        if place is not None and fold(draft.sheet(name).location) != fold(place):
            move(draft, name, checked_name(place))
        elif place is not None:
            # They may have come here in secret.
            draft.edit(name, location=draft.sheet(name).location)


class _Kiss:
    def __init__(
        self, draft: Draft, romance: Romance, people: tuple[str, ...], modifiers: Modifiers
    ) -> None:
        self.draft, self.romance, self.people, self.modifiers = draft, romance, people, modifiers

    def offer(self, declining: frozenset[str]) -> Ending | None:
        """Everything up to the guests' payment. Returns what stopped the kiss, if anything did."""
        draft, (initiator, *guests) = self.draft, self.people
        cost = forecast.costs(draft.campaign, self.people)
        draft.tell(
            "offer", f"{initiator} offers {listed(guests)} a kiss.", *self.people, minor=True
        )
        draft.shift(initiator, "wits", -cost[initiator])
        mourners = [guest for guest in guests if draft.sheet(guest).mourning]
        asked = {
            name: replace(yes_or_no("accept", [name], f"Does {name} accept?", "yes"), to=name)
            for name in guests
            if name not in (*mourners, *declining)
        }
        draft.table.expect(asked.values())
        free = (guest for guest in guests if guest not in mourners)
        unwilling = [name for name in free if name in declining or not draft.ask(asked[name])]
        if mourners or unwilling:
            who = agree(
                [*unwilling, *(f"{name}, mourning," for name in mourners)], "declines", "decline"
            )
            draft.tell("ended", f"{who} {initiator}'s kiss.", *self.people)
            draft.show(Tiding("declined", "romance", (initiator, *unwilling, *mourners)))
            for name in unwilling:
                obstacles.witness_elsewhere(draft, "decline", name, self.romance)
            return "declined"
        for guest in guests:
            draft.need_score(guest, "wits")
        hordes = (guest for guest in guests if draft.sheet(guest).horde)
        unable = forecast.cannot_pay(draft.campaign, self.people)
        if unable := unable or [guest for guest in hordes if not self._wits_check(guest)]:
            text = f"{agree(unable, 'lacks', 'lack')} the wits for {initiator}'s kiss."
            draft.tell("ended", text, *self.people)
            draft.show(Tiding("unable", "romance", (initiator, *unable)))
            return "unable"
        for guest in guests:
            if cost[guest]:
                draft.shift(guest, "wits", -cost[guest])
        return None

    def interfere(self, grudges: list[Romance]) -> bool:
        """Spend Grudges, and spread interference to everyone if there is any."""
        draft, spent = self.draft, False
        for romance in forecast.grudges_against(draft.campaign, self.people):
            prompt = f"Is 1 passion of {romance.name}'s Grudge spent on interference?"
            chosen = any(romance.identity is each.identity for each in grudges)
            question = yes_or_no("grudge", romance.participants, prompt, "no")
            if chosen or draft.ask(replace(question, to=holder_of(draft.campaign, romance))):
                draft.change(romance, passion=romance.passion - 1)
                text = (
                    f"A Grudge interferes: {romance.name} cools to {romance.passion - 1} passion."
                )
                draft.tell("grudge", text, *romance.participants, *self.people)
                spent = True
        clear = [name for name in self.people if not draft.sheet(name).interference]
        if not spent and len(clear) == len(self.people):
            return False
        for name in clear:
            aftereffects.set_interference(draft, name, True)
        return True

    def excite(self, gifts: dict[str, str]) -> tuple[dict[str, int], bool]:
        """Everyone's margin, and whether anyone fumbled."""
        draft, margins, fumbled = self.draft, {}, False
        scored = (name for name in self.people if draft.sheet(name).heart is not None)
        draft.table.expect(map(self._excite_dice, scored))
        for name in self.people:
            draft.need_score(name, "heart")
            dice = self._excite_dice(name)
            total = draft.roll(purpose := dice.purpose, target := dice.target or 0, name)
            fumble = total >= draft.campaign.rules.fumble_from
            margins[name] = margin = min(target - total, -1) if fumble else target - total
            result = "fumbles" if fumble else "passes" if margin >= 0 else "fails"
            text = f"{purpose}: {total} against {target}, {result} by {abs(margin)}."
            draft.tell("roll", text, name, minor=True)
            if margin >= 0:
                prompt = f"Who gains the 1 wits of {name}'s success?"
                picked = draft.ask_who("gift", prompt, self.people, name, gifts.get(name), to=name)
                draft.shift(picked, "wits", 1)
            fumbled |= fumble
        for name in self.people:
            aftereffects.kissed_elsewhere(draft, name, self.romance)
        return margins, fumbled

    def take_control(self, margins: dict[str, int], holder: str | None) -> str:
        draft, romance = self.draft, latest(self.draft, self.romance)
        control = max(margins, key=margins.__getitem__)
        draft.tell("control", f"{control} is in control.", control, minor=True)
        living, before = (
            draft.campaign.living(romance.participants),
            holder_of(draft.campaign, romance),
        )
        holder = draft.ask_who(
            "holder", "Who holds the sheet?", living, before or control, holder, to=control
        )
        if holder != before:
            draft.change(romance, holder=holder)
            draft.tell("holder", f"{holder} holds the sheet.", holder, minor=True)
        return control

    def record(self, ended: Ending, circumstances: str) -> None:
        romance = latest(self.draft, self.romance)
        kisses = (*romance.kisses, Kiss(self.people, ended, circumstances))
        passion = romance.passion + (ended == "passion")
        self.draft.change(romance, kisses=kisses, passion=passion)
        news = (
            f"{romance.name} rises to passion {passion}" if ended == "passion" else "it goes wrong"
        )
        self.draft.tell("culmination", f"{listed(self.people)} kiss, and {news}.", *self.people)
        what = "passion" if ended == "passion" else "went wrong"
        self.draft.show(Tiding(what, "romance", self.people, circumstances))

    def _excite_dice(self, name: str) -> Dice:
        target = forecast.heart_target(self.draft.campaign, name, self.modifiers)
        return Dice(f"{name}'s excite check", 3, target, name)

    def _wits_check(self, name: str) -> bool:
        target = forecast.wits_target(self.draft.campaign, name, self.modifiers)
        return self.draft.check(f"{name}'s wits check", target, name)
