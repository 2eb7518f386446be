"""Leaving a romance, by quitting or by death."""

from lovegraph.editions.kiss import obstacles
from lovegraph.editions.kiss.lookup import holder_of, latest, unlocked
from lovegraph.engine.character_edits import dying
from lovegraph.engine.draft import Draft
from lovegraph.errors import AlreadySoError, RuleError
from lovegraph.model.records import Obstacle, Romance
from lovegraph.model.secrets import is_hidden
from lovegraph.text.prose import agree


def withdraw(
    draft: Draft, romance: Romance, name: str, heir: str | None = None, as_a: Obstacle | None = None
) -> None:
    """`name` quits. That becomes an obstacle: the usual one, or `as_a` tragedy's."""
    campaign, romance = draft.campaign, unlocked(draft.campaign, latest(draft, romance))
    draft.beats[-1].about.append(romance)
    if name not in campaign.living(romance.participants):
        refusal = AlreadySoError if name in romance.quitters else RuleError
        raise refusal(f"{name} is not a living participant of {romance.name}.")
    others = campaign.living(other for other in romance.participants if other != name)
    holder = holder_of(campaign, romance)
    if others and (holder == name or heir is not None):
        holder = draft.ask_who("holder", "Who takes the sheet?", others, others[0], heir, to=name)
    draft.tell("quit", f"{name} quits {romance.name}.", name, *others)
    if left := _depart(draft, romance, name, holder):
        draft.change(left, quitters=(*left.quitters, name))
        obstacles.add(draft, left, as_a or Obstacle(obstacles.QUITTING, who=(name,)))
        if left.grudge_tier >= 0:
            grudge = f"a tier {left.grudge_tier} Grudge against {name}"
            draft.tell("grudge", f"{agree(others, 'holds', 'hold')} {grudge}.", name, *others)
    obstacles.witness_elsewhere(draft, "quit", name, romance)


def die(draft: Draft, name: str, killer: str | None = None) -> None:
    unions = list(filter(draft.campaign.locked, draft.campaign.romances_of(name)))

    def by_an_outsider(romance: Romance, obstacle: Obstacle) -> bool:
        if name in obstacle.who and killer in romance.participants:
            text = f"A participant killed the rival, so {romance.name} keeps that obstacle."
            draft.tell("obstacle", text, *romance.participants)
        return name in obstacle.who and killer not in romance.participants

    with dying(draft, name, killer):
        for romance in unions:
            text = f"The union {romance.name} ends, and its shared focus with it. Legacies stay."
            draft.tell("dissolution", text, *romance.participants)
        strike_off(draft, name)
        watching = draft.campaign.filed("obstacle's who", name)
        obstacles.witness(draft, "death", watching, by_an_outsider)


def strike_off(draft: Draft, name: str) -> None:
    """Someone who is dead leaves each romance, without obstacle or Grudge."""
    for romance in draft.campaign.romances_of(name):
        had_legacy = romance.union or romance.gave_legacy
        romance = draft.change(romance, union=False, gave_legacy=had_legacy)
        draft.tell("romance", f"{name} leaves {romance.name}.", *romance.participants)
        _depart(draft, romance, name, holder_of(draft.campaign, romance))


def _depart(draft: Draft, romance: Romance, name: str, holder: str | None) -> Romance | None:
    """Take someone off the sheet. What is left of it, unless they were the last."""
    others = tuple(other for other in romance.participants if other != name)
    if not draft.campaign.living(others):
        draft.drop(romance)
        draft.tell("romance", f"With nobody left, {romance.name} is destroyed.", name)
        return None
    nickname = romance.nickname
    if not nickname and draft.campaign.filed("participants", frozenset(others)):
        nickname = draft.blended(romance.participants)
        draft.tell("romance", f"To tell it from their other, it is now called {nickname}.", *others)
    if (romance.holder or romance.participants[0]) != holder:
        draft.tell("holder", f"{holder} holds the sheet.", *others, minor=True)
    left = draft.change(
        romance,
        participants=others,
        nickname=nickname,
        # It may have been hidden only because the one who leaves is.
        secret=romance.secret or is_hidden(draft.campaign, draft.sheet(name)),
        holder=holder,
        asset_of=romance.asset_of if romance.asset_of != name else None,
        debts=tuple(debt for debt in romance.debts if debt.who != name),
    )
    # A condition on every participant may now hold of those who are left.
    if draft.sheet(name).diseased:
        obstacles.witness_cures(draft, [left])
    obstacles.witness_betrayals(draft, [latest(draft, left)])
    return latest(draft, left)
