"""Everything that goes on a page, gathered for one audience."""

import warnings
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lovegraph import progress
from lovegraph.campaign import Campaign
from lovegraph.events import Change
from lovegraph.graph import to_graph
from lovegraph.layout.places import Placebook, Places
from lovegraph.page.render import assemble
from lovegraph.page.scene import delta, scene
from lovegraph.page.timeline import Timeline, timeline
from lovegraph.secrecy import players_view
from lovegraph.storage.files import PathLike, real
from lovegraph.storage.outputs import audience_of, check_outputs, write_outputs


@dataclass(frozen=True)
class Opening:
    """What a page shows first: people picked, and `statements` with the change that they make."""

    picked: Sequence[str] = ()
    frivolous: Sequence[str] = ()
    bonus: Sequence[str] = ()
    penalty: Sequence[str] = ()
    statements: Sequence[str] = ()
    supposed: Change | None = None


def to_html(campaign: Campaign, *, players: bool = False, folder: PathLike = ".") -> str:
    """The web as one HTML page that needs no network. Portraits are looked for from `folder`."""
    shown = players_view(campaign) if players else campaign
    more = {"portraits": _portraits(shown, Path(folder), warnings.warn)}
    return assemble(shown, _arranged(shown, {}), audience_of(players), more)


def publish(
    file: Path,
    campaign: Campaign,
    output: Path,
    *,
    players: bool,
    force: bool,
    warn: Callable[[str], None],
    opening: Opening | None = None,
    book: Placebook | None = None,
    options: Sequence[str] = (),
) -> None:
    """Write the page of the campaign in `file`, and keep its places.

    `options` end each command that the referee's page offers.
    """
    check_outputs(file, [output], players=players, force=force)
    shown, opening = players_view(campaign) if players else campaign, opening or Opening()
    book, web = book or Placebook(file, players=players), to_graph(shown)
    places = _arranged(shown, book.known(web, campaign))
    more: dict[str, Any] = {"portraits": _portraits(shown, real(file).parent, warn)}
    more["opening"] = {k: getattr(opening, k) for k in ("picked", "frivolous", "bonus", "penalty")}
    if change := opening.supposed:
        places |= _arranged(change.campaign, places)
        more["supposed"] = {
            "statements": opening.statements,
            "forward": delta(scene(shown), scene(change.campaign)),
            "applicable": all(
                event.kind not in ("culmination", "ceremony") for event in change.events
            ),
        }
    if not players:
        past = timeline(file, campaign)
        places |= _places_of_the_past(past, places)
        more |= {"timeline": past.steps, "earlier": past.earlier, "options": options}
    progress.report("Writing the page", 0, 1)
    html = assemble(shown, places, audience_of(players), more)
    write_outputs(file, {output: html.encode()}, players=players, force=force)
    book.keep(web, places)


def _arranged(campaign: Campaign, known: Places) -> Places:
    from lovegraph.layout.arranging import arrange  # numpy and scipy are slow to import.

    return arrange(to_graph(campaign), known)


def _portraits(campaign: Campaign, folder: Path, warn: Callable[[str], None]) -> Iterable[Any]:
    from lovegraph.page.portraits import portraits  # So is Pillow.

    return list(portraits(campaign, folder, warn).items())


def _places_of_the_past(past: Timeline, present: Places) -> Places:
    """Places for names that are gone: the renamed stand where they do now, the removed aside."""
    from lovegraph.layout.arranging import shelved

    records = [
        record
        for step in past.steps
        for key, record in step["back"].items()
        if key.startswith("person ")
    ]
    gone = dict.fromkeys(r["name"] for r in records if r and r["name"] not in present)
    places = dict(present)
    for old, new in reversed(past.renames):
        if old in gone and new in places:
            places[old] = places[new]
    return places | shelved([name for name in gone if name not in places], places)
