"""All that is kept of a play. It is played again from this, so nothing else need last."""

from pathlib import Path
from typing import Any

import msgspec

from lovegraph.errors import FileError
from lovegraph.storage.files import companion, recall, store, write_whole, writing


class Answer(msgspec.Struct, frozen=True):
    """It was given `by` a player character, or with None by the referee."""

    text: str
    by: str | None = None


class Fallen(msgspec.Struct, frozen=True):
    """A total, and whether lovegraph `rolled` it or it was typed from real dice."""

    total: int
    rolled: bool


class Script(msgspec.Struct, frozen=True):
    """A play so far.

    Attributes:
        since: The step of the history after which its names are spelled.
        by: The player character who began it, or None for the referee.
        who: Its people, as they knew them.
        allowed: How the referee let a player's play go ahead: `yes` or `secretly`.
        answers: By the key of each question, in the order that they came.
        fallen: Dice that stay as they fell, even if the referee goes back.
        reopened: How often the referee went back to each question.
        suggestions: What players have sent the referee, each with its sender.
    """

    id: str
    words: list[str]
    options: dict[str, Any]
    seed: int
    since: int = 0
    note: str = ""
    tell: str = ""
    by: str | None = None
    who: list[str] = []
    allowed: str = ""
    answers: dict[str, Answer] = {}
    fallen: dict[str, Fallen] = {}
    reopened: dict[str, int] = {}
    suggestions: list[tuple[str, str]] = []

    def but(self, **changes: Any) -> "Script":
        return msgspec.structs.replace(self, **changes)


class Kept(msgspec.Struct):
    """`settled` has the latest plays and questions that are over, each with whose it was."""

    scripts: list[Script] = []
    settled: dict[str, str | None] = {}


class Shelf:
    """The file beside a campaign in which its plays wait."""

    def __init__(self, campaign: Path) -> None:
        self.campaign, self.file = campaign, companion(campaign) / "plays" / "plays.json"

    def read(self) -> Kept:
        try:
            return msgspec.convert(recall(self.file), Kept)
        except msgspec.ValidationError as error:
            raise FileError(f"{self.file} is damaged ({error}). Move it away to go on.") from None

    def write(self, kept: Kept) -> None:
        with writing(self.file):
            if not self.file.exists():
                self.file.parent.mkdir(parents=True, exist_ok=True)
                # Two branches cannot be merged in the middle of a play.
                write_whole(self.file.with_name(".gitignore"), b"*\n")
            store(self.file, msgspec.to_builtins(kept), like=self.campaign)
