"""A rumour about a hidden key may contradict what its hearer saw before it was hidden."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from lovegraph.actions.chronicle import Chronicle
from lovegraph.actions.claims import claim, feeling
from lovegraph.engine.events import Change
from lovegraph.errors import LovegraphError
from lovegraph.knowledge.addresses import changed_keys
from lovegraph.knowledge.news import HIDDEN
from lovegraph.knowledge.view import knowledge_of
from lovegraph.model.campaign import Campaign
from lovegraph.model.graph import slot
from lovegraph.model.records import SLOTS
from lovegraph.storage.annals import Annals
from lovegraph.storage.history import Entry, History
from lovegraph.text.prose import listed


def seen_before(path: Path, change: Change) -> list[str]:
    """A warning for each such rumour. The history is read only if there may be one."""
    start = change.news and change.news.start
    if not start or not (rumoured := [*_rumoured(start, change)]):
        return []
    seers: dict[str, list[str]] = {}
    # The step is saved by now, so a damaged history must not make it look refused.
    with suppress(LovegraphError):
        history = History(path)
        entries = [x for x in history.entries() if not change.step or x.number < change.step]
        annals = Annals(history, entries, start)
        for viewer, name, key in rumoured:
            view = knowledge_of(change.campaign).view(viewer)
            seen = _last_seen(annals, viewer, name, key)
            if seen and seen != claim(view, view.characters[name], [key]):
                seers.setdefault(seen, []).append(viewer)
    return [
        f"{listed(viewers) if viewers[0] else 'The players'} saw that {seen} before it was hidden, "
        "and may remember that."
        for seen, viewers in seers.items()
    ]


def _rumoured(start: Campaign, change: Change) -> Iterator[tuple[str, str, str]]:
    """Each hearer, with a character and a hidden key of which they now think otherwise."""
    named = dict.fromkeys(n for each in change.events if each.kind == "belief" for n in each.who)
    sheets = [start.characters[name] for name in named if name in start.characters]
    for viewer in ("", *(sheet.name for sheet in sheets if sheet.player)) if sheets else ():
        censor = knowledge_of(start).mask.censor(viewer)
        for sheet in (each for each in sheets if censor.hidden_keys(each)):
            views = (knowledge_of(each).view(viewer) for each in (start, change.campaign))
            old, new = (view.characters.get(sheet.name) for view in views)
            keys = changed_keys(old, new) if old and new else []
            heard = (key for key in keys if new and key not in new.unknown)
            yield from ((viewer, sheet.name, k) for k in heard if k in censor.hidden_keys(sheet))


def _last_seen(annals: Annals, viewer: str, name: str, key: str) -> str | None:
    """What the key said when it was hidden, unless that was before they had seen anything."""
    for entry in reversed(annals.entries):
        if any(event.kind == "belief" for event in entry.events):
            continue
        hidden = (x for x in annals.tidings(entry, viewer) if x.what == HIDDEN and x.topic == key)
        if not (people := [each.who[0] for each in hidden]):
            continue
        if (then := _name_then(annals, name, entry)) not in people:
            continue
        view = annals.view_before(entry, viewer and _name_then(annals, viewer, entry))
        if not (sheet := view.characters.get(then)) or key in sheet.unknown:
            continue
        if not _was_in_play(annals, entry, view):
            return None
        if key not in SLOTS:
            return claim(view, sheet.but(name=name), [key])
        felt = (annals.identities.holder(each, entry.number) for each in slot(view, then, key))
        return f"{name} {feeling(key, map(annals.identities.last_name, felt))}"
    return None


def _name_then(annals: Annals, name: str, entry: Entry) -> str:
    return annals.identities.name(annals.identities.holder(name), entry.number) or ""


def _was_in_play(annals: Annals, entry: Entry, view: Campaign) -> bool:
    earlier = [each for each in annals.entries if each.number < entry.number]
    until = Annals(annals.history, earlier, view)
    return len(until.evenings) > 1 or Chronicle(until, view).has_been_played()
