"""A line that the referee tells the witnesses of a step."""

from dataclasses import replace
from typing import TypeVar

from lovegraph.engine.events import Change, Event
from lovegraph.errors import Advice, InputError
from lovegraph.knowledge.news import LINE, News, Tiding
from lovegraph.knowledge.view import knowledge_of
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import agree

C = TypeVar("C", bound=Change)


def with_line(change: C, news: News, line: str) -> C:
    """The change with its `news`, and with the line if there is one."""
    if not (line := line.strip()):
        return replace(change, news=news)
    if news.witnesses == ():
        raise InputError(
            "No player sees this step, so there is nobody to tell. Say who sees it, or keep the "
            "line as a note.",
            seen_by="NAME",
        )
    tiding, warnings = held_back(change.campaign, Tiding(LINE, word=line), news.witnesses)
    told = agree(news.witnesses, "is", "are") if news.witnesses else "The players are"
    event = Event("tell", f"{told} told: {line}", news.witnesses or (), data={"line": line})
    events, warnings = (*change.events, event), [*change.warnings, *warnings]
    return replace(change, events=events, warnings=tuple(warnings), news=news.told(tiding))


def held_back(
    campaign: Campaign, words: Tiding, readers: tuple[str, ...] | None = None
) -> tuple[Tiding, list[str]]:
    """The words with the secret names in them, which a reader must know before they get them."""
    knowledge = knowledge_of(campaign)
    names, warnings = knowledge.mask.secret.finder.names_in(words.word), list[str]()
    for reader in readers or [""]:
        for name in (name for name in names if not knowledge.view(reader).in_use(name)):
            text = f"That names {name}, so it is held back from {reader or 'each player'} until "
            cure = {"command": ("reveal", name)} | ({"to": reader} if reader else {})
            warnings.append(Advice(f"{text}they know that name.", **cure))
    return words._replace(who=names), warnings
