"""What a tragedy on a road costs, since none ever benefits a member."""

from collections.abc import Collection, Iterator

from lovegraph.editions.embrace.harms import Harm, harms
from lovegraph.editions.embrace.planning.eligible import Hook
from lovegraph.model.campaign import Campaign
from lovegraph.statements.parsing import parse


def toll(campaign: Campaign, members: Hook, severity: str, needed: Collection[str]) -> list[Harm]:
    """A harm of this severity that leaves the road open, and makes it no shorter.

    So it ends no bond, and kills nobody who is `needed`, is played or is in a union. A deadly
    tragedy that can kill nobody takes a member captive, and is harsh besides.
    """

    def fitting(severity: str, *, captive: bool) -> Iterator[Harm]:
        for harm in harms(campaign, members, severity):
            clause = parse(harm.statement, campaign)[0]
            doomed = {"die": (clause.subject,), "kill": clause.people}.get(clause.verb, ())
            dead = (campaign.characters[name] for name in doomed)
            is_missed = any(
                x.name in members or x.name in needed or x.player or campaign.union_of(x.name)
                for x in dead
            )
            if clause.verb != "rung" and not is_missed and captive == ("kidnapped" in clause.words):
                yield harm

    if found := next(fitting(severity, captive=False), None):
        return [found]
    lesser = (
        next(fitting(severity, captive=True), None),
        next(fitting("harsh", captive=False), None),
    )
    return [harm for harm in lesser if harm]
