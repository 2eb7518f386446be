"""Typed names become the people who take part in something."""

from collections.abc import Iterable

from lovegraph.engine.dice import Modifiers
from lovegraph.errors import InputError, RuleError
from lovegraph.limits import HOOK_MEMBERS
from lovegraph.model.campaign import Campaign


def gather(
    campaign: Campaign, names: Iterable[str], what: str, *, least: int = 2
) -> tuple[str, ...]:
    """The living, distinct characters that `names` mean, as the file spells them."""
    typed = several(names)
    if len(typed) > HOOK_MEMBERS:
        raise InputError(f"{len(typed)} names are past the limit of {HOOK_MEMBERS} members {what}.")
    group = tuple(map(campaign.find, typed))
    for index, name in enumerate(group):
        if name in group[:index]:
            raise InputError(f"{name} is named twice. Name each person once.")
        if campaign.characters[name].destroyed:
            raise RuleError(f"{name} is destroyed, and the destroyed take part in nothing.")
    if len(group) < least:
        raise InputError(f"{what.capitalize()} takes two people or more. Name the others too.")
    return group


def among(
    campaign: Campaign, names: Iterable[str], group: Iterable[str], role: str
) -> frozenset[str]:
    """The characters that `names` mean, who must all be in `group`."""
    found, allowed = [campaign.find(name) for name in several(names)], list(group)
    for name in found:
        if name not in allowed:
            raise InputError(f"{name} cannot {role}: that is for {' or '.join(allowed)}.")
    return frozenset(found)


def modifiers_for(
    campaign: Campaign, group: tuple[str, ...], bonus: Iterable[str], penalty: Iterable[str]
) -> Modifiers:
    return Modifiers(
        among(campaign, bonus, group, "have a bonus"),
        among(campaign, penalty, group, "have a penalty"),
    )


def several(texts: Iterable[str]) -> list[str]:
    """A list of texts; a lone string is one text, not its letters."""
    return [texts] if isinstance(texts, str) else list(texts)
