"""`check`: does this end in tragedy?"""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple

import typer

from lovegraph.campaign import Campaign, require_edition
from lovegraph.cli import options as opt
from lovegraph.cli.terminal import print_json, say
from lovegraph.cli.views.disclosure import say_as_players_know
from lovegraph.groups import among, modifiers_for
from lovegraph.language.phrasing import quoted
from lovegraph.secrecy import players_view
from lovegraph.storage.files import load


class Answer(NamedTuple):
    people: tuple[str, ...]
    tragic: bool
    document: Callable[[], dict[str, Any]]
    print: Callable[[], None]


def check_command(
    names: Annotated[list[str], opt.people("Those who would embrace or kiss, initiator first.")],
    frivolous: opt.Frivolous = None,
    romance: opt.Romance = None,
    at: opt.At = None,
    grudge: opt.Grudge = None,
    bonus: opt.Bonus = None,
    penalty: opt.Penalty = None,
    statements: Annotated[
        list[str] | None, opt.text("--if", "STATEMENT", "Ask as if this were so.")
    ] = None,
    players: opt.Players = False,
    page: opt.Web = None,
    force: opt.Force = False,
    exit_code: Annotated[
        bool,
        typer.Option("--exit-code", help="Exit 1 if a tragedy follows, or any failure brings one."),
    ] = False,
    file: opt.File = opt.DEFAULT_FILE,
    as_json: opt.Json = False,
) -> int:
    """Does this embrace or kiss end in tragedy, and because of whom?"""
    whole, supposed = load(file), None
    campaign = players_view(whole) if players else whole
    if at:
        moves = (f"{quoted(name)} moves to {quoted(at)}" for name in names)
        statements = [*(statements or ()), *moves]
    if statements:
        from lovegraph.planning.supposing import suppose  # The whole engine, which takes time.

        campaign = (supposed := suppose(campaign, statements)).campaign
    up, down = bonus or [], penalty or []
    if frivolous:
        require_edition(campaign, "embrace", "--frivolous")
    if romance or grudge:
        require_edition(campaign, "kiss", "--romance" if romance else "--grudge")
    if campaign.edition == "kiss":
        answer = _kiss(
            campaign, names, romance=romance, grudge=grudge or (), bonus=up, penalty=down
        )
    else:
        answer = _embrace(campaign, names, frivolous=frivolous or (), bonus=up, penalty=down)
    if page:
        from lovegraph.cli.pages import write_page
        from lovegraph.page.publishing import Opening

        light = sorted(among(campaign, frivolous or (), answer.people, "be frivolous"))
        given = modifiers_for(campaign, answer.people, up, down)
        dice = sorted(given.bonus), sorted(given.penalty)
        opening = Opening(answer.people, light, *dice, statements or (), supposed)
        write_page(file, whole, page, players=players, force=force, opening=opening)
    if as_json:
        print_json(answer.document())
    else:
        answer.print()
        if players:
            say_as_players_know()
        if page:
            say(f"\nWrote {page}.")
    return int(exit_code and answer.tragic)


# Players are waiting, so each edition loads only its own rules.


def _embrace(campaign: Campaign, names: list[str], **options: Any) -> Answer:
    from lovegraph.cli.views.verdicts import print_verdict, verdict_json
    from lovegraph.embrace.verdict import check

    verdict = check(campaign, names, **options)
    return Answer(
        verdict.hook,
        verdict.tragedy,
        lambda: verdict_json(campaign, verdict),
        lambda: print_verdict(campaign, verdict),
    )


def _kiss(campaign: Campaign, names: list[str], **options: Any) -> Answer:
    from lovegraph.cli.views.forecasts import print_forecast
    from lovegraph.kiss.forecast import check_kiss

    kiss = check_kiss(campaign, names, **options)
    return Answer(kiss.kiss, kiss.fraught, kiss.to_json, lambda: print_forecast(campaign, kiss))
