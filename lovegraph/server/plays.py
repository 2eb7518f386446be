"""The rules that the referee's page can play. They are the ones that the commands play."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from inspect import signature
from pathlib import Path
from typing import Any

from lovegraph.actions.catalogue import ACTIONS
from lovegraph.actions.hide_reveal import hide
from lovegraph.actions.save import StepOptions
from lovegraph.actions.set_keys import add_characters, set_keys
from lovegraph.engine.events import Change
from lovegraph.engine.questions import one_of
from lovegraph.engine.table import Table
from lovegraph.errors import Hideable, Leak
from lovegraph.knowledge.news import HIDDEN, TITLE
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.cells import value_of
from lovegraph.server.commands import Command, bound
from lovegraph.text.name_lists import names_in
from lovegraph.text.prose import listed

HIDE, SHOW = "hide it too", "let them see"
LEAKS_TOLD = 8


def _set(
    campaign: Campaign,
    name: str | None = None,
    *,
    keys: Mapping[str, str],
    secret: bool = False,
    seen_by: Iterable[str] = (),
) -> Change:
    values = {key: value_of(key, text) for key, text in keys.items()}
    return set_keys(campaign, name, values, secret=secret, seen_by=seen_by)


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
    return _joined(first, add(first.campaign, names_in(denizens)))


# The page sends these as they were typed, so they are read first.
_TYPED: dict[str, Callable[..., Change]] = {"add": add_listed, "set": _set}


def rule_of(verb: str) -> Callable[..., Change]:
    return _TYPED.get(verb) or ACTIONS[verb].function


def played(
    command: Command, file: Path, campaign: Campaign, table: Table, options: StepOptions
) -> Change:
    rule = rule_of(command.verb)
    table.asks_who_sees = "secret" not in command.options
    at_table = {"table": table} if "table" in signature(rule).parameters else {}
    change = bound(rule, command, file=file, with_tragedy=True)(campaign, **at_table)
    return _with_consent(change, table)


def _with_consent(change: Change, table: Table) -> Change:
    """Players see a step the moment that it is saved, so a leak is asked about before that."""
    if not (found := [each for each in change.warnings if isinstance(each, Leak)]):
        return change
    curable = [each for each in found if isinstance(each, Hideable)]
    told = [
        *found[:LEAKS_TOLD],
        *[f"And {len(found) - LEAKS_TOLD:,} more."][: len(found[LEAKS_TOLD:])],
    ]
    question = one_of("leak", (), "", [HIDE, SHOW] if len(curable) == len(found) else [SHOW])
    # It has no default, so that no hasty Enter gives a secret away.
    if table.choose(replace(question, asked="\n".join(told), default=None)) == HIDE:
        for each in curable:
            options: dict[str, Any] = dict(each.cure)
            _, name, *keys = options.pop("command")
            change = _joined(change, hide(change.campaign, name, keys, **options))
    return change


def _joined(first: Change, then: Change) -> Change:
    events, warnings = first.events + then.events, first.warnings + then.warnings
    # Without its start, the news is worked out anew from both.
    news = first.news and replace(first.news, start=None)
    return replace(first, campaign=then.campaign, events=events, warnings=warnings, news=news)


def who_saw(change: Change) -> str:
    """Nothing, if it was open and no news to the players, as when the record is corrected."""
    if not (news := change.news) or not change.step:
        return ""
    if news.witnesses is None:
        is_news = any(each.what not in (HIDDEN, TITLE) for each in news.players)
        return "All the players saw it." if is_news else ""
    few = f"Only {listed(news.witnesses, most=8)}" if news.witnesses else "No player"
    return f"{few} saw what was secret. All saw the rest." if news.players else f"{few} saw it."
