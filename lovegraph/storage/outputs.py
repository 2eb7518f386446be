"""Writing pages and exports without destroying anything.

A CSV file has nowhere to say who wrote it, so a ledger beside the campaign remembers the hash
and the audience of each output. A page also says so itself, and is known wherever it travels.
"""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from lovegraph.errors import FileError
from lovegraph.storage.files import companion, digest, real, write_whole, writing

REMEMBERED = 200
_PAGE_MARK = re.compile(rb'<meta name="generator" content="lovegraph for (players|referee)">')


def write_outputs(
    campaign_file: Path, outputs: Mapping[Path, bytes], *, players: bool, force: bool
) -> None:
    audience = "players" if players else "referee"
    ledger_file = companion(campaign_file) / "outputs.json"
    ledger = _ledger(ledger_file)
    for path in outputs:
        with writing(path):
            _guard(campaign_file, path, ledger, audience, force)
    for path, data in outputs.items():
        with writing(path):
            write_whole(real(path), data)
        # Bytes that once went to the players hold no secret, whoever asks for them later.
        ledger[digest(data)] = "players" if ledger.pop(digest(data), "") == "players" else audience
    # A campaign in a read-only folder can still be exported elsewhere.
    with suppress(OSError):
        ledger_file.parent.mkdir(exist_ok=True)
        write_whole(ledger_file, json.dumps(list(ledger.items())[-REMEMBERED:]).encode())


def _guard(campaign: Path, path: Path, ledger: dict[str, str], audience: str, force: bool) -> None:
    target = real(path)
    if target.is_relative_to(companion(campaign)) or (path.exists() and path.samefile(campaign)):
        raise FileError(f"{path} is the campaign or its history. Choose another file with -o.")
    if not target.exists():
        return
    if not target.is_file():
        raise FileError(f"{path} is not an ordinary file. Name a file with -o.")
    if force:
        return
    data = target.read_bytes()
    mark = _PAGE_MARK.search(data[:1024])
    former = mark[1].decode() if mark else ledger.get(digest(data))
    cure = "Choose another file with -o, or overwrite it with --force."
    if former is None:
        raise FileError(f"{path} exists, and is not as lovegraph wrote it. {cure}")
    if former == "players" and audience == "referee":
        raise FileError(f"{path} is a players' file, and this one would hold secrets. {cure}")


def _ledger(file: Path) -> dict[str, str]:
    try:
        return dict(json.loads(file.read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}
