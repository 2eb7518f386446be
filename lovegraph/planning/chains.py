"""Why there is no safe hook, told as chains of love."""

from collections.abc import Iterator

from lovegraph.campaign import Campaign
from lovegraph.embrace import conditions
from lovegraph.graph import graph_around
from lovegraph.limits import HOOK_MEMBERS
from lovegraph.planning.hearts import Hearts, Hook
from lovegraph.prose import agree, listed

CHAINS = 3
LINKS_TOLD = 6


def why_none(hearts: Hearts, names: Hook, circles: list[Hook], size: int) -> list[str]:
    """A few sentences. `circles` are the hooks that hold the love condition."""
    campaign = hearts.campaign
    if names:
        within = circles[0] if circles else ()
        return [_story(hearts, names, within, size)]
    stories = [_story(hearts, circle[:1], circle, size) for circle in circles[:CHAINS]]
    told = {name for circle in circles for name in circle}
    lovers = [name for name in hearts.free if campaign.loves(name) and name not in told]
    lovers.sort(key=lambda n: (not campaign.characters[n].player, bool(hearts.lovers[n])))
    stories += [_story(hearts, (name,), (), size) for name in lovers[: CHAINS - len(stories)]]
    return stories or ["Nobody who can embrace loves anyone."]


def _story(hearts: Hearts, names: Hook, within: Hook, size: int) -> str:
    campaign = hearts.campaign
    met: dict[str, None] = {}
    chains = [_chain(hearts, name, within, met) for name in names if name not in met]
    hook = tuple(name for name in met if name in hearts.free)
    troubles = list(_clashes(campaign, hook))
    if len(hook) > size and not troubles:
        troubles.append(f"that is more than {size} people (see --max-size)")
    return "; ".join(chains) + (f"; but {listed(troubles, most=3)}." if troubles else ".")


def _chain(hearts: Hearts, name: str, within: Hook, met: dict[str, None]) -> str:
    """Follow love from `name` until it comes round or runs out, adding everyone to `met`."""
    campaign, start = hearts.campaign, name
    links: list[str] = []
    while name not in met and len(links) <= HOOK_MEMBERS:
        met[name] = None
        if name not in hearts.free:
            union = campaign.union_of(name)
            links.append(f"is in the union {union.written}" if union else "is destroyed")
        elif loves := campaign.loves(name):
            name = min(loves, key=lambda n: (n not in within, n not in hearts.free, n not in met))
            links.append(f"loves {name}")
        else:
            links.append("loves nobody")
    if len(links) > LINKS_TOLD:
        links[LINKS_TOLD - 3] += ", …"
        del links[LINKS_TOLD - 2 : -2]
    return f"{start} {', who '.join(links)}"


def _clashes(campaign: Campaign, hook: Hook) -> Iterator[str]:
    graph = graph_around(campaign, hook)
    yield from map(str, conditions.hostile(graph, hook))
    if jealous := [each.who for each in conditions.jealous(graph, hook)]:
        yield f"{agree(jealous, 'would', 'would')} be jealous"
