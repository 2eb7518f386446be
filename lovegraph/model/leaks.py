"""What the players' view gives away and holds back, for the referee to know before sending it."""

import re
from collections import Counter
from typing import Any

from lovegraph.errors import Advice
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.dumping import record_table
from lovegraph.model.document.linking import describe
from lovegraph.model.document.schema import CHARACTER
from lovegraph.model.players_view import players_view, secret_keys
from lovegraph.text.names import fold
from lovegraph.text.prose import listed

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


def exposures(before: Campaign, after: Campaign) -> list[str]:
    """A warning for each sheet on which players can see a change."""
    old, new = players_view(before).characters, players_view(after).characters
    found: list[str] = []
    for name, sheet in new.items():
        was = old.get(name, sheet)
        if keys := [key for key in CHARACTER.readers if getattr(sheet, key) != getattr(was, key)]:
            # Whoever is known to be dead has been struck off their romances, for all to see.
            struck = len(after.romances_of(name)) < len(before.romances_of(name))
            cure = (
                "Undo this, and hide it first."
                if struck and sheet.destroyed
                else "It can be hidden."
            )
            text = f"Players can see the change to {name}'s {listed(keys)}. {cure}"
            found.append(Advice(text, command=("hide", name, *keys)))
    return found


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
