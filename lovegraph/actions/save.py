"""Saving a change."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from lovegraph.actions.hindsight import seen_before
from lovegraph.engine.events import Change
from lovegraph.model.campaign import Campaign
from lovegraph.page.layout.places import follow_renames
from lovegraph.storage.files import PathLike
from lovegraph.storage.transactions import transact

C = TypeVar("C", bound=Change)


@dataclass(frozen=True)
class StepOptions:
    """What a command or the page can give any change. Each is an argument of `update`."""

    note: str = ""
    tell: str = ""


def update(
    path: PathLike,
    rule: Callable[[Campaign], C],
    *,
    note: str = "",
    tell: str = "",
    dry_run: bool = False,
    retry: bool = True,
) -> C:
    """Play a rule on the campaign in a file, and save the result as one step of its history.

    Args:
        path: The campaign file.
        rule: Given the campaign, returns a `Change`.
        note: A line for the referee's history.
        tell: A line for those who witness it.
        dry_run: Play it, and save nothing.
        retry: If another writer gets in first, play `rule` again on what they left. Turn this
            off for a rule that asks people, and that is an error instead.

    Raises:
        LovegraphError: Whatever `rule` raises. Nothing is saved.
        CampaignError: The file has mistakes.
        FileError: The file cannot be read or written.

    Example:
        >>> lovegraph.update("campaign.toml", lambda now: lovegraph.apply(now, "Paris dies")).step
        1
    """
    change = transact(Path(path), rule, note=note, tell=tell, dry_run=dry_run, retry=retry)
    return followed_up(Path(path), change)


def followed_up(file: Path, change: C) -> C:
    """A step's renamings are carried to the page's places, and it gets the history's warnings."""
    if change.step:
        follow_renames(file, change.facts)
    return replace(change, warnings=(*change.warnings, *seen_before(file, change)))
