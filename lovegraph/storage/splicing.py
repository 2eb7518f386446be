"""One step's change carried into a later state of the file: a three-way merge."""

from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any

from rapidfuzz.distance import Levenshtein

from lovegraph.errors import CampaignError, LovegraphError
from lovegraph.model.campaign import GROUPS, Campaign
from lovegraph.model.document.linking import describe, link
from lovegraph.model.document.reading import loads
from lovegraph.model.records import Belief, Character, Record, Tie, members_of
from lovegraph.storage.rewriting import rewritten
from lovegraph.storage.sections import with_comments_of

# Lists in which one item has nothing to do with the next.
_SETS = ("assets", "legacies", "challenges", "aliases", "faults", "kisses", "known_to")


class Conflict(Exception):
    """The change cannot be carried. `places` has each thing in the way, with its present value."""

    def __init__(self, places: dict[str, object]) -> None:
        self.places = places


def spliced(source: str, target: str, now: str, renamed: Callable[[Campaign], Campaign]) -> str:
    """`now`, with the change that leads from `source` to `target`.

    `renamed` gives an earlier campaign the names that its people have now.
    """
    if now == source:
        return target
    by_lines = _by_lines(source, target, now)
    try:
        old, new, present = renamed(loads(source)), renamed(loads(target)), loads(now)
    except LovegraphError:
        # An edit made by hand need not have been valid.
        if by_lines is None:
            raise Conflict({"the same lines": now}) from None
        return by_lines
    wanted = _by_records(old, new, present)
    with suppress(CampaignError):
        if by_lines is not None and loads(by_lines) == wanted:
            return by_lines
    return with_comments_of(target, rewritten(now, present, wanted), but_for=source)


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


def _by_records(source: Campaign, target: Campaign, now: Campaign) -> Campaign:
    places: dict[str, object] = {}
    olds, news, records = map(_keyed, (source, target, now))
    for key in {**olds, **news}:
        old, new, present = olds.get(key), news.get(key), records.get(key)
        if old == new or present == new:
            continue
        if old and new and present:
            records[key] = _merged(old, new, present, describe(present), places)
        elif present != old:
            places[f"the {describe(present or old)}"] = present
        elif new:
            records[key] = replace(new, origin=None)
        else:
            del records[key]
    settings = _merged(source, target, now, "campaign", places)
    try:
        merged = link(settings, records.values(), "")
    except CampaignError as error:
        places |= {f"the {problem.partition(': ')[0]}": problem for problem in error.problems}
    if places:
        raise Conflict(places)
    return merged


def _keyed(campaign: Campaign) -> dict[object, Any]:
    found: dict[object, Any] = {}
    seen: Counter[object] = Counter()
    for record in campaign.records():
        key = type(record), _identity(record)
        seen[key] += 1
        found[key, seen[key]] = record
    return found


def _identity(record: Record) -> object:
    if isinstance(record, Character):
        return record.name
    if isinstance(record, Belief):
        return record.who, record.about
    if isinstance(record, Tie):
        return str(record)
    return getattr(record, "nickname", "") or frozenset(members_of(record))


def _merged(old: Any, new: Any, present: Any, title: str, places: dict[str, object]) -> Any:
    changes = {}
    for key in (each.name for each in fields(present) if each.compare):
        was, wanted, held = (getattr(each, key) for each in (old, new, present))
        if key in ("characters", *GROUPS.values()) or wanted in (was, held):
            continue
        if held == was:
            changes[key] = wanted
        elif key in _SETS:
            items = (
                Counter(held) - (Counter(was) - Counter(wanted)) + (Counter(wanted) - Counter(was))
            )
            changes[key] = tuple(items.elements())
        elif isinstance(held, Mapping) and not any(
            wanted.get(k) != was.get(k) != held.get(k) for k in {**was, **wanted}
        ):
            moved = {k: wanted.get(k) for k in {**was, **wanted} if wanted.get(k) != was.get(k)}
            changes[key] = {k: x for k, x in {**held, **moved}.items() if x is not None}
        else:
            places[f"the {key} of the {title}"] = held
    return replace(present, **changes)
