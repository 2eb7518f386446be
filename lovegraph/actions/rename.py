"""Renaming, with every reference following. No rule is played here."""

from dataclasses import replace
from typing import Any

from lovegraph.actions.lookup import named
from lovegraph.engine.draft import Draft
from lovegraph.engine.events import Change, Event
from lovegraph.knowledge.addresses import address_of
from lovegraph.knowledge.news import News
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.linking import relinked
from lovegraph.model.editing import mapped
from lovegraph.model.lookalikes import lookalikes
from lovegraph.model.records import Belief, Bond, Character, Legacy, Romance, members_of
from lovegraph.model.scenario import Scenario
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
    if fold(name) not in map(fold, (record.name, *getattr(record, "aliases", ()))):
        draft.free_name(name)

    def follow(each: Any) -> Any:
        if each is record:
            each = each.but(**{"nickname" if isinstance(each, Romance) else "name": name})
        if isinstance(each, Character):
            aliases = tuple(alias for alias in each.aliases if fold(alias) != fold(name))
            each = each.but(aliases=aliases, legacies=_renamed(each.legacies, record.name, name))
        if isinstance(each, Bond) and record.name in each.members:
            each = each.but(blended=False)
        if isinstance(each, Belief):
            each = _followed(each, record, name)
        if isinstance(record, Romance) and not isinstance(each, Scenario):
            return each
        return each.renamed(lambda _, other: name if other == record.name else other)

    # It corrects the record, so every memory follows it and nobody has anything to learn.
    after = relinked(mapped(campaign, follow))
    text = f"{record.name} is now called {name}."
    event = Event("rename", text, (record.name, name, *members_of(record)))
    warnings = tuple(lookalikes(campaign, after))
    return Change(after, (event,), (), warnings=warnings, news=News(start=campaign))


def _followed(belief: Belief, record: Character | Bond | Romance, name: str) -> Belief:
    keys = dict(belief.keys)
    if "legacies" in keys:
        keys["legacies"] = _renamed(keys["legacies"], record.name, name)
    if address_of(belief)[:3] != address_of(record)[:3]:
        return belief.but(keys=keys)
    if keys.get("name") == record.name:
        keys["name"] = name
    return belief.but(keys=keys, label=name if isinstance(record, Romance) else belief.label)


def _renamed(legacies: tuple[Legacy, ...], old: str, new: str) -> tuple[Legacy, ...]:
    return tuple(replace(each, name=new) if each.name == old else each for each in legacies)
