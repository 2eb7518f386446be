"""The sizes past which input is refused."""

from pathlib import Path
from typing import BinaryIO

from lovegraph.errors import FileError, InputError

FILE_BYTES = 16 * 1024 * 1024
UPLOAD_BYTES = 64 * 1024 * 1024
CHARACTERS = 50_000
NAME_LETTERS = 200
HOOK_MEMBERS = 40
ROWS = 200_000
NUMBER = 1_000_000
NESTING = 32
PLAYS = 50
PLAYS_BY_A_PLAYER = 3
SUGGESTIONS = 5
SUGGESTION_LETTERS = 280
PLAYERS_REQUEST_BYTES = 16 * 1024
SCENARIOS = 20
SCENARIO_STATEMENTS = 100
TURNS = 100_000_000


def read_bytes(path: Path, folder: Path = Path()) -> bytes:
    """A user's file, refused without reading on if it is past the limit."""
    try:
        with (folder / path).open("rb") as file:
            return read_stream(file, str(path))
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}. Check the path.") from error


def read_stream(stream: BinaryIO, source: str) -> bytes:
    if len(data := stream.read(FILE_BYTES + 1)) > FILE_BYTES:
        raise FileError(f"{source} is past the limit of 16 MB a file. Split or trim it.")
    return data


def require_room(characters: int) -> None:
    if characters > CHARACTERS:
        raise InputError(f"That would take the cast past the limit of {CHARACTERS:,} characters.")
