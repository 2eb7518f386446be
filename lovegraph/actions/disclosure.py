"""What a players' file gives away and holds back, for the referee to know before sending it."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from lovegraph.knowledge.addresses import changed_keys
from lovegraph.knowledge.view import knowledge_of
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.linking import describe
from lovegraph.model.records import SLOTS


def disclosure(campaign: Campaign, view: Campaign) -> dict[str, Any]:
    reveals = {**view.census(), "note": sum(bool(record.notes) for record in view.records())}
    sheets = view.characters.values()
    return {
        "reveals": {kind: count for kind, count in reveals.items() if count},
        "held_back": dict(_held_back(campaign, view)),
        "open_hearts": [c.name for c in sheets if (c.love or c.foe) and not c.player],
        "slips": [*_texts_held_back(campaign, view.viewer or "")],
    }


def _held_back(campaign: Campaign, view: Campaign) -> Counter[str]:
    """How many of each kind of thing the view leaves out."""
    knowledge, viewer = knowledge_of(campaign), view.viewer or ""
    censor, known = knowledge.mask.censor(viewer), knowledge.records(viewer)
    counts = Counter(dict.fromkeys(("character", "love", "foe", "other key"), 0))
    for address, true in knowledge.mask.truth.items():
        if not (held := known.get(address)):
            counts[address[0]] += 1
        elif address[0] == "character":
            counts["love"] += len({*campaign.loves(true.name)} - {*view.loves(true.name)})
            counts["foe"] += len({*true.foe} - {*held.foe})
            keys = (key for key in changed_keys(censor.bare(true), held) if key not in SLOTS)
            counts["other key"] += sum(getattr(true, key) != getattr(held, key) for key in keys)
    counts["referee note"] = sum(bool(record.referee_notes) for record in campaign.records())
    return +counts


def _texts_held_back(campaign: Campaign, viewer: str) -> Iterator[str]:
    knowledge = knowledge_of(campaign)
    censor, known = knowledge.mask.censor(viewer), knowledge.records(viewer)
    for address, true in knowledge.mask.truth.items():
        for key in changed_keys(true, censor.without_secret_text(true)):
            held = known.get(address)
            if held and key != "legacies" and getattr(held, key) != getattr(true, key):
                yield f"The {key} of {describe(true)} holds a secret name, and is held back."
