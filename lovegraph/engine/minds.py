"""One viewer taking in a step."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from lovegraph.engine.audience import Audience
from lovegraph.engine.beats import Beat, Scene, Swap, net
from lovegraph.errors import LovegraphError
from lovegraph.knowledge.addresses import (
    KEYS,
    Address,
    Records,
    address_of,
    addressed,
    changed_keys,
    person,
    unknown_in,
    visible_records,
)
from lovegraph.knowledge.censor import UNKNOWABLE, with_known, with_unknown, without
from lovegraph.knowledge.facts import differing
from lovegraph.knowledge.learning import learned, with_new_marks
from lovegraph.knowledge.news import HIDDEN, Tiding
from lovegraph.knowledge.noticing import hidden_from, newly_hidden, noticed
from lovegraph.knowledge.tidying import tidied
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Bond, Character, Romance, Tie, members_of

if TYPE_CHECKING:
    from lovegraph.engine.draft import Draft

T = TypeVar("T")


class Mind:
    """The `draft` is of their view. What they would know with no beliefs lies `beneath` it.

    Attributes:
        tidings: What was news to them.
        moved_by: The beats that changed what they know.
        refusals: Why they could not be told what they were to be.
        taught: The keys whose truth they were told.
    """

    def __init__(self, audience: Audience, viewer: str, beneath: Records) -> None:
        self.audience, self.viewer, self.beneath = audience, viewer, beneath
        self.mask, self.censor = audience.mask, audience.mask.censor(viewer)
        self.tidings: list[Tiding] = []
        self.moved_by: set[Beat] = set()
        self.refusals: dict[Beat, LovegraphError | None] = {}
        self.taught: set[tuple[Address, str]] = set()
        self.warnings: list[str] = []
        self._met: dict[str, Character] = {}
        self._hidden_keys = hidden_from(audience.before.mask, viewer)
        seen = [beat for beat in audience.beats if audience.sees(viewer, beat)]
        self.draft: Draft = type(audience.draft)(self._first_view(seen))
        for beat in seen:
            self._take_in(beat)
        if own := self.mask.own_sheet(viewer):
            self._read_own_sheet(own[person(viewer)])
        records = addressed(visible_records(self.view), self.mask.homes) | own
        self.records = tidied(records, beneath, self.view.edition)

    @property
    def view(self) -> Campaign:
        return self.draft.campaign

    # What a beat's `teach` can do

    def meet(self, name: str) -> bool:
        """Learn a name, and nothing else of them. False if it was known."""
        if name in self.view.characters:
            return False
        self._met[name] = self.draft.add(with_unknown(Character(name), UNKNOWABLE))
        return True

    def learn(self, record: Any, keys: Collection[str] = (), *, verbatim: bool = False) -> None:
        """Learn how these keys really stand, or all of them. `verbatim` lets any text through."""
        true = self.censor.bare(record)
        true = self._without_strangers(true if verbatim else self.censor.without_secret_text(true))
        keys, held = keys or KEYS[type(record)], self._held(record)
        self.taught |= {(address_of(record), key) for key in keys}
        if true:
            self._put(held, with_known(held or true, {key: getattr(true, key) for key in keys}))

    def learn_everything(self) -> None:
        bare = {at: self.censor.bare(record) for at, record in self.mask.truth.items()}
        self.draft.become(self.audience.before.as_campaign(bare, self.viewer))

    def unlearn(self, record: Any, keys: Collection[str] = ()) -> None:
        """End their own belief about these keys, or about the whole record."""
        held = self._held(record)
        home = isinstance(record, Romance) and self.mask.homes.get(record.identity)
        under = self.beneath.get(home or address_of(record))
        people = members_of(record) or (record.name,)
        whole = "name" if isinstance(record, Character) else address_of(record)[0]
        topics = keys if isinstance(record, Character) and keys and under else [whole]
        self.tidings += [Tiding(HIDDEN, topic, people) for topic in topics]
        if held and keys and isinstance(record, Character) and not under:
            under = with_unknown(held, keys)
        elif held and keys and under:
            unknown = [key for key in keys if key in unknown_in(under)]
            under = with_known(held, {key: getattr(under, key) for key in keys})
            under = with_unknown(under, unknown) if unknown else under
        if isinstance(held, Character) and not under:
            rest = addressed(x for x in visible_records(self.view) if x is not held)
            sound = addressed(visible_records(self.view))
            rest = tidied(rest, sound, self.view.edition)
            self.draft.become(self.audience.before.as_campaign(rest, self.viewer))
        elif held or under:
            self.draft.put(held, under and self._without_strangers(under))

    # Taking in the step

    def _first_view(self, seen: list[Beat]) -> Campaign:
        """What they knew, with whatever the step hides from them or reveals."""
        before, viewer = self.audience.before, self.viewer
        if not (remasked := self.audience.remasked(seen)):
            return before.view(viewer)
        records = with_new_marks(before, remasked, viewer)
        view = before.as_campaign(tidied(records, {}, self.mask.campaign.edition), viewer)
        pairs = differing(before.view(viewer), view)
        hidden = newly_hidden(before.mask, remasked, viewer)
        self.tidings += hidden or noticed(pairs, view, self._hidden_keys)
        return view

    def _take_in(self, beat: Beat) -> None:
        start = len(self.draft.beats)
        self.draft.beats.append(Beat())
        present = self.audience.is_present(self.viewer, beat)
        for name in self.audience.draft.whole.actors if beat.swaps or beat.scenes else ():
            if present:
                self.meet(name)
            # Whoever is seen in a scene is alive, whatever was said of them.
            if (sheet := self.view.characters.get(name)) and sheet.destroyed:
                self.draft.put(sheet, sheet.but(destroyed=False))
        met = len(self.draft.beats)
        self.draft.beats.append(Beat())
        scenes = [tiding for scene in beat.scenes for tiding in self._known_scene(scene)]
        if beat.teach:
            self.refusals[beat] = self._refusal(beat.teach, self)
        elif beat.replay and not self._refusal(beat.replay, self.draft):
            for old, new, _ in () if beat.quiet else self._swaps(met):
                if new:
                    self.draft.put(new, self._as_seen(old, new))
        else:
            for swap in net(beat.swaps):
                self._learn_change(swap, present, beat.assigns)
        before, after = self._swaps(start, met), self._swaps(met)
        if any(swap.old != swap.new for swap in after):
            self.moved_by.add(beat)
        if not beat.quiet:
            killers = {k: x for each in self.draft.beats[met:] for k, x in each.killers.items()}
            told = [*self._noticed(before), *scenes, *self._noticed(after, beat.killers | killers)]
            self.tidings += [each._replace(source=beat.source) for each in told]

    def _known_scene(self, scene: Scene) -> Iterable[Tiding]:
        for tiding in scene(self.view):
            if all(name in self.view.characters for name in tiding.who):
                yield tiding._replace(word="") if self.censor.gives_away(tiding.word) else tiding

    def _refusal(self, work: Callable[[T], object], on: T) -> LovegraphError | None:
        """Do it, or leave the view as it was and say why not."""
        view, beats = self.view, len(self.draft.beats)
        self.draft.beats.append(Beat())
        try:
            work(on)
        except LovegraphError as error:
            self.draft.campaign = view
            del self.draft.beats[beats:]
            return error
        return None

    def _swaps(self, start: int, end: int | None = None) -> list[Swap]:
        return net(swap for beat in self.draft.beats[start:end] for swap in beat.swaps)

    def _noticed(self, swaps: list[Swap], killers: dict[str, str] | None = None) -> list[Tiding]:
        pairs = []
        for old, new, _ in swaps:
            name = self._met.get(new.name) if isinstance(new, Character) and not old else None
            pairs += [(None, name), (name, new)] if name else [(old, new)]
        return noticed(pairs, self.view, self._hidden_keys, killers)

    def _learn_change(self, swap: Swap, present: bool, assigns: bool) -> None:
        record = swap.new or swap.old
        held, follows = self._held(record), self.audience.follows(self.viewer, record)
        if not (follows or (present and (held or not swap.old))):
            return
        was, now = (each and self._readable(each) for each in swap[:2])
        if not now:
            self._put(held, None)
        elif not held:
            if not (was and isinstance(now, Character)):
                self._put(None, self._without_strangers(self._as_seen(None, now)))
        elif was or isinstance(now, Character):
            plain = (k for k in swap.stated if isinstance(getattr(now, k), bool | str))
            restated = swap.stated if assigns else plain if isinstance(now, Character) else ()
            merged = learned(held, was or Character(now.name), now, restated)
            self._put(held, self._without_strangers(self._as_seen(held, merged), held) or held)
        else:
            self._put(held, self._without_strangers(now) or held)

    def _readable(self, record: Any) -> Any:
        return self.censor.without_secret_text(self.censor.bare(record))

    def _as_seen(self, old: Any, new: Any) -> Any:
        """Hidden keys stay as they were."""
        true = self.mask.campaign.characters.get(new.name) if isinstance(new, Character) else None
        hidden = self.mask.censor("").hidden_keys(true) if true and true.name != self.viewer else ()
        if isinstance(new, Tie) and self.censor.gives_away(new.label):
            return old
        seen = self._readable(new)
        if not old:
            return with_unknown(seen, hidden) if hidden else seen
        keys = (key for key in changed_keys(old, new) if key not in (*hidden, *unknown_in(old)))
        return with_known(old, {key: getattr(seen, key) for key in keys})

    def _without_strangers(self, record: Any, held: Any = None) -> Any:
        if not record:
            return None
        view = self.view
        strangers = {x for x in record.references() if x not in view.characters}
        strangers -= {name for name in strangers if view.bond_named(name)}
        unions = (x for x in getattr(record, "love", ()) if x not in self.mask.campaign.characters)
        # A union that they do not know of is not seen to take a slot over.
        if held and strangers.intersection(unions):
            record = record.but(love=held.love, unknown=held.unknown)
        return without(record, strangers)

    def _read_own_sheet(self, sheet: Character) -> None:
        if held := self.view.characters.get(self.viewer):
            start = len(self.draft.beats)
            self.draft.beats.append(Beat())
            union = self.view.union_of(self.viewer)
            known = self._without_strangers(sheet, held)
            if union and not set(sheet.love) <= self.mask.campaign.characters.keys():
                known = known.but(love=held.love)
            self._put(held, known)
            if not all(beat.quiet for beat in self.audience.beats):
                self.tidings += self._noticed(self._swaps(start))

    def _held(self, record: Any) -> Any:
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

    def _put(self, old: Any, new: Any) -> None:
        """What is learned ends any remembered union that it leaves no room for."""
        if old == new:
            return
        self.draft.put(old, new)
        if isinstance(new, Character):
            union = self.view.union_of(new.name)
            ended = [union] if union and old and new.love not in (old.love, (union.name,)) else []
        elif isinstance(new, Bond) and new.stage == "union":
            bonds = {bond for name in new.members for bond in self.view.bonds_of(name)}
            ended = [bond for bond in bonds if bond.stage == "union" and bond is not new]
        else:
            ended = []
        for bond in sorted(ended, key=str):
            self.draft.put(bond, bond.but(stage="dissolved"))
