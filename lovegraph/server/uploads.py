"""Files that the referee's page sends: a portrait, or something to import."""

import io
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import msgspec

from lovegraph import limits
from lovegraph.actions.import_into import import_into
from lovegraph.actions.save import StepOptions
from lovegraph.errors import FileError, InputError, LovegraphError
from lovegraph.exchange.report import Imported
from lovegraph.page.portraits import thumbnail
from lovegraph.storage.files import digest, real, write_whole, writing
from lovegraph.text.prose import excerpt
from lovegraph.text.wikilinks import IMAGES

PORTRAITS = "portraits"


class Choices(msgspec.Struct, forbid_unknown_fields=True):
    """The arguments of `import_into` that the page can give."""

    edition: str = ""
    words: dict[str, str] = {}
    columns: dict[str, str] = {}
    people: list[str] = []
    encoding: str | None = None
    new: bool = False
    secret: bool = False
    seen_by: list[str] = []
    replace: bool = False
    public_notes: bool = False


def too_much() -> FileError:
    most = limits.UPLOAD_BYTES // 2**20
    return FileError(
        f"That is past the limit of {most} MB at a time. Send less, or smaller pictures."
    )


@contextmanager
def kept_portrait(file: Path, files: Mapping[str, bytes]) -> Iterator[str]:
    """The picture's path from the campaign's folder. If the block fails, it is not kept."""
    if len(files) != 1:
        raise InputError("Choose one picture.")
    ((name, data),) = files.items()
    limits.read_stream(io.BytesIO(data), excerpt(name))
    try:
        thumbnail(io.BytesIO(data))
    except FileError as trouble:
        raise FileError(f"{excerpt(name)} {trouble}. Choose another picture.") from None
    # Players' exports hold this path, so it says nothing of who is in the picture.
    suffix = next((each for each in IMAGES if name.lower().endswith(each)), "")
    path = f"{PORTRAITS}/{digest(data)[:16]}{suffix}"
    with _kept(real(file).parent, {path: data}):
        yield path


def import_upload(
    file: Path,
    files: Mapping[str, bytes],
    choices: Choices,
    options: StepOptions | None = None,
    *,
    dry_run: bool = False,
) -> Imported:
    """Import files and folders. Of them all, only pictures that become portraits are kept."""
    if not files:
        raise InputError("Choose a file or a folder to import.")
    if sum(map(len, files.values())) > limits.UPLOAD_BYTES:
        raise too_much()
    paths = {f"{PORTRAITS}/{_inside(name)}": data for name, data in files.items()}
    with TemporaryDirectory() as temporary:
        root = Path(temporary).resolve()
        with writing(root):
            for path, data in paths.items():
                (root / path).parent.mkdir(parents=True, exist_ok=True)
                (root / path).write_bytes(data)
        folder = root / PORTRAITS
        names = sorted(each.name for each in folder.iterdir())
        arguments = msgspec.structs.asdict(choices) | vars(options or StepOptions())
        take = partial(import_into, file, names, within=folder, beside=root, **arguments)
        imported = take(dry_run=True)
        if dry_run:
            return imported
        used = {sheet.portrait for sheet in imported.campaign.characters.values()}
        pictures = {k: x for k, x in paths.items() if k in used and k.lower().endswith(IMAGES)}
        with _kept(real(file).parent, pictures) as passed_over:
            imported = take()
    kept = (f"{path} is there already, and stays as it is." for path in passed_over)
    return replace(imported, warnings=(*imported.warnings, *kept))


def _inside(name: str) -> PurePosixPath:
    """A name as a path that cannot lead out of its folder, on any system."""
    parts = re.sub(r"[:\x00-\x1f]", "_", name).replace("\\", "/").split("/")
    if not all(part.strip(". ") for part in parts):
        raise InputError(f"{excerpt(name)} is no name for a file.")
    if len(parts) > limits.NESTING:
        raise InputError(f"{excerpt(name)} is past the limit of {limits.NESTING} folders deep.")
    return PurePosixPath(*parts)


@contextmanager
def _kept(folder: Path, files: Mapping[str, bytes]) -> Iterator[list[str]]:
    """No picture is written over, since Undo could not bring it back. Yields those that differ."""
    fresh = {folder / path: data for path, data in files.items() if not (folder / path).exists()}
    try:
        with writing(folder / PORTRAITS):
            for path, data in fresh.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                write_whole(path, data)
            different = [
                path for path, data in files.items() if (folder / path).read_bytes() != data
            ]
        yield different
    except LovegraphError:
        for each in fresh:
            with suppress(OSError):
                each.unlink()
        raise
