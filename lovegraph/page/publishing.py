"""Everything that goes on a page, gathered for one audience."""

import warnings
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lovegraph.editions.kiss.lookup import find_romance
from lovegraph.editions.protocol import Occasion
from lovegraph.engine import progress
from lovegraph.engine.events import Change
from lovegraph.knowledge.view import players_view, view_for
from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import Graph, to_graph
from lovegraph.page.layout.places import Placebook, Places
from lovegraph.page.render import assemble, nodes_of
from lovegraph.page.scene import delta, scene
from lovegraph.page.timeline import Timeline, timeline
from lovegraph.statements.scenarios import means_a_scenario
from lovegraph.storage.files import PathLike, digest, read_campaign, real
from lovegraph.storage.history import History
from lovegraph.storage.outputs import audience_of, check_outputs, write_outputs
from lovegraph.text.report import Report


@dataclass(frozen=True)
class Opening:
    """What a page shows first: people picked, and `statements` with the change that they make."""

    occasion: Occasion
    statements: Sequence[str] = ()
    supposed: Change | None = None


def to_html(
    campaign: Campaign, *, players: bool = False, viewer: str | None = None, folder: PathLike = "."
) -> str:
    """The web as one HTML page that needs no network.

    Args:
        campaign: The campaign to draw.
        players: Use only what the players know.
        viewer: Use only what this player character knows.
        folder: Where the paths of portraits start. One that cannot be read gives a warning.

    Example:
        >>> lovegraph.to_html(verona)[:15]
        '<!doctype html>'
    """
    shown = view_for(campaign, players, viewer)
    more: dict[str, Any] = {"portraits": _portraits(shown, Path(folder), warnings.warn)}
    more |= {"seen": as_seen(shown, players_view(shown), {})} if shown.viewer is None else {}
    return assemble(shown, _arranged(to_graph(shown), {}), more)


def publish(
    book: Placebook,
    shown: Campaign,
    output: Path,
    opening: Opening,
    *,
    force: bool,
    options: Sequence[str],
    recaps: Sequence[Report],
) -> list[str]:
    """Write the page of what is `shown` of a campaign, keep its places, and return any warnings.

    `options` end each command that the referee's page offers.
    """
    file, troubles = book.campaign_file, list[str]()
    check_outputs(file, [output], audience=book.audience, force=force)
    web, occasion = to_graph(shown), opening.occasion
    places = _arranged(web, book.known(web))
    more: dict[str, Any] = {"recaps": [each.to_json() for each in recaps]}
    more["portraits"] = _portraits(shown, real(file).parent, troubles.append)
    more["opening"] = _choices(opening.supposed.campaign if opening.supposed else shown, occasion)
    if change := opening.supposed:
        places |= _arranged(to_graph(change.campaign), places)
        more["supposed"] = supposition(shown, change, opening.statements)
    if shown.viewer is None:
        from lovegraph.page.lenses import past_lenses

        history = History(file)
        past = timeline(history, history.entries(), shown, digest(read_campaign(file)))
        places |= places_of_the_past(past, book, places)
        more |= {"timeline": past.steps, "earlier": past.earlier, "options": options}
        more["pastLenses"] = past_lenses(history, past, len(shown.characters))
        view = players_view(shown)
        more["seen"] = as_seen(shown, view, players_places(file, view))
    progress.report("Writing the page", 0, 1)
    html = assemble(shown, places, more)
    write_outputs(file, {output: html.encode()}, audience=book.audience, force=force)
    book.keep(web, places)
    return troubles


def as_seen(campaign: Campaign, view: Campaign, known: Places) -> dict[str, Any]:
    """The players' view, for the referee's page. It has its own places, as secrets shape those."""
    sheets = campaign.characters
    return {
        "scene": scene(view),
        "nodes": nodes_of(_arranged(to_graph(view), known)),
        "lenses": _lenses(view),
        "portraits": [
            n for n in view if n in sheets and view[n].portrait == sheets[n].portrait != ""
        ],
    }


def players_places(file: Path, view: Campaign) -> Places:
    return Placebook(file, audience_of(view)).known(to_graph(view))


def supposition(campaign: Campaign, change: Change, statements: Sequence[str]) -> dict[str, Any]:
    """A change that is only supposed, as the page's script keeps it."""
    is_played = any(event.kind in ("culmination", "ceremony") for event in change.events)
    return {
        "statements": statements,
        "forward": delta(scene(campaign), scene(change.campaign)),
        "lenses": _lenses(change.campaign),
        "applicable": not is_played or all(means_a_scenario(campaign, x) for x in statements),
    }


def _choices(campaign: Campaign, occasion: Occasion) -> dict[str, Any]:
    """An occasion as the page's script keeps it."""
    marks = {key: sorted({*getattr(occasion, key)}) for key in ("frivolous", "bonus", "penalty")}
    return marks | {
        "chosen": occasion.names,
        "romance": occasion.romance and find_romance(campaign, occasion.romance).name,
        "grudge": [find_romance(campaign, name).name for name in occasion.grudge],
    }


def _arranged(web: Graph, known: Places) -> Places:
    from lovegraph.page.layout.arranging import arrange  # numpy is slow to import.

    return arrange(web, known)


def _lenses(campaign: Campaign) -> dict[str, Any]:
    from lovegraph.page.lenses import lenses  # So is networkx.

    return lenses(campaign)


def _portraits(campaign: Campaign, folder: Path, warn: Callable[[str], None]) -> Iterable[Any]:
    from lovegraph.page.portraits import portraits  # So is Pillow.

    return list(portraits(campaign, folder, warn).items())


def places_of_the_past(past: Timeline, book: Placebook, present: Places) -> Places:
    """Places for names that are gone: the renamed stand where they do now, the removed aside."""
    from lovegraph.page.layout.arranging import shelved

    records = [
        record
        for step in past.steps
        for key, record in step["back"].items()
        if key.startswith("person ")
    ]
    gone = dict.fromkeys(r["name"] for r in records if r and r["name"] not in present)
    places = present | {
        name: book.places[name] for name in gone if book.by_hand and name in book.places
    }
    for old, new in reversed(past.renames):
        if old in gone and new in places:
            places[old] = places[new]
    return places | shelved([name for name in gone if name not in places], places)
