"""Keeping the cast: adding, setting, renaming and removing. No rule is played here."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from lovegraph.campaign import Campaign, mapped, several
from lovegraph.document import schema
from lovegraph.document.dumping import record_table
from lovegraph.document.linking import describe, relinked
from lovegraph.document.values import optional
from lovegraph.draft import Draft
from lovegraph.embrace import ladder
from lovegraph.errors import AmbiguousError, InputError, RuleError
from lovegraph.events import Change
from lovegraph.names import checked_name, fold, keyword
from lovegraph.prose import excerpt, listed
from lovegraph.records import Bond, Character, Record, Romance
from lovegraph.sheet_changes import arrive


def named(campaign: Campaign, name: str) -> Character | Bond | Romance:
    """The character, bond or romance that a name means."""
    if not campaign.matches(name, loose=False):
        bond = campaign.bond_named(name)
        groups: list[Bond | Romance] = [*([bond] if bond else []), *campaign.romances_named(name)]
        played = Bond if campaign.edition == "embrace" else Romance
        groups = [group for group in groups if isinstance(group, played)] or groups
        if len(groups) > 1:
            raise AmbiguousError(f"Several romances are {name}. Use a nickname.")
        if groups:
            return groups[0]
    return campaign[name]


def add_characters(
    campaign: Campaign,
    names: Iterable[str],
    keys: Mapping[str, Any] | None = None,
    *,
    secret: bool = False,
) -> Change:
    """Bring in new characters, each with the same `keys` on their sheet."""
    draft = Draft(campaign, secret=secret)
    for name in [arrive(draft, name) for name in several(names)]:
        if keys:
            _set(draft, draft.sheet(name), keys, minor=True)
    draft.campaign = relinked(draft.campaign)
    return draft.done()


def set_keys(campaign: Campaign, name: str | None, keys: Mapping[str, Any]) -> Change:
    """Write keys of the file on a character, bond or romance; with no name, on the campaign.

    Values are as in the file, and an empty text clears a key.
    """
    draft = Draft(campaign)
    if name is None:
        _set_settings(draft, keys)
    else:
        _set(draft, named(campaign, name), keys)
    draft.campaign = relinked(draft.campaign)
    return draft.done()


def rename(campaign: Campaign, old: str, new: str) -> Change:
    """Give a character, bond or romance another name. Every reference follows."""
    draft, record = Draft(campaign), named(campaign, old)
    name = checked_name(new.rstrip("* ") if isinstance(record, Bond) else new)
    if isinstance(record, Romance):
        draft.change(record, nickname=name)
    else:
        if fold(name) not in map(fold, (record.name, *getattr(record, "aliases", ()))):
            draft.free_name(name)

        def follow(each: Any) -> Any:
            if each is record:
                each = replace(each, name=name)
            if isinstance(each, Character):
                aliases = tuple(alias for alias in each.aliases if fold(alias) != fold(name))
                legacies = (
                    replace(x, name=name) if x.name == record.name else x for x in each.legacies
                )
                each = replace(each, aliases=aliases, legacies=tuple(legacies))
            return each.renamed(lambda _, other: name if other == record.name else other)

        draft.campaign = mapped(campaign, follow)
    draft.campaign = relinked(draft.campaign)
    draft.tell(
        "rename", f"{record.name} is now called {name}.", record.name, name, *_members(record)
    )
    return draft.done()


def remove(campaign: Campaign, name: str, *, force: bool = False) -> Change:
    """Take a character, bond or romance out of the file, as if it had never been there.

    If anything refers to a character, that takes `force`: their bonds and ties go with them.
    """
    draft, record = Draft(campaign), named(campaign, name)
    if isinstance(record, Character):
        mentions = [
            _mention(r, record.name) for r in campaign.records() if record.name in r.references()
        ]
        if mentions and not force:
            raise RuleError(
                f"{record.name} is referred to by {listed(mentions, most=20)}. --force removes "
                f'those references too. For a death in the story, apply "{record.name} dies".'
            )
        if mentions:
            draft.tell("remove", f"Cleared from {listed(mentions, most=20)}.", minor=True)
        for bond in campaign.bonds:
            if record.name in bond.members:
                _remove_bond(draft, bond)
        draft.campaign = mapped(draft.campaign, lambda each: _without(each, record.name))
    elif isinstance(record, Bond):
        _remove_bond(draft, record)
    else:
        draft.drop(record)
    draft.campaign = relinked(draft.campaign)
    draft.tell("remove", f"{record.name} is removed.", record.name, *_members(record))
    return draft.done()


def _members(record: Record) -> tuple[str, ...]:
    return getattr(record, "members", ()) or getattr(record, "participants", ())


def _mention(record: Record, name: str) -> str:
    if not isinstance(record, Character):
        return describe(record)
    slots = [key for key in ("love", "foe") if name in getattr(record, key)]
    return f"{record.name}'s {listed(slots) or 'legacy'}"


def _remove_bond(draft: Draft, bond: Bond) -> None:
    ladder.spell_out(draft, bond)
    draft.drop(bond)


def _without(record: Any, name: str) -> Record | None:
    if isinstance(record, Character) and record.name == name:
        return None
    if isinstance(record, Romance):
        record = replace(record, debts=tuple(debt for debt in record.debts if debt.who != name))
        record = replace(
            record, kisses=tuple(kiss for kiss in record.kisses if name not in kiss.who)
        )
    left: Record = record.renamed(lambda _, other: None if other == name else other)
    if isinstance(left, Romance):
        return left if left.participants else None
    return left if isinstance(left, Character) or len(list(left.references())) > 1 else None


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
        raise InputError("`lovegraph rename` changes a name, so that every reference follows.")
    if "stage" in read:
        raise InputError(f"A stage changes by statement: `{record.name} deepens` or `dissolves`.")
    if "love" in read and (union := campaign.union_of(record.name)):
        raise RuleError(f"The union {union.written} holds {record.name}'s love slot.")
    for key in {"love", "foe"}.intersection(read):
        read[key] = tuple(n if campaign.bond_named(n) else campaign.find(n) for n in read[key])
    table = record_table(campaign, draft.change(record, **read))
    for key in read:
        _tell_set(draft, f"{record.name}'s {key}", table.get(key), record.name, minor=minor)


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
        _tell_set(draft, f"The {'house rule ' * (key in rules)}{key}", value)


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
        f"{what} is {'cleared' if value in (None, '') else f'now {shown}'}.",
        *who,
        minor=minor,
    )
