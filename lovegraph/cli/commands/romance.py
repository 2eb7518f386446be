"""`romance`: the kiss edition's sheets."""

from typing import Annotated

import typer

from lovegraph.actions.show import show
from lovegraph.cli import help
from lovegraph.cli import options as opt
from lovegraph.cli.reports import print_answer
from lovegraph.cli.saving import ASKING, ROLLING, Seen, saved
from lovegraph.editions.kiss import romance_edits
from lovegraph.editions.kiss import starting as starts
from lovegraph.engine.events import Change
from lovegraph.engine.table import Table
from lovegraph.knowledge.view import view_for
from lovegraph.model.campaign import Campaign
from lovegraph.storage.holding import load_for

romance_command = app = typer.Typer(help="Keep the romance sheets of the kiss edition.")

Sheet = Annotated[str, opt.romance("A nickname, or a title such as Bob/Jenny.")]
Someone = Annotated[str, opt.people("A character.")]
Which = Annotated[str, typer.Argument(metavar="OBSTACLE", help="Its number, or some of its words.")]
_INVENTED = (
    'A row of the table; "ROW: its goal, asset or rival"; or "NAME: CONDITION; CONDITION" to '
    "invent one."
)


@app.command("show", cls=help.Command, epilog="romance show Jane/Bingley")
def _show(
    romance: Annotated[str | None, opt.romance("One romance.")] = None,
    players: opt.Players = False,
    viewer: opt.For = None,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> None:
    """Print a sheet, or list them all."""
    campaign = view_for(load_for(file, players, viewer), players, viewer)
    print_answer(show(campaign, romance, romances=True), as_json)


@app.command("start", cls=help.Command, epilog='romance start Kitty Denny --met "At the barracks"')
@saved(ROLLING)
def _start(
    campaign: Campaign,
    table: Table,
    seen: Seen,
    names: Annotated[
        list[str], opt.people("The participants. The first pays, and holds the sheet.")
    ],
    starting: Annotated[
        bool, typer.Option("--starting", help="It predates play, and is free.")
    ] = False,
    name: Annotated[
        str | None, opt.text("--name", "NICKNAME", "By default, a blend of theirs.")
    ] = None,
    met: Annotated[str | None, opt.text("--met", "TEXT", "How they met.")] = None,
    obstacle: Annotated[
        list[str] | None, opt.text("--obstacle", "OBSTACLE", f"{_INVENTED} The rest are rolled.")
    ] = None,
    faults: Annotated[
        list[str] | None, opt.text("--for-fault", "FAULT", "A fault that brings one more.")
    ] = None,
) -> Change:
    """Start a romance, with its obstacles."""
    return starts.start_romance(
        campaign,
        names,
        starting=starting,
        nickname=name,
        met=met,
        obstacles=obstacle or (),
        faults=faults or (),
        **seen,
        table=table,
    )


@app.command("join", cls=help.Command, epilog="romance join Jane/Bingley Caroline")
@saved(ASKING)
def _join(
    campaign: Campaign,
    table: Table,
    seen: Seen,
    romance: Sheet,
    name: Someone,
) -> Change:
    """Join or rejoin a romance, with everyone's consent."""
    return starts.join_romance(campaign, romance, name, table=table, **seen)


@app.command("quit", cls=help.Command, epilog="romance quit Elizabeth/Wickham Elizabeth")
@saved(ASKING)
def _quit(
    campaign: Campaign,
    table: Table,
    seen: Seen,
    romance: Sheet,
    name: Someone,
    holder: opt.Holder = None,
) -> Change:
    """Quit a romance, which leaves an obstacle and perhaps a Grudge."""
    return romance_edits.quit_romance(campaign, romance, name, holder=holder, table=table, **seen)


@app.command("hand", cls=help.Command, epilog="romance hand Jane/Bingley Bingley")
@saved()
def _hand(
    campaign: Campaign,
    seen: Seen,
    romance: Sheet,
    name: Someone,
) -> Change:
    """Hand the sheet to another participant."""
    return romance_edits.hand_sheet(campaign, romance, name, **seen)


@app.command("obstacle", cls=help.Command, epilog='romance obstacle Jane/Bingley "different world"')
@saved(ROLLING)
def _obstacle(
    campaign: Campaign,
    table: Table,
    seen: Seen,
    romance: Sheet,
    obstacle: Annotated[
        str | None,
        typer.Argument(metavar="OBSTACLE", help=f"{_INVENTED} Without it, the d6 is rolled."),
    ] = None,
    fault: Annotated[str | None, opt.text("--fault", "FAULT", "The fault that brings it.")] = None,
) -> Change:
    """Add an obstacle: chosen, invented or rolled."""
    return romance_edits.add_obstacle(campaign, romance, obstacle, fault=fault, table=table, **seen)


@app.command("tick", cls=help.Command, epilog='romance tick Jane/Bingley "contrary promise" 1')
@saved(ASKING)
def _tick(
    campaign: Campaign,
    table: Table,
    seen: Seen,
    romance: Sheet,
    obstacle: Which,
    condition: Annotated[
        str | None,
        typer.Argument(metavar="CONDITION", help="Its number, some of its words, or all."),
    ] = None,
) -> Change:
    """Tick a condition. When all are met, dedication rises."""
    return romance_edits.tick_obstacle(campaign, romance, obstacle, condition, table=table, **seen)


@app.command("drop", cls=help.Command, epilog="romance drop Jane/Bingley 1")
@saved()
def _drop(
    campaign: Campaign,
    seen: Seen,
    romance: Sheet,
    obstacle: Which,
) -> Change:
    """Strike an obstacle out, for no dedication."""
    return romance_edits.drop_obstacle(campaign, romance, obstacle, **seen)


@app.command("favor", cls=help.Command, epilog="romance favor Ramsgate")
@saved()
def _favor(
    campaign: Campaign,
    seen: Seen,
    romance: Sheet,
) -> Change:
    """Count a favor against a Grudge, which takes 1 passion."""
    return romance_edits.count_favor(campaign, romance, **seen)
