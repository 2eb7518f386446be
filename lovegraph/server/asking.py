"""What a page can ask. None of it changes anything.

A question is answered by its action's report. Here is only what a page needs beside that.
"""

import asyncio
from collections.abc import Callable, Sequence
from inspect import signature
from typing import Any

import segno

from lovegraph.actions.ask import consequences, plan
from lovegraph.actions.catalogue import ACTIONS
from lovegraph.actions.chronicle import Chronicle
from lovegraph.actions.compare import Compared
from lovegraph.actions.tangle import tangle
from lovegraph.editions import edition_of
from lovegraph.engine.events import Change
from lovegraph.errors import DoubtError, InputError
from lovegraph.exchange.columns import uses_for
from lovegraph.model import ruleset
from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import to_graph
from lovegraph.page.layout.arranging import arrange
from lovegraph.page.layout.places import Placebook
from lovegraph.page.lenses import lenses
from lovegraph.page.publishing import supposition
from lovegraph.page.render import nodes_of
from lovegraph.page.reports import MOST_SENT, for_the_page
from lovegraph.server.commands import Command, bound, message_json
from lovegraph.server.feeds import view_of
from lovegraph.server.room import Room
from lovegraph.server.simulator import SLOW, simulated
from lovegraph.server.uploads import Choices, import_upload
from lovegraph.server.watching import Reading
from lovegraph.storage.history import History
from lovegraph.storage.outputs import REFEREE
from lovegraph.text.prose import excerpt
from lovegraph.text.report import Report

Reply = dict[str, Any]
LABELS = {verb: action.label for verb, action in ACTIONS.items()}
NO_FILE = {"output": None, "force": False, "spell": None}
"""Arguments that are settled here, so that no question writes a file."""
EDITED_KEYS = (
    "faction", "location", "aliases", "notes", "referee_notes", "focus", "scorn", "infamy",
    "age", "never", "faults", "player", "off_limits", "horde",
)  # fmt: skip


async def answer(room: Room, command: Command) -> Reply:
    if not (question := QUESTIONS.get(command.verb)):
        raise InputError(f"{excerpt(command.verb)} is nothing that can be asked.")
    reading = room.now.reading
    campaign = reading.campaign or Campaign()
    asking = bound(question, command, room=room, reading=reading, files=command.files, **NO_FILE)
    if command.verb in SLOW:
        return _reply(await simulated(command.verb, campaign, asking.keywords))
    subject = room.file if "path" in signature(question).parameters else campaign
    return await asyncio.to_thread(lambda: _reply(asking(subject)))


def _reply(found: Any) -> Reply:
    """A page has its own layout for a verdict or a forecast."""
    if isinstance(found, dict):
        return found
    if isinstance(found, Compared):
        # The page has its own cards for the scenarios, which do not wait for the figures.
        problems = [(each.name, each.problem) for each in found.scenarios if each.problem]
        return _reply(Report("", [*found.tables()])) | {"problems": problems}
    if hasattr(found, "report"):
        return for_the_page(found.report(), LABELS)
    data: Reply = found.to_json()
    return data


def advice(view: Campaign, names: Sequence[str]) -> Reply:
    """A player's own road, which is the one thing that their page can ask."""
    return _reply(plan(view, names))


def _whatif(
    campaign: Campaign, statements: Sequence[str] = (), *, deaths: bool = False, room: Room
) -> Reply:
    found = consequences(campaign, statements, deaths=deaths)
    if isinstance(found, Change):
        return _reply(found) | _preview(room, campaign, found, statements)
    return _reply(found)


def _tangle(
    campaign: Campaign,
    names: Sequence[str] = (),
    *,
    difficulty: str = "knotty",
    seed: int | None = None,
    off_limits: Sequence[str] = (),
    room: Room,
) -> Reply:
    found = tangle(campaign, names, difficulty=difficulty, seed=seed, off_limits=off_limits)
    preview = _preview(room, campaign, found, found.statements)
    return _reply(found) | preview | {"seed": found.seed, "dealt": bool(found.events)}


def _preview(room: Room, campaign: Campaign, change: Change, statements: Sequence[str]) -> Reply:
    """The change as a supposition, with everyone where they would stand after it."""
    web = to_graph(change.campaign)
    nodes = nodes_of(arrange(web, Placebook(room.file, REFEREE).known(web)))
    return {"supposed": supposition(campaign, change, statements) | {"nodes": nodes}}


def _recap(
    campaign: Campaign,
    *,
    evening: int | None = None,
    viewer: str | None = None,
    room: Room,
    reading: Reading,
) -> Reply:
    reading = reading.for_viewer(viewer)
    chronicle = Chronicle(reading.annals, view_of(reading, viewer))
    evenings = [(each.number, each.heading) for each in chronicle.evenings]
    found = chronicle.recap(evening)
    more = {"evenings": evenings, "warnings": found.warnings, "markdown": found.to_markdown()}
    return _reply(found) | more


def _show(campaign: Campaign, name: str | None = None) -> Reply:
    """The keys of a sheet, or of the campaign, each as a switch or as the text that sets it."""
    if name is None:
        rules = {key: getattr(campaign.rules, key) for key in ruleset.numbers(campaign.edition)}
        return {"title": campaign.title, **rules}
    record = campaign[name]
    values = {key: getattr(record, key) for key in (*edition_of(campaign).scores, *EDITED_KEYS)}
    return {key: "; ".join(x) if isinstance(x, tuple) else x for key, x in values.items()}


def _lenses(campaign: Campaign, state: str, *, room: Room, reading: Reading) -> Reply:
    if not any(state in (entry.before, entry.after) for entry in reading.entries):
        raise InputError("That is no step of this campaign.")
    return lenses(History(room.file).state(state))


def _import(campaign: Campaign, *, choices: Choices, files: dict[str, bytes], room: Room) -> Reply:
    try:
        found = import_upload(room.file, files, choices, dry_run=True)
    except DoubtError as doubt:
        ways = [*map(message_json, doubt.ways)]
        return _reply(Report(str(doubt), [])) | {"ways": ways, "words": [], "columns": []}
    words = [{"word": word, "kind": kind, "count": n} for word, kind, n in found.words if word]
    columns = [
        {
            "title": title,
            "use": use,
            "uses": uses_for(source.holds),
            "guessed": title in source.guessed,
        }
        for source in found.sources
        for title, use in source.columns.items()
    ]
    title = found.events[0].text if found.events else "There is nothing new in it."
    reading = {"ways": [], "words": words[:MOST_SENT], "columns": columns[:MOST_SENT]}
    return _reply(found) | {"title": title} | reading


def _links(campaign: Campaign, *, room: Room) -> Reply:
    links = room.links()

    def told(viewer: str, link: str) -> Reply:
        code = segno.make_qr(link).svg_data_uri(scale=6, light="white")
        return {"viewer": viewer, "link": link, "code": code, "key": link.split("/")[-2]}

    views = {"": links.players, **links.characters}
    way = "proxy" if links.proxy_to else links.players.partition(":")[0] if links.shared else "none"
    warnings = [*map(message_json, links.warnings)]
    found = [told(*each) for each in views.items()]
    return {"way": way, "warnings": warnings, "views": found}


_FOR_A_PAGE: dict[str, Callable[..., object]] = {
    "whatif": _whatif,
    "tangle": _tangle,
    "import": _import,
    "recap": _recap,
    "show": _show,
    "links": _links,
    "lenses": _lenses,
}
QUESTIONS = {
    verb: action.function
    for verb, action in ACTIONS.items()
    if not (action.changes or action.no_route or verb in _FOR_A_PAGE)
} | _FOR_A_PAGE
