"""What every command that changes a campaign does: play, save, and say what changed."""

import re
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, fields
from functools import partial
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Any, TypeVar

from lovegraph.actions.consent import leaks_of, with_consent, witnesses_of
from lovegraph.actions.save import StepOptions, update
from lovegraph.cli import options as opt
from lovegraph.cli.cures import cured
from lovegraph.cli.prompts import ask_consent, converse
from lovegraph.cli.terminal import print_event, print_json, say, warn
from lovegraph.engine.conversation import Conversation
from lovegraph.engine.events import Change, Event
from lovegraph.engine.table import Table
from lovegraph.errors import InputError, cure_of
from lovegraph.model.campaign import Campaign

C = TypeVar("C", bound=Change)
EVENTS_SHOWN = 60
WARNINGS_SHOWN = 12

# The options that a command gains, each with its default. `Saving` has a field for each, unless
# `StepOptions` has.
Options = dict[str, tuple[object, object]]
COMMON: Options = {
    "dry_run": (opt.DryRun, False),
    "note": (opt.Note, ""),
    "tell": (opt.Tell, ""),
    "file": (opt.File, opt.DEFAULT_FILE),
    "as_json": (opt.Json, False),
}
ASKING: Options = {"auto": (opt.Auto, False)}
ROLLING: Options = {"rolls": (opt.Rolls, None), "seed": (opt.Seed, None), **ASKING}
# For a command that takes `seen`, which it passes on to its rule as keywords.
SECRECY: Options = {"secret": (opt.Secret, False), "seen_by": (opt.SeenBy, None)}
Seen = dict[str, Any]


def saved(more: Options | None = None) -> Callable[[Callable[..., Change]], Callable[..., None]]:
    """Make a command of a rule, which is played on the file, saved and told.

    The rule takes the `campaign`, then the `table` if it rolls or asks, and then the command's own
    arguments. It may be called many times.
    """

    def decorate(rule: Callable[..., Change]) -> Callable[..., None]:
        def command(saving: Saving, **own: object) -> None:
            if more:
                saving.play(partial(rule, **own))
            else:
                saving.change(partial(rule, **own))

        return _with_options(rule, command, more)

    return decorate


def with_saving(
    more: Options | None = None,
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """The same options, for a command with more to do. It gets them first, as its `saving`."""
    return lambda command: _with_options(command, command, more)


def _with_options(
    declared: Callable[..., object], run: Callable[..., None], more: Options | None
) -> Callable[..., None]:
    own = signature(declared).parameters
    added = {**(SECRECY if "seen" in own else {}), **(more or {}), **COMMON}

    def command(**given: Any) -> None:
        if "seen" in own:
            given["seen"] = {"secret": given.pop("secret"), "seen_by": given.pop("seen_by") or []}
        step = StepOptions(**{each.name: given.pop(each.name) for each in fields(StepOptions)})
        rest = {name: given.pop(name) for name in added if name in given}
        run(Saving(step, **rest), **given)

    parameters = [x for x in own.values() if x.name not in ("campaign", "table", "saving", "seen")]
    parameters += [
        Parameter(name, Parameter.KEYWORD_ONLY, annotation=option, default=default)
        for name, (option, default) in added.items()
    ]
    # typer reads a command's options from these.
    vars(command)["__signature__"] = Signature(parameters)
    command.__annotations__ = {each.name: each.annotation for each in parameters}
    command.__doc__ = declared.__doc__
    return command


@dataclass(frozen=True)
class Saving:
    """The options of a changing command that are not its own.

    `auto` is None for a command whose rule asks nothing.
    """

    step: StepOptions
    file: Path
    dry_run: bool
    as_json: bool
    rolls: str | None = None
    seed: int | None = None
    auto: bool | None = None

    @property
    def arguments(self) -> dict[str, Any]:
        """For `update`, and for the actions that save by themselves."""
        return {**vars(self.step), "dry_run": self.dry_run}

    def save(self, rule: Callable[[Campaign], C], *, attended: bool = False) -> C:
        return update(self.file, rule, retry=not attended, **self.arguments)

    def change(self, rule: Callable[[Campaign], C]) -> C:
        return self.play(lambda campaign, _: rule(campaign))

    def play(self, rule: Callable[[Campaign, Table], C]) -> C:
        """Play, with prompts if someone is there to answer them; save; and tell."""
        attended, rolls = self.auto is False and at_a_terminal(), _totals(self.rolls)
        heard, consents = 0, dict[object, str]()

        def at_the_table(campaign: Campaign) -> C:
            nonlocal heard
            if not attended:
                return rule(campaign, Table(rolls, self.seed))
            conversation = Conversation(partial(rule, campaign), rolls=rolls, seed=self.seed)
            played = converse(conversation)
            heard = len(played.events)
            return played

        def agreed(campaign: Campaign) -> C:
            with redirect_stdout(sys.stderr if self.as_json else sys.stdout):
                played = at_the_table(campaign)
                if not (asks_first and (leaks := leaks_of(played))):
                    return played
                talk = Conversation(partial(with_consent, played))
                # The rule is played again if another writer gets in first.
                consents[leaks] = consents.get(leaks) or ask_consent(talk.question)
                talk.answer(consents[leaks])
                return talk.result or played

        asks_first = at_a_terminal() and not (self.auto or self.dry_run)
        change = self.save(agreed, attended=attended)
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
            if line := _who_saw(change):
                say(line)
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


def _who_saw(change: Change) -> str:
    """Nothing of an open step, or of one that itself says who is told."""
    news, kinds = change.news, {event.kind for event in change.events}
    if not news or news.witnesses is None or kinds <= {"belief", "secret", "tell"}:
        return ""
    return witnesses_of(news)


def at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _totals(rolls: str | None) -> list[int] | None:
    if rolls is None:
        return None
    if not re.fullmatch(r"[,; ]*(\d{1,3}([,; ]+|$))*", rolls):
        raise InputError("--rolls takes totals with commas between them, such as 9,12,7.")
    return [int(total) for total in re.findall(r"\d+", rolls)]
