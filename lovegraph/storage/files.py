"""Where a campaign's files are, and how bytes get to and from the disk."""

import json
import os
import stat
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from lovegraph.errors import CampaignError, FileError
from lovegraph.limits import read_bytes
from lovegraph.model.campaign import Campaign
from lovegraph.model.document.reading import loads

PathLike = str | os.PathLike[str]
REPLACING_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)


def load(path: PathLike) -> Campaign:
    """Read and check a campaign file.

    Args:
        path: The file.

    Raises:
        FileError: It is missing, unreadable or too large.
        CampaignError: It has mistakes, which are all listed.

    Example:
        >>> lovegraph.load("campaign.toml")
        <Campaign 'Fair Verona': 15 characters>
    """
    return loads(decoded(read_campaign(Path(path)), Path(path)), str(path))


def read_campaign(path: Path) -> bytes:
    if os.path.lexists(path):
        return read_bytes(path)
    if has_history(path):
        raise FileError(
            f"{path} is gone, but its history is intact. Undo restores it.", command=("undo",)
        )
    raise FileError(f"There is no campaign at {path}. Name yours, or start one.", command=("init",))


def has_history(path: Path) -> bool:
    return os.path.isfile(companion(path) / "log.jsonl")


def decoded(data: bytes, path: Path) -> str:
    """The file's text, byte-order mark and all, so that writing it back changes nothing."""
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        cause = f"line {line} is not UTF-8, the one encoding that TOML allows."
        cure = 'In your editor, choose "Save as" with the encoding UTF-8.'
        raise CampaignError(str(path), [f"{cause} {cure}"]) from None


def real(path: PathLike) -> Path:
    """The path with its symbolic links followed, so that writing leaves them links."""
    return Path(os.path.realpath(path))


def companion(path: PathLike) -> Path:
    """The folder beside a campaign that holds its history and its places on the page."""
    file = real(path)
    return file.with_name(f"{file.name.removesuffix('.toml')}.lovegraph")


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn the system's refusal to write into an error with a cure."""
    try:
        yield
    except OSError as error:
        raise FileError(
            f"Cannot write {path}: {error.strerror or error}. Nothing was changed. "
            "Check that the folder exists, can be written and has space."
        ) from error


def sync(descriptor: int) -> None:
    """On macOS, fsync stops at the drive's own cache, which may write in any order."""
    if sys.platform == "darwin":
        import fcntl

        # A network drive may not know the stronger call.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def write_synced(path: Path, data: bytes, like: Path | None = None) -> None:
    """Write through to the disk, with the permissions of `like` if that exists."""
    with path.open("wb") as file:
        if like and like.exists():
            path.chmod(stat.S_IMODE(like.stat().st_mode))
        file.write(data)
        file.flush()
        sync(file.fileno())


def sync_folder(folder: Path) -> None:
    """Make a rename survive a power cut. Windows has no such call and needs none."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        finally:
            os.close(descriptor)


def move_over(source: Path, target: Path) -> None:
    """Windows refuses for as long as any program has the target open, so wait a moment for that."""
    for pause in REPLACING_PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def write_whole(path: Path, data: bytes, like: Path | None = None) -> None:
    """Replace a file so that no reader ever sees half of it."""
    write_together({path: data}, like)


def write_together(files: Mapping[Path, bytes], like: Path | None = None) -> None:
    """Replace every one of these files, or none."""
    with ExitStack() as cleaning, ExitStack() as undoing:

        def staged(path: Path, data: bytes) -> Path:
            temporary = path.with_name(f".{path.name[:50]}.{os.urandom(8).hex()}.tmp")
            cleaning.callback(_discard, temporary)
            write_synced(temporary, data, like or path)
            return temporary

        fresh = {path: staged(path, data) for path, data in files.items()}
        former = {path: staged(path, path.read_bytes()) for path in [*files][:-1] if path.exists()}
        for path, temporary in fresh.items():
            move_over(temporary, path)
            undoing.callback(partial(former[path].replace, path) if path in former else path.unlink)
        undoing.pop_all()


def _discard(temporary: Path) -> None:
    with suppress(OSError):
        temporary.unlink()


def recall(file: Path) -> dict[str, Any]:
    """What `remember` stored, or nothing if that is lost."""
    try:
        # A merge by git leaves a line for each branch.
        return dict(json.loads(file.read_bytes().partition(b"\n")[0]))
    except (OSError, ValueError, TypeError):
        return {}


def remember(file: Path, data: Mapping[str, Any], like: Path) -> None:
    """Store what can be done without, so that a campaign in a read-only folder still works."""
    with suppress(OSError):
        store(file, data, like)


def store(file: Path, data: Mapping[str, Any], like: Path) -> None:
    file.parent.mkdir(exist_ok=True)
    write_whole(file, json.dumps(data).encode() + b"\n", like)


def stamp(file: Path) -> tuple[int, ...]:
    """Differs once a file has been written, replaced or removed."""
    try:
        found = file.stat()
    except (OSError, ValueError):
        return ()
    return found.st_ino, found.st_size, found.st_mtime_ns
