"""The rules that the referee's page can play. They are the ones that the commands play."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from inspect import signature
from pathlib import Path

from lovegraph.actions.catalogue import ACTIONS
from lovegraph.actions.consent import joined, with_consent, witnesses_of
from lovegraph.actions.plays.scripts import Script
from lovegraph.actions.rename import rename
from lovegraph.actions.set_keys import add_characters, set_keys
from lovegraph.engine.events import Change
from lovegraph.engine.table import Table
from lovegraph.knowledge.news import HIDDEN, TITLE, Tiding
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.cells import value_of
from lovegraph.server.commands import Command, bound
from lovegraph.text.name_lists import names_in
from lovegraph.text.prose import listed


def _set(
    campaign: Campaign,
    name: str | None = None,
    *,
    keys: Mapping[str, str],
    called: str = "",
    secret: bool = False,
    seen_by: Iterable[str] = (),
) -> Change:
    """A form's keys, and what its record is to be `called`. It is one step, or none."""
    values = {key: value_of(key, text) for key, text in keys.items()}
    change = set_keys(campaign, name, values, secret=secret, seen_by=seen_by)
    return joined(change, rename(change.campaign, name, called)) if name and called else change


def add_listed(
    campaign: Campaign,
    *,
    players: str = "",
    denizens: str = "",
    secret: bool = False,
    seen_by: Iterable[str] = (),
) -> Change:
    """Characters from lists that were typed or pasted."""
    add = partial(add_characters, secret=secret, seen_by=seen_by)
    first = add(campaign, names_in(players), {"player": True})
    return joined(first, add(first.campaign, names_in(denizens)))


# The page sends these as they were typed, so they are read first.
_TYPED: dict[str, Callable[..., Change]] = {"add": add_listed, "set": _set}


def rule_of(verb: str) -> Callable[..., Change]:
    return _TYPED.get(verb) or ACTIONS[verb].function


def played(file: Path, script: Script, campaign: Campaign, table: Table) -> Change:
    options = script.options | ({"secret": script.allowed == "secretly"} if script.by else {})
    rule, command = rule_of(script.words[0]), Command(script.words, options)
    table.asks_who_sees = "secret" not in options
    at_table = {"table": table} if "table" in signature(rule).parameters else {}
    change = bound(rule, command, file=file, with_tragedy=True)(campaign, **at_table)
    return with_consent(change, table)


def who_saw(change: Change) -> str:
    """Nothing, if it was open and no news to anyone, as when the record is corrected."""
    if not (news := change.news) or not change.step:
        return ""
    if news.witnesses is not None:
        return witnesses_of(news)
    if _is_news(news.players):
        return "All the players saw it."
    if not _is_news(news.referee):
        return ""
    told = [name for name, tidings in news.others.items() if _is_news(tidings)]
    return f"It was news {f'only to {listed(told, most=8)}' if told else 'to no player'}."


def _is_news(tidings: Iterable[Tiding]) -> bool:
    return any(each.what not in (HIDDEN, TITLE) for each in tidings)
