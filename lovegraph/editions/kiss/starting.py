"""Starting a romance, and joining one."""

from collections.abc import Iterable, Iterator
from typing import Literal

from lovegraph import limits
from lovegraph.editions import require_edition
from lovegraph.editions.kiss.lookup import find_romance, holding, latest, unlocked
from lovegraph.editions.kiss.obstacles import add, add_for_fault, choose, witness, witness_elsewhere
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change
from lovegraph.engine.participants import gather, several
from lovegraph.engine.questions import Question, optional_text, yes_or_no
from lovegraph.engine.table import Table
from lovegraph.errors import InputError, RuleError
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Romance
from lovegraph.statements.phrasing import quoted
from lovegraph.text.prose import counted, listed


def start_romance(
    campaign: Campaign,
    names: Iterable[str],
    *,
    starting: bool = False,
    nickname: str | None = None,
    met: str | None = None,
    obstacles: Iterable[str] = (),
    faults: Iterable[str] = (),
    secret: bool = False,
    seen_by: Iterable[str] = (),
    table: Table | None = None,
) -> Change:
    """Start a romance, with its obstacles.

    Args:
        campaign: A campaign of the kiss edition.
        names: The participants. The first pays, and holds the sheet.
        starting: It predates play, and is free.
        nickname: Its name. By default it blends theirs.
        met: How they met.
        obstacles: Each a row of the table, or `NAME: CONDITION; CONDITION`. The rest are rolled.
        faults: Participants' faults that each bring one more. Whoever is at the table is asked.
        secret: Only the player characters who act in it witness it, and it is hidden.
        seen_by: It is secret, and these player characters witness it too.
        table: Where dice and choices come from.

    Raises:
        InputError: A name or obstacle fits nothing, or the nickname is taken.
        RuleError: They have a romance already, one is dead or in a union, the first cannot pay, or
            it cannot predate play.

    Example:
        >>> lovegraph.start_romance(longbourn, ["Kitty", "Denny"]).campaign.romances[-1].title
        'Kitty/Denny'
    """
    require_edition(campaign, "kiss", "A romance", "embrace")
    draft, people = Draft(campaign, table, secret, seen_by), gather(campaign, names, "a romance")
    _require_free(campaign, people)
    for twin in holding(campaign, people):
        if len(twin.participants) == len(people):
            raise RuleError(f"{listed(people)} already have the romance {twin.name}.")
    draft.stage(people, *map(draft.sheet, people))
    # The limits of a starting romance are a player's, wherever they stand among the names.
    ranked = tuple(sorted(people, key=lambda name: not campaign.characters[name].player))
    asset = starting and _is_asset(draft, ranked)
    if starting:
        _require_room(campaign, ranked, asset)
    else:
        _pay(draft, people[0])
    blended = draft.blended(people)
    naming = Question("nickname", people, "What is its nickname?", draft.free_name, blended)
    nickname = draft.ask(naming, nickname)
    met = draft.ask(optional_text("met", people, "How did they meet?"), met)
    owner = ranked[0] if asset else None
    romance = Romance(people, nickname, people[0], met=met, starting=starting, asset_of=owner)
    draft.ask_if_seen("romance")
    romance = draft.add(romance.but(secret=draft.secret))
    kind = "starting romance" if starting else "romance"
    worth = f" It is an asset of {owner}'s." if asset else ""
    draft.tell("romance", f"{listed(people)} begin the {kind} {nickname}.{worth}", *people)
    for name in () if starting else people[1:]:
        witness_elsewhere(draft, "join", name, romance)
    given: list[str | None] = [*several(obstacles)]
    for each in given + [None] * (min(campaign.rules.starting_obstacles, 100) - len(given)):
        present = [other.name for other in latest(draft, romance).obstacles]
        add(draft, romance, choose(draft, "obstacle", people, each, present))
    for fault in several(faults) or _faults_that_count(draft, people):
        add_for_fault(draft, romance, None, fault)
    return draft.done()


def _faults_that_count(draft: Draft, people: tuple[str, ...]) -> Iterator[str]:
    for name in people:
        for fault in draft.sheet(name).faults:
            if not draft.table.attended:
                text = f"{name}'s fault, {fault}, may add an obstacle."
                draft.tell("advice", text, name, minor=True)
            elif draft.ask(
                yes_or_no("fault", [name], f"Does {name}'s fault, {fault}, add an obstacle?", "no")
            ):
                yield fault


def join_romance(
    campaign: Campaign,
    romance: str,
    name: str,
    *,
    secret: bool = False,
    seen_by: Iterable[str] = (),
    table: Table | None = None,
) -> Change:
    """Join or rejoin a romance, with everyone's consent.

    Args:
        campaign: A campaign of the kiss edition.
        romance: Its nickname, or a title such as `Bob/Jenny`.
        name: Who joins, and pays.
        secret: Only the player characters who act in it witness it.
        seen_by: It is secret, and these player characters witness it too.
        table: Where choices come from.

    Raises:
        InputError: There is no such romance or character.
        RuleError: It is a union, consent is refused, or they are in it, in a union or cannot pay.

    Example:
        >>> lovegraph.join_romance(longbourn, "Jingley", "Kitty").events[-1].text
        'Kitty joins Jingley.'
    """
    draft = Draft(campaign, table, secret, seen_by)
    sheet = unlocked(campaign, find_romance(campaign, romance))
    (name,) = gather(campaign, [name], "a romance", least=1)
    if name in sheet.participants:
        raise RuleError(f"{name} is already in {sheet.name}.")
    if len(sheet.participants) >= limits.HOOK_MEMBERS:
        raise InputError(f"{sheet.name} is at the limit of {limits.HOOK_MEMBERS} people.")
    _require_free(campaign, [name])
    draft.stage([*campaign.living(sheet.participants), name], sheet, campaign.characters[name])
    require_consent(draft, [*campaign.living(sheet.participants), name])
    _pay(draft, name)
    verb = "rejoins" if name in sheet.quitters else "joins"
    draft.tell("romance", f"{name} {verb} {sheet.name}.", name, *sheet.participants)
    quitters = tuple(other for other in sheet.quitters if other != name)
    sheet = draft.change(sheet, participants=(*sheet.participants, name), quitters=quitters)
    witness(draft, "rejoin", [sheet], lambda _, obstacle: name in obstacle.who)
    witness_elsewhere(draft, "join", name, sheet)
    return draft.done()


def require_consent(draft: Draft, people: list[str]) -> None:
    if not draft.ask(
        yes_or_no("consent", people, f"Do {listed(people, most=6)} all consent?", "yes")
    ):
        raise RuleError("That takes everyone's consent, so nothing was changed.")


def _require_free(campaign: Campaign, people: Iterable[str]) -> None:
    for name in people:
        if campaign.united_with(name):
            raise RuleError(f"{name} is in a union, and can be in no other romance until a death.")


def _pay(draft: Draft, name: str) -> None:
    if cost := draft.campaign.rules.romance_cost:
        draft.need_score(name, "wits")
        if (wits := draft.campaign.score(name, "wits")) < cost:
            grant = f"{quoted(name)} gains {cost - wits} wits"
            raise RuleError(
                f"That costs {cost} wits, and {name} has {wits}. You may apply: {grant}"
            )
        draft.shift(name, "wits", -cost)


def _is_asset(draft: Draft, people: tuple[str, ...]) -> bool:
    """Whether a denizen is over half as powerful as the starter. None may be more powerful."""
    starter, *partners = people
    denizens = [name for name in partners if not draft.sheet(name).player]
    if not denizens:
        return False
    for name in (starter, *denizens):
        draft.need_score(name, "power")
    power = {name: draft.campaign.score(name, "power") for name in (starter, *denizens)}
    greatest = max(denizens, key=power.__getitem__)
    terms = terms_by_power(draft.campaign, starter, greatest)
    if terms == "above":
        raise RuleError(
            f"{greatest}'s power of {power[greatest]} is above {starter}'s {power[starter]}, so "
            "this romance cannot predate play.",
            starting=False,
        )
    return terms == "asset"


def terms_by_power(
    campaign: Campaign, starter: str, partner: str
) -> Literal["free", "asset", "above"]:
    """How a romance may predate play. With a denizen `above` the starter's power, it may not."""
    mine, theirs = campaign.score(starter, "power"), campaign.score(partner, "power")
    if campaign.characters[partner].player or 2 * theirs <= mine:
        return "free"
    return "above" if theirs > mine else "asset"


def counted_starts(campaign: Campaign, name: str) -> int:
    """How many of someone's romances count toward the limit on those that predate play."""
    return sum(r.starting and r.asset_of != name for r in campaign.romances_of(name))


def _require_room(campaign: Campaign, people: tuple[str, ...], asset: bool) -> None:
    players = [name for name in people[1:] if campaign.characters[name].player]
    for name in players if asset else [people[0], *players]:
        had = counted_starts(campaign, name)
        if had >= campaign.rules.starting_romances:
            raise RuleError(
                f"{name} already has {counted(had, 'starting romance')}, which is the limit. "
                "It can begin in play instead.",
                starting=False,
            )
