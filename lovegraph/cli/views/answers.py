"""The view of each kind of answer that an edition can give."""

from pathlib import Path

from lovegraph.cli.terminal import print_json, say
from lovegraph.cli.views.forecasts import print_forecast
from lovegraph.cli.views.hooks import print_hooks, print_troubles
from lovegraph.cli.views.kisses import (
    print_courtship,
    print_entanglements,
    print_fallout,
    print_kisses,
    print_turns,
)
from lovegraph.cli.views.knots import print_knots
from lovegraph.cli.views.listing import tangle_hint
from lovegraph.cli.views.roads import print_plan
from lovegraph.cli.views.verdicts import print_verdict
from lovegraph.cli.views.what_ifs import print_levers, print_outlook
from lovegraph.editions.embrace.planning.hooks import Hooks, Troubles
from lovegraph.editions.embrace.planning.knots import Knots
from lovegraph.editions.embrace.planning.levers import Levers
from lovegraph.editions.embrace.planning.road import Plan
from lovegraph.editions.embrace.planning.what_if import Outlook
from lovegraph.editions.embrace.verdict import Verdict
from lovegraph.editions.kiss.forecast import Forecast
from lovegraph.editions.kiss.planning.entanglements import Entanglements
from lovegraph.editions.kiss.planning.possible_kisses import Kisses
from lovegraph.editions.kiss.planning.road import Courtship
from lovegraph.editions.kiss.planning.turns import Turns
from lovegraph.editions.kiss.planning.what_if import Fallout
from lovegraph.editions.protocol import Answer
from lovegraph.model.campaign import Campaign


def print_answer(
    answer: Answer,
    campaign: Campaign,
    file: Path,
    *,
    as_json: bool,
    around: str = "",
    near: bool = False,
) -> None:
    match answer:
        case _ if as_json:
            print_json(answer.to_json())
        case Verdict():
            print_verdict(campaign, answer)
        case Forecast():
            print_forecast(campaign, answer)
        case Hooks():
            print_hooks(campaign, answer, around)
        case Troubles():
            print_troubles(campaign, answer)
        case Kisses():
            print_kisses(campaign, answer, near=near)
        case Plan():
            print_plan(campaign, answer, file)
        case Courtship():
            print_courtship(campaign, answer)
        case Outlook():
            print_outlook(answer)
        case Fallout():
            print_fallout(answer)
        case Levers():
            print_levers(answer)
        case Knots():
            print_knots(answer)
        case Turns():
            print_turns(answer)
        case Entanglements():
            print_entanglements(answer)
        case _:
            raise NotImplementedError(type(answer))
    if (
        not as_json
        and isinstance(answer, Hooks | Troubles | Levers | Knots)
        and (hint := tangle_hint(campaign))
    ):
        say(hint)
