"""The road to a union, as the referee reads it."""

from pathlib import Path

from lovegraph.cli.cures import command_line
from lovegraph.cli.terminal import bullet, heading, say, verbatim
from lovegraph.cli.views.listing import say_assumed, say_if_partial, screenful
from lovegraph.editions.embrace.planning.blockers import Blocker
from lovegraph.editions.embrace.planning.eligible import Hook
from lovegraph.editions.embrace.planning.road import MOST_STEPS, Plan, Step
from lovegraph.editions.embrace.planning.wording import (
    blocker_story,
    road_cost,
    road_headline,
    step_story,
)
from lovegraph.model.campaign import Campaign
from lovegraph.statements.phrasing import quoted
from lovegraph.text.prose import listed


def print_plan(campaign: Campaign, road: Plan, file: Path) -> None:
    say((road_headline(road), "bold"))
    if road.blockers and not road.steps:
        say("If the table wants it all the same, write their loves yourself with `apply`.")
    if not road.steps:
        return
    heading("In the way")
    screenful(road.blockers, _print_blocker, 8)
    heading("The road")
    if road.fiat:
        say("First the referee grants peace:", indent=2)
        verbatim(command_line(file, "apply", *road.fiat), indent=5)
    for members, then in road.settle:
        say(f"First the open tragedy of {listed(members)} is resolved:", indent=2)
        verbatim(_tragedy(file, members, then), indent=5)
    screenful(list(enumerate(road.steps, 1)), lambda pair: _print_step(*pair, road, file), 12)
    say()
    say(road_cost(road))
    say_assumed(campaign, "influence", (name for step in road.steps for name in step.assumed))
    if road.settle or any(step.then for step in road.steps):
        say("Each change of love is the table's to grant.")
    if road.unfinished:
        say(("Partial: ", "bold yellow"), f"a plan stops at {MOST_STEPS} steps.")
    else:
        say_if_partial(road.partial, "a shorter road may exist, by uniting the jealous")


def _print_blocker(blocker: Blocker) -> None:
    story, cures = blocker_story(blocker)
    bullet(story, (cures, "cyan"), ".")


def _print_step(number: int, step: Step, road: Plan, file: Path) -> None:
    say(f"{number}. ", step_story(road, step), indent=2, hang=5)
    if step.attempt_spent:
        regain = f"{quoted(step.hook[0])} regains the attempt"
        verbatim(command_line(file, "apply", regain), indent=5)
    verbatim(command_line(file, "embrace", *step.hook), indent=5)
    for statement in step.then:
        verbatim(_tragedy(file, step.hook, statement), indent=5)


def _tragedy(file: Path, members: Hook, then: str) -> str:
    return command_line(file, "tragedy", members[0], kind="custom", then=then)
