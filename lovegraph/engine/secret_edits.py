"""An edit that was made by hand, taken as a step that no player saw."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change
from lovegraph.knowledge.addresses import address_of
from lovegraph.knowledge.facts import aligned, keyed
from lovegraph.knowledge.view import knowledge_of
from lovegraph.model.campaign import Campaign
from lovegraph.model.editing import with_records
from lovegraph.model.records import Belief, Character, Tragedy
from lovegraph.model.scenario import Scenario
from lovegraph.model.secrets import whole_secret, with_secret

COMMON = ("title", "edition", "house_rules")
"""The settings that are the same for everyone."""
_WRITTEN = ("notes", "referee_notes", "extra", "origin")


def changes_a_view(shown: Campaign, edited: Campaign) -> bool:
    viewers = _viewers(shown)
    if viewers != _viewers(edited) or any(getattr(shown, x) != getattr(edited, x) for x in COMMON):
        return True
    old, new = knowledge_of(shown), knowledge_of(edited)
    return any([*old.records(x).values()] != [*new.records(x).values()] for x in viewers)


def kept_secret(shown: Campaign, edited: Campaign) -> Change:
    """The `edited` campaign, in which every view is as it was `shown`, but for own sheets.

    So the settings that are `COMMON` stay as they were, and so does what anyone believes.
    """
    shown = aligned(shown, edited)
    draft = Draft(replace(shown, beliefs=tuple(_as_annotated(shown, edited))), secret=True)
    settings = replace(edited, **{key: getattr(shown, key) for key in COMMON})
    olds = keyed(shown)
    truths = ((key, x) for key, x in keyed(edited).items() if not isinstance(x, Belief))
    marked = (_marked(shown, olds.get(key), settings, new) for key, new in truths)
    draft.become(with_records(settings, marked))
    return draft.done()


def overruled(shown: Campaign, edited: Campaign, kept: Campaign) -> list[Belief]:
    """The beliefs that were written by hand, and are not in the `kept` campaign."""
    standing = {_plain(each) for each in kept.beliefs}
    return [x for x in edited.beliefs if x not in shown.beliefs and _plain(x) not in standing]


def _viewers(campaign: Campaign) -> list[str]:
    return ["", *(name for name, sheet in campaign.characters.items() if sheet.player)]


def _plain(belief: Belief) -> Belief:
    return belief.but(notes="", referee_notes="", extra={})


def _as_annotated(shown: Campaign, edited: Campaign) -> Iterator[Belief]:
    """The beliefs that were shown, each with the notes and the place that it has now."""
    now = {(each.who, address_of(each)): each for each in edited.beliefs}
    for belief in shown.beliefs:
        if same := now.get((belief.who, address_of(belief))):
            yield belief.but(**{key: getattr(same, key) for key in _WRITTEN})
        else:
            yield belief.but(origin=None)


def _marked(shown: Campaign, old: Any, edited: Campaign, new: Any) -> Any:
    """What is new is marked secret, and what was so stays so."""
    if isinstance(new, Scenario):
        return new
    if isinstance(new, Tragedy):
        return new if old else new.but(secret=True)
    if not isinstance(new, Character):
        return new.but(secret=True) if not old or old.secret else new
    if old and old.secret == new.secret:
        return new
    hidden = whole_secret(edited, new)
    wanted = whole_secret(shown, old) if old else ("name",)
    if set(wanted) <= set(hidden):
        return new
    return with_secret(edited, new, (*wanted, *hidden))
