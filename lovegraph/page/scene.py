"""A campaign as the data that the page's script draws."""

from typing import Any

from lovegraph.campaign import Campaign
from lovegraph.records import Bond, Character, Tie
from lovegraph.sheets import sheet_lines

Scene = dict[str, dict[str, Any]]


def scene(campaign: Campaign) -> Scene:
    """Every record by a key that says its kind, so that two scenes can be compared."""
    records = {f"person {c.name}": _person(campaign, c) for c in campaign.characters.values()}
    records |= {f"bond {bond.name}": _bond(bond) for bond in campaign.bonds}
    records |= {f"tie {index}": _tie(tie) for index, tie in enumerate(campaign.ties)}
    return {key: {k: v for k, v in record.items() if v} for key, record in records.items()}


def _person(campaign: Campaign, sheet: Character) -> dict[str, Any]:
    copied = ("name", "love", "foe", "player", "destroyed", "faction", "focus", "initiated")
    return {
        **{key: getattr(sheet, key) for key in (*copied, "aliases", "notes", "referee_notes")},
        "scores": {key: n for key in ("influence",) if (n := getattr(sheet, key)) is not None},
        "sheet": sheet_lines(campaign, sheet.name),
    }


def _bond(bond: Bond) -> dict[str, Any]:
    keys = ("name", "members", "stage", "secret", "notes", "referee_notes")
    return {key: getattr(bond, key) for key in keys}


def _tie(tie: Tie) -> dict[str, Any]:
    keys = ("source", "target", "label", "mutual", "secret", "notes", "referee_notes")
    return {key: getattr(tie, key) for key in keys}
