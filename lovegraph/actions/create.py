"""Starting a campaign file."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lovegraph.errors import Advice, FileError, InputError
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.reading import loads
from lovegraph.model.ruleset import edition_named
from lovegraph.storage.files import PathLike, has_history, write_whole, writing
from lovegraph.storage.history import History
from lovegraph.storage.holding import Hold
from lovegraph.storage.starters import example_text, starter_text


@dataclass(frozen=True)
class Created:
    """The answer to `init`.

    Attributes:
        file: The file that was written.
        campaign: What it holds.
        warnings: Whether an earlier campaign of that name has left its history there.
    """

    file: Path
    campaign: Campaign
    warnings: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        campaign = self.campaign
        return {"file": str(self.file), "title": campaign.title, "edition": campaign.edition}


def create(path: PathLike, *, example: str = "", title: str = "", edition: str = "") -> Created:
    """Write a new campaign file, empty or from an example. It never overwrites.

    Args:
        path: The file to write.
        example: The example to copy: `illyria`, `longbourn`, `midsummer` or `verona`.
        title: The title of an empty campaign.
        edition: The edition of an empty campaign: `embrace`, the default, or `kiss`.

    Raises:
        InputError: There is no such example or edition, or an example was given with either.
        FileError: The file exists, or cannot be written.

    Example:
        >>> lovegraph.create("ferry.toml", title="The Ferry").campaign
        <Campaign 'The Ferry': 0 characters>
    """
    if example and (title or edition):
        given = {"title": False} if title else {"edition": False}
        raise InputError("An example has its own title and edition.", **given)
    text = example_text(example) if example else starter_text(title, edition_named(edition))
    file, campaign = Path(path), loads(text)
    if os.path.lexists(file):
        raise FileError(f"{file} exists, and is never overwritten. Name another.", path="FILE")
    with writing(file):
        write_whole(file, text.encode())
    Hold(History(file)).start_anew(text.encode())
    text = f"An earlier {file} has left its history. Undoing this brings that campaign back."
    earlier = Advice(text, command=("undo",), force=True)
    return Created(file, campaign, (earlier,) if has_history(file) else ())
