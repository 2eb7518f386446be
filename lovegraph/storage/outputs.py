"""Writing pages and exports without destroying anything.

A CSV file has nowhere to say who wrote it, so a ledger beside the campaign remembers the hash
and the audience of each output. A page also says so itself, and is known wherever it travels.
"""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from lovegraph.errors import FileError
from lovegraph.model.campaign import Campaign
from lovegraph.storage.files import (
    companion,
    digest,
    real,
    recall,
    remember,
    write_together,
    writing,
)

REMEMBERED = 200
_PAGE_MARK = re.compile(rb'<meta name="generator" content="lovegraph for ([\w-]+)"')
REFEREE, PLAYERS = "referee", "players"


def write_outputs(
    campaign_file: Path, outputs: Mapping[Path, bytes], *, audience: str, force: bool
) -> None:
    check_outputs(campaign_file, outputs, audience=audience, force=force)
    ledger_file = _ledger_file(campaign_file)
    ledger = recall(ledger_file)
    with writing(next(iter(outputs))):
        write_together({real(path): data for path, data in outputs.items()})
    for data in outputs.values():
        # Bytes that once went to the players hold no secret, whoever asks for them later.
        ledger[digest(data)] = "players" if ledger.pop(digest(data), "") == "players" else audience
    remember(ledger_file, dict(list(ledger.items())[-REMEMBERED:]), like=campaign_file)


def check_outputs(
    campaign_file: Path, paths: Iterable[Path], *, audience: str, force: bool
) -> None:
    """Refuse now what `write_outputs` would refuse."""
    ledger = recall(_ledger_file(campaign_file))
    for path in paths:
        with writing(path):
            _guard(campaign_file, path, ledger, audience, force)


def audience_of(shown: Campaign) -> str:
    """Whom a campaign is fit for, in a word that is safe in a file's name and in a page's head."""
    if shown.viewer:
        return f"player-{digest(shown.viewer.encode(errors='replace'))[:12]}"
    return REFEREE if shown.viewer is None else PLAYERS


def _ledger_file(campaign_file: Path) -> Path:
    return companion(campaign_file) / "outputs.json"


def _guard(campaign: Path, path: Path, ledger: dict[str, str], audience: str, force: bool) -> None:
    target = real(path)
    if target.is_relative_to(companion(campaign)) or (path.exists() and path.samefile(campaign)):
        raise FileError(f"{path} is the campaign or its history. Choose another file.")
    if not target.exists():
        return
    if not target.is_file():
        raise FileError(f"{path} is not an ordinary file. Name one that is.")
    if force:
        return
    data = target.read_bytes()
    mark = _PAGE_MARK.search(data[:1024])
    former = mark[1].decode() if mark else ledger.get(digest(data))
    cure = "Choose another file, or overwrite it."
    if former is None:
        raise FileError(f"{path} exists, and is not as lovegraph wrote it. {cure}", force=True)
    if former not in (audience, REFEREE) and audience != PLAYERS:
        raise FileError(
            f"{path} is a players' file, and this one would hold secrets. {cure}", force=True
        )
