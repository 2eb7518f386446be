"""What is marked secret, and from whom."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from lovegraph.errors import InputError
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import Character, members_of


def secret_keys(campaign: Campaign, sheet: Character) -> tuple[str, ...]:
    """The keys of a sheet that are hidden. With `name` among them, so is the whole character."""
    if sheet.secret is None:
        return usual_secrets(campaign, sheet)
    if isinstance(sheet.secret, bool):
        return ("name",) if sheet.secret else ()
    return sheet.secret


def is_hidden(campaign: Campaign, record: Any) -> bool:
    """Whether a record is secret. A bond, tie or romance is so too if anyone in it is."""
    if isinstance(record, Character):
        return "name" in secret_keys(campaign, record)
    sheets = (campaign.characters[name] for name in members_of(record))
    return bool(record.secret) or any(is_hidden(campaign, sheet) for sheet in sheets)


def whole_secret(campaign: Campaign, sheet: Character) -> tuple[str, ...]:
    """`secret_keys`, with what a secret character would go on hiding once they are known."""
    if sheet.secret is True:
        return ("name", *usual_secrets(campaign, sheet))
    return secret_keys(campaign, sheet)


def usual_secrets(campaign: Campaign, sheet: Character) -> tuple[str, ...]:
    return () if sheet.player else campaign.denizen_secrets


def with_secret(campaign: Campaign, sheet: Character, keys: Iterable[str]) -> Character:
    """The sheet with just these keys secret, written as briefly as can be."""
    hidden, usual = tuple(dict.fromkeys(keys)), set(usual_secrets(campaign, sheet))
    if set(hidden) == usual:
        return replace(sheet, secret=None)
    return replace(sheet, secret=True if set(hidden) == {"name", *usual} else hidden or False)


def player_named(campaign: Campaign, name: str) -> str:
    sheet = campaign[name]
    if not sheet.player:
        raise InputError(
            f"{sheet.name} is a denizen, and only what player characters know is kept. If a player "
            f'owns them, apply "{sheet.name} is a player".'
        )
    return sheet.name
