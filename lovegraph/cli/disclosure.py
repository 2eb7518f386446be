"""What a players' file gives away, for the referee to read before sending it."""

import re
from typing import Any

from lovegraph.campaign import Campaign
from lovegraph.cli.terminal import row, say
from lovegraph.document.dumping import record_table
from lovegraph.document.linking import describe
from lovegraph.names import fold
from lovegraph.prose import counted, listed
from lovegraph.secrecy import held_back, players_view

NAMES_SOUGHT = 500


def disclosure(campaign: Campaign) -> dict[str, Any]:
    view = players_view(campaign)
    sheets = view.characters.values()
    reveals = {
        "character": len(sheets),
        "love": sum(len(view.loves(sheet.name)) for sheet in sheets),
        "foe": sum(len(sheet.foe) for sheet in sheets),
        **{kind: len(getattr(view, f"{kind}s")) for kind in ("bond", "tie", "romance")},
        "note": sum(bool(record.notes) for record in view.records()),
    }
    return {
        "reveals": {kind: count for kind, count in reveals.items() if count},
        "held_back": dict(held_back(campaign)),
        "open_hearts": [c.name for c in sheets if (c.love or c.foe) and not c.player],
        "slips": _slips(campaign, view),
    }


def print_disclosure(headline: str, told: dict[str, Any]) -> None:
    def amounts(key: str) -> list[str]:
        return [counted(count, kind) for kind, count in told[key].items()]

    say(headline)
    row("reveals", f"{listed(amounts('reveals')) or 'Nothing'}.")
    if hearts := told["open_hearts"]:
        row("", f"Among them, what these denizens feel: {listed(hearts, most=5)}.")
    row("holds back", f"{listed([*amounts('held_back'), 'the history'])}.")
    for slip in told["slips"][:5]:
        row(("look", "bold yellow"), slip)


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
