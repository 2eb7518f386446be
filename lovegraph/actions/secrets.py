"""The referee's list of what is secret, who knows it, and who is misled."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, takewhile
from typing import Any

from lovegraph.actions.claims import claim
from lovegraph.actions.memories import Memory, remembered_keys, wrong_memories
from lovegraph.errors import Advice
from lovegraph.knowledge.addresses import changed_keys, person
from lovegraph.knowledge.view import knowledge_of
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.dumping import record_table
from lovegraph.model.graph import slot
from lovegraph.model.records import SLOTS, VERBS, Tie, members_of
from lovegraph.model.secrets import secret_keys
from lovegraph.statements.phrasing import phrase, quoted
from lovegraph.text.prose import agree, listed
from lovegraph.text.report import Line, Report, part

# A screen of 24 lines, less the headings and what follows each list.
ROOM, ROOM_FOR_MEMORIES, LINE_WIDTH = 17, 13, 72


@dataclass(frozen=True)
class Secret:
    """One hidden thing: its `kind` is a key of a sheet, `bond`, `romance` or `tie`."""

    kind: str
    about: tuple[str, ...]
    text: str
    known_to: tuple[str, ...]

    def __str__(self) -> str:
        knowing = agree(self.known_to, "knows", "know") if self.known_to else "No player knows"
        return f"{self.text}. {knowing}."


@dataclass(frozen=True)
class Rumour:
    """What `who`, or with None the players, take a slot to hold; and the statement to `end` it."""

    who: str | None
    about: str
    slot: str
    believed: tuple[str, ...]
    truth: tuple[str, ...]
    false: bool
    end: str


@dataclass(frozen=True)
class Secrets:
    """The answer to `secrets`.

    Attributes:
        secrets: Each hidden thing, as its `kind`, whom it is `about`, its `text`, and the player
            characters whom it is `known_to`. Those that someone knows come first.
        beliefs: Each love or foe that is only remembered, as `who` holds it `about` whose `slot`,
            what is `believed`, the `truth`, whether it is `false`, and the statement that would
            `end` it. The false come first.
        memories: Each wrong memory of any key or link. It is held by `who`, or with nobody there
            by all the players `but` some. It is of a `kind` of record `about` some people, and of
            its `keys`. What is `believed` and the `truth` are in words, and the `commands` put it
            right.
    """

    secrets: tuple[Secret, ...]
    beliefs: tuple[Rumour, ...]
    memories: tuple[Memory, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {
            "secrets": [*map(_as_json, self.secrets)],
            "beliefs": [*map(_as_json, self.beliefs)],
            "memories": [each.to_json() for each in self.memories],
        }

    def report(self) -> Report:
        if not (self.memories or self.secrets):
            return Report("", [part("", [Advice("Nothing is secret.", command=("hide", ...))])])
        memories = (Line(str(x), who=x.people, commands=x.commands) for x in self.memories)
        secrets = (Line(str(each), who=each.about) for each in self.secrets)
        heights = (len(str(x)) // LINE_WIDTH + 1 + len(x.commands) for x in self.memories)
        fitting = [*takewhile(lambda height: height <= ROOM_FOR_MEMORIES, accumulate(heights))]
        parts = [
            part("Wrong memories", memories, "list", most=max(1, len(fitting))),
            part("Secrets", secrets, "list", most=ROOM - max(fitting, default=0)),
        ]
        return Report("", parts)


def _as_json(found: Secret | Rumour) -> dict[str, Any]:
    return {key: [*x] if isinstance(x, tuple) else x for key, x in vars(found).items()}


def find_secrets(campaign: Campaign, name: str | None = None) -> Secrets:
    """What is secret and who knows it, and each wrong memory beside the truth.

    Args:
        campaign: The whole campaign.
        name: Only what is about this character, or is known or believed by them.

    Raises:
        InputError: The name fits nobody.

    Example:
        >>> lovegraph.find_secrets(verona, "Apothecary").secrets[0].text
        'Apothecary exists'
    """
    players = (name for name, sheet in campaign.characters.items() if sheet.player)
    views = {viewer: knowledge_of(campaign).view(viewer) for viewer in players}
    secrets = [*_of_sheets(campaign, views), *_of_links(campaign, views)]
    beliefs, memories = [*_of_slots(campaign, views)], wrong_memories(campaign)
    if name is not None:
        name = campaign.find(name)
        secrets = [each for each in secrets if name in (*each.about, *each.known_to)]
        beliefs = [each for each in beliefs if name in (each.who, each.about, *each.believed)]
        memories = [
            x for x in memories if name in x.people or (name in views and x.is_held_by(name))
        ]
    secrets.sort(key=lambda each: (not each.known_to, each.kind in SLOTS))
    beliefs.sort(key=lambda each: not each.false)
    return Secrets(tuple(secrets), tuple(beliefs), tuple(memories))


def _of_slots(campaign: Campaign, views: dict[str, Campaign]) -> Iterator[Rumour]:
    """One player's is listed only where it is not that of them all."""
    knowledge = knowledge_of(campaign)
    for viewer in ("", *views) if campaign.beliefs else ():
        known, beneath = knowledge.records(viewer), knowledge.beneath(viewer)
        holder = (
            f"{quoted(viewer)} no longer believes" if viewer else "the players no longer believe"
        )
        for about in (name for name in campaign if person(name) in known and name != viewer):
            held, under = known[person(about)], beneath.get(person(about))
            if held == under:
                continue
            own = changed_keys(under, held) if under else SLOTS
            for key in remembered_keys(knowledge, viewer, person(about)):
                if key in SLOTS and key in own:
                    believed = slot(knowledge.view(viewer), about, key)
                    truth = slot(campaign, about, key)
                    end = f"{holder} {phrase(about, VERBS[key], *believed)}"
                    false = {*believed} != {*truth}
                    yield Rumour(viewer or None, about, key, believed, truth, false, end)


def _of_sheets(campaign: Campaign, views: dict[str, Campaign]) -> Iterator[Secret]:
    for name, sheet in campaign.characters.items():
        table, seeing = None, {who: view for who, view in views.items() if name in view.characters}
        for key in secret_keys(campaign, sheet):
            if key == "name":
                yield Secret(key, (name,), f"{name} exists", tuple(seeing))
            elif key in SLOTS and (truth := slot(campaign, name, key)):
                knowing = (w for w, view in seeing.items() if {*slot(view, name, key)} == {*truth})
                text = f"{name} {VERBS[key]} {listed(truth, most=6)}"
                yield Secret(key, (name, *truth), text, tuple(knowing))
            elif key not in SLOTS and key in (table := table or record_table(campaign, sheet)):
                value = getattr(sheet, key)
                knowing = (w for w, view in seeing.items() if getattr(view[name], key) == value)
                yield Secret(key, (name,), claim(campaign, sheet, [key]), tuple(knowing))


def _of_links(campaign: Campaign, views: dict[str, Campaign]) -> Iterator[Secret]:
    knowledge = knowledge_of(campaign)
    for address, link in knowledge.mask.truth.items():
        if (kind := address[0]) == "character" or not link.secret:
            continue
        members = members_of(link)
        knowing = (viewer for viewer in views if address in knowledge.records(viewer))
        text = (
            str(link)
            if isinstance(link, Tie)
            else f"{agree(members, 'is', 'are')} in the {kind} {link.name}"
        )
        yield Secret(kind, members, text, tuple(knowing))
