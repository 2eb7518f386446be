"""Renaming, with every reference following. No rule is played here."""

from dataclasses import replace
from typing import Any

from lovegraph.actions.lookup import named
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.linking import relinked
from lovegraph.model.editing import mapped
from lovegraph.model.records import Bond, Character, Legacy, Romance, members_of
from lovegraph.text.names import checked_name, fold


def rename(campaign: Campaign, old: str, new: str) -> Change:
    """Give a character, bond or romance another name. Every reference follows.

    Args:
        campaign: The campaign as it stands.
        old: Its name now.
        new: Its name from now on.

    Raises:
        InputError: `old` fits nothing, or `new` is empty, too long or taken.

    Example:
        >>> lovegraph.rename(verona, "Juliet", "Jules").campaign["Romeo"].love
        ('Jules',)
    """
    draft, record = Draft(campaign), named(campaign, old)
    name = checked_name(new.rstrip("* ") if isinstance(record, Bond) else new)
    draft.concerns(record)
    if fold(name) not in map(fold, (record.name, *getattr(record, "aliases", ()))):
        draft.free_name(name)
    if isinstance(record, Romance):
        draft.change(record, nickname=name)
        for member in record.participants:
            draft.edit(member, legacies=_renamed(draft.sheet(member).legacies, record.name, name))
    else:

        def follow(each: Any) -> Any:
            if each is record:
                each = replace(each, name=name)
            if isinstance(each, Character):
                aliases = tuple(alias for alias in each.aliases if fold(alias) != fold(name))
                legacies = _renamed(each.legacies, record.name, name)
                each = replace(each, aliases=aliases, legacies=legacies)
            return each.renamed(lambda _, other: name if other == record.name else other)

        draft.campaign = mapped(campaign, follow)
    draft.campaign = relinked(draft.campaign)
    draft.tell(
        "rename", f"{record.name} is now called {name}.", record.name, name, *members_of(record)
    )
    return draft.done()


def _renamed(legacies: tuple[Legacy, ...], old: str, new: str) -> tuple[Legacy, ...]:
    return tuple(replace(each, name=new) if each.name == old else each for each in legacies)
