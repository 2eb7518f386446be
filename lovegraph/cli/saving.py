"""What every command that changes a campaign does: play, save, and say what changed."""

import re
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TypeVar

from lovegraph.actions.save import update
from lovegraph.cli.cures import cured
from lovegraph.cli.prompts import converse
from lovegraph.cli.terminal import print_json, say, warn
from lovegraph.cli.views.events import print_event
from lovegraph.engine.conversation import Conversation
from lovegraph.engine.events import Change, Event
from lovegraph.engine.table import Table
from lovegraph.errors import InputError, cure_of
from lovegraph.model.campaign import Campaign

C = TypeVar("C", bound=Change)
EVENTS_SHOWN = 60

WARNINGS_SHOWN = 12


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
    tell: str
    as_json: bool
    dice: Dice = field(default_factory=Dice)

    def change(self, rule: Callable[[Campaign], C]) -> C:
        return self.play(lambda campaign, _: rule(campaign))

    def play(self, rule: Callable[[Campaign, Table], C]) -> C:
        """Play, with prompts if someone is there to answer them; save; and tell."""
        attended, rolls, seed = self.dice.attended, self.dice.totals(), self.dice.seed

        heard = 0

        def at_the_table(campaign: Campaign) -> C:
            nonlocal heard
            if not attended:
                return rule(campaign, Table(rolls, seed))
            with redirect_stdout(sys.stderr if self.as_json else sys.stdout):
                played = converse(Conversation(partial(rule, campaign), rolls=rolls, seed=seed))
            heard = len(played.events)
            return played

        change = update(
            self.file,
            at_the_table,
            note=self.note,
            tell=self.tell,
            dry_run=self.dry_run,
            retry=not attended,
        )
        self.report(change, change.events[heard:])
        return change

    def report(self, change: Change, events: Sequence[Event]) -> None:
        if self.as_json:
            print_json(change.to_json())
        else:
            for event in events[:EVENTS_SHOWN]:
                print_event(event)
            if untold := events[EVENTS_SHOWN:]:
                say(f"And {len(untold):,} more; --json lists them all.")
            if not change.step:
                say("Dry run: nothing was saved." if self.dry_run else "Nothing changed.")
            elif not change.events:
                say(f"Noted, as step {change.step}.")
        if change.spare_rolls:
            warn(f"Spare rolls were not used: {', '.join(map(str, change.spare_rolls))}.")
        for warning in change.warnings[:WARNINGS_SHOWN]:
            nothing_to_undo = self.dry_run and cure_of(warning).get("command") == ("undo",)
            warn(warning if nothing_to_undo else cured(warning))
        if unsaid := change.warnings[WARNINGS_SHOWN:]:
            warn(f"There are {len(unsaid):,} more notes; --json lists them all.")
