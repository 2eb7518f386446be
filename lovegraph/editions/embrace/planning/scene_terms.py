"""What a pattern for a scene can say in the embrace edition alone."""

from collections.abc import Iterator
from functools import partial
from itertools import permutations

from lovegraph.editions.embrace.conditions import conditions_in, is_free
from lovegraph.editions.embrace.suggestions import likely_to_change, movable, new_loves, severity
from lovegraph.editions.terms import Link, Term, flag
from lovegraph.model.boundaries import may_love
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import STAGE_WORDS
from lovegraph.statements.phrasing import phrase
from lovegraph.text.prose import listed

DEEP = 1.4


def scene_terms(campaign: Campaign) -> dict[str, Term]:
    conditions = conditions_in(campaign)
    return {
        "has spent the attempt": flag(campaign, "initiated", "has spent the attempt"),
        "has a bond with": Term(partial(_bonds, campaign), ("bond", "stage")),
        "is safe with": Term(test=lambda *hook: conditions.outcome(hook) == "safe"),
        "faces a tragedy": Term(partial(_tragedies, campaign), ("severity", "turn"), people=1),
        "shares a tragedy with": Term(partial(_fellows, campaign)),
    }


def _bonds(campaign: Campaign) -> Iterator[Link]:
    for bond in campaign.bonds:
        for pair in permutations(bond.members, 2):
            if may_love(campaign, *pair) and all(is_free(campaign, name) for name in pair):
                kind = f"{'secret ' if bond.secret else ''}{STAGE_WORDS[bond.stage]}"
                yield Link(
                    *pair,
                    why=f"{listed(bond.members)} have the {kind} {bond.written}.",
                    words={"bond": bond.name, "stage": bond.stage},
                    strength=DEEP if bond.stage == "deep" else 1,
                    secret=bond.secret,
                    topic=frozenset(pair),
                )


def _tragedies(campaign: Campaign) -> Iterator[Link]:
    """Each is filed under the member whose love would change, and `turn` is that change."""
    for tragedy in campaign.tragedies:
        if movable(campaign, members := tragedy.members):
            name, hard = likely_to_change(campaign, members), severity(campaign, members)
            turn = phrase(name, "loves", *_comforters(campaign, name, members)[:1])
            yield Link(
                name,
                why=f"The tragedy of {listed(members)} is open, and should be {hard}.",
                words={"severity": hard, "turn": turn},
                secret=tragedy.secret,
                topic=frozenset(members),
            )


def _comforters(campaign: Campaign, name: str, members: tuple[str, ...]) -> list[str]:
    """The admirers whom a member could turn to. Someone who loves nobody has to turn to anyone."""
    fitting = new_loves(campaign, name, members)
    if not campaign.loves(name):
        return fitting
    admirers = (other for other in fitting if name in campaign.loves(other))
    return [other for other in admirers if set(members).isdisjoint(campaign.characters[other].foe)]


def _fellows(campaign: Campaign) -> Iterator[Link]:
    for tragedy in campaign.tragedies:
        yield from (Link(*pair) for pair in permutations(tragedy.members, 2))
