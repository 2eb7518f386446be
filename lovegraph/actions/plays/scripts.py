"""All that is kept of a play. It is played again from this, so nothing else need last."""

from collections.abc import Container
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import msgspec

from lovegraph.storage.files import companion, store, write_whole, writing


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
        gone: Its names that no longer mean the same people, while one of those has left.
        allowed: How the referee let a player's play go ahead: `yes` or `secretly`.
        answers: By the key of each question, in the order that they came.
        fallen: Dice that stay as they fell, even if the referee goes back.
        reopened: How often the referee went back to each question.
        suggestions: What players have sent the referee, each with its sender.
    """

    id: Annotated[str, msgspec.Meta(pattern="^[0-9a-f]+$")]
    words: Annotated[list[str], msgspec.Meta(min_length=1)]
    options: dict[str, Any]
    seed: int
    since: int = 0
    note: str = ""
    tell: str = ""
    by: str | None = None
    who: list[str] = []
    gone: list[str] = []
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
    """The file beside a campaign in which plays of the given `verbs` wait.

    Attributes:
        damage: What the referee is to be told, if the file could not be read.
    """

    def __init__(self, campaign: Path, verbs: Container[str]) -> None:
        self.campaign, self.file = campaign, companion(campaign) / "plays" / "plays.json"
        self.verbs, self.damage = verbs, ""

    def read(self) -> Kept:
        """A damaged file is set aside, since the campaign must open without it."""
        if not self.file.exists():
            return Kept()
        with suppress(OSError, ValueError, RecursionError, msgspec.DecodeError):
            kept = msgspec.json.decode(self.file.read_bytes(), type=Kept)
            if all(script.words[0] in self.verbs for script in kept.scripts):
                return kept
        self.damage = (
            f"The plays that were waiting are lost, since {self.file} was damaged. "
            "Every saved step is safe. Begin those plays again."
        )
        with suppress(OSError):
            self.file.replace(self.file.with_name("damaged.json"))
        return Kept()

    def write(self, kept: Kept) -> None:
        with writing(self.file):
            if not self.file.exists():
                self.file.parent.mkdir(parents=True, exist_ok=True)
                # Two branches cannot be merged in the middle of a play.
                write_whole(self.file.with_name(".gitignore"), b"*\n")
            store(self.file, msgspec.to_builtins(kept), like=self.campaign)
