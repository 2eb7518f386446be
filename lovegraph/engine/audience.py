"""Who sees each beat of a step."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from lovegraph.engine.beats import EVERYONE, Beat, identity_of
from lovegraph.knowledge.censor import Censor
from lovegraph.knowledge.mask import Mask
from lovegraph.knowledge.view import knowledge_of
from lovegraph.model.editing import mapped
from lovegraph.model.records import Belief, Character, Tie, Tragedy, members_of
from lovegraph.model.scenario import Scenario

if TYPE_CHECKING:
    from lovegraph.engine.draft import Draft

_MARKS = ("secret", "known_to", "player")


def follows(censor: Censor, record: Any) -> bool:
    """Whether a viewer sees a record's open changes. To be told of a link is not to follow it."""
    if isinstance(record, Character):
        return not censor.hides(record)
    if censor.viewer in members_of(record) and not isinstance(record, Tie):
        return True
    return not record.secret and not censor.hides(record)


class Audience:
    """A finished draft, with what was known `before` it and the `mask` of the campaign after."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self.before = draft, knowledge_of(draft.start)
        self.mask = Mask(draft.campaign)
        self.beats = [beat for beat in draft.beats if not beat.is_empty]
        self._remasked: dict[tuple[Beat, ...], Mask] = {}

    def is_present(self, viewer: str, beat: Beat) -> bool:
        """Whether they act in it, or were named as seeing it."""
        return viewer in (*self.draft.whole.actors, *beat.actors, *self.draft.seen_by)

    def sees(self, viewer: str, beat: Beat) -> bool:
        if beat.hearers is not None:
            return beat.hearers == EVERYONE or viewer in beat.hearers
        if self.is_present(viewer, beat):
            return True
        parts = (self.draft.whole, beat)
        about = (record for part in parts for record in part.about)
        return not any(part.secret for part in parts) and all(
            self.follows(viewer, x) for x in about
        )

    def follows(self, viewer: str, record: Any) -> bool:
        return follows(self.mask.censor(viewer), self._latest.get(identity_of(record), record))

    @cached_property
    def _latest(self) -> dict[object, Any]:
        return {identity_of(record): record for record in self.mask.truth.values()}

    @cached_property
    def named(self) -> set[str]:
        """Every player character who may have seen more than the rest."""
        beats = (self.draft.whole, *self.beats)
        names = {name for beat in beats for name in (*beat.actors, *(beat.hearers or ()))}
        return set(filter(self.is_player, (*names, *self.draft.seen_by)))

    def is_player(self, name: str) -> bool:
        sheet = self.mask.campaign.characters.get(name)
        return bool(sheet and sheet.player)

    @cached_property
    def witnesses(self) -> tuple[str, ...] | None:
        """Those who saw what the others did not, or None if the step was open to all."""
        private = [beat for beat in self.beats or [self.draft.whole] if not self.sees("", beat)]
        if not private:
            return None
        viewers = filter(self.is_player, self.named | self.mask.insiders)
        found = (name for name in viewers if any(self.sees(name, beat) for beat in private))
        return tuple(sorted(found, key=self.mask.campaign.order.__getitem__))

    def remasked(self, seen: list[Beat]) -> Mask | None:
        """The campaign as it was, with what these beats hid or revealed, if they did."""
        start, usual = self.draft.start, self.draft.campaign.denizen_secrets
        marking = tuple(
            x for x in self._marks if x in seen or (x.assigns and not self.draft.secret)
        )
        if not marking and (start.denizen_secrets == usual or self.draft.whole.secret):
            return None
        if marking not in self._remasked:
            marks = {key: each for beat in marking for key, each in self._marks[beat].items()}

            def marked(record: Any) -> Any:
                if isinstance(record, Belief | Tragedy | Scenario):
                    return None
                return record.but(**marks.get(identity_of(record), {}))

            self._remasked[marking] = Mask(replace(mapped(start, marked), denizen_secrets=usual))
        return self._remasked[marking]

    @cached_property
    def _marks(self) -> dict[Beat, dict[object, dict[str, Any]]]:
        """A link that is stated openly is learned as it is stated, and not as it has come to be."""
        found: dict[Beat, dict[object, dict[str, Any]]] = {}
        for beat in self.beats:
            for old, new, _ in beat.swaps:
                if not (old and new) or (beat.replay and not isinstance(new, Character)):
                    continue
                marks = {key: vars(new)[key] for key in _MARKS if key in vars(new)}
                if any(vars(old)[key] != mark for key, mark in marks.items()):
                    found.setdefault(beat, {})[identity_of(new)] = marks
        return found
