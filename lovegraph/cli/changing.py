"""What every command that changes a campaign does: play, save, and say what changed."""

import re
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from lovegraph.campaign import Campaign
from lovegraph.cli.conversation import Conversation, print_event
from lovegraph.cli.terminal import print_json, say, warn
from lovegraph.cli.views.disclosure import warn_of_exposure
from lovegraph.errors import InputError
from lovegraph.events import Change
from lovegraph.table import Table

C = TypeVar("C", bound=Change)
EVENTS_SHOWN = 60


@dataclass(frozen=True)
class Dice:
    """The options that say where dice and decisions come from."""

    rolls: str | None = None
    seed: int | None = None
    auto: bool = True

    @property
    def attended(self) -> bool:
        return not self.auto and sys.stdin.isatty() and sys.stdout.isatty()

    def totals(self) -> list[int] | None:
        if self.rolls is None:
            return None
        if not re.fullmatch(r"[,; ]*(\d{1,3}([,; ]+|$))*", self.rolls):
            raise InputError("--rolls takes totals with commas between them, such as 9,12,7.")
        return [int(total) for total in re.findall(r"\d+", self.rolls)]


@dataclass(frozen=True)
class Saving:
    """The options that every changing command has."""

    file: Path
    dry_run: bool
    note: str
    as_json: bool
    dice: Dice = field(default_factory=Dice)
    # The referee asked for secrecy, and is to be told of what stays in plain sight.
    secret: bool = False

    def change(
        self,
        rule: Callable[[Campaign], C],
        starter: str | None = None,
        preface: Callable[[C], None] = lambda change: None,
    ) -> C:
        return self.play(lambda campaign, _: rule(campaign), starter, preface)

    def play(
        self,
        rule: Callable[[Campaign, Table], C],
        starter: str | None = None,
        preface: Callable[[C], None] = lambda change: None,
        more: Callable[[C], dict[str, Any]] = lambda change: {},
    ) -> C:
        """Play, save and tell. `preface` prints before the events, and `more` adds to the JSON."""
        from lovegraph.storage.store import transact  # Its lock is slow to import.

        attended, tables, starts = self.dice.attended, [], []

        def at_the_table(campaign: Campaign) -> C:
            tables.append((Conversation if attended else Table)(self.dice.totals(), self.dice.seed))
            starts.append(campaign)
            with redirect_stdout(sys.stderr if self.as_json else sys.stdout):
                return rule(campaign, tables[-1])

        change, entry = transact(
            self.file,
            at_the_table,
            note=self.note,
            dry_run=self.dry_run,
            replay=not attended,
            starter=starter,
            warn=warn,
        )
        if spare := tables[-1].spare:
            warn(f"Spare rolls were not used: {', '.join(map(str, spare))}.")
        if self.secret:
            warn_of_exposure(self.file, starts[-1], change.campaign)
        if self.as_json:
            saved = {"step": entry and entry.number, "spare_rolls": spare}
            print_json(change.to_json() | more(change) | saved)
            return change
        preface(change)
        for event in () if attended else change.events[:EVENTS_SHOWN]:
            print_event(event)
        if not attended and (untold := change.events[EVENTS_SHOWN:]):
            say(f"And {len(untold):,} more; --json lists them all.")
        if not entry:
            say("Dry run: nothing was saved." if self.dry_run else "Nothing changed.")
        return change
