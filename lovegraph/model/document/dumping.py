"""A campaign becomes plain data, with the keys of the file and without its defaults."""

from collections.abc import Mapping
from typing import Any

from lovegraph.model.campaign import Campaign
from lovegraph.model.document.schema import ATTRIBUTES, KINDS, SHAPES
from lovegraph.model.records import Belief, Bond, Character, Part, Record
from lovegraph.version import CAMPAIGN_FORMAT


def to_data(campaign: Campaign) -> dict[str, Any]:
    data = {"format": CAMPAIGN_FORMAT, "edition": campaign.edition, **settings_table(campaign)}
    for record in campaign.records():
        data.setdefault(KINDS[type(record)], []).append(record_table(campaign, record))
    return data


def settings_table(campaign: Campaign) -> dict[str, Any]:
    settings = {
        "title": campaign.title,
        "edition": campaign.edition,
        "denizen_secrets": campaign.denizen_secrets,
        "rules": campaign.house_rules,
        "extra": campaign.extra,
    }
    return {key: _plain(value) for key, value in settings.items() if value}


def record_table(campaign: Campaign, record: Record) -> dict[str, Any]:
    table = _table(record)
    if isinstance(record, Character | Belief):
        for key in ("love", "foe"):
            if key in table:
                slot = [_written(campaign, entry) for entry in table[key]]
                table[key] = slot[0] if len(slot) == 1 else slot
    if isinstance(record, Belief) and record.keys:
        table["keys"] = {key: "" if x is None else _plain(x) for key, x in record.keys.items()}
    if isinstance(record, Bond):
        table["stage"] = record.stage
    return table


def _written(campaign: Campaign, entry: str) -> str:
    bond = None if entry in campaign.characters else campaign.bond_named(entry)
    return bond.written if bond and bond.name == entry else entry


def _table(part: Part) -> dict[str, Any]:
    return {
        key: _plain(value)
        for key, default in SHAPES[type(part)].defaults.items()
        if (value := getattr(part, ATTRIBUTES.get(key, key))) != default
    }


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Part):
        table = _table(value)
        return table["name"] if list(table) == ["name"] else table
    return dict(value) if isinstance(value, Mapping) else value
