"""What is marked secret, and from whom."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from lovegraph.errors import InputError
from lovegraph.model.campaign import Campaign
from lovegraph.model.editing import mapped
from lovegraph.model.records import Belief, Bond, Character, Romance, members_of


def secret_keys(campaign: Campaign, sheet: Character) -> tuple[str, ...]:
    """The keys of a sheet that are hidden. With `name` among them, so is the whole character."""
    if sheet.secret is None:
        return usual_secrets(campaign, sheet)
    return ("name",) * sheet.secret if isinstance(sheet.secret, bool) else sheet.secret


def hidden_people(campaign: Campaign) -> set[str]:
    sheets = campaign.characters.values()
    return {sheet.name for sheet in sheets if "name" in secret_keys(campaign, sheet)}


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


def as_known_to(campaign: Campaign, viewer: str) -> Campaign:
    """The campaign, were all the players to know and believe just what this one does."""

    def known(record: Any) -> Any:
        if isinstance(record, Character):
            if record.name == viewer:
                legacies = tuple(replace(each, secret=False) for each in record.legacies)
                return replace(record, secret=False, legacies=legacies)
            told = {key for each in record.known_to if each.who == viewer for key in each.keys}
            kept = tuple(key for key in whole_secret(campaign, record) if key not in told)
            return replace(record, secret=kept) if told else record
        if isinstance(record, Belief):
            own = campaign.belief(viewer, record.about)
            if record.who is None:
                return replace(record, **dict[str, Any](own.slots if own else {}))
            alone = record is own and not campaign.belief(None, record.about)
            return replace(record, who=None) if alone else None
        inside = isinstance(record, Bond | Romance) and viewer in members_of(record)
        return (
            replace(record, secret=False)
            if inside or viewer in getattr(record, "known_to", ())
            else record
        )

    return mapped(campaign, known)
