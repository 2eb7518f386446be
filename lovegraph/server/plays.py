"""The rules that the referee's page can play. They are the ones that the commands play."""

from collections.abc import Callable, Mapping
from dataclasses import replace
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
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.cells import value_of
from lovegraph.server.commands import Command, bound
from lovegraph.text.name_lists import names_in

HIDE, SHOW = "hide it too", "let them see"
LEAKS_TOLD = 8


def _set(campaign: Campaign, name: str | None = None, *, keys: Mapping[str, str]) -> Change:
    return set_keys(campaign, name, {key: value_of(key, text) for key, text in keys.items()})


def add_listed(
    campaign: Campaign, *, players: str = "", denizens: str = "", secret: bool = False
) -> Change:
    """Characters from lists that were typed or pasted."""
    first = add_characters(campaign, names_in(players), {"player": True}, secret=secret)
    rest = add_characters(first.campaign, names_in(denizens), secret=secret)
    return _joined(first, rest)


# The page sends these as they were typed, so they are read first.
_TYPED: dict[str, Callable[..., Change]] = {"add": add_listed, "set": _set}


def rule_of(verb: str) -> Callable[..., Change]:
    return _TYPED.get(verb) or ACTIONS[verb].function


def played(
    command: Command, file: Path, campaign: Campaign, table: Table, options: StepOptions
) -> Change:
    rule = rule_of(command.verb)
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
    return replace(first, campaign=then.campaign, events=events, warnings=warnings)
