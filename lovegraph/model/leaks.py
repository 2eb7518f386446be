"""What the players' view gives away and holds back, for the referee to know before sending it."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from lovegraph.model.campaign import Campaign
from lovegraph.model.document.linking import describe
from lovegraph.model.document.schema import CHARACTER
from lovegraph.model.players_view import players_view
from lovegraph.model.records import Character, Romance, Tie
from lovegraph.model.secrets import as_known_to, secret_keys
from lovegraph.model.slips import Hideable, Leak, slips
from lovegraph.text.prose import listed

_KEY_WORDS = {"destroyed": "life", "initiated": "attempt", "strapped": "purse", "injured": "health"}


def disclosure(campaign: Campaign, viewer: str | None = None) -> dict[str, Any]:
    campaign = as_known_to(campaign, viewer) if viewer else campaign
    view = players_view(campaign)
    sheets = view.characters.values()
    reveals = {
        **view.census(),
        "note": sum(bool(record.notes) for record in view.records()),
    }
    return {
        "reveals": {kind: count for kind, count in reveals.items() if count},
        "held_back": dict(held_back(campaign)),
        "open_hearts": [c.name for c in sheets if (c.love or c.foe) and not c.player],
        "slips": slips(campaign),
    }


def held_back(campaign: Campaign) -> Counter[str]:
    """How many of each kind of thing `players_view` leaves out."""
    view, counts = players_view(campaign), Counter[str]()
    counts["character"] = len(campaign.characters) - len(view.characters)
    for name, public in view.characters.items():
        sheet = campaign.characters[name]
        counts["love"] += len(set(campaign.loves(name)) - set(view.loves(name)))
        counts["foe"] += len(set(sheet.foe) - set(public.foe))
        others = set(secret_keys(campaign, sheet)) - {"love", "foe", "secret", "referee_notes"}
        counts["other key"] += sum(getattr(sheet, key) != getattr(public, key) for key in others)
    for kind in ("bond", "tie", "romance"):
        counts[kind] = len(getattr(campaign, f"{kind}s")) - len(getattr(view, f"{kind}s"))
    counts["referee note"] = sum(bool(record.referee_notes) for record in campaign.records())
    return +counts


def leaks(before: Campaign, after: Campaign, *, unseen: bool) -> list[str]:
    """Warnings about a step: its new slips and, if it was to be `unseen`, all that players see."""
    found = list(_exposures(players_view(before), players_view(after))) if unseen else []
    if now := slips(after):
        known = set(slips(before))
        found += [Leak(slip) for slip in now if slip not in known]
    return found


def _exposures(old: Campaign, new: Campaign) -> Iterator[str]:
    was, now = ({_key(record): record for record in view.records()} for view in (old, new))
    for key, record in now.items():
        if key not in was:
            yield _hideable(f"Players can see the new {describe(record)}.", record)
        elif record != was[key] and isinstance(record, Character):
            keys = [k for k in CHARACTER.readers if getattr(record, k) != getattr(was[key], k)]
            keys = keys or sorted({*record.unknown} ^ {*old[record.name].unknown})
            what = listed(_KEY_WORDS.get(key, key) for key in keys)
            text = f"Players can see the change to {record.name}'s {what}."
            # Whoever is known to be dead has been struck off their romances, for all to see.
            struck = record.destroyed and len(old.romances_of(record.name)) > 0
            cure = "Take this back, and hide it first." if struck else "It can be hidden."
            if not struck and any(
                getattr(was[key], each) != CHARACTER.defaults[each] for each in keys
            ):
                cure = "It can be hidden, though they will see that the old value is gone."
            yield (Leak if struck else Hideable)(
                f"{text} {cure}", command=("hide", record.name, *keys)
            )
        elif record != was[key]:
            yield _hideable(f"Players can see the change to the {describe(record)}.", record)
    for key, record in was.items():
        if key not in now:
            yield Leak(f"Players can see that the {describe(record)} is gone.")


def _key(record: Any) -> object:
    if isinstance(record, Romance):
        return record.identity
    return record if isinstance(record, Tie) else (type(record), record.name)


def _hideable(text: str, record: Any) -> str:
    if isinstance(record, Tie):
        return Leak(text)
    return Hideable(f"{text} It can be hidden whole.", command=("hide", record.name))
