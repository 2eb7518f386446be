"""`tangle`: loves and foes, or romances, for a cast that has none yet."""

from functools import partial
from typing import Annotated

import typer

from lovegraph.actions.tangle import tangle
from lovegraph.cli import options as opt
from lovegraph.cli.prompts import ask
from lovegraph.cli.reports import print_report
from lovegraph.cli.saving import Saving, Seen, at_a_terminal, with_saving
from lovegraph.cli.terminal import say
from lovegraph.editions.embrace.tangling.tangle import Tangle
from lovegraph.editions.kiss.tangling.tangle import Suits
from lovegraph.engine.questions import Question, one_of
from lovegraph.model import boundaries
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import agree


@with_saving()
def tangle_command(
    saving: Saving,
    seen: Seen,
    names: Annotated[
        list[str] | None,
        opt.people("Players whose own slots are filled too, or who may be paired."),
    ] = None,
    difficulty: Annotated[
        str, opt.text("--difficulty", "gentle|knotty|cruel", "How much jealousy each player faces.")
    ] = "knotty",
    seed: Annotated[int | None, opt.text("--seed", "N", "Deal the same every time.")] = None,
    off_limits: Annotated[
        list[str] | None, opt.person("--off-limits", "Keep them out of romance, for good.")
    ] = None,
    auto: Annotated[bool, typer.Option("--auto", help="Keep the first deal, unasked.")] = False,
    full: opt.All = False,
) -> None:
    """Deal out loves and foes, or starting romances."""
    asking = not (auto or saving.dry_run or saving.as_json) and at_a_terminal()

    def deal(campaign: Campaign) -> Tangle | Suits:
        barred = off_limits or (_ask_off_limits(campaign) if asking else [])
        options = {"difficulty": difficulty, "off_limits": barred, **seen}
        dealt = partial(tangle, campaign, names or [], **options)
        found = dealt(seed=seed)
        while asking and found.events:
            print_report(found.report(most=60))
            say()
            if ask(one_of("tangle", (), "This deal:", ["keep", "again"])) == "keep":
                break
            found = dealt(seed=found.seed + 1)
        return found

    found = saving.save(deal, attended=asking)
    if not (saving.as_json or (asking and found.events)):
        print_report(found.report())
    saving.report(found, ())
    if found.step and not saving.as_json:
        say("\nKept. `lovegraph prep` plans the evening, and `lovegraph undo` takes this back.")


def _ask_off_limits(campaign: Campaign) -> list[str]:
    def read(text: str) -> list[str]:
        # A name may hold a comma.
        names = [text] if text in campaign.characters else text.split(",")
        return [campaign.find(name.strip()) for name in names if name.strip()]

    say("No love is dealt between kin, or to anyone whose age is under 18.")
    if barred := [x.name for x in campaign.characters.values() if boundaries.off_limits(x)]:
        say(f"{agree(barred, 'is', 'are')} off limits already.")
    asked = "Who is off limits: a child, a beast, a player who would rather not?"
    hint = "Give names with commas between them, or Enter for nobody."
    return ask(Question("off limits", (), asked, read, "", hint=hint))
