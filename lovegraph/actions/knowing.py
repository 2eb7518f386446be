"""Who knows what of one character, read from each viewer's view, and what would change that."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal, NamedTuple

from lovegraph.actions.memories import cure
from lovegraph.editions import edition_of
from lovegraph.knowledge.addresses import KEYS, Address, Records, person
from lovegraph.knowledge.censor import UNKNOWABLE
from lovegraph.knowledge.view import knowledge_of
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.schema import CHARACTER
from lovegraph.model.records import SLOTS, STAGE_WORDS, Bond, Character, Romance, Tie, members_of
from lovegraph.model.secrets import usual_secrets, whole_secret
from lovegraph.text.prose import agree, listed

State = Literal["knows", "mistaken", "untold"]
Link = Bond | Romance | Tie

SCREEN = "the table's screen"
LETTERS_SHOWN = 60
_TITLES = {
    "name": "That they exist",
    "love": "Whom they love",
    "foe": "Whom they hate",
    "location": "Where they are",
    "destroyed": "Whether they live",
    "initiated": "Their attempt",
    "troubled_days": "Days of Heart penalty",
    "never": "Never in love with",
}
_SWITCHES = {"destroyed": ("alive", "dead"), "initiated": ("at hand", "spent")}
# These are no part of the story.
_UNTOLD_KEYS = ("player", "secret", "known_to", "referee_notes", "extra")


@dataclass(frozen=True)
class Offer:
    """A button: an action's verb and words, and its other arguments."""

    label: str
    words: list[str]
    options: dict[str, Any]


@dataclass(frozen=True)
class Group:
    """The viewers `who` take a topic the same way. "" stands for what all the players share."""

    state: State
    who: list[str]
    text: str
    offers: list[Offer]


@dataclass(frozen=True)
class Topic:
    """One key of the sheet, or one link. It is `hidden` if it is marked secret."""

    title: str
    truth: str
    hidden: bool
    offers: list[Offer]
    groups: list[Group]


@dataclass(frozen=True)
class Knowing:
    topics: list[Topic]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


class _Memory(NamedTuple):
    """What one viewer `holds` of a topic, or None; and whether that can be told or taken back."""

    holds: str | None
    teachable: bool
    own: bool


class _Subject(NamedTuple):
    """A topic, with the `words` and `options` that name it to `hide` and `reveal`."""

    title: str
    truth: str
    hidden: bool
    words: list[str]
    options: dict[str, Any]
    exists: bool = True


def who_knows(campaign: Campaign, name: str) -> Knowing:
    """Each key that the edition plays or that has a value, and each of their links."""
    sheet = campaign[name]
    viewers = _Viewers(campaign)
    keys = (viewers.of_key(sheet, key) for key in viewers.keys_of(sheet))
    return Knowing([*keys, *map(viewers.of_link, viewers.links_of(sheet.name))])


class _Viewers:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.knowledge = campaign, knowledge_of(campaign)
        self.truth = self.knowledge.mask.truth
        players = (name for name, sheet in campaign.characters.items() if sheet.player)
        self.records = {viewer: self.knowledge.records(viewer) for viewer in (*players, "")}
        self.beneath = {viewer: self.knowledge.beneath(viewer) for viewer in self.records}

    def keys_of(self, sheet: Character) -> Iterator[str]:
        usual = ("name", "destroyed", "location", *edition_of(self.campaign).played_keys)
        marked = {*whole_secret(self.campaign, sheet)} - {*usual_secrets(self.campaign, sheet)}
        held = (records.get(person(sheet.name)) for records in self.records.values())
        versions = [sheet, *filter(None, held)]
        yield from usual
        for key in (key for key in KEYS[Character] if key not in (*usual, *_UNTOLD_KEYS)):
            if key in marked or any(_has_value(each, key) for each in versions):
                yield key

    def links_of(self, name: str) -> list[Address]:
        """Those that are so, and then those that someone only takes to be."""
        found = {
            address: None
            for records in (self.truth, *self.records.values())
            for address, record in records.items()
            if address[0] != "character" and name in members_of(record)
        }
        return [*found]

    def of_key(self, sheet: Character, key: str) -> Topic:
        title = _TITLES.get(key, key.replace("_", " ").capitalize())
        hidden = key in whole_secret(self.campaign, sheet)
        truth = _value(sheet, key)
        memories = {viewer: self._memory_of_key(viewer, sheet, key) for viewer in self.records}
        return _topic(_Subject(title, truth, hidden, [sheet.name, key], {}), memories)

    def _memory_of_key(self, viewer: str, sheet: Character, key: str) -> _Memory:
        records, censor = self.records[viewer], self.knowledge.mask.censor(viewer)
        hidden = key in censor.hidden_keys(sheet)
        holds, beneath = (
            _held(each, sheet, key, hidden) for each in (records, self.beneath[viewer])
        )
        told = any(each.who == viewer and key in each.keys for each in sheet.known_to)
        own = holds is not None and (told or holds != beneath)
        if key == "name":
            return _Memory(holds, True, own)
        # Nobody is told one thing of a stranger, or of a feeling for one.
        people = (sheet.name, *(getattr(sheet, key) if key in (*SLOTS, "never") else ()))
        teachable = viewer != sheet.name and all(self._knows_name(viewer, x) for x in people)
        if holds is None and person(sheet.name) in records:
            # That a key is empty can be learned only where its being unknown shows.
            teachable &= _has_value(sheet, key) or key in records[person(sheet.name)].unknown
        return _Memory(holds, teachable, own)

    def _knows_name(self, viewer: str, name: str) -> bool:
        return bool(self.knowledge.view(viewer).in_use(name))

    def of_link(self, address: Address) -> Topic:
        true = self.truth.get(address)
        link = true or next(x[address] for x in self.records.values() if address in x)
        title = f'The tie "{link}"' if isinstance(link, Tie) else f"The {address[0]} {link.name}"
        memories = {}
        for viewer, records in self.records.items():
            holds, beneath = (_standing(x.get(address)) for x in (records, self.beneath[viewer]))
            if not true:
                memories[viewer] = _Memory(holds or "none", True, False)
                continue
            inside = viewer in members_of(true) and not isinstance(true, Tie)
            own = not inside and (viewer in true.known_to or holds != beneath)
            teachable = all(person(name) in records for name in members_of(true))
            memories[viewer] = _Memory(holds, teachable, own and holds is not None)
        reveal, truth = cure(link, (), (), exists=bool(true)), _standing(true) or "none"
        words, options = [*reveal.words[1:]], {**reveal.options}
        subject = _Subject(title, truth, bool(true and true.secret), words, options, bool(true))
        return _topic(subject, memories)


def _topic(subject: _Subject, memories: Mapping[str, _Memory]) -> Topic:
    def offer(label: str, verb: str, **options: Any) -> Offer:
        return Offer(label, [verb, *subject.words], subject.options | options)

    def offers_for(viewer: str) -> Iterator[Offer]:
        holds, teachable, own = memories[viewer]
        if holds != subject.truth and teachable:
            label = f"Tell {viewer}" if holds is None else f"Put {viewer} right"
            yield offer(label, "reveal", to=[viewer])
        if own:
            yield offer(f"Make {viewer} forget", "hide", only_from=[viewer])

    holders: dict[str | None, list[str]] = {subject.truth: []}
    for viewer, memory in memories.items():
        holders.setdefault(memory.holds, []).append(viewer)
    groups = []
    for holds, who in sorted(holders.items(), key=lambda pair: pair[0] is None):
        if who:
            state, text = _told(subject.truth, holds, who, len(who) == len(memories))
            offers = [each for viewer in who if viewer for each in offers_for(viewer)]
            groups.append(Group(state, who, text, offers))
    common = memories[""]
    behind = subject.hidden or (common.holds != subject.truth and common.teachable)
    for_all = [offer("Reveal", "reveal")] if behind else []
    if subject.exists and not subject.hidden:
        for_all.append(offer("Hide", "hide"))
    return Topic(subject.title, _cut(subject.truth), subject.hidden, for_all, groups)


def _told(truth: str, holds: str | None, who: list[str], everyone: bool) -> tuple[State, str]:
    names = ["Everyone"] if everyone else [name or SCREEN for name in who]
    if who == [""] and not everyone:
        names = [SCREEN.capitalize()]
    if holds == truth:
        return "knows", f"{agree(names, 'knows', 'know')}."
    if holds is None:
        text = "No player knows" if everyone else agree(names, "does not know", "do not know")
        return "untold", f"{text}."
    return "mistaken", f"{agree(names, 'has', 'have')} it wrong: {_cut(holds)}."


def _cut(text: str) -> str:
    return text if len(text) <= LETTERS_SHOWN else f"{text[:LETTERS_SHOWN]}…"


def _has_value(sheet: Character, key: str) -> bool:
    return key == "name" or getattr(sheet, key) != CHARACTER.defaults[key]


def _held(records: Records, true: Character, key: str, hidden: bool) -> str | None:
    """A key that is hidden, or text that is held back, looks empty."""
    sheet = records.get(person(true.name))
    if not sheet or key in sheet.unknown:
        return None
    withheld = isinstance(getattr(true, key), str) and _has_value(true, key)
    if not _has_value(sheet, key) and (withheld or (hidden and key not in UNKNOWABLE)):
        return None
    return _value(sheet, key)


def _value(sheet: Character, key: str) -> str:
    value = getattr(sheet, key)
    if key == "name":
        return ""
    if key in SLOTS:
        return listed(sorted(value)) or "nobody"
    if isinstance(value, bool):
        return _SWITCHES.get(key, ("no", "yes"))[value]
    if isinstance(value, Mapping):
        return ", ".join(f"{to} {level}" for to, level in sorted(value.items())) or "none"
    if isinstance(value, tuple):
        return ", ".join(sorted(map(str, value))) or "none"
    return "not set" if value in (None, "") else " ".join(str(value).split())


def _standing(link: Link | None) -> str | None:
    if isinstance(link, Bond):
        return f"{STAGE_WORDS[link.stage]} of {listed(sorted(link.members))}"
    if isinstance(link, Romance):
        progress = f"passion {link.passion}, dedication {link.dedication}"
        obstacles = ", ".join(map(str, link.obstacles))
        parts = ("union" if link.union else progress, listed(sorted(link.participants)), obstacles)
        return "; ".join(filter(None, parts))
    return "it holds" if link else None
