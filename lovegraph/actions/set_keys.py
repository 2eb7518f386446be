"""Writing keys on new and existing sheets. No rule is played here."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from lovegraph import limits
from lovegraph.actions.apply import likely_typos
from lovegraph.actions.lookup import named
from lovegraph.editions.kiss.lookup import unlocked
from lovegraph.engine.character_edits import arrive
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change
from lovegraph.engine.link_secrets import mark_link
from lovegraph.engine.participants import several
from lovegraph.errors import InputError, RuleError
from lovegraph.model.campaign import Campaign
from lovegraph.model.document import schema
from lovegraph.model.document.dumping import record_table
from lovegraph.model.document.linking import relinked
from lovegraph.model.document.values import optional
from lovegraph.model.records import Character, Romance, members_of
from lovegraph.text.names import fold, keyword
from lovegraph.text.prose import excerpt, listed

_FREE_OF_THE_LOCK = {"notes", "referee_notes", "extra", "secret", "met", "union"}


def add_characters(
    campaign: Campaign,
    names: Iterable[str],
    keys: Mapping[str, Any] | None = None,
    *,
    secret: bool = False,
    seen_by: Iterable[str] = (),
) -> Change:
    """Bring in new characters.

    Args:
        campaign: The campaign as it stands.
        names: Their names.
        keys: Keys of the file to write on each sheet, as in `set_keys`.
        secret: Hide them from the players.
        seen_by: They are secret, and these player characters see them arrive.

    Raises:
        InputError: A name is empty, too long or taken, or a key or value is wrong.

    Example:
        >>> added = lovegraph.add_characters(verona, ["Sampson"], {"faction": "Capulet"})
        >>> added.campaign["Sampson"].faction
        'Capulet'
    """
    newcomers = several(names)
    limits.require_room(len(campaign.characters) + len(newcomers))
    draft = Draft(campaign, None, secret, seen_by)
    for name in [arrive(draft, name) for name in newcomers]:
        if keys:
            _set(draft, draft.sheet(name), keys, minor=True)
    draft.warnings += likely_typos(draft)
    draft.become(relinked(draft.campaign))
    return draft.done()


def set_keys(
    campaign: Campaign,
    name: str | None,
    keys: Mapping[str, Any],
    *,
    secret: bool = False,
    seen_by: Iterable[str] = (),
) -> Change:
    """Write keys on a character, bond or romance, or on the campaign. No rule is played.

    Args:
        campaign: The campaign as it stands.
        name: A character, bond or romance. With None, the keys are settings or house rules.
        keys: The values, as the file would hold them. An empty text clears a key.
        secret: Only those whose sheet it is witness it.
        seen_by: It is secret, and these player characters witness it too.

    Raises:
        InputError: The name, a key or a value is wrong.
        RuleError: A union holds that love slot, or locks that romance.
        CampaignError: The change would contradict another record.

    Example:
        >>> lovegraph.set_keys(verona, "Nurse", {"influence": 9}).campaign["Nurse"].influence
        9
    """
    draft = Draft(campaign, None, secret, seen_by)
    if name is not None:
        record = named(campaign, name)
        draft.beats[-1].actors, draft.beats[-1].about = (
            members_of(record) or (record.name,),
            [record],
        )
        _set(draft, record, keys)
        draft.beats[-1].assigns = True
    elif draft.secret:
        raise InputError("The title and the rules are the same for everyone.", secret=False)
    else:
        _set_settings(draft, keys)
    draft.become(relinked(draft.campaign))
    return draft.done()


def _read(keys: Mapping[str, Any], readers: Mapping[str, Any]) -> dict[str, Any]:
    problems: list[str] = []
    read = schema.read_keys(keys, readers, problems)
    if problems:
        raise InputError("\n".join(problem[0].upper() + problem[1:] for problem in problems))
    return read


def _set(draft: Draft, record: Any, keys: Mapping[str, Any], *, minor: bool = False) -> None:
    campaign, shape = draft.campaign, schema.SHAPES[type(record)]
    cleared = {keyword(key) for key, value in keys.items() if value in ("", None)} - set(
        shape.required
    )
    given = {
        key: value
        for key, value in keys.items()
        if keyword(key) not in cleared & set(shape.readers)
    }
    read = _read(given, shape.readers) | {
        k: shape.defaults[k] for k in shape.readers if k in cleared
    }
    if "name" in read:
        raise InputError(
            "A name is changed by renaming, so that every reference follows.",
            command=("rename", record.name, read["name"]),
        )
    own = {fold(name) for name in (record.name, *getattr(record, "aliases", ()))}
    for name in filter(None, (read.get("nickname"), *read.get("aliases", ()))):
        if fold(name) not in own:
            draft.free_name(name)
    if "secret" in read and not isinstance(record, Character):
        record = mark_link(draft, record, read.pop("secret"))
    if "stage" in read:
        raise InputError(f'A stage changes by statement: "{record.name} deepens" or "dissolves".')
    if "love" in read and (union := campaign.union_of(record.name)):
        raise RuleError(f"The union {union.written} holds {record.name}'s love slot.")
    if isinstance(record, Romance) and not read.keys() <= _FREE_OF_THE_LOCK:
        unlocked(campaign, record)
    for key in {"love", "foe", "never"}.intersection(read):
        read[key] = tuple(n if campaign.bond_named(n) else campaign.find(n) for n in read[key])
    table = record_table(campaign, draft.change(record, **read))
    for key in read:
        _tell_set(
            draft,
            f"{record.name}: {key.replace('_', ' ')}",
            table.get(key),
            record.name,
            minor=minor,
        )


def _set_settings(draft: Draft, keys: Mapping[str, Any]) -> None:
    settings = {key: schema.SETTINGS[key] for key in ("title", "edition", "denizen_secrets")}
    rules = {key: optional(read) for key, read in schema.house_rule_readers().items()}
    read = _read(
        {key.removeprefix("rules."): value for key, value in keys.items()}, settings | rules
    )
    house_rules = {**draft.campaign.house_rules, **{k: read[k] for k in read if k in rules}}
    draft.campaign = replace(
        draft.campaign,
        house_rules={key: value for key, value in house_rules.items() if value is not None},
        **{key: read[key] for key in read if key in settings},
    )
    for key, value in read.items():
        what = "The house rule" if key in rules else "The" if "_" not in key else "The list of"
        _tell_set(draft, f"{what} {key.replace('_', ' ')}", value)


def _tell_set(draft: Draft, what: str, value: Any, *who: str, minor: bool = False) -> None:
    if isinstance(value, dict):
        value = [f"{key} {level}" for key, level in value.items()]
    if isinstance(value, list | tuple):
        value = listed(
            str(item["name"] if "name" in item and isinstance(item, dict) else item)
            for item in value
        )
    shown = excerpt(value) if isinstance(value, str) else str(value).lower()
    draft.tell(
        "set",
        f"{what} is {'cleared' if value in (None, '') else f'set to {shown}'}.",
        *who,
        minor=minor,
    )
