"""`hooks`: who can embrace?"""

from typing import Annotated, Any

import typer

from lovegraph import dice
from lovegraph.campaign import Campaign
from lovegraph.cli import options as opt
from lovegraph.cli.courtships import print_kisses
from lovegraph.cli.listing import say_assumed, say_if_partial, screenful
from lovegraph.cli.terminal import bullet, heading, print_json, say
from lovegraph.embrace.verdict import Verdict
from lovegraph.kiss.forecast import Forecast
from lovegraph.planning.courtship import find_kisses
from lovegraph.planning.hooks import Hooks, Prospect, Troubles, find_hooks, tragic_hooks
from lovegraph.planning.search import USUAL_SIZE
from lovegraph.prose import clauses, counted, listed
from lovegraph.storage.files import load


def hooks_command(
    names: Annotated[list[str] | None, opt.people("Only hooks that hold these people.")] = None,
    max_size: Annotated[
        int, opt.text("--max-size", "N", f"The most members; {USUAL_SIZE} unless told.")
    ] = USUAL_SIZE,
    near: Annotated[
        bool, typer.Option("--near", help="Always list those that are one change from safe.")
    ] = False,
    tragic: Annotated[
        bool, typer.Option("--tragic", help="List wanted embraces that would end in tragedy.")
    ] = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Who can embrace without tragedy, and who nearly can; or who can kiss now."""
    campaign = load(file)
    if campaign.edition == "kiss":
        kisses = [kiss for kiss in find_kisses(campaign, names or ()) if len(kiss.kiss) <= max_size]
        kisses = [kiss for kiss in kisses if kiss.fraught or not tragic]
        print_json(_kisses_json(kisses)) if as_json else print_kisses(campaign, kisses, near=near)
        return
    if tragic:
        troubles = tragic_hooks(campaign, names or (), max_size=max_size)
        print_json(troubles.to_json()) if as_json else _print_troubles(campaign, troubles)
        return
    found = find_hooks(campaign, names or (), max_size=max_size, near=near)
    around = f" with {listed(map(campaign.find, names), most=4)}" if names else ""
    print_json(found.to_json()) if as_json else _print_hooks(campaign, found, around)


def _kisses_json(kisses: list[Forecast]) -> dict[str, Any]:
    return {
        "hooks": [list(kiss.kiss) for kiss in kisses if kiss.allowed],
        "details": [kiss.to_json() for kiss in kisses if kiss.allowed],
        "near": [kiss.to_json() for kiss in kisses if not kiss.allowed],
        "partial": False,
    }


def _print_hooks(campaign: Campaign, found: Hooks, around: str) -> None:
    if found.safe:
        say(
            (counted(len(found.safe), "safe hook") + around, "bold green"), ", best initiator first"
        )
        screenful(found.safe, _print_prospect, 8 if found.near else 18)
    else:
        say((f"No safe hook{around}{' was found' * found.partial}.", "bold"))
    for story in found.why_none:
        bullet(story)
    if found.near:
        heading("One change from safe")
        screenful(found.near, _print_prospect, 6, found.near_count)
    say_assumed(campaign, "influence", (n for p in found.safe + found.near for n in p.assumed))
    say_if_partial(found.partial, "there may be more. Give names, or a smaller --max-size")


def _print_prospect(prospect: Prospect) -> None:
    odds = f": {dice.percent(prospect.odds)} to culminate"
    hook = sorted(prospect.hook, key=prospect.initiator.__ne__)
    cure = prospect.blocker and f"\nif {', or '.join(prospect.blocker.cures[:2])}"
    bullet((listed(hook), "bold"), odds, (cure or "", "cyan"))


def _print_troubles(campaign: Campaign, troubles: Troubles) -> None:
    if not troubles.count:
        say("Nobody wants an embrace that would end in tragedy.")
        return
    say((f"{counted(troubles.count, 'wanted embrace')} would end in tragedy", "bold red"))
    screenful(troubles.verdicts, _print_trouble, 8, troubles.count)
    say_assumed(campaign, "influence", (n for each in troubles.verdicts for n in each.assumed))


def _print_trouble(verdict: Verdict) -> None:
    step = verdict.bond
    bond = f", bond {step.name}{'*' * (step.before == 'deep')}" if step and step.before else ""
    summary = f": {verdict.outcome}{bond}, {dice.percent(verdict.odds)} to culminate\n"
    bullet((listed(verdict.hook), "bold"), summary, f"{clauses(verdict.reasons(), 3)}.")
