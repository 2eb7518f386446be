"""What a pattern for a scene can say in the kiss edition alone."""

from collections.abc import Iterator
from functools import partial
from itertools import permutations, product

from lovegraph.editions.kiss.aftereffects import debt_text
from lovegraph.editions.kiss.ceremony import shortfall
from lovegraph.editions.kiss.disruptors import disruptors
from lovegraph.editions.kiss.lookup import find_romance
from lovegraph.editions.kiss.obstacles import standing
from lovegraph.editions.terms import Link, Term, flag
from lovegraph.model import ruleset
from lovegraph.model.boundaries import crossed
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Romance
from lovegraph.text.prose import agree, counted, listed

OBSTACLE_WORDS = ("romance", "obstacle", "about", "condition", "obstacle_number", "step")
# What a point of passion or dedication adds to a scene's weight, and an obstacle's last condition.
A_POINT, LAST_STEP = 0.07, 1.25
# The strength of an obstacle whose romance is ready for its ceremony anyway.
NEEDLESS = 0.5
MOST_NAMED = 4


def scene_terms(campaign: Campaign) -> dict[str, Term]:
    return {
        "is mourning": flag(campaign, "mourning", "is mourning, and declines every kiss"),
        "is diseased": flag(campaign, "diseased", "has a dangerous disease"),
        "has interference": flag(campaign, "interference", "has interference"),
        "is in a romance with": Term(partial(_romances, campaign), ("romance", "short")),
        "is ready to wed": Term(partial(_ready, campaign), ("romance", "uninvited")),
        "has another romance with": Term(partial(_affairs, campaign), ("affair",)),
        "has an obstacle with": Term(partial(_obstacles, campaign), OBSTACLE_WORDS),
        "stands in the way of": Term(partial(_rivals, campaign), ("romance",)),
        "has quit": Term(partial(_quitters, campaign), ("romance",)),
        "holds a Grudge against": Term(partial(_grudges, campaign), ("grudge",)),
        "owes a debt to": Term(partial(_debts, campaign), ("romance", "debt")),
    }


def _in_play(campaign: Campaign) -> Iterator[Romance]:
    for romance in campaign.romances:
        people = (*romance.participants, *romance.quitters)
        if not (campaign.locked(romance) or crossed(campaign, people)):
            yield romance


def _called(romance: Romance) -> str:
    return f"the {'secret ' if romance.secret else ''}romance {romance.name}"


def _strength(romance: Romance) -> float:
    return 1 + A_POINT * min(romance.passion + romance.dedication, 6)


def _romances(campaign: Campaign) -> Iterator[Link]:
    for romance in _in_play(campaign):
        members, short = campaign.living(romance.participants), shortfall(campaign, romance)
        state = f"{short} short of" if short else "ready for"
        why = f"{agree(members, 'is', 'are')} in {_called(romance)}, {state} a ceremony."
        words = {"romance": romance.name, "short": str(short)}
        for pair in permutations(members, 2):
            yield Link(*pair, why, words, _strength(romance), romance.secret, frozenset(pair))


def _ready(campaign: Campaign) -> Iterator[Link]:
    told: dict[str, str] = {}
    for link in (each for each in _romances(campaign) if each.words["short"] == "0"):
        if (name := link.words["romance"]) not in told:
            told[name] = " ".join(_uninvited(campaign, find_romance(campaign, name)))
        yield link._replace(words={"romance": name, "uninvited": told[name]})


def _uninvited(campaign: Campaign, romance: Romance) -> Iterator[str]:
    """Who comes to disrupt its ceremony, each with what they want."""
    coming, wants = disruptors(campaign, romance), ruleset.book("casting")["objections"]
    cast = [*{each.who: each for each in coming if each.who}.values()]
    jilted = {holder for holder, _ in campaign.graph("grudge").in_edges(romance.participants)}
    for each in cast[:MOST_NAMED]:
        if each.motive:
            want = wants.get(each.obstacle and each.obstacle.name, wants["any"])
            yield f"{each.who} ({each.motive.why}) {want.format(one=each.motive.toward)}."
        else:
            kind = "rival" if each.who in campaign.rivals(romance) else "partner"
            kind = "grudge" if each.who in jilted else kind
            yield f"{each.who} ({each.why}) {wants[kind]}."
    if others := len(cast[MOST_NAMED:]) + sum(not each.who for each in coming):
        yield f"There {'are' if others > 1 else 'is'} also {counted(others, 'hired thug')}."
    if not coming:
        yield "Nobody has cause to spoil it."


def _affairs(campaign: Campaign) -> Iterator[Link]:
    for romance in _in_play(campaign):
        for one, other in permutations(romance.participants, 2):
            why = f"{one} is also in {_called(romance)}, with {other}."
            words, topic = {"affair": romance.name}, frozenset((one, other))
            yield Link(one, other, why, words, secret=romance.secret, topic=topic)


def _obstacles(campaign: Campaign) -> Iterator[Link]:
    """A link for each condition that is not met. `step` is its number."""
    for romance in _in_play(campaign):
        members = campaign.living(romance.participants)
        urgency = _strength(romance) if shortfall(campaign, romance) else NEEDLESS
        for number, obstacle in enumerate(romance.obstacles, 1):
            unmet = [(i, c) for i, (c, n) in enumerate(standing(obstacle), 1) if n < c.times]
            invented = obstacle.conditions or obstacle.name not in ruleset.book_obstacles()
            about = f" ({obstacle.about})" if obstacle.about else ""
            faced = f"{listed(members)} face the obstacle {obstacle.name}{about}"
            for (step, condition), pair in product(unmet, permutations(members, 2)):
                words = {
                    "romance": romance.name,
                    "obstacle": "invented" if invented else obstacle.name,
                    "about": obstacle.about,
                    "condition": condition.text,
                    "obstacle_number": str(number),
                    "step": str(step),
                }
                yield Link(
                    *pair,
                    why=f"In {_called(romance)}, {faced}.",
                    words=words,
                    strength=urgency * (LAST_STEP if len(unmet) == 1 else 1),
                    secret=romance.secret,
                    topic=(romance.name, number),
                )


def _rivals(campaign: Campaign) -> Iterator[Link]:
    for romance in _in_play(campaign):
        for rival, name in product(campaign.rivals(romance), romance.participants):
            why, words = f"{rival} is the rival of {romance.name}.", {"romance": romance.name}
            yield Link(rival, name, why, words, secret=romance.secret, topic=(romance.name, rival))


def _quitters(campaign: Campaign) -> Iterator[Link]:
    for romance in _in_play(campaign):
        for quitter, name in product(romance.quitters, romance.participants):
            why, words = f"{quitter} quit {_called(romance)}.", {"romance": romance.name}
            topic = frozenset((quitter, name))
            yield Link(quitter, name, why, words, secret=romance.secret, topic=topic)


def _grudges(campaign: Campaign) -> Iterator[Link]:
    for romance in _in_play(campaign):
        for name, quitter in product(romance.participants, campaign.grudges(romance)):
            grudge = f"a tier {romance.grudge_tier} Grudge"
            why = f"{quitter} quit {_called(romance)}, so {name} holds {grudge}."
            words, topic = {"grudge": romance.name}, frozenset((quitter, name))
            yield Link(name, quitter, why, words, _strength(romance), romance.secret, topic)


def _debts(campaign: Campaign) -> Iterator[Link]:
    for romance in _in_play(campaign):
        for debt, name in product(romance.debts, romance.participants):
            if debt.owed and name != debt.who:
                why = f"Before kissing {name} again, {debt_text(debt)}."
                words = {"romance": romance.name, "debt": debt.kind}
                yield Link(debt.who, name, why, words, 1, romance.secret, (romance.name, debt))
