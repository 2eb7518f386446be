"""`kiss` and `ceremony`: playing the kiss edition."""

import re
from typing import Annotated

import typer

from lovegraph.cli import options as opt
from lovegraph.cli.saving import ASKING, ROLLING, Seen, saved
from lovegraph.editions.kiss.ceremony import hold_ceremony
from lovegraph.editions.kiss.kiss import play_kiss
from lovegraph.engine.events import Change
from lovegraph.engine.table import Table
from lovegraph.errors import InputError
from lovegraph.model.campaign import Campaign
from lovegraph.text.prose import excerpt


@saved(ROLLING)
def kiss_command(
    campaign: Campaign,
    table: Table,
    seen: Seen,
    names: Annotated[list[str], opt.people("Those who kiss, initiator first.")],
    romance: opt.Romance = None,
    at: opt.At = None,
    circumstances: Annotated[
        str | None, opt.text("--circumstances", "TEXT", "For the sheet; by default, the place.")
    ] = None,
    decline: Annotated[list[str] | None, opt.person("--decline", "A guest who declines.")] = None,
    gift: Annotated[
        list[str] | None, opt.text("--gift", "FROM=TO", "Who gains the wits of a success.")
    ] = None,
    holder: opt.Holder = None,
    grudge: opt.Grudge = None,
    bonus: opt.Bonus = None,
    penalty: opt.Penalty = None,
    interruption: Annotated[
        str | None, opt.text("--interruption", "NAME", "If one comes: a row, or custom.")
    ] = None,
    relieve: Annotated[
        list[str] | None,
        opt.text(
            "--relieve", "NAME[=N]", "The one in control takes over half, or N, of their due."
        ),
    ] = None,
    tragedy: Annotated[
        str | None, opt.text("--tragedy", "NAME", 'If one comes: a row, or "NAME: CONDITION".')
    ] = None,
    who: Annotated[
        str | None,
        opt.person("--who", "The quitter, betrayer or mourner; by default, the worst margin."),
    ] = None,
    rival: Annotated[str | None, opt.person("--rival", "Influential rival: who.")] = None,
    victim: Annotated[str | None, opt.person("--victim", "Senseless death: who dies.")] = None,
    ally: Annotated[
        list[str] | None, opt.person("--ally", "Falling fortune: strapped too.")
    ] = None,
) -> Change:
    """Play a kiss, with any interruption or tragedy.

    Rolls come in this order: horde guests' wits checks, the excite checks in the order named, the
    interruption d6, the tragedy d6. A table's row that is named is not rolled.
    """
    gifts, relief = dict(map(_gift, gift or ())), dict(map(_relief, relieve or ()))
    return play_kiss(
        campaign,
        names,
        romance=romance,
        at=at,
        circumstances=circumstances,
        decline=decline or (),
        gifts=gifts,
        holder=holder,
        grudge=grudge or (),
        bonus=bonus or (),
        penalty=penalty or (),
        interruption=interruption,
        relieve=relief,
        tragedy=tragedy,
        who=who,
        rival=rival,
        victim=victim,
        allies=ally or (),
        **seen,
        table=table,
    )


def _gift(text: str) -> tuple[str, str]:
    giver, _, taker = text.partition("=")
    if not giver or not taker:
        raise InputError(f"--gift {excerpt(text)} should be two names, such as Bob=Jenny.")
    return giver, taker


def _relief(text: str) -> tuple[str, int | None]:
    found = re.fullmatch(r"(.+)=\s*(\d{1,6})", text)
    return (found[1], int(found[2])) if found else (text, None)


@saved(ASKING)
def ceremony_command(
    campaign: Campaign,
    table: Table,
    seen: Seen,
    words: Annotated[list[str], opt.romance("A nickname or title, or the participants' names.")],
    passed: Annotated[bool, typer.Option("--passed", help="Nobody was knocked out.")] = False,
    failed: Annotated[
        bool, typer.Option("--failed", help="A participant was knocked out.")
    ] = False,
) -> Change:
    """Hold the ceremony that makes a romance a union.

    It says who comes to disrupt it. Play one exchange of combat, and report the result.
    """
    if passed and failed:
        raise InputError("A ceremony has either --passed or --failed. Leave one out.")
    result = passed if passed or failed else None
    return hold_ceremony(campaign, "/".join(words), passed=result, table=table, **seen)
