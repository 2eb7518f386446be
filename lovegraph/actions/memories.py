"""Where what a viewer remembers is not so, and what would put it right."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from lovegraph.actions.claims import claim, existence
from lovegraph.knowledge.addresses import Address, changed_keys, person, unknown_in
from lovegraph.knowledge.censor import UNKNOWABLE, with_unknown, without
from lovegraph.knowledge.view import Knowledge, knowledge_of
from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import slot
from lovegraph.model.records import SLOTS, Bond, Character, Tie, members_of
from lovegraph.statements.phrasing import quoted
from lovegraph.text.prose import agree, listed
from lovegraph.text.report import Command

_RANKS = {"destroyed": 0, "love": 1, "foe": 1, "location": 2}


@dataclass(frozen=True)
class Memory:
    """One wrong memory, with everyone who holds it.

    Attributes:
        who: The player characters who hold it. With none it is all the players, `but` for those.
        kind: What it is of: a `character`, `bond`, `tie` or `romance`.
        about: That character, or those whom the link joins.
        keys: The keys that are wrong. There are none if the mistake is whether it exists.
        believed: What they take to be so, in words.
        truth: What is so.
        commands: What puts it right. There are several if they must learn something else first.
        people: All whom it names.
    """

    who: tuple[str, ...]
    but: tuple[str, ...]
    kind: str
    about: tuple[str, ...]
    keys: tuple[str, ...]
    believed: str
    truth: str
    commands: tuple[Command, ...]
    people: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.holders} that {self.believed}. False: {self.truth}."

    @property
    def holders(self) -> str:
        """With the verb: `Ann and Bo believe`."""
        if self.who:
            return agree(self.who, "believes", "believe")
        others = f" other than {listed(self.but, most=6)}" if self.but else ""
        return f"The players{others} believe"

    def is_held_by(self, name: str) -> bool:
        return name in self.who if self.who else name not in self.but

    def to_json(self) -> dict[str, Any]:
        found = {k: [*x] if isinstance(x, tuple) else x for k, x in vars(self).items()}
        commands = [{"words": [*x.words], "options": dict(x.options)} for x in self.commands]
        return found | {"commands": commands}


def wrong_memories(campaign: Campaign) -> list[Memory]:
    """Those that matter most to the story come first."""
    knowledge = knowledge_of(campaign)
    players = [name for name, sheet in campaign.characters.items() if sheet.player]
    holders: dict[tuple[Address, tuple[str, ...], str], list[str]] = {}
    records: dict[tuple[Address, tuple[str, ...], str], Any] = {}
    for viewer in ("", *players) if campaign.beliefs else ():
        view = knowledge.view(viewer)
        for address, keys in _mistakes(knowledge, viewer):
            held = knowledge.records(viewer).get(address)
            true = knowledge.mask.truth.get(address)
            record = held or true
            believed = claim(view, held, keys, true) if keys else existence(record, bool(held))
            holders.setdefault((address, keys, believed), []).append(viewer)
            records.setdefault((address, keys, believed), record)
    found = []
    for (address, keys, believed), viewers in holders.items():
        true, record = knowledge.mask.truth.get(address), records[address, keys, believed]
        who = tuple(viewers) if viewers[0] else ()
        but = () if who else tuple(name for name in players if name not in viewers)
        truth = (
            claim(campaign, true, keys, record) if keys else existence(true or record, bool(true))
        )
        commands = (
            *_first_things(knowledge, true, who),
            cure(true or record, keys, who, exists=bool(true)),
        )
        felt = (n for x in (record, true) if x for n in x.references(keys))
        people = (n for n in dict.fromkeys((*who, *address[1], *felt)) if n in campaign.characters)
        kind, about, *_ = address
        found.append(Memory(who, but, kind, about, keys, believed, truth, commands, (*people,)))
    return sorted(found, key=_rank)


def _rank(memory: Memory) -> int:
    if not memory.keys or memory.kind != "character":
        return 1
    return _RANKS.get(memory.keys[0], 3)


def remembered_keys(knowledge: Knowledge, viewer: str, address: Address) -> list[str]:
    """The keys of a record that a viewer has from memory, and not from what is open to see."""
    held, shown = knowledge.records(viewer)[address], knowledge.mask.shown(viewer).get(address)
    if not shown and isinstance(held, Character):
        shown = with_unknown(Character(held.name), UNKNOWABLE)
    keys = changed_keys(shown or knowledge.mask.truth[address], held)
    return [key for key in keys if key not in unknown_in(held)]


def _mistakes(knowledge: Knowledge, viewer: str) -> Iterator[tuple[Address, tuple[str, ...]]]:
    """Each wrong key of a sheet is a mistake of its own. A link is put right as a whole."""
    known, shown = knowledge.records(viewer), knowledge.mask.shown(viewer)
    for address, held in known.items():
        if held is shown.get(address) or address == person(viewer):
            continue
        if address not in knowledge.mask.truth:
            yield address, ()
        elif not (wrong := _wrong_keys(knowledge, viewer, address)):
            continue
        elif isinstance(held, Character):
            yield from ((address, (key,)) for key in wrong)
        else:
            yield address, wrong
    for address in shown:
        strangers = address[0] != "character" and any(person(x) not in known for x in address[1])
        if address not in known and not strangers:
            yield address, ()


def _wrong_keys(knowledge: Knowledge, viewer: str, address: Address) -> tuple[str, ...]:
    """Not to know a secret name, or the text that holds one, is no mistake."""
    view, censor = knowledge.view(viewer), knowledge.mask.censor(viewer)
    held, true = knowledge.records(viewer)[address], censor.bare(knowledge.mask.truth[address])
    strangers = {x for x in true.references() if x not in view.characters}
    strangers -= {name for name in strangers if view.bond_named(name)}
    readings = [without(x, strangers) or x for x in (true, censor.without_secret_text(true))]

    def is_right(key: str) -> bool:
        if key in SLOTS:
            felt = {*slot(knowledge.mask.campaign, true.name, key)} & view.characters.keys()
            if {*slot(view, true.name, key)} == felt:
                return True
        return any(getattr(held, key) == getattr(each, key) for each in readings)

    return tuple(key for key in remembered_keys(knowledge, viewer, address) if not is_right(key))


def _first_things(knowledge: Knowledge, true: Any, who: tuple[str, ...]) -> Iterator[Command]:
    """To take in a link they must know everyone in it, and in a union know them to be alive."""
    united = isinstance(true, Bond) and true.stage == "union"
    for name in members_of(true) if true else ():
        sheets = {viewer: knowledge.records(viewer).get(person(name)) for viewer in who or [""]}
        strangers = [viewer for viewer, sheet in sheets.items() if not sheet]
        mourners = [viewer for viewer, x in sheets.items() if united and x and x.destroyed]
        for keys, viewers in (((), strangers), (("destroyed",), mourners)):
            if viewers:
                to = {"to": viewers} if who else {}
                yield Command(("reveal", name, *keys), to, label=f"First reveal {name}")


def cure(record: Any, keys: tuple[str, ...], who: tuple[str, ...], *, exists: bool) -> Command:
    command = Command((), {"to": [*who]} if who else {}, label="Put it right")
    if isinstance(record, Character) and not exists:
        ends = (f"{quoted(name)} no longer believes" for name in who)
        holders = [*ends] or ["the players no longer believe"]
        statements = (f"{each} {quoted(record.name)} arrives" for each in holders)
        return replace(command, words=("apply", *statements), options={})
    if isinstance(record, Character):
        return replace(command, words=("reveal", record.name, *keys))
    if isinstance(record, Tie):
        which = {"tie": record.target} | ({"label": record.label} if record.label else {})
        return replace(
            command, words=("reveal", record.source), options=which | {**command.options}
        )
    # The title of a romance of one would be taken for that character.
    name = f"{record.name}/{record.name}" if record.name in members_of(record) else record.name
    return replace(command, words=("reveal", name))
