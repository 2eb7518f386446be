"""`embrace` and `tragedy`: playing the embrace edition."""

from dataclasses import replace
from typing import Annotated, Any

import typer

from lovegraph.campaign import Campaign
from lovegraph.cli import options as opt
from lovegraph.cli.changing import Dice, Saving
from lovegraph.cli.terminal import say, verbatim, warn
from lovegraph.cli.views.verdicts import verdict_json
from lovegraph.document.values import flag
from lovegraph.embrace.attempt import Embraced, play_embrace
from lovegraph.errors import LovegraphError
from lovegraph.play.resolving import resolve_tragedy
from lovegraph.table import Question, Table


def embrace_command(
    names: Annotated[list[str], opt.people("The hook, initiator first.")],
    frivolous: opt.Frivolous = None,
    refuse: Annotated[list[str] | None, opt.person("--refuse", "A guest who refuses.")] = None,
    name: Annotated[str | None, opt.text("--name", "BOND", "The name of a new bond.")] = None,
    passed: Annotated[
        bool, typer.Option("--passed", help="The dice were settled aloud, and passed.")
    ] = False,
    bonus: opt.Bonus = None,
    penalty: opt.Penalty = None,
    secret: opt.Secret = False,
    rolls: opt.Rolls = None,
    seed: opt.Seed = None,
    auto: opt.Auto = False,
    dry_run: opt.DryRun = False,
    note: opt.Note = "",
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Play an embrace, from invitation to rewards.

    Rolls come in this order: the invitations, guest by guest; then each guest's replies, toward
    the other members in hook order.
    """

    before: list[Campaign] = []

    def as_checked(result: Embraced) -> dict[str, Any]:
        return {"culmination": result.culmination and verdict_json(before[-1], result.culmination)}

    def rule(campaign: Campaign, table: Table) -> Embraced:
        before.append(campaign)
        result = play_embrace(
            campaign,
            names,
            frivolous=frivolous or (),
            refuse=refuse or (),
            bonus=bonus or (),
            penalty=penalty or (),
            bond_name=name,
            passed=passed,
            secret=secret,
            table=table,
        )
        tragic = result.culmination and result.culmination.tragedy
        return _with_tragedy(result, names, table) if tragic and table.attended else result

    result = Saving(file, dry_run, note, as_json, Dice(rolls, seed, auto)).play(
        rule, more=as_checked
    )
    hook = result.culmination.hook if result.culmination else ()
    if not (as_json or dry_run) and any(t.members == hook for t in result.campaign.tragedies):
        say("They cannot embrace again until it is resolved:")
        verbatim(opt.command_line(file, "tragedy", *hook))


def _with_tragedy(embraced: Embraced, names: list[str], table: Table) -> Embraced:
    """Go straight on to the tragedy, so that the two are one step."""
    try:
        if not table.choose(Question("Resolve the tragedy now?", flag, "yes")):
            return embraced
        resolved = resolve_tragedy(embraced.campaign, names, table=table)
    except typer.Abort:
        warn("Stopped. The embrace stands, and its tragedy stays open.")
        return embraced
    except LovegraphError as error:
        warn(f"{error}\nThe embrace stands, and its tragedy stays open.")
        return embraced
    events, rolls = embraced.events + resolved.events, embraced.rolls + resolved.rolls
    return replace(embraced, campaign=resolved.campaign, events=events, rolls=rolls)


def tragedy_command(
    names: Annotated[
        list[str] | None, opt.people("A member, if several tragedies are open.")
    ] = None,
    kind: Annotated[
        str | None,
        opt.text(
            "--kind",
            "NAME",
            "betrayal, violence, interruption, complication, outcast, ruined or custom. "
            "Without it, the d6 is rolled.",
        ),
    ] = None,
    then: opt.Then = None,
    victim: Annotated[
        str | None,
        opt.person("--victim", "Violence or ruined: who; by default, whoever's love changed."),
    ] = None,
    harm: Annotated[
        str | None,
        opt.text("--harm", "WORD", "Violence: injured (the default), kidnapped or killed."),
    ] = None,
    loyalty: Annotated[
        str | None, opt.text("--loyalty", "NAME", "Interruption: which; by default, the most held.")
    ] = None,
    outsider: Annotated[
        str | None, opt.person("--outsider", "Complication: who; by default, the new love.")
    ] = None,
    asset: Annotated[
        str | None, opt.text("--asset", "NAME", "Ruined: which is lost; by default, the first.")
    ] = None,
    secret: opt.Secret = False,
    rolls: opt.Rolls = None,
    seed: opt.Seed = None,
    auto: opt.Auto = False,
    dry_run: opt.DryRun = False,
    note: opt.Note = "",
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Resolve an open tragedy. A member's love must change.

    That change has no default: when nothing is asked, give it with --then.
    """
    Saving(file, dry_run, note, as_json, Dice(rolls, seed, auto), secret).play(
        lambda campaign, table: resolve_tragedy(
            campaign,
            names or (),
            kind=kind,
            then=then or (),
            victim=victim,
            harm=harm,
            loyalty=loyalty,
            outsider=outsider,
            asset=asset,
            secret=secret,
            table=table,
        )
    )
