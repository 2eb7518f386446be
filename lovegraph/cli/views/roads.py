"""The road to a union, as the referee reads it."""

from pathlib import Path

from lovegraph.cli.cures import command_line
from lovegraph.cli.terminal import bullet, heading, say, verbatim
from lovegraph.cli.views.listing import say_assumed, say_if_partial, screenful
from lovegraph.editions.embrace.planning.blockers import Blocker
from lovegraph.editions.embrace.planning.eligible import Hook
from lovegraph.editions.embrace.planning.road import MOST_STEPS, Plan, Step
from lovegraph.engine import dice
from lovegraph.model.campaign import Campaign
from lovegraph.model.records import STAGE_WORDS
from lovegraph.statements.phrasing import quoted
from lovegraph.text.prose import about, counted, listed


def print_plan(campaign: Campaign, road: Plan, file: Path) -> None:
    who = listed(road.hook, most=6)
    if road.blockers and road.blockers[-1].kind == "boundary":
        say((f"No road is suggested for {who}.", "bold"), f" {road.blockers[-1].text}.")
        say("If the table wants it all the same, write their loves yourself with `apply`.")
        return
    if not road.steps:
        say(f"{who} are already united.")
        return
    embraces = "over " * road.unfinished + counted(len(road.steps), "embrace")
    say((f"{who} are {embraces} from a union.", "bold"))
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
    attempts = road.expected_attempts
    if attempts is None:
        say("As the scores stand, a step at 0% can never culminate. Raise an Influence.")
    else:
        say(f"Expect {about(attempts)} attempts in all; each failure needs the attempt returned.")
    say_assumed(campaign, "influence", (name for step in road.steps for name in step.assumed))
    if road.settle or any(step.then for step in road.steps):
        say("Each change of love is the table's to grant.")
    if road.unfinished:
        say(("Partial: ", "bold yellow"), f"a plan stops at {MOST_STEPS} steps.")
    else:
        say_if_partial(road.partial, "a shorter road may exist, by uniting the jealous")


def _print_blocker(blocker: Blocker) -> None:
    cure = "By decree" if blocker.kind == "rungs" else "Cure"
    cures = ", or ".join(blocker.cures) or "none within the boundaries"
    bullet(f"{blocker.text}. {cure}: ", (cures, "cyan"), ".")


def _print_step(number: int, step: Step, road: Plan, file: Path) -> None:
    initiator, *guests = step.hook
    climbs = step.stage and (set(step.hook) == set(road.hook) or step.outcome == "safe")
    stage = f", {STAGE_WORDS[step.stage]}" if step.stage and climbs else ""
    then = f" Then {step.then[0]}." if step.then else ""
    spent = f" A change of loyalty must first return {initiator}'s attempt." * step.attempt_spent
    story = f"{initiator} invites {listed(guests)} ({dice.percent(step.odds)}): {step.outcome}"
    say(f"{number}. ", f"{story}{stage}.{then}{spent}", indent=2, hang=5)
    if step.attempt_spent:
        regain = f"{quoted(initiator)} regains the attempt"
        verbatim(command_line(file, "apply", regain), indent=5)
    verbatim(command_line(file, "embrace", *step.hook), indent=5)
    for statement in step.then:
        verbatim(_tragedy(file, step.hook, statement), indent=5)


def _tragedy(file: Path, members: Hook, then: str) -> str:
    return command_line(file, "tragedy", members[0], kind="custom", then=then)
