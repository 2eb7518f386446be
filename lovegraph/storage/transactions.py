"""A rule played on a campaign file, and its result written as one step."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from lovegraph.engine.events import Change
from lovegraph.errors import FileError
from lovegraph.knowledge.news import News
from lovegraph.knowledge.noticing import news_between
from lovegraph.model.campaign import Campaign
from lovegraph.storage.commit import locked
from lovegraph.storage.files import decoded, read_campaign
from lovegraph.storage.held_edits import SecretEdit, secret_edit
from lovegraph.storage.parsing import parsed
from lovegraph.storage.rewriting import rewritten
from lovegraph.storage.steps import facts_of_change
from lovegraph.storage.telling import with_line

C = TypeVar("C", bound=Change)


def transact(
    path: Path,
    rule: Callable[[Campaign], C],
    *,
    note: str = "",
    tell: str = "",
    dry_run: bool = False,
    retry: bool = True,
    starter: str | None = None,
    play_id: str = "",
) -> C:
    """`update` without the page's places. A file that is not there begins as `starter`.

    The rule is first played without the lock, since it may be waiting on people. An edit that is
    held back from the players is kept secret first, as a step of its own.
    """

    def read() -> tuple[bytes, SecretEdit | None]:
        if starter is not None and not os.path.lexists(path):
            return starter.encode(), None
        edit = secret_edit(path, data := read_campaign(path))
        return edit.kept if edit else data, edit

    def play(data: bytes) -> tuple[C, bytes]:
        text = decoded(data, path)
        old = parsed(text, str(path))
        change = rule(old)
        change = with_line(change, _news_of(change, old), tell)
        if change.campaign == old:
            return change, data
        facts = facts_of_change(old, change.campaign, change.events)
        changed = {(fact.subject, fact.key) for fact in facts}
        facts += [fact for fact in change.facts if (fact.subject, fact.key) not in changed]
        return replace(change, facts=tuple(facts)), rewritten(text, old, change.campaign).encode(
            errors="replace"
        )

    before, _ = read()
    change, after = play(before)
    marked = note or any(event.kind in ("evening", "tell", "ended") for event in change.events)
    if dry_run or (after == before and not change.rolls and not marked):
        return change
    with locked(path) as writer:
        now, edit = read()
        if now != before:
            if not retry:
                rolls = ",".join(str(roll.total) for roll in change.rolls)
                text = f"{path} changed while you played, so nothing was saved."
                if rolls:
                    raise FileError(f"{text} The same dice can be played again.", rolls=rolls)
                raise FileError(text)
            change, after = play(before := now)
        if edit:
            edit.commit(writer)
        told = {key: getattr(change, key) for key in ("events", "rolls", "facts", "news")}
        entry = writer.commit("change", before, after, note=note, play=play_id, **told)
        warnings = (*writer.warnings, *(edit.warnings if edit else ()), *change.warnings)
        return replace(change, step=entry.number, warnings=warnings)


def _news_of(change: Change, start: Campaign) -> News:
    """A program's own rule may be several in a row, of which the last knows only its own part."""
    # A play that waited for answers began with an earlier reading of the same file.
    if change.news and (change.news.start is start or change.news.start == start):
        return change.news
    witnesses = change.news.witnesses if change.news else None
    return replace(news_between(start, change.campaign), witnesses=witnesses)
