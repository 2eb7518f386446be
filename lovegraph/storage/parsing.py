"""A campaign's text, read once for all who need it.

A server reads each state to check a step, to show it, and to play the next step on it. They get the
same campaign, and with it the views that have been worked out already.
"""

from lovegraph.model.campaign import Campaign
from lovegraph.model.document.reading import loads

_latest: list[tuple[str, Campaign]] = []


def parsed(text: str, source: str = "The campaign") -> Campaign:
    """As `loads`. Only the last two are kept: the states before and after a step."""
    known = dict(_latest)
    campaign = known.pop(text, None) or loads(text, source)
    _latest[:] = [*known.items(), (text, campaign)][-2:]
    return campaign
