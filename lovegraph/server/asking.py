"""What the referee's page can ask. None of it changes anything."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

import segno

from lovegraph.actions import ask
from lovegraph.actions.analyse import analyse
from lovegraph.actions.chronicle import Chronicle
from lovegraph.actions.prep import prep
from lovegraph.actions.secrets import find_secrets
from lovegraph.editions import edition_of
from lovegraph.editions.embrace.futures.simulate import simulate
from lovegraph.editions.embrace.planning.search import USUAL_SIZE
from lovegraph.editions.embrace.tangling.tangle import tangle
from lovegraph.editions.embrace.tangling.wording import match_story, new_feelings, tangle_headline
from lovegraph.engine.events import Change
from lovegraph.errors import InputError
from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import to_graph
from lovegraph.page.layout.arranging import arrange
from lovegraph.page.layout.places import Placebook
from lovegraph.page.publishing import supposition
from lovegraph.page.render import nodes_of
from lovegraph.server.advice.cards import MOST_CARDS, Card, Parts, sheet
from lovegraph.server.advice.futures import chart, simulated
from lovegraph.server.advice.importing import import_cards
from lovegraph.server.advice.planning import cards_of
from lovegraph.server.advice.shape import shape_cards
from lovegraph.server.commands import Command, bound
from lovegraph.server.feeds import view_of
from lovegraph.server.room import Room
from lovegraph.server.uploads import Choices, import_upload
from lovegraph.server.watching import Reading
from lovegraph.storage.history import History, in_effect
from lovegraph.storage.outputs import REFEREE
from lovegraph.text.prose import excerpt
from lovegraph.text.report import Report

Sheet = dict[str, Any]
RECENT_STEPS = 30
EDITED_KEYS = (
    "faction", "location", "aliases", "notes", "referee_notes", "focus", "scorn", "infamy",
    "never", "faults", "player", "off_limits", "horde",
)  # fmt: skip


async def answer(room: Room, command: Command) -> Sheet:
    reading = room.now.reading
    campaign = reading.campaign or Campaign()
    if command.verb == "simulate":
        options = bound(simulate, command).keywords
        found = await simulated(campaign, options)
        return sheet(campaign, *chart(found, options.get("supposing", ())))
    if not (question := QUESTIONS.get(command.verb)):
        raise InputError(f"{excerpt(command.verb)} is nothing that can be asked.")
    asking = bound(question, command, room=room, reading=reading, files=command.files)
    return await asyncio.to_thread(asking, campaign)


def _check(campaign: Campaign, names: Sequence[str]) -> Sheet:
    return ask.foresee(campaign, names).to_json()


def _hooks(campaign: Campaign, names: Sequence[str] = (), *, tragic: bool = False) -> Sheet:
    found = ask.hooks(campaign, names, max_size=USUAL_SIZE, near=not tragic, tragic=tragic)
    return sheet(campaign, *cards_of(found))


def _plan(campaign: Campaign, names: Sequence[str], *, romance: str | None = None) -> Sheet:
    return sheet(campaign, *cards_of(ask.road(campaign, names, romance)))


def _whatif(campaign: Campaign, statements: Sequence[str] = (), *, room: Room) -> Sheet:
    found = ask.consequences(campaign, statements)
    if not isinstance(found, Change):
        return sheet(campaign, *cards_of(found))
    return sheet(found.campaign, *cards_of(found), **_preview(room, campaign, found, statements))


def _tangle(
    campaign: Campaign,
    names: Sequence[str] = (),
    *,
    difficulty: str = "knotty",
    seed: int | None = None,
    room: Room,
) -> Sheet:
    found = tangle(campaign, names, difficulty=difficulty, seed=seed)
    matches = [
        Card(match_story(found.campaign, x), who=(*x.hook, *x.jealous)) for x in found.matches
    ]
    parts: Parts = {
        "Matches": matches * bool(found.threads),
        "Not possible": found.shortfalls,
        "New feelings": new_feelings(found),
    }
    preview = _preview(room, campaign, found, [each.statement for each in found.threads])
    return sheet(campaign, tangle_headline(found), parts, seed=found.seed, **preview)


def _preview(room: Room, campaign: Campaign, change: Change, statements: Sequence[str]) -> Sheet:
    """The change as a supposition, with everyone where they would stand after it."""
    web = to_graph(change.campaign)
    nodes = nodes_of(arrange(web, Placebook(room.file, REFEREE).known(web)))
    return {"supposed": supposition(campaign, change, statements) | {"nodes": nodes}}


def _analyse(campaign: Campaign) -> Sheet:
    title = "" if campaign.signed.edges else "Nobody living is related to anyone yet"
    return sheet(campaign, title, shape_cards(campaign, analyse(campaign)))


def _prep(campaign: Campaign, *, room: Room) -> Sheet:
    return _handout(campaign, prep(room.file))


def _recap(
    campaign: Campaign,
    *,
    evening: int | None = None,
    viewer: str | None = None,
    room: Room,
    reading: Reading,
) -> Sheet:
    chronicle = Chronicle(History(room.file), view_of(reading, viewer), reading.entries)
    evenings = [(each.number, each.heading) for each in chronicle.evenings]
    found = chronicle.recap(evening).checked(campaign, chronicle.shown.viewer)
    return _handout(campaign, found) | {"evenings": evenings, "warnings": found.warnings}


def _handout(campaign: Campaign, handout: Report) -> Sheet:
    parts = (
        (
            part.heading,
            [Card(str(x), command=x.commands[0].words if x.commands else ()) for x in part.items],
        )
        for part in handout.parts
    )
    return sheet(campaign, handout.title, parts, markdown=handout.to_markdown())


def _log(campaign: Campaign, *, reading: Reading) -> Sheet:
    holding = in_effect(reading.entries)
    steps = [each for each in reading.entries if each.kind in ("change", "hand")][-RECENT_STEPS:]
    cards = (
        Card(
            f"{step.number}. {'(undone) ' * (step.number not in holding)}{step.summary}",
            step.note,
            command=["undo"],
            label="Take back" if step.number in holding else "Bring back",
            options={"step": step.number, "redo": step.number not in holding},
        )
        for step in reversed(steps)
    )
    return sheet(campaign, "", {"The latest steps": cards})


def _secrets(campaign: Campaign) -> Sheet:
    found = find_secrets(campaign)
    beliefs = (
        Card(str(each), command=["apply", each.end], label="End it") for each in found.beliefs
    )
    secrets = (Card(str(each), who=each.about) for each in found.secrets)
    return sheet(campaign, "", {"Beliefs": beliefs, "Secrets": secrets})


def _show(campaign: Campaign, name: str) -> Sheet:
    """The keys of a sheet that the page can edit, each as a switch or as the text that sets it."""
    record = campaign[name]
    values = {key: getattr(record, key) for key in (*edition_of(campaign).scores, *EDITED_KEYS)}
    return {key: "; ".join(x) if isinstance(x, tuple) else x for key, x in values.items()}


def _import(campaign: Campaign, *, choices: Choices, files: dict[str, bytes], room: Room) -> Sheet:
    found = import_upload(room.file, files, choices, dry_run=True)
    words = [{"word": word, "kind": kind, "count": n} for word, kind, n in found.words if word]
    title = found.events[0].text if found.events else "There is nothing new in it."
    return sheet(Campaign(), title, import_cards(found), words=words[:MOST_CARDS])


def _links(campaign: Campaign, *, room: Room) -> Sheet:
    links = room.links()

    def told(viewer: str, link: str) -> Sheet:
        code = segno.make_qr(link).svg_data_uri(scale=6, light="white")
        return {"viewer": viewer, "link": link, "code": code}

    views = {"": links.players, **links.characters}
    return {"asked": room.share, "shared": links.shared, "views": [told(*x) for x in views.items()]}


QUESTIONS: dict[str, Callable[..., Sheet]] = {
    "check": _check,
    "hooks": _hooks,
    "plan": _plan,
    "whatif": _whatif,
    "tangle": _tangle,
    "analyse": _analyse,
    "prep": _prep,
    "recap": _recap,
    "log": _log,
    "secrets": _secrets,
    "show": _show,
    "import": _import,
    "links": _links,
}
