"""The rules that the referee's page can play. They are the ones that the commands play."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from inspect import signature
from pathlib import Path
from typing import Any

from lovegraph.actions.apply import apply
from lovegraph.actions.hide_reveal import hide, reveal
from lovegraph.actions.merge import merge
from lovegraph.actions.recap import next_evening
from lovegraph.actions.remove import remove
from lovegraph.actions.rename import rename
from lovegraph.actions.set_keys import add_characters, set_keys
from lovegraph.editions.embrace.attempt import play_embrace
from lovegraph.editions.embrace.tangling.tangle import tangle
from lovegraph.editions.embrace.tragedy import resolve_tragedy
from lovegraph.editions.kiss import romance_edits, starting
from lovegraph.editions.kiss.ceremony import hold_ceremony
from lovegraph.editions.kiss.kiss import play_kiss
from lovegraph.engine.events import Change
from lovegraph.engine.questions import one_of
from lovegraph.engine.table import Table
from lovegraph.errors import InputError
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.cells import value_of
from lovegraph.model.slips import Hideable, Leak, told_slips
from lovegraph.server.commands import Command, bound
from lovegraph.text.name_lists import names_in
from lovegraph.text.prose import excerpt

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


PLAYS: dict[str, Callable[..., Change]] = {
    "embrace": play_embrace,
    "tragedy": resolve_tragedy,
    "kiss": play_kiss,
    "ceremony": hold_ceremony,
    "romance start": starting.start_romance,
    "romance join": starting.join_romance,
    "romance quit": romance_edits.quit_romance,
    "romance hand": romance_edits.hand_sheet,
    "romance obstacle": romance_edits.add_obstacle,
    "romance tick": romance_edits.tick_obstacle,
    "romance drop": romance_edits.drop_obstacle,
    "romance favor": romance_edits.count_favor,
    "apply": apply,
    "add": add_listed,
    "set": _set,
    "rename": rename,
    "merge": merge,
    "remove": remove,
    "hide": hide,
    "reveal": reveal,
    "tangle": tangle,
    "evening": next_evening,
}


def played(command: Command, file: Path, campaign: Campaign, table: Table) -> Change:
    if not (rule := PLAYS.get(command.verb)):
        raise InputError(f"{excerpt(command.verb)} is nothing that can be played.")
    at_table = {"table": table} if "table" in signature(rule).parameters else {}
    change = bound(rule, command, file=file, with_tragedy=True)(campaign, **at_table)
    return _with_consent(change, command.tell, table)


def _with_consent(change: Change, tell: str, table: Table) -> Change:
    """Players see a step the moment that it is saved, so a leak is asked about before that."""
    warnings = (*change.warnings, *told_slips(change.campaign, tell))
    if not (found := [each for each in warnings if isinstance(each, Leak)]):
        return change
    curable = [each for each in found if isinstance(each, Hideable)]
    told = [
        *found[:LEAKS_TOLD],
        *[f"And {len(found) - LEAKS_TOLD:,} more."][: len(found[LEAKS_TOLD:])],
    ]
    question = one_of("leak", (), "", [HIDE, SHOW] if len(curable) == len(found) else [SHOW])
    # It has no default, so that no hasty Enter gives a secret away.
    if table.choose(replace(question, prompt="\n".join(told), default=None)) == HIDE:
        for each in curable:
            options: dict[str, Any] = dict(each.cure)
            _, name, *keys = options.pop("command")
            change = _joined(change, hide(change.campaign, name, keys, **options))
    return change


def _joined(first: Change, then: Change) -> Change:
    events, warnings = first.events + then.events, first.warnings + then.warnings
    return replace(first, campaign=then.campaign, events=events, warnings=warnings)
