"""`embrace` and `tragedy`: playing the embrace edition."""

from typing import Annotated

import typer

from lovegraph.cli import options as opt
from lovegraph.cli.cures import command_line
from lovegraph.cli.saving import ROLLING, Saving, Seen, saved, with_saving
from lovegraph.cli.terminal import say, verbatim
from lovegraph.editions.embrace.attempt import play_embrace
from lovegraph.editions.embrace.tragedy import resolve_tragedy
from lovegraph.engine.events import Change
from lovegraph.engine.table import Table
from lovegraph.model.campaign import Campaign


@with_saving(ROLLING)
def embrace_command(
    saving: Saving,
    seen: Seen,
    names: Annotated[list[str], opt.people("The hook, initiator first.")],
    frivolous: opt.Frivolous = None,
    refuse: Annotated[list[str] | None, opt.person("--refuse", "A guest who refuses.")] = None,
    name: Annotated[str | None, opt.text("--name", "BOND", "The name of a new bond.")] = None,
    passed: Annotated[
        bool, typer.Option("--passed", help="The dice were settled aloud, and passed.")
    ] = False,
    bonus: opt.Bonus = None,
    penalty: opt.Penalty = None,
) -> None:
    """Play an embrace, from invitation to rewards.

    Rolls come in this order: the invitations, guest by guest; then each guest's replies, toward
    the other members in hook order.
    """
    result = saving.play(
        lambda campaign, table: play_embrace(
            campaign,
            names,
            frivolous=frivolous or (),
            refuse=refuse or (),
            bonus=bonus or (),
            penalty=penalty or (),
            bond_name=name,
            passed=passed,
            with_tragedy=True,
            **seen,
            table=table,
        )
    )
    hook = result.culmination.hook if result.culmination else ()
    still_open = any(each.members == hook for each in result.campaign.tragedies)
    if not (saving.as_json or saving.dry_run) and still_open:
        say("They cannot embrace again until it is resolved:")
        secrecy = seen if seen["seen_by"] else {"secret": result.campaign.tragedies[-1].secret}
        verbatim(command_line(saving.file, "tragedy", *hook, **secrecy))


@saved(ROLLING)
def tragedy_command(
    campaign: Campaign,
    table: Table,
    seen: Seen,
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
) -> Change:
    """Resolve an open tragedy. A member's love must change.

    That change has no default: when nothing is asked, give it with --then.
    """
    return resolve_tragedy(
        campaign,
        names or (),
        kind=kind,
        then=then or (),
        victim=victim,
        harm=harm,
        loyalty=loyalty,
        outsider=outsider,
        asset=asset,
        **seen,
        table=table,
    )
