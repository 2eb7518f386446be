"""What the page's lenses need from the analysis, of the present or of a past step."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

import networkx as nx

from lovegraph.analysis.camps import find_camps
from lovegraph.analysis.centrality import betweenness, ranked
from lovegraph.analysis.triangles import find_triangles
from lovegraph.errors import LovegraphError
from lovegraph.model.campaign import Campaign
from lovegraph.page.timeline import Timeline
from lovegraph.storage.history import History

# A page on disk cannot ask for a past step's, so it holds those of the latest steps.
MOST_SHEETS = 1_000


def lenses(campaign: Campaign, seed: int = 0) -> dict[str, Any]:
    """Lists, because a name such as `__proto__` is no safe key in a script."""
    web = campaign.signed
    camps = find_camps(web, seed)
    by_fame = (sorted(camp, key=lambda name: -web.degree[name]) for camp in camps.members)
    return quick_lenses(campaign) | {
        "camps": [camp for camp in by_fame if len(camp) > 1],
        "exact": camps.exact,
        "betweenness": _go_betweens(tuple(web), tuple(web.edges), seed),
    }


def quick_lenses(campaign: Campaign) -> dict[str, Any]:
    """What every phone gets at every step. One that wants the rest asks for it."""
    triangles = find_triangles(campaign)
    stories = [each.to_json() for each in triangles.unstable]
    return {"triangles": stories, "unstable": triangles.unstable_count}


def past_lenses(history: History, past: Timeline, cast: int) -> dict[str, Any]:
    """By the hash of the campaign as it then was."""
    found = {}
    for step in past.steps[::-1][: MOST_SHEETS // (cast + 1)]:
        with suppress(LovegraphError):
            found[step["before"]] = lenses(history.state(step["before"]))
    return found


@lru_cache(32)
def _go_betweens(
    people: tuple[str, ...], pairs: tuple[tuple[str, str], ...], seed: int
) -> list[tuple[str, float]]:
    """This is the slow one, and most steps at a live table join nobody new."""
    web: nx.Graph[str] = nx.empty_graph(people)
    web.add_edges_from(pairs)
    return [(name, round(n, 6)) for name, n in ranked(betweenness(web, seed)[0])]
