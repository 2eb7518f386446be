"""The referee's first question: does this embrace end in tragedy, and what would make it safe?"""

from collections.abc import Iterable
from dataclasses import replace

from lovegraph.editions.embrace.doubts import doubts
from lovegraph.editions.embrace.planning.blockers import find_remedies
from lovegraph.editions.embrace.verdict import Verdict, approach_of, judge
from lovegraph.model.campaign import Campaign


def check(
    campaign: Campaign,
    names: Iterable[str],
    *,
    frivolous: Iterable[str] = (),
    bonus: Iterable[str] = (),
    penalty: Iterable[str] = (),
) -> Verdict:
    """Does this embrace end in tragedy, and because of whom?

    Args:
        campaign: A campaign of the embrace edition.
        names: The hook, initiator first.
        frivolous: The members who are not intimate.
        bonus: The members who have a bonus this once.
        penalty: The members who have a penalty this once.

    Raises:
        InputError: A name fits nobody, or there are fewer than two.
        RuleError: A member is dead or in a union, or the campaign plays the other edition.

    Example:
        >>> verdict = lovegraph.check(verona, ["Romeo", "Juliet"])
        >>> verdict.outcome, verdict.reasons()
        ('tragic', ['Tybalt loves Juliet and hates Romeo'])
    """
    verdict = judge(campaign, approach_of(campaign, names, frivolous, bonus, penalty))
    unsure = None if campaign.viewer is None else doubts(campaign, verdict.hook)
    return replace(verdict, remedies=find_remedies(campaign, verdict.hook), doubts=unsure)
