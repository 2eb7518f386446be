"""One viewer's memory, and what can be done to it in a step."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any

from lovegraph.engine.audience import Audience
from lovegraph.engine.beats import Beat, Swap, net
from lovegraph.errors import LovegraphError
from lovegraph.knowledge.addresses import (
    KEYS,
    Address,
    Records,
    address_of,
    addressed,
    unknown_in,
    visible_records,
)
from lovegraph.knowledge.censor import UNKNOWABLE, with_known, with_unknown, without
from lovegraph.knowledge.news import HIDDEN, Tiding
from lovegraph.knowledge.tidying import tidied
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Bond, Character, Romance, members_of

if TYPE_CHECKING:
    from lovegraph.engine.draft import Draft


class Mind:
    """The `draft` is of their view. What they would know with no beliefs lies `beneath` it.

    Attributes:
        tidings: What was news to them.
        moved_by: The beats that changed what they know.
        refusals: For each beat that they were told, why it could not be so, if it could not.
        taught: The keys whose truth they were told.
        met: The blank sheets of those whose names alone they learned.
    """

    def __init__(self, audience: Audience, viewer: str, view: Campaign, beneath: Records) -> None:
        self.audience, self.viewer, self.beneath = audience, viewer, beneath
        self.mask, self.censor = audience.mask, audience.mask.censor(viewer)
        self.draft: Draft = type(audience.draft)(view)
        self.tidings: list[Tiding] = []
        self.warnings: list[str] = []
        self.moved_by: set[Beat] = set()
        self.refusals: dict[Beat, LovegraphError | None] = {}
        self.taught: set[tuple[Address, str]] = set()
        self.met: dict[str, Character] = {}

    @property
    def view(self) -> Campaign:
        return self.draft.campaign

    def records(self) -> Records:
        records = addressed(visible_records(self.view), self.mask.homes)
        return tidied(records | self.mask.own_sheet(self.viewer), self.beneath, self.view.edition)

    def attempt(self, work: Callable[[], object]) -> Beat:
        """All that `work` did to the view. If it is refused, the view stays as it was."""
        view, start = self.view, len(self.draft.beats)
        self.draft.beats.append(Beat())
        try:
            work()
        except LovegraphError as error:
            self.draft.campaign = view
            return Beat(refusal=error)
        beats = self.draft.beats[start:]
        swaps: list[Swap] = net(swap for beat in beats for swap in beat.swaps)
        return Beat(swaps=swaps, killers={k: x for beat in beats for k, x in beat.killers.items()})

    def meet(self, name: str) -> bool:
        """Learn a name, and nothing else of them. False if it was known."""
        if name in self.view.characters:
            return False
        self.met[name] = self.draft.add(with_unknown(Character(name), UNKNOWABLE))
        return True

    def learn(self, record: Any, keys: Collection[str] = (), *, verbatim: bool = False) -> None:
        """Learn how these keys really stand, or all of them. `verbatim` lets any text through."""
        true = self.without_strangers(self.censor.bare(record) if verbatim else self.read(record))
        keys, held = keys or KEYS[type(record)], self.held(record)
        self.taught |= {(address_of(record), key) for key in keys}
        if true:
            self.put(held, with_known(held or true, {key: getattr(true, key) for key in keys}))

    def learn_everything(self) -> None:
        self.become({at: self.censor.bare(record) for at, record in self.mask.truth.items()})

    def unlearn(self, record: Any, keys: Collection[str] = ()) -> None:
        """End their own belief about these keys, or about the whole record."""
        held, is_person = self.held(record), isinstance(record, Character)
        home = isinstance(record, Romance) and self.mask.homes.get(record.identity)
        under = self.beneath.get(home or address_of(record))
        topics = (keys or ["name"]) if is_person else [address_of(record)[0]]
        self.tidings += [Tiding(HIDDEN, x, members_of(record) or (record.name,)) for x in topics]
        if held and keys and (under or is_person):
            under = under or with_unknown(held, keys)
            known = with_known(held, {key: getattr(under, key) for key in keys})
            unknown = [key for key in keys if key in unknown_in(under)]
            under = with_unknown(known, unknown) if unknown else known
        if held and is_person and not under:
            sound = addressed(visible_records(self.view))
            rest = {address: each for address, each in sound.items() if each is not held}
            self.become(tidied(rest, sound, self.view.edition))
        else:
            self.put(held, self.without_strangers(under))

    def held(self, record: Any) -> Any:
        """The record as they remember it, if they do."""
        view = self.view
        if isinstance(record, Character):
            return view.characters.get(record.name)
        if isinstance(record, Bond):
            return view.bond_of(record.members)
        if isinstance(record, Romance):
            return next(iter(view.filed("identity", record.identity)), None)
        ties = view.ties_between(record.source, record.target)
        return next((tie for tie in ties if address_of(tie) == address_of(record)), None)

    def put(self, old: Any, new: Any) -> None:
        """What is learned ends any remembered union that it leaves no room for."""
        if old == new:
            return
        self.draft.put(old, new)
        ended: list[Bond] = []
        if old and isinstance(new, Character) and (union := self.view.union_of(new.name)):
            ended = [] if new.love in (old.love, (union.name,)) else [union]
        elif isinstance(new, Bond) and new.stage == "union":
            bonds = dict.fromkeys(x for name in new.members for x in self.view.bonds_of(name))
            ended = [bond for bond in bonds if bond.stage == "union" and bond is not new]
        for bond in ended:
            self.draft.put(bond, bond.but(stage="dissolved"))

    def read(self, record: Any) -> Any:
        """A true record without the referee's notes, or any text that is held back from them."""
        return self.censor.without_secret_text(self.censor.bare(record))

    def without_strangers(self, record: Any, held: Any = None) -> Any:
        if not record:
            return None
        view, cast = self.view, self.mask.campaign.characters
        names = (name for name in record.references() if name not in view.characters)
        strangers = {name for name in names if not view.bond_named(name)}
        # A union that they do not know of is not seen to take a slot over.
        if held and any(x in strangers and x not in cast for x in getattr(record, "love", ())):
            record = record.but(love=held.love, unknown=held.unknown)
        return without(record, strangers)

    def become(self, records: Records) -> None:
        self.draft.become(self.audience.before.as_campaign(records, self.viewer))
