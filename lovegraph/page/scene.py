"""A campaign as the data that the page's script draws. types/data.d.ts declares its shape."""

from collections import Counter
from typing import Any

from lovegraph.editions import edition_of
from lovegraph.editions.character_text import sheet_lines
from lovegraph.editions.embrace.suspects import weight_of
from lovegraph.editions.kiss.aftereffects import debt_text
from lovegraph.editions.kiss.ceremony import is_ready
from lovegraph.editions.kiss.obstacles import standing
from lovegraph.editions.kiss.romance_text import romance_lines
from lovegraph.model import ruleset
from lovegraph.model.ages import is_minor
from lovegraph.model.boundaries import kin
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Character, Romance
from lovegraph.model.secrets import secret_keys
from lovegraph.statements.phrasing import quoted
from lovegraph.text.blend import letters_of
from lovegraph.text.names import fold

Scene = dict[str, dict[str, Any]]
Delta = dict[str, dict[str, Any] | None]

# Raise this when a record changes its shape, because the timeline keeps records in a cache.
SCENE_FORMAT = 4

_SURROUNDINGS = ("edition", "house_rules", "denizen_secrets", "viewer", "ties")
_NOTES = ("notes", "referee_notes")
_PERSON = ("name", "love", "foe", "player", "destroyed", "faction", "focus", "initiated", "aliases")
_STATES = ("kidnapped", "horde", "interference", "mourning", "troubled_days")


def scene(campaign: Campaign, earlier: tuple[Campaign, Scene] | None = None) -> Scene:
    """Every record by a key that says its kind, so that two scenes can be compared.

    Whoever is just as they were in an `earlier` scene is taken from there.
    """
    records: Scene = {"rules": dict(vars(campaign.rules))}
    # A player's page ranks those who could be jealous in secret.
    if is_a_view := campaign.viewer is not None:
        records["rules"]["suspicion"] = dict(ruleset.book("casting")["suspicion"])
    known = _unchanged(campaign, *earlier) if earlier else {}
    for name, sheet in campaign.characters.items():
        records[f"person {name}"] = known.get(name) or _person(campaign, sheet)
    for bond in campaign.bonds:
        records[f"bond {bond.name}"] = _keys(bond, "name", "members", "stage", "secret", *_NOTES)
    if (pedigree := campaign.pedigree).steps:
        steps = [[node, [*map(list, steps)]] for node, steps in pedigree.steps.items()]
        records["pedigree"] = {"steps": steps, "couples": [*map(list, pedigree.couples)]}
    seen: Counter[str] = Counter()

    def add(key: str, record: dict[str, Any]) -> None:
        seen[key] += 1
        records[f"{key} {seen[key]}"] = record

    for tie in campaign.ties:
        record = _keys(tie, "source", "target", "label", "mutual", "secret", *_NOTES)
        add(f"tie {tie}", record | {"suspicion": weight_of(tie)} if is_a_view else record)
    for romance in campaign.romances:
        add(f"romance {romance.name}", _romance(campaign, romance))
    for tragedy in campaign.tragedies:
        add(f"tragedy {'/'.join(tragedy.members)}", _keys(tragedy, "members", "secret"))
    return records


def delta(source: Scene, target: Scene) -> Delta:
    """What turns one scene into another. None removes a record."""
    changed = {key: record for key, record in target.items() if source.get(key) != record}
    return {**changed, **{key: None for key in source if key not in target}}


def _unchanged(campaign: Campaign, before: Campaign, drawn: Scene) -> Scene:
    """A person's record rests on their sheet, on their romances and on the `_SURROUNDINGS`."""
    if any(getattr(campaign, key) != getattr(before, key) for key in _SURROUNDINGS):
        return {}
    involved = {name for x in (*campaign.romances, *before.romances) for name in x.participants}
    return {
        name: drawn[f"person {name}"]
        for name, sheet in campaign.characters.items()
        if name not in involved and sheet == before.characters.get(name)
    }


def _keys(record: object, *keys: str) -> dict[str, Any]:
    return {key: value for key in keys if (value := getattr(record, key))}


def _person(campaign: Campaign, sheet: Character) -> dict[str, Any]:
    scores = {key: getattr(sheet, key) for key in edition_of(campaign).scores}
    derived = {
        "scores": {key: score for key, score in scores.items() if score is not None},
        "sheet": {key.replace(" ", "_"): text for key, text in sheet_lines(campaign, sheet.name)},
        "assets": _assets(campaign, sheet),
        "place": fold(sheet.location),
        "secrets": secret_keys(campaign, sheet),
        "unknown": sheet.unknown,
        "stem": (stem := "".join(letters_of(sheet.name))) != sheet.name and stem,
        "minor": is_minor(sheet),
        "offLimits": sheet.off_limits,
        "never": sorted({*sheet.never, *kin(campaign, sheet.name)}),
        "quoted": quoted(sheet.name) != sheet.name and quoted(sheet.name),
    }
    return _keys(sheet, *_PERSON, *_STATES, *_NOTES) | {key: x for key, x in derived.items() if x}


def _assets(campaign: Campaign, sheet: Character) -> list[dict[str, str]]:
    """Only those who hold a Grudge need these one by one, for a supposed death to end it."""
    assets = [{"text": str(asset)} for asset in sheet.assets]
    for romance in campaign.romances_of(sheet.name):
        if romance.asset_of == sheet.name:
            assets.append({"text": f"the romance {romance.name}"})
        for quitter in campaign.grudges(romance):
            text = f"Grudge against {quitter} (tier {romance.grudge_tier})"
            assets.append({"text": text, "against": quitter})
    return assets if any("against" in asset for asset in assets) else []


def _romance(campaign: Campaign, romance: Romance) -> dict[str, Any]:
    copied = ("name", "participants", "passion", "dedication", "union", "secret", *_NOTES)
    return _keys(romance, *copied) | {
        "named": sorted(set(romance.references())),
        "debts": [{"who": d.who, "text": debt_text(d)} for d in romance.debts if d.owed],
        "obstacles": [*map(str, romance.obstacles)],
        "conditions": [
            [{"text": x.text, "met": met, "times": x.times} for x, met in standing(obstacle)]
            for obstacle in romance.obstacles
        ],
        "ready": is_ready(campaign, romance),
        "rivals": campaign.rivals(romance),
        "grudges": campaign.grudges(romance),
        "sheet": {k: text for k, text in romance_lines(campaign, romance) if k != "obstacles"},
    }
