"""One step's change carried into a later state of the file: a three-way merge."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any, NamedTuple

from rapidfuzz.distance import Levenshtein

from lovegraph.errors import CampaignError, LovegraphError
from lovegraph.knowledge.facts import aligned, keyed
from lovegraph.knowledge.footprints import COLLECTIONS
from lovegraph.knowledge.sequences import in_order, with_same_change
from lovegraph.model.campaign import GROUPS, Campaign
from lovegraph.model.document.linking import relinked
from lovegraph.model.document.reading import loads
from lovegraph.model.editing import with_names, with_records
from lovegraph.model.records import Belief
from lovegraph.storage.rewriting import rewritten
from lovegraph.storage.sections import with_comments_of


class Conflict(Exception):
    """The change cannot be carried, because the same thing has been changed since."""


class State(NamedTuple):
    """The file at some moment, and the identity that each name had then."""

    text: str
    identify: Callable[[str], str]


def spliced(source: State, target: State, now: State) -> str:
    """The text `now`, with the change that leads from `source` to `target`."""
    if now.text == source.text:
        return target.text
    by_lines = _by_lines(source.text, target.text, now.text)
    try:
        old, new, present = (loads(each.text) for each in (source, target, now))
    except LovegraphError:
        # An edit made by hand need not have been valid.
        if by_lines is None:
            raise Conflict from None
        return by_lines
    wanted = _by_records(_nameless(old, source), _nameless(new, target), _nameless(present, now))
    with suppress(CampaignError):
        if by_lines is not None and loads(by_lines) == wanted:
            return by_lines
    return with_comments_of(target.text, rewritten(now.text, present, wanted), but_for=source.text)


def _by_lines(source: str, target: str, now: str) -> str | None:
    """The merge that brings comments along, if the two changes are to different lines."""
    base = source.splitlines(keepends=True)
    hunks = [
        (op.src_start, op.src_end, side, lines[op.dest_start : op.dest_end])
        for side, lines in enumerate(text.splitlines(keepends=True) for text in (target, now))
        for op in Levenshtein.opcodes(base, lines)
        if op.tag != "equal"
    ]
    merged, done = list[str](), 0
    for start, end, _, lines in sorted(hunks):
        if start < done:
            return None
        merged += base[done:start] + lines
        done = end
    return "".join(merged + base[done:])


class _Nameless(NamedTuple):
    """A campaign with identities in place of names, and the name that each stands for."""

    campaign: Campaign
    names: dict[str, str]


def _nameless(campaign: Campaign, state: State) -> _Nameless:
    identities = {name: state.identify(name) for name in campaign}
    for bond in campaign.bonds:
        identities[bond.name] = "\n".join(sorted(identities[name] for name in bond.members))
    names = {identity: name for name, identity in identities.items()}
    return _Nameless(with_names(campaign, identities), names)


def _by_records(source: _Nameless, target: _Nameless, now: _Nameless) -> Campaign:
    old = aligned(source.campaign, now.campaign)
    new = aligned(target.campaign, old)
    olds, news, records = map(keyed, (old, new, now.campaign))
    order = in_order([*olds], [*news], [*records])
    for key in olds | news:
        was, wanted, held = olds.get(key), news.get(key), records.get(key)
        if wanted in (was, held):
            continue
        if isinstance(belief := was or wanted, Belief):
            records[key] = _merged(*(each or belief.emptied() for each in (was, wanted, held)))
        elif was and wanted and held:
            records[key] = _merged(was, wanted, held)
        elif held != was:
            raise Conflict
        elif wanted:
            records[key] = replace(wanted, origin=None)
        else:
            del records[key]
    kept = (records[key] for key in dict.fromkeys([*order, *records]) if key in records)
    standing = (each for each in kept if not isinstance(each, Belief) or each.says_anything)
    merged = with_records(_merged(old, new, now.campaign), standing)
    try:
        return relinked(with_names(merged, _merged_mapping(source.names, target.names, now.names)))
    except CampaignError:
        raise Conflict from None


def _merged(old: Any, new: Any, present: Any) -> Any:
    changes: dict[str, Any] = {}
    for key in (each.name for each in fields(present) if each.compare):
        was, wanted, held = (getattr(each, key) for each in (old, new, present))
        if key in ("characters", *GROUPS.values()) or wanted in (was, held):
            continue
        if held == was:
            changes[key] = wanted
        elif key in COLLECTIONS:
            changes[key] = with_same_change(was, wanted, held)
        elif isinstance(held, Mapping):
            changes[key] = _merged_mapping(was, wanted, held)
        elif key == "place":
            changes[key] = wanted
        else:
            raise Conflict
    return replace(present, **changes)


def _merged_mapping(
    was: Mapping[str, Any], wanted: Mapping[str, Any], held: Mapping[str, Any]
) -> dict[str, Any]:
    moved = {key for key in {*was, *wanted} if wanted.get(key, ...) != was.get(key, ...)}
    if any(held.get(key) not in (was.get(key), wanted.get(key)) for key in moved):
        raise Conflict
    order = in_order([*was], [*wanted], [*held])
    return {key: (wanted if key in moved else held)[key] for key in order}
