"""Safe, near and tragic hooks, as the referee reads them."""

from lovegraph.cli.terminal import bullet, heading, say
from lovegraph.cli.views.listing import say_assumed, say_if_partial, screenful
from lovegraph.editions.embrace.planning.hooks import Hooks, Prospect, Troubles
from lovegraph.editions.embrace.planning.wording import trouble_story
from lovegraph.editions.embrace.verdict import Verdict
from lovegraph.engine import dice
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import counted, listed


def print_hooks(campaign: Campaign, found: Hooks, around: str) -> None:
    if found.safe:
        say(
            (counted(len(found.safe), "safe hook") + around, "bold green"),
            ", each led by its best initiator",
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


def print_troubles(campaign: Campaign, troubles: Troubles) -> None:
    if not troubles.count:
        say("Nobody wants an embrace that would end in tragedy.")
        return
    say((f"{counted(troubles.count, 'wanted embrace')} would end in tragedy", "bold red"))
    screenful(troubles.verdicts, _print_trouble, 8, troubles.count)
    say_assumed(campaign, "influence", (n for each in troubles.verdicts for n in each.assumed))


def _print_trouble(verdict: Verdict) -> None:
    bullet((listed(verdict.hook), "bold"), f": {trouble_story(verdict)}")
