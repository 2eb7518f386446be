"""Why there is no safe hook, told as chains of love."""

from collections.abc import Iterator

from lovegraph.editions.embrace.planning.eligible import Eligible, Hook
from lovegraph.limits import HOOK_MEMBERS
from lovegraph.model.ages import ADULT
from lovegraph.model.boundaries import crossed, may_embrace, minors
from lovegraph.text.prose import agree, listed
from lovegraph.text.report import Line

CHAINS = 3
LINKS_TOLD = 6


def why_none(eligible: Eligible, names: Hook, circles: list[Hook], size: int) -> list[Line]:
    """A few sentences. `circles` are the hooks that hold the love condition."""
    campaign = eligible.campaign
    if young := minors(campaign, names):
        return [Line(f"{agree(young, 'is', 'are')} under {ADULT}.", who=young)]
    if names:
        within = circles[0] if circles else ()
        return [_story(eligible, names, within, size)]
    stories = [_story(eligible, circle[:1], circle, size) for circle in circles[:CHAINS]]
    told = {name for circle in circles for name in circle}
    lovers = [name for name in eligible.free if campaign.loves(name) and name not in told]
    lovers.sort(key=lambda n: (not campaign.characters[n].player, bool(eligible.lovers[n])))
    stories += [_story(eligible, (name,), (), size) for name in lovers[: CHAINS - len(stories)]]
    return stories or [Line("Nobody who can embrace loves anyone.")]


def _story(eligible: Eligible, names: Hook, within: Hook, size: int) -> Line:
    met: dict[str, None] = {}
    chains = [_chain(eligible, name, within, met) for name in names if name not in met]
    hook = tuple(name for name in met if name in eligible.free)
    troubles = list(_clashes(eligible, hook))
    if not troubles and within and not may_embrace(eligible.campaign, within):
        troubles += crossed(eligible.campaign, within)
    if len(hook) > size and not troubles:
        troubles.append(f"that is more than {size} people, the most that was asked for")
    text = "; ".join(chains) + (f"; but {listed(troubles, most=3)}." if troubles else ".")
    return Line(text, who=(*met, *sorted(eligible.jealous(hook))))


def _chain(eligible: Eligible, name: str, within: Hook, met: dict[str, None]) -> str:
    """Follow love from `name` until it comes round or runs out, adding everyone to `met`."""
    campaign, start = eligible.campaign, name
    links: list[str] = []
    while name not in met and len(links) <= HOOK_MEMBERS:
        met[name] = None
        if name not in eligible.free:
            union = campaign.union_of(name)
            links.append(f"is in the union {union.written}" if union else "is destroyed")
        elif loves := campaign.loves(name):
            name = min(loves, key=lambda n: (n not in within, n not in eligible.free, n not in met))
            links.append(f"loves {name}")
        else:
            links.append("loves nobody")
    if len(links) > LINKS_TOLD:
        links[LINKS_TOLD - 3] += ", …"
        del links[LINKS_TOLD - 2 : -2]
    return f"{start} {', who '.join(links)}"


def _clashes(eligible: Eligible, hook: Hook) -> Iterator[str]:
    yield from map(str, eligible.hostilities(hook))
    if jealous := sorted(eligible.jealous(hook)):
        yield f"{agree(jealous, 'would', 'would')} be jealous"
