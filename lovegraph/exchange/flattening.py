"""A campaign as rows of people and of links, which every export is written from."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

from lovegraph.exchange.columns import LINK_KEYS, SHEET_KEYS
from lovegraph.exchange.listings import Contents, graph_contents
from lovegraph.exchange.words import tie_word
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.dumping import record_table
from lovegraph.model.records import STAGE_WORDS, Character, Record
from lovegraph.model.secrets import usual_secrets, whole_secret
from lovegraph.storage.toml_edits import inline_text

Value = str | int | bool
Values = dict[str, Value]


@dataclass(frozen=True)
class Edge:
    """`word` is what `import` reads: `love`, `cousin` or `union: Benny`."""

    source: str
    target: str
    kind: str
    word: str
    mutual: bool
    keys: Values


@dataclass(frozen=True)
class Flat:
    """`people` has each character's keys. `places` is empty if a format has no use for them."""

    campaign: Campaign
    people: dict[str, Values]
    edges: list[Edge]
    places: Mapping[str, tuple[int, int]]


def flattened(campaign: Campaign, places: Mapping[str, tuple[int, int]] | None = None) -> Flat:
    people = {
        name: _values(campaign, _with_own_secrets(campaign, sheet), SHEET_KEYS)
        for name, sheet in campaign.characters.items()
    }
    return Flat(campaign, people, list(_edges(campaign)), places or {})


def unflattened(campaign: Campaign) -> list[str]:
    """What the campaign has that rows of people and links cannot hold."""
    lone = [romance for romance in campaign.romances if len(romance.participants) < 2]
    parts = {
        "house rules": campaign.house_rules,
        "open tragedies": campaign.tragedies,
        "scenarios": campaign.scenarios,
    }
    told = campaign.beliefs or any(getattr(each, "known_to", ()) for each in campaign.records())
    more = {"romances of one": lone, "beliefs and who was told what": told}
    return [name for name, held in (parts | more).items() if held]


def contents_of(campaign: Campaign, file: str) -> Contents:
    """The tables that reading an export of this campaign would give."""
    flat = flattened(campaign)
    nodes = ({"@name": name, **texts(keys)} for name, keys in flat.people.items())
    edges = (
        {"@source": e.source, "@target": e.target, "@relation": e.word}
        | texts({"mutual": e.mutual, **e.keys})
        for e in flat.edges
    )
    return Contents([replace(x, exact=True) for x in graph_contents(file, nodes, edges).listings])


def texts(values: Mapping[str, Value]) -> dict[str, str]:
    return {k: str(v).lower() if isinstance(v, bool) else str(v) for k, v in values.items()}


def _with_own_secrets(campaign: Campaign, sheet: Character) -> Character:
    """Rows have no `denizen_secrets`, so each must say for itself what that setting hides."""
    if sheet.secret in (None, True) and usual_secrets(campaign, sheet):
        return replace(sheet, secret=whole_secret(campaign, sheet))
    return sheet


def _edges(campaign: Campaign) -> Iterator[Edge]:
    for name, sheet in campaign.characters.items():
        bonds = filter(None, map(campaign.bond_named, campaign.love_slot(name)))
        hushed = {member for bond in bonds if bond.secret for member in bond.members}
        for other in campaign.loves(name):
            keys: Values = {"secret": True} if other in hushed else {}
            yield Edge(name, other, "love", "love", False, keys)
        yield from (Edge(name, other, "foe", "foe", False, {}) for other in sheet.foe)
    groups = [
        *((b, b.members, f"{STAGE_WORDS[b.stage]}: {b.name}") for b in campaign.bonds),
        *((r, r.participants, f"romance: {r.name}") for r in campaign.romances),
    ]
    for record, members, word in groups:
        kind = next((k for k in ("union", "romance") if word.startswith(k)), "bond")
        keys = _values(campaign, record, LINK_KEYS)
        yield from (Edge(*pair, kind, word, True, keys) for pair in combinations(members, 2))
    for tie in campaign.ties:
        keys = _values(campaign, tie, LINK_KEYS)
        yield Edge(tie.source, tie.target, "tie", tie_word(tie.label), tie.mutual, keys)


def _values(campaign: Campaign, record: Record, keys: list[str]) -> Values:
    table = record_table(campaign, record)
    return {key: _cell(table[key]) for key in keys if key in table}


def _cell(value: Any) -> Value:
    if isinstance(value, str | int):
        return value
    plain = (isinstance(x, str) and not re.search(r"[|,;\n]|^[\[{]", x) for x in value)
    return (
        "|".join(value) if isinstance(value, list) and value and all(plain) else inline_text(value)
    )
