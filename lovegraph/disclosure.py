"""What the players' view gives away and holds back, for the referee to know before sending it."""

import re
from collections import Counter
from typing import Any

from lovegraph.campaign import Campaign
from lovegraph.document.dumping import record_table
from lovegraph.document.linking import describe
from lovegraph.document.schema import CHARACTER
from lovegraph.names import fold
from lovegraph.secrecy import players_view, secret_keys

NAMES_SOUGHT = 500


def disclosure(campaign: Campaign) -> dict[str, Any]:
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
        "slips": _slips(campaign, view),
    }


def held_back(campaign: Campaign) -> Counter[str]:
    """How many of each kind of thing `players_view` leaves out."""
    view, counts = players_view(campaign), Counter[str]()
    counts["character"] = len(campaign.characters) - len(view.characters)
    for name, public in view.characters.items():
        sheet = campaign.characters[name]
        counts["love"] += len(set(campaign.loves(name)) - set(view.loves(name)))
        counts["foe"] += len(sheet.foe) - len(public.foe)
        others = set(secret_keys(campaign, sheet)) - {"love", "foe", "secret", "referee_notes"}
        counts["other key"] += sum(getattr(sheet, key) != getattr(public, key) for key in others)
    for kind in ("bond", "tie", "romance"):
        counts[kind] = len(getattr(campaign, f"{kind}s")) - len(getattr(view, f"{kind}s"))
    counts["referee note"] = sum(bool(record.referee_notes) for record in campaign.records())
    return +counts


def exposed(before: Campaign, after: Campaign) -> dict[str, list[str]]:
    """The keys of each sheet in which players can see a change."""
    old, new = players_view(before).characters, players_view(after).characters
    return {
        name: [key for key in CHARACTER.readers if getattr(sheet, key) != getattr(old[name], key)]
        for name, sheet in new.items()
        if old.get(name, sheet) != sheet
    }


def _slips(campaign: Campaign, view: Campaign) -> list[str]:
    """Public text that spells out a secret name."""
    names = [n for c in campaign.characters.values() for n in (c.name, *c.aliases)]
    secret = [n for n in (*names, *(b.name for b in campaign.bonds)) if not view.in_use(n)]
    if not (spelled := {fold(name): name for name in secret[:NAMES_SOUGHT]}):
        return []
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, spelled))})(?!\w)")
    return [
        f"The {key} of {describe(record)} can be read, with the secret name {spelled[found[0]]}."
        for record in view.records()
        for key, text in record_table(view, record).items()
        if key
        in ("notes", "label", "met", "project", "challenges", "assets", "obstacles", "kisses")
        and (found := pattern.search(fold(str(text))))
    ]
